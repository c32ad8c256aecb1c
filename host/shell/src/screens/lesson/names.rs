//! The names on offer, and which of them is picked.

use crate::controls::controls;
use parlour_lesson::Lesson;
use parlour_lesson::pupil::Attendance;
use parlour_store::fold_name;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

controls! {
    pub(super) enum Control {
        Start = "host-new",
        Unlisted = "host-unlisted",
        Name = "host-own-name",
        Excuse = "host-another-try",
        SaveEarlier = "host-save-earlier",
        Report = "host-report",
        ;
        Pupil(usize) = "host-pupil-",
    }
}

pub(super) struct Names {
    pub lesson: Arc<Lesson>,
    /// By folded name.
    pub attendance: BTreeMap<String, Attendance>,
    /// Whether this is the teacher's computer.
    pub can_be_marked: bool,
    pick: Pick,
}

enum Pick {
    Nobody,
    Listed(String),
    Typed(String),
}

impl Names {
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self {
            lesson,
            attendance: BTreeMap::new(),
            can_be_marked: false,
            pick: Pick::Nobody,
        }
    }

    /// The class, and then any others who have typed their names here.
    pub fn all(&self) -> Vec<&String> {
        let listed: HashSet<_> = self.lesson.class.iter().map(|it| fold_name(it)).collect();
        let others = self.attendance.iter().filter(|it| !listed.contains(it.0));
        let others = others.map(|(_, attendance)| &attendance.pupil);
        self.lesson.class.iter().chain(others).collect()
    }

    pub fn of(&self, pupil: &str) -> Option<&Attendance> {
        self.attendance.get(&fold_name(pupil))
    }

    pub fn pick(&mut self, number: usize) {
        let name = self
            .all()
            .get(number.wrapping_sub(1))
            .map(|it| it.to_string());
        self.pick = name.map_or(Pick::Nobody, Pick::Listed);
    }

    pub fn pick_name(&mut self, name: String) {
        self.pick = Pick::Listed(name);
    }

    pub fn type_name(&mut self, typed: String) {
        self.pick = Pick::Typed(typed);
    }

    pub fn unpick(&mut self) {
        self.pick = Pick::Nobody;
    }

    /// What the field for a name holds, if it is shown.
    pub fn typed(&self) -> Option<&str> {
        match &self.pick {
            Pick::Typed(typed) => Some(typed),
            _ => self.lesson.class.is_empty().then_some(""),
        }
    }

    pub fn picked(&self) -> Option<String> {
        match &self.pick {
            Pick::Nobody => None,
            Pick::Listed(name) => Some(name.clone()),
            Pick::Typed(typed) => {
                let words: Vec<_> = typed.split_whitespace().collect();
                (!words.is_empty()).then(|| words.join(" "))
            }
        }
    }

    /// Whether somebody is picked who has a try under way, or one left.
    pub fn may_start(&self) -> bool {
        let has_try = |it: &Attendance| it.game.is_some() || it.tries < self.lesson.tries;
        (self.picked()).is_some_and(|name| self.of(&name).is_none_or(has_try))
    }
}
