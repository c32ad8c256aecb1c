//! The keys of one question: which are known, and where each stands.

use crate::keys::{self, Value};
use crate::{Cause, Error, text};

/// A question is misread without one of these, and only poorer without one of the next.
const VITAL_KEYS: [&str; 5] = ["prompt", "choices", "answer", "code", "picture"];
const OTHER_KEYS: [&str; 3] = ["explanation", "difficulty", "language"];
/// Release 1 only warned of these, so where one makes no sense it is still only a warning.
const LATER_KEYS: [&str; 14] = [
    "kind",
    "tolerance",
    "pairs",
    "spare",
    "items",
    "gaps",
    "keep_order",
    "match_case",
    "feedback",
    "picture_description",
    "wildcards",
    "labels",
    "code_blocks",
    "literals",
];
/// What `content check --json` calls an answer. Each may stand in for `answer`.
pub const REPORTED_KEYS: [&str; 3] = ["answers", "value", "correct"];
/// The keys of which a question needs one.
const ANSWER_KEYS: [&str; 4] = ["answer", "pairs", "items", "gaps"];

/// A key's name, line and value.
pub type Key<'a> = (&'a str, Option<usize>, Value);

/// The keys that have not been read yet.
pub struct Fields<'a> {
    keys: Vec<Key<'a>>,
    /// What the author called the key that is read as `answer`.
    pub answer_name: &'a str,
    pub warnings: &'a mut Vec<Error>,
}

impl<'a> Fields<'a> {
    /// Keeps the known keys. An unknown one is an error only if a vital key was probably meant.
    pub fn new(mut keys: Vec<Key<'a>>, warnings: &'a mut Vec<Error>) -> Result<Self, Error> {
        // A report lists every kind's fields, and leaves empty those that do not apply.
        keys.retain(|(name, _, value)| {
            !(["choices", "correct"].contains(name) && value.is_empty_list())
        });
        let mut fields = Self {
            keys,
            answer_name: "answer",
            warnings,
        };
        fields.rename_answer();
        fields.check_names()?;
        Ok(fields)
    }

    fn has_answer(&self) -> bool {
        ANSWER_KEYS.iter().any(|key| self.has(key))
    }

    fn rename_answer(&mut self) {
        let position = |name| self.keys.iter().position(|key| key.0 == name);
        if let Some(at) = REPORTED_KEYS.into_iter().find_map(position)
            && !self.has_answer()
        {
            self.answer_name = std::mem::replace(&mut self.keys[at].0, "answer");
        }
    }

    fn check_names(&mut self) -> Result<(), Error> {
        let is_absent = |key: &str| {
            if ANSWER_KEYS.contains(&key) {
                !self.has_answer()
            } else {
                VITAL_KEYS.contains(&key) && !self.has(key)
            }
        };
        let mut harmless = Vec::new();
        for &(name, line, _) in self.keys.iter().filter(|key| !is_known(key.0)) {
            let meant = meant(name);
            let error = Error {
                line,
                ..keys::unknown(name, meant)
            };
            if meant.is_some_and(is_absent) {
                return Err(error);
            }
            harmless.push(error);
        }
        self.warnings.append(&mut harmless);
        self.keys.retain(|key| is_known(key.0));
        Ok(())
    }

    pub fn peek(&self, name: &str) -> Option<&Value> {
        let key = self.keys.iter().find(|key| key.0 == name);
        key.map(|(.., value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.peek(name).is_some()
    }

    pub fn remove(&mut self, name: &str) -> Option<(Option<usize>, Value)> {
        let at = self.keys.iter().position(|key| key.0 == name)?;
        let (_, line, value) = self.keys.remove(at);
        Some((line, value))
    }

    /// Reads a key if it is there. An error gets the key's line.
    pub fn take<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Value, &str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let key = self.remove(name);
        key.map(|(line, value)| read(value, name).map_err(|error| Error { line, ..error }))
            .transpose()
    }

    pub fn require<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Value, &str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.take(name, read)?
            .ok_or_else(|| Error::new(Cause::MissingKey, name))
    }

    /// Reads a key that the question can do without.
    pub fn take_or_warn<T: Default>(
        &mut self,
        name: &str,
        read: impl FnOnce(Value, &str) -> Result<T, Error>,
    ) -> T {
        let value = self.take(name, read).unwrap_or_else(|error| {
            self.warnings.push(error);
            None
        });
        value.unwrap_or_default()
    }

    /// Reports the keys that mean nothing in this kind of question.
    pub fn finish(self) -> Result<(), Error> {
        for (name, line, _) in self.keys {
            let error = Error {
                line,
                ..Error::new(Cause::Unfit, name)
            };
            if VITAL_KEYS.contains(&name) {
                return Err(error);
            }
            self.warnings.push(error);
        }
        Ok(())
    }
}

fn is_known(key: &str) -> bool {
    VITAL_KEYS.contains(&key) || OTHER_KEYS.contains(&key) || LATER_KEYS.contains(&key)
}

fn meant(key: &str) -> Option<&'static str> {
    match key {
        "question" | "text" => Some("prompt"),
        "options" => Some("choices"),
        "correct" | "solution" => Some("answer"),
        "image" | "photo" => Some("picture"),
        "type" => Some("kind"),
        "tags" => None,
        _ => text::nearest(key, VITAL_KEYS.into_iter().chain(OTHER_KEYS))
            .or_else(|| text::nearest(key, LATER_KEYS)),
    }
}
