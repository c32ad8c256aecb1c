//! What marks a sealed test: the secret that opens its hand-ins, and its questions with their keys.

use crate::{Error, Lesson, LessonId, Result};
use age::pq::Identity;
use parlour_protocol::quiz::Question;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Key {
    pub lesson: LessonId,
    pub identity: String,
    /// By the place of each sealed game.
    pub questions: BTreeMap<usize, Vec<Question>>,
}

impl Key {
    /// Its secret, if it is wholly that of `lesson`.
    pub fn identity_for(&self, lesson: &Lesson) -> Result<Identity> {
        let identity: Identity = self.identity.parse().map_err(|_| Error::damaged())?;
        let parts = lesson.parts.iter().enumerate();
        let sealed = parts.filter(|(_, part)| part.seal == crate::Seal::Sealed);
        let wanted = sealed.map(|(place, part)| (place, part.kit.questions.len()));
        let held = self.questions.iter().map(|(place, it)| (*place, it.len()));
        let fits = self.lesson == lesson.id
            && Some(identity.to_public().to_string()) == lesson.recipient
            && wanted.eq(held);
        fits.then_some(identity).ok_or_else(Error::damaged)
    }
}
