//! A profile's memory of every pack, and the order in which to practise.

use super::memory::Memory;
use super::tracing::{Asked, Index};
use jiff::civil::Date;
use parlour_content::{Content, Cue, FirstPacks, MAX_QUESTIONS};
use parlour_protocol::quiz::Pick;
use parlour_protocol::{GameOption, Manifest, PackId};
use parlour_store::{Options, Review};
use std::collections::{BTreeMap, HashMap};

/// How one profile stands with each pack's questions.
#[derive(Debug, Default)]
pub struct Progress {
    /// A question that is new has no memory.
    packs: BTreeMap<PackId, Vec<(Cue, Option<Memory>)>>,
    today: Date,
}

/// How one profile stands with one pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How many questions were last missed, or are due.
    pub to_practise: usize,
    /// How many need not be asked for a week or more.
    pub mastered: usize,
    /// How many it has.
    pub total: usize,
}

/// The quiz option with which a game offers practice, if it does.
pub fn practising(manifest: &Manifest) -> Option<&GameOption> {
    manifest.options.iter().find(|it| it.practice.is_some())
}

/// The packs that are to be practised, if a game with these `options` is practice.
pub fn practised_packs(manifest: &Manifest, options: &Options) -> Option<Vec<PackId>> {
    let option = practising(manifest)?;
    let (key, value) = option.practice.as_ref()?;
    let packs = options.get(&option.key)?.split(',').map(PackId::from);
    (options.get(key) == Some(value)).then(|| packs.collect())
}

/// Whether a game with these `options` is practice.
pub fn is_practice(manifest: &Manifest, options: &Options) -> bool {
    practised_packs(manifest, options).is_some()
}

impl Progress {
    /// It blocks while packs that are new or changed are read.
    pub fn read(reviews: &[Review], content: &Content, today: Date) -> Self {
        let usable = content
            .packs()
            .into_iter()
            .filter(|pack| pack.unusable.is_none());
        let packs = usable.map(|pack| (pack.id.clone(), content.cues(&pack).unwrap_or_default()));
        Self::of(reviews, &packs.collect::<Vec<_>>(), today)
    }

    fn of(reviews: &[Review], packs: &[(PackId, Vec<Cue>)], today: Date) -> Self {
        let index = Index::new(packs);
        let fsrs = fsrs::FSRS::default();
        let mut traced = HashMap::new();
        let mut memories = HashMap::new();
        for review in reviews {
            let old = Asked::from(review);
            let cues = traced.entry(old).or_insert_with(|| index.trace(old));
            // Where it may have been any of several, a miss brings all back, and a hit proves nothing.
            for cue in cues.iter().filter(|_| cues.len() == 1 || !review.is_right) {
                let memory = memories.entry(cue.identity()).or_insert(None);
                *memory = Memory::after(*memory, review, &fsrs).or(*memory);
            }
        }
        let known = |cue: &Cue| {
            let memory = memories.get(&cue.identity()).copied().flatten();
            (cue.clone(), memory)
        };
        let packs = packs.iter();
        let packs = packs.map(|(id, cues)| (id.clone(), cues.iter().map(known).collect()));
        Self {
            packs: packs.collect(),
            today,
        }
    }

    /// None for a pack of which nothing has been answered.
    pub fn tally(&self, pack: &str) -> Option<Tally> {
        let questions = self.packs.get(pack)?;
        let known = || questions.iter().filter_map(|(_, memory)| *memory);
        known().next().map(|_| Tally {
            to_practise: known().filter(|it| it.wants_practice(self.today)).count(),
            mastered: known().filter(|it| it.is_mastered()).count(),
            total: questions.len(),
        })
    }

    /// The packs that have anything to practise, with how much. A question that several have counts
    /// in the first.
    pub fn to_practise(&self) -> Vec<(PackId, usize)> {
        let mut counts = BTreeMap::new();
        for (urgency, pick) in self.questions(|_| true) {
            if urgency < Urgency::New {
                *counts.entry(pick.pack).or_default() += 1;
            }
        }
        counts.into_iter().collect()
    }

    /// Each question of the chosen packs, once.
    fn questions(&self, is_chosen: impl Fn(&PackId) -> bool) -> Vec<(Urgency, Pick)> {
        let mut first_packs = FirstPacks::default();
        let mut all = Vec::new();
        let chosen = self.packs.iter().filter(|(id, _)| is_chosen(id));
        for (number, (pack, questions)) in chosen.enumerate() {
            for (place, (cue, memory)) in (0..).zip(questions) {
                if first_packs.is_first(number, cue) {
                    let pack = pack.clone();
                    all.push((Urgency::of(*memory, self.today), Pick { pack, place }));
                }
            }
        }
        all
    }

    /// Misses first, then what is due, the most overdue first, and then what is new. If there is
    /// none of these, it is everything, in the order in which it will fall due.
    pub fn picks(&self, packs: &[PackId]) -> Vec<Pick> {
        let mut all = self.questions(|id| packs.contains(id));
        all.sort_by_key(|(urgency, _)| *urgency);
        let wanted = all.partition_point(|(urgency, _)| *urgency <= Urgency::New);
        all.truncate(if wanted > 0 {
            wanted.min(MAX_QUESTIONS)
        } else {
            MAX_QUESTIONS
        });
        all.into_iter().map(|(_, pick)| pick).collect()
    }
}

/// The most urgent first. The numbers are days until it is due.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Missed(i32),
    Due(i32),
    New,
    Later(i32),
}

impl Urgency {
    fn of(memory: Option<Memory>, today: Date) -> Self {
        match memory {
            None => Self::New,
            Some(it) if it.is_missed => Self::Missed(it.days_left(today)),
            Some(it) if it.wants_practice(today) => Self::Due(it.days_left(today)),
            Some(it) => Self::Later(it.days_left(today)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    #[test]
    fn misses_come_first_then_what_is_due_then_what_is_new_and_the_rest_waits() {
        let cue = |number: u32| Cue {
            question: format!("Question {number}"),
            expected: "yes".into(),
            pictures: String::new(),
            kind: parlour_protocol::quiz::Kind::Typed,
        };
        let review = |(number, day, is_right): (u32, i8, bool)| Review {
            question: format!("Question {number}"),
            expected: "yes".into(),
            provenance: None,
            is_right,
            day: date(2030, 1, day),
        };
        let reviews = [(2, 1, true), (1, 5, true), (3, 10, true), (4, 10, false)].map(review);
        let packs = [("mine".into(), (0..5).map(cue).collect())];
        let progress = Progress::of(&reviews, &packs, date(2030, 1, 10));
        let places: Vec<_> = progress
            .picks(&["mine".into()])
            .iter()
            .map(|it| it.place)
            .collect();
        assert_eq!(places, [4, 2, 1, 0]);
        assert_eq!(progress.to_practise(), [("mine".into(), 3)]);
    }
}
