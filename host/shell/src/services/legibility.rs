//! The text size, contrast, spacing and voice of whoever is playing.

use super::{Preferences, Profiles};
use parlour_store::Legibility;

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
    pub preferences: Preferences,
    pub profiles: Profiles,
}

impl Eyesight {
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
        let own = self.legibility().text_size;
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

    /// Before there is any profile, it is the computer's that changes.
    pub fn set_text_size(&self, percent: u16) {
        match self.profiles.roster().all.is_empty() {
            true => self
                .preferences
                .change(|settings| settings.text_size = percent),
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
