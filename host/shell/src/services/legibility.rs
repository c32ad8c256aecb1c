//! The text size, contrast, spacing and voice of whoever is playing.

use super::{Preferences, Profiles};
use parlour_store::Legibility;
use std::cell::Cell;
use std::rc::Rc;

/// The text sizes on offer, in percent.
pub(crate) const TEXT_SIZES: [u16; 6] = [100, 115, 130, 150, 175, 200];

/// What a key does to the text size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextStep {
    Larger,
    Smaller,
    Usual,
}

#[derive(Clone)]
pub(crate) struct Eyesight {
    preferences: Preferences,
    profiles: Profiles,
    /// A text size that was chosen before there was any profile.
    unclaimed_size: Rc<Cell<Option<u16>>>,
}

impl Eyesight {
    pub fn new(preferences: &Preferences, profiles: &Profiles) -> Self {
        Self {
            preferences: preferences.clone(),
            profiles: profiles.clone(),
            unclaimed_size: Rc::default(),
        }
    }

    /// Gives the first profile the size that waits for it, unless it came from a backup with its own.
    pub fn update(&self) {
        if !self.profiles.roster().all.is_empty()
            && let Some(percent) = self.unclaimed_size.take()
        {
            self.change(|it| it.text_size = it.text_size.or(Some(percent)));
        }
    }

    pub fn legibility(&self) -> Legibility {
        let roster = self.profiles.roster();
        roster
            .legibility
            .get(&roster.current.id)
            .copied()
            .unwrap_or_default()
    }

    /// In percent.
    pub fn text_size(&self) -> u16 {
        let own = self.legibility().text_size.or(self.unclaimed_size.get());
        own.unwrap_or_else(|| self.preferences.settings().text_size)
            .clamp(50, 200)
    }

    /// The same, where 1 is the usual.
    pub fn enlargement(&self) -> f32 {
        f32::from(self.text_size()) / 100.0
    }

    pub fn change(&self, change: impl FnOnce(&mut Legibility)) {
        let mut legibility = self.legibility();
        change(&mut legibility);
        self.profiles.set_legibility(legibility);
    }

    /// Before there is any profile, it is only held for the first.
    pub fn set_text_size(&self, percent: u16) {
        match self.profiles.roster().all.is_empty() {
            true => self.unclaimed_size.set(Some(percent)),
            false => self.change(|legibility| legibility.text_size = Some(percent)),
        }
    }

    /// Gives the size that it has then.
    pub fn step_text_size(&self, step: TextStep) -> u16 {
        let now = self.text_size();
        let mut sizes = TEXT_SIZES.into_iter();
        let next = match step {
            TextStep::Larger => sizes.find(|size| *size > now),
            TextStep::Smaller => sizes.rfind(|size| *size < now),
            TextStep::Usual => sizes.next(),
        };
        next.into_iter()
            .for_each(|percent| self.set_text_size(percent));
        self.text_size()
    }
}
