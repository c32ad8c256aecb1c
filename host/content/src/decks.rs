//! Whole packs, samples of them and questions picked for practice.

use crate::packs::READERS;
use crate::questions::{Draw, Drawn};
use crate::{Content, Cue, FirstPacks, Pack, problem};
use parlour_import::Error;
use parlour_import::quiz::Columns;
use parlour_platform::{FileId, content_hash, write_cache};
use parlour_protocol::Rng;
use parlour_protocol::quiz::{Deck, Pick, Provenance};
use parlour_protocol::wire::Problem;

/// The most questions in one game.
pub const MAX_QUESTIONS: usize = 10_000;

/// How many questions a script has, unless a number is asked for.
const GENERATED: usize = 20;

/// A pack's place among those chosen, and a question's in that pack.
type Place = (usize, u32);

impl Content {
    /// Each question of a pack, in the file's order; none for a script. It blocks while a new or
    /// changed file is read.
    pub fn cues(&self, pack: &Pack) -> Result<Vec<Cue>, Error> {
        let Some(count) = pack.count else {
            return Ok(Vec::new());
        };
        let name = content_hash(pack.path.as_os_str().as_encoded_bytes());
        let note = self.cache.join("packs").join(format!("{name}.cues"));
        // The count changes when a missing picture arrives, though the file does not.
        let edition = format!(
            "{} {READERS} {} {count} {:?} {:?}",
            env!("CARGO_PKG_VERSION"),
            self.decoder.language(),
            FileId::of(&pack.path)?,
            FileId::of(&Columns::file_beside(&pack.path)).ok(),
        );
        let bytes = std::fs::read(&note).unwrap_or_default();
        if let Ok((noted, cues)) = rmp_serde::from_slice::<(String, _)>(&bytes)
            && noted == edition
        {
            return Ok(cues);
        }
        let cues = self.decoder.cues(&pack.path)?;
        if let Ok(bytes) = rmp_serde::to_vec(&(edition, &cues)) {
            let _ = write_cache(&note, &bytes);
        }
        Ok(cues)
    }

    /// The questions of `packs` that `deck` asks for, each with its pack.
    pub(crate) fn deck<'a>(
        &self,
        packs: &'a [Pack],
        deck: &Deck,
        seed: u64,
        picks: &[Pick],
    ) -> Result<Vec<(&'a Pack, Drawn)>, Problem> {
        let mut rng = Rng::new(seed);
        let limit = deck
            .count
            .map_or(MAX_QUESTIONS, |it| MAX_QUESTIONS.min(it as usize));
        let cues = packs
            .iter()
            .map(|pack| self.cues(pack).map_err(|error| problem(&pack.path, &error)));
        let cues = cues.collect::<Result<Vec<_>, _>>()?;
        let mut places = picked(packs, &cues, deck, picks);
        let is_picked = !places.is_empty();
        if !is_picked {
            places = written(&cues, deck);
        }
        places.extend(generated(packs, deck));
        if !is_picked {
            rng.shuffle(&mut places);
        }
        places.truncate(limit);
        if !is_picked && deck.as_written {
            places.sort_unstable();
        }
        let mut questions = Vec::new();
        for (number, pack) in packs.iter().enumerate() {
            let own = places.iter().filter(|place| place.0 == number);
            let own: Vec<_> = own.map(|place| place.1).collect();
            let read = self.questions_among(pack, &own, deck, rng.seed());
            questions.push(
                read.map_err(|error| problem(&pack.path, &error))?
                    .into_iter(),
            );
        }
        let next = |(pack, place): Place| {
            let mut drawn: Drawn = questions[pack].next()?;
            let cue = cues[pack].get(place as usize);
            drawn.question.provenance = Some(Provenance {
                pack: packs[pack].id.clone(),
                pictures: cue.map(|it| it.pictures.clone()).unwrap_or_default(),
            });
            Some((&packs[pack], drawn))
        };
        Ok(places.into_iter().filter_map(next).collect())
    }

    fn questions_among(
        &self,
        pack: &Pack,
        places: &[u32],
        deck: &Deck,
        seed: u64,
    ) -> Result<Vec<Drawn>, Error> {
        match pack.count {
            _ if places.is_empty() => Ok(Vec::new()),
            Some(_) => self.decoder.questions_among(&pack.path, places),
            None => {
                let draw = Draw {
                    difficulty: "medium".into(),
                    count: places.len(),
                    seed,
                    kinds: deck.kinds.clone(),
                };
                self.decoder.draw(&pack.path, draw)
            }
        }
    }
}

/// Those of `picks` that the deck takes.
fn picked(packs: &[Pack], cues: &[Vec<Cue>], deck: &Deck, picks: &[Pick]) -> Vec<Place> {
    let taken = picks.iter().filter_map(|pick| {
        let pack = packs.iter().position(|pack| pack.id == pick.pack)?;
        let cue = cues[pack].get(pick.place as usize)?;
        deck.kinds.contains(&cue.kind).then_some((pack, pick.place))
    });
    taken.collect()
}

/// The files' questions that the deck takes.
fn written(cues: &[Vec<Cue>], deck: &Deck) -> Vec<Place> {
    let mut first_packs = FirstPacks::default();
    let mut places = Vec::new();
    for (pack, cues) in cues.iter().enumerate() {
        for (place, cue) in (0..).zip(cues) {
            if deck.kinds.contains(&cue.kind) && first_packs.is_first(pack, cue) {
                places.push((pack, place));
            }
        }
    }
    places
}

/// A place for each question that the scripts are to make.
fn generated(packs: &[Pack], deck: &Deck) -> Vec<Place> {
    let count = deck.count.unwrap_or(GENERATED as u32);
    let count = count.min(MAX_QUESTIONS as u32);
    let scripts = (0..packs.len()).filter(|pack| packs[*pack].count.is_none());
    let places = scripts.flat_map(|pack| (0..count).map(move |place| (pack, place)));
    places.collect()
}
