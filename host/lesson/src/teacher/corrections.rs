//! What a teacher has decided, which is laid over the hand-ins and never changes them.

use crate::SittingId;
use parlour_protocol::quiz::{Kind, Question, Task};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Where a question is in a lesson. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    /// Its game.
    pub part: usize,
    /// Its place among that game's.
    pub question: usize,
}

/// One decision. With `false`, it takes the same one back.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    /// The answer with these parts is right, whoever gave it.
    Accept(Place, Vec<String>, bool),
    /// The question counts for nobody.
    Drop(Place, bool),
    /// The result does not count.
    SetAside(SittingId, bool),
    /// The result is this pupil's.
    Move(SittingId, String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Corrections {
    pub accepted: BTreeSet<(Place, Vec<String>)>,
    pub dropped: BTreeSet<Place>,
    pub set_aside: BTreeSet<SittingId>,
    pub moved: BTreeMap<SittingId, String>,
}

fn set<T: Ord>(set: &mut BTreeSet<T>, item: T, is_in: bool) {
    match is_in {
        true => set.insert(item),
        false => set.remove(&item),
    };
}

impl Corrections {
    pub fn apply(&mut self, correction: Correction) {
        match correction {
            Correction::Accept(place, parts, is) => set(&mut self.accepted, (place, parts), is),
            Correction::Drop(place, is) => set(&mut self.dropped, place, is),
            Correction::SetAside(id, is) => set(&mut self.set_aside, id, is),
            Correction::Move(id, name) => drop(self.moved.insert(id, name)),
        }
    }

    /// Adds a colleague's. Where both have moved a result, this one's choice stands.
    pub fn merge(&mut self, mut other: Self) {
        self.accepted.append(&mut other.accepted);
        self.dropped.append(&mut other.dropped);
        self.set_aside.append(&mut other.set_aside);
        other.moved.append(&mut self.moved);
        self.moved = other.moved;
    }

    pub fn accepted_at(&self, place: Place) -> impl Iterator<Item = &Vec<String>> {
        let all = self.accepted.iter();
        all.filter(move |it| it.0 == place).map(|it| &it.1)
    }

    /// The question with what has been accepted among its keys, so that other spellings of that follow.
    /// Kinds that have room for only one key stay as they are.
    pub fn amended(&self, place: Place, question: &Question) -> Question {
        let mut amended = question.clone();
        let add = |keys: &mut Vec<String>, text: &String, is_typed: bool| {
            let key = match is_typed && question.wildcards {
                true => text.replace('*', "\\*"),
                false => text.clone(),
            };
            if !key.is_empty() && !keys.contains(&key) {
                keys.push(key);
            }
        };
        for parts in self.accepted_at(place) {
            match (&mut amended.task, &parts[..]) {
                (Task::One, [text]) => {
                    add(&mut amended.correct, text, question.kind() == Kind::Typed)
                }
                (Task::Gaps { gaps }, _) => {
                    for (gap, text) in gaps.iter_mut().zip(parts) {
                        add(&mut gap.accepted, text, gap.choices.is_empty());
                    }
                }
                _ => {}
            }
        }
        amended
    }
}
