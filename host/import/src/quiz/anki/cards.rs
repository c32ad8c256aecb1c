//! Makes each note's cards, as its type says, and asks them.

use super::choices::Layout;
use super::fields::{self, Role};
use super::note::{Budget, Deck, Note, NoteType};
use super::sides::{Sides, Taken};
use super::template::Side;
use crate::damage::Damage;
use crate::quiz::exercise::Exercise;
use crate::quiz::pack::{Checked, Pack};
use crate::quiz::pictures::Found;
use crate::quiz::reading::{Method, Reading, quoted};
use crate::{Cause, Error};
use std::collections::{HashMap, HashSet};

/// A card as a question, or why it is none.
type Card = Result<Exercise, Error>;

/// Adds every card of `deck` to `pack`, and says how they were read. `find` looks up pictures.
pub fn ask(deck: &Deck, pack: &mut Pack, mut find: impl FnMut(&str) -> Found) -> Result<(), Error> {
    let mut notes_by_type = vec![Vec::new(); deck.types.len()];
    for note in &deck.notes {
        if let Some(kind) = note.kind {
            notes_by_type[kind].push(note);
        }
    }
    let types = deck.types.iter().zip(&notes_by_type);
    let mut makers: Vec<Maker> = types.map(|(kind, it)| Maker::new(kind, it)).collect();
    let mut budget = Budget::default();
    for note in &deck.notes {
        let cards = match note.kind {
            Some(kind) => makers[kind].cards(note, &mut budget),
            None => Ok(vec![Err(Damage::NoNoteType.into())]),
        };
        for card in cards.map_err(|error| error.at(note.line))? {
            let checked = Checked::new(note.line, card.and_then(|it| it.draft(&mut find)));
            pack.push_quoting(checked, || Some(note.fields.join("\n")))?;
        }
    }
    pack.reading = reading(&makers);
    Ok(())
}

fn reading(makers: &[Maker]) -> Reading {
    let mut named = HashSet::new();
    let unused = makers.iter().flat_map(Maker::unused);
    let mut reading = Reading {
        unused: unused.filter(|name| named.insert(name.clone())).collect(),
        ..Reading::default()
    };
    let commonest = makers.iter().max_by_key(|maker| maker.notes.len());
    if let Some(maker) = commonest
        && let Some((front, back)) = &maker.sides
    {
        reading.method = Method::Cards;
        reading.prompt = maker.names(front);
        reading.key = maker.names(back);
    }
    reading
}

/// Makes the cards of one note type, and remembers which fields they took.
struct Maker<'a> {
    kind: &'a NoteType,
    notes: &'a [&'a Note],
    roles: Vec<Role>,
    templates: Vec<(Side, Side)>,
    layout: Option<Layout>,
    used: Vec<bool>,
    /// The fields on the front and the back of its first ordinary card.
    sides: Option<(Vec<usize>, Vec<usize>)>,
}

impl<'a> Maker<'a> {
    fn new(kind: &'a NoteType, notes: &'a [&'a Note]) -> Self {
        // A collection keeps many types that no note has.
        let names = if notes.is_empty() {
            &[]
        } else {
            &kind.fields[..]
        };
        let places: HashMap<&str, usize> = names.iter().map(|it| it.trim()).zip(0..).collect();
        let side = |source| Side::new(source, &places);
        let templates = kind.templates.iter().filter(|_| !notes.is_empty());
        let roles: Vec<Role> = names.iter().map(|name| fields::role(name)).collect();
        Self {
            kind,
            notes,
            templates: templates.map(|it| (side(&it.0), side(&it.1))).collect(),
            layout: Layout::of(names, &roles, notes).filter(|_| !kind.is_unnamed),
            used: vec![false; roles.len()],
            roles,
            sides: None,
        }
    }

    fn names(&self, places: &[usize]) -> String {
        let names = places.iter().map(|&place| match &self.kind.fields[place] {
            letter if self.kind.is_unnamed => letter.clone(),
            name => quoted(name),
        });
        names.collect::<Vec<_>>().join(", ")
    }

    /// The fields that hold something, and that no card took.
    fn unused(&self) -> impl Iterator<Item = String> {
        let is_filled = |at| self.notes.iter().any(|it| !fields::is_empty(it.field(at)));
        let unused = (0..self.used.len()).filter(move |&at| !self.used[at] && is_filled(at));
        unused.map(|at| self.names(&[at]))
    }

    /// Fails only where the whole file is to be refused.
    fn cards(&mut self, note: &Note, budget: &mut Budget) -> Result<Vec<Card>, Error> {
        budget.spend(self.used.len())?;
        let is_masked = note
            .fields
            .iter()
            .any(|it| it.contains("::image-occlusion:"));
        if is_masked || self.kind.fields.iter().any(|it| it == "Question Mask") {
            // The skipped note is reported, and so its fields need not be.
            self.used.fill(true);
            return Ok(vec![Err(Error::new(Cause::Kind, "Image Occlusion"))]);
        }
        let mut cards = Vec::new();
        let mut taken = Taken::default();
        let layout = self.layout.as_ref();
        let mut choices = layout.and_then(|layout| Some((layout, layout.key(note)?)));
        for (front, back) in &self.templates {
            let sides = Sides {
                note,
                roles: &self.roles,
                front: front.parts(note, budget)?,
                back: back.parts(note, budget)?,
            };
            // A note with choices or deletions makes its cards from one template alone.
            if let Some((layout, key)) = choices.take() {
                taken.used.extend(&layout.choices);
                taken
                    .used
                    .extend([layout.key].into_iter().chain(layout.mode));
                let card = sides.with_choices(&mut taken);
                cards.push(key.map(|key| Exercise { key, ..card }));
                break;
            }
            let clozes = sides.clozes(&mut taken, budget)?;
            if !clozes.is_empty() {
                cards.extend(clozes.into_iter().map(Ok));
                break;
            }
            cards.extend(sides.card(&mut taken));
        }
        for place in taken.used {
            self.used[place] = true;
        }
        self.sides = self.sides.take().or(taken.sides);
        if cards.is_empty() {
            cards.push(Err(Cause::NoPrompt.into()));
        }
        Ok(cards)
    }
}
