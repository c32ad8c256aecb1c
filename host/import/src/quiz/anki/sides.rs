//! The two sides of one card, as a question.

use super::choices;
use super::cloze::{self, Hidden};
use super::fields::{self, Role};
use super::front;
use super::note::{Budget, Note};
use super::template::{Filter, Part, Slot};
use crate::quiz::draft::{self, GAP};
use crate::quiz::exercise::{Choice, Exercise, Key};
use crate::quiz::rich::Rich;
use crate::quiz::truth;
use crate::quiz::unasked::Unasked;
use crate::{Cause, Error};
use parlour_protocol::quiz::Gap;
use std::collections::BTreeSet;

/// A template, filled from one note.
pub struct Sides<'a> {
    pub note: &'a Note,
    pub roles: &'a [Role],
    pub front: Vec<Part<'a>>,
    pub back: Vec<Part<'a>>,
}

/// Which fields a note's cards took.
#[derive(Default)]
pub struct Taken {
    pub used: BTreeSet<usize>,
    /// Those of the front and the back of its first ordinary card.
    pub sides: Option<(Vec<usize>, Vec<usize>)>,
}

/// A field's place, and its HTML as a side shows it.
type Field<'a> = (usize, &'a str);

fn slots<'a>(parts: &'a [Part]) -> impl Iterator<Item = (Slot, &'a str)> {
    parts.iter().filter_map(|part| match part {
        Part::Field(slot, value) => Some((*slot, &**value)),
        Part::Html(_) => None,
    })
}

fn is_readable(slot: Slot, value: &str) -> bool {
    !matches!(slot.filter, Filter::Type | Filter::Speech) && !fields::is_sound(value)
}

fn is_on_front(slot: Slot, value: &str) -> bool {
    slot.filter != Filter::Hint && is_readable(slot, value)
}

fn places(fields: &[Field]) -> Vec<usize> {
    fields.iter().map(|&(place, _)| place).collect()
}

/// The fields, one under another.
fn stacked(fields: &[Field]) -> Rich {
    match fields {
        [(_, only)] => fields::rich(only),
        _ => {
            let blocks = fields.iter().flat_map(|(_, it)| ["<div>", it, "</div>"]);
            fields::rich(&blocks.collect::<String>())
        }
    }
}

impl Sides<'_> {
    fn front_fields(&self) -> Vec<Field<'_>> {
        let shown = slots(&self.front).filter(|&(slot, value)| is_on_front(slot, value));
        let mut seen = BTreeSet::new();
        let fields = shown.map(|(slot, value)| (slot.field, value));
        fields.filter(|&field| seen.insert(field)).collect()
    }

    /// What turning the card over adds to `front`.
    fn back_fields<'a>(&'a self, front: &[Field<'a>]) -> Vec<Field<'a>> {
        let mut seen: BTreeSet<Field> = front.iter().copied().collect();
        let shown = slots(&self.back).filter(|&(slot, value)| is_readable(slot, value));
        let fields = shown.map(|(slot, value)| (slot.field, value));
        let mut fields: Vec<Field> = fields.filter(|&field| seen.insert(field)).collect();
        let is_content = |field: &Field| self.roles[field.0] != Role::Record;
        if fields.iter().any(is_content) {
            fields.retain(is_content);
        }
        fields
    }

    /// The front, with the deletions of this number hidden. No field is shown twice.
    fn front_html(&self, number: Option<usize>) -> Hidden {
        let mut front = Hidden::default();
        let mut seen = BTreeSet::new();
        for part in &self.front {
            match (part, number) {
                (Part::Html(html), _) => front.html.push_str(html),
                (Part::Field(slot, value), _)
                    if !is_on_front(*slot, value) || !seen.insert((slot.field, value)) => {}
                (Part::Field(_, value), Some(number)) => cloze::hide(value, number, &mut front),
                (Part::Field(_, value), None) => front.html.push_str(value),
            }
        }
        front
    }

    /// An ordinary card, or `None` if its front shows no field, for which Anki makes none.
    pub fn card(&self, taken: &mut Taken) -> Option<Result<Exercise, Error>> {
        let front = self.front_fields();
        if front.is_empty() {
            let is_heard = |(slot, value): (Slot, &str)| {
                slot.filter == Filter::Speech || fields::is_sound(value)
            };
            let listening = || Err(Error::from(Unasked::Audio));
            return slots(&self.front).any(is_heard).then(listening);
        }
        let (answer, extra) = self.answer_among(self.back_fields(&front));
        for fields in [&front, &answer, &extra] {
            taken.used.extend(places(fields));
        }
        if answer.is_empty() {
            return Some(Err(Cause::NoKey.into()));
        }
        let sides = || (places(&front), places(&answer));
        taken.sides.get_or_insert_with(sides);

        let mut prompt = fields::rich(&front::folded(&self.front_html(None).html));
        front::unbullet(&mut prompt);
        let mut back = stacked(&answer);
        let mut explanation = stacked(&extra);
        let lettered = choices::take_lettered(&mut prompt, &mut back).map(Ok);
        let key = if let Some(key) = lettered.or_else(|| front::take_list(&mut prompt, &mut back)) {
            back.end_line();
            explanation.text.insert_str(0, &back.text);
            explanation.media.append(&mut back.media);
            key
        } else {
            Ok(verdict(&prompt, &back).unwrap_or(Key::Back(back)))
        };
        Some(key.map(|key| Exercise {
            explanation,
            ..Exercise::new(prompt, key)
        }))
    }

    /// Parts the back into the answer and what only explains it. Where no one field is plainly
    /// the answer, all of them are: the player could not know which to type.
    fn answer_among<'a>(&'a self, back: Vec<Field<'a>>) -> (Vec<Field<'a>>, Vec<Field<'a>>) {
        if let Some((slot, value)) = slots(&self.front).find(|it| it.0.filter == Filter::Type) {
            let extra = back.into_iter().filter(|field| field.0 != slot.field);
            return (vec![(slot.field, value)], extra.collect());
        }
        let hints = slots(&self.back).filter(|(slot, _)| slot.filter == Filter::Hint);
        let hints: BTreeSet<usize> = hints.map(|(slot, _)| slot.field).collect();
        let is_main = |it: &Field| self.roles[it.0] != Role::Extra && !hints.contains(&it.0);
        let mut main: Vec<Field> = back.iter().copied().filter(is_main).collect();
        // A picture after the answer only illustrates it.
        let has_words = |field: &Field| !fields::rich(field.1).text.trim().is_empty();
        if main.len() > 1 && has_words(&main[0]) {
            main.retain(has_words);
        }
        let named = main.iter().filter(|it| self.roles[it.0] == Role::Answer);
        let answer = match (&main[..], &named.collect::<Vec<_>>()[..]) {
            (&[only], _) | (_, &[&only]) => only,
            _ => return (back, Vec::new()),
        };
        // A back that is turned over anyway can keep its picture.
        let is_picture = |field: &Field| field.1.contains("<img");
        let keeps_pictures =
            back.iter().any(is_picture) && !draft::is_typeable(&fields::rich(answer.1).text);
        back.into_iter()
            .partition(|field| *field == answer || (keeps_pictures && is_picture(field)))
    }

    /// The prompt and the explanation of a note whose choices and key are taken already. Such
    /// templates are mostly scripts, so only what comes before the choices is taken as written.
    pub fn with_choices(&self, taken: &mut Taken) -> Exercise {
        let mut html = String::new();
        let mut end = 0;
        let mut shown = BTreeSet::new();
        for part in &self.front {
            match part {
                Part::Html(words) => html.push_str(words),
                Part::Field(slot, _) if taken.used.contains(&slot.field) => break,
                Part::Field(slot, value)
                    if is_on_front(*slot, value) && shown.insert(slot.field) =>
                {
                    html.push_str(value);
                    end = html.len();
                }
                Part::Field(..) => {}
            }
        }
        html.truncate(end);
        taken.used.append(&mut shown);

        let all = (0..self.roles.len()).map(|place| (place, self.note.field(place)));
        let is_free = |&(place, value): &Field| {
            let is_content = self.roles[place] != Role::Record && !fields::is_sound(value);
            is_content && !fields::is_empty(value) && !taken.used.contains(&place)
        };
        let free = all.filter(is_free);
        let (extra, others): (Vec<Field>, Vec<Field>) =
            free.partition(|it| self.roles[it.0] == Role::Extra);
        let front = places(&self.front_fields());
        let is_asked = |&(place, value): &Field| {
            self.roles[place] == Role::Question
                || (front.contains(&place) && value.contains("<img"))
        };
        let mut asked: Vec<Field> = others.iter().copied().filter(is_asked).collect();
        if asked.is_empty() && html.is_empty() {
            asked.extend(others.first());
        }
        html.extend(
            asked
                .iter()
                .flat_map(|(_, value)| ["<div>", value, "</div>"]),
        );
        taken.used.extend(places(&asked));
        taken.used.extend(places(&extra));
        Exercise {
            explanation: stacked(&extra),
            ..Exercise::new(fields::rich(&html), Key::Missing)
        }
    }

    /// A question for each number that the note's deletions use.
    pub fn clozes(&self, taken: &mut Taken, budget: &mut Budget) -> Result<Vec<Exercise>, Error> {
        let mut front = self.front_fields();
        let has_deletions = |field: &Field| !cloze::numbers(field.1).is_empty();
        // Some types hide the text, for a script to show.
        let is_scripted = front.is_empty();
        if is_scripted {
            let all = (0..self.roles.len()).map(|place| (place, self.note.field(place)));
            front.extend(all.filter(has_deletions).take(1));
        }
        let numbers: BTreeSet<usize> = front.iter().flat_map(|it| cloze::numbers(it.1)).collect();
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        let mut extra = self.back_fields(&front);
        extra.retain(|field| !has_deletions(field));
        taken.used.extend(places(&front));
        taken.used.extend(places(&extra));
        let size: usize = front.iter().chain(&extra).map(|it| it.1.len()).sum();
        let explanation = stacked(&extra);

        let mut exercises = Vec::new();
        for number in numbers {
            let mut hidden = Hidden::default();
            if is_scripted {
                cloze::hide(front[0].1, number, &mut hidden);
            } else {
                hidden = self.front_html(Some(number));
            }
            budget.spend(size + hidden.html.len())?;
            exercises.push(Exercise {
                explanation: explanation.clone(),
                ..deletions(hidden)
            });
        }
        Ok(exercises)
    }
}

/// Gaps to type into, or a card where that would be unfair.
fn deletions(Hidden { html, answers }: Hidden) -> Exercise {
    let answers = answers.iter().zip(cloze::in_formulas(&html));
    let answers: Vec<String> = answers
        .map(|(answer, is_latex)| match is_latex {
            true => format!("\\({answer}\\)"),
            false => answer.clone(),
        })
        .collect();
    let texts: Vec<Rich> = answers.iter().map(|it| fields::rich(it)).collect();
    let is_typeable = |text: &Rich| draft::is_typeable(&text.text);
    if texts.is_empty() {
        Exercise::new(fields::rich(&html), Key::Missing)
    } else if texts.iter().all(is_typeable) {
        let gaps = texts.into_iter().map(|it| Gap::new(vec![it.into_text()]));
        Exercise::new(fields::rich(&html), Key::Gaps(gaps.collect()))
    } else {
        let back = fields::rich(&answers.join("<br>"));
        Exercise::new(fields::rich(&html.replace(GAP, "[...]")), Key::Back(back))
    }
}

/// "True" on the back of a statement. On the back of one word, it is that word's translation.
fn verdict(front: &Rich, back: &Rich) -> Option<Key> {
    let truth = truth::in_english(back.text.trim().trim_end_matches('.'))?;
    let choice = |word: &str, right| Choice::new(Rich::plain(word.to_owned()), right);
    let choices = vec![choice("True", truth), choice("False", !truth)];
    (front.text.split_whitespace().count() > 3).then_some(Key::TrueFalse(choices))
}
