//! The profiles, and which of them is playing.

use parlour_store::{Legibility, Occupant, Profile, ProfileId, Result, Store};
use std::collections::BTreeMap;

/// Who plays when nobody has been named.
pub const DEFAULT_PROFILE: &str = "Player";

/// The setting that holds the profile of the last launch.
const LAST_USED: &str = "profile";

/// The profiles as they were when last read.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    /// Who is playing. It has no name until the first profile is made.
    pub current: Profile,
    /// The oldest first.
    pub all: Vec<Profile>,
    /// The settings of those who have chosen any.
    pub legibility: BTreeMap<ProfileId, Legibility>,
}

impl Default for Roster {
    fn default() -> Self {
        let nobody = Profile {
            id: ProfileId(0),
            name: String::new(),
            avatar: String::new(),
        };
        Self {
            current: nobody,
            all: Vec::new(),
            legibility: BTreeMap::new(),
        }
    }
}

impl Roster {
    /// Reads the profiles. The last one used is playing, or else the oldest.
    pub fn read(store: &Store) -> Result<Self> {
        let mut roster = Self {
            all: store.profiles()?,
            legibility: store.legibility()?,
            ..Self::default()
        };
        let last_used = store.setting(LAST_USED).and_then(|id| roster.get(id));
        if let Some(profile) = last_used.or(roster.all.first()) {
            roster.current = profile.clone();
        }
        Ok(roster)
    }

    /// The same, but whoever has this id is playing, if they are still there.
    #[must_use]
    pub fn playing_as(mut self, id: ProfileId) -> Self {
        if let Some(profile) = self.get(id) {
            self.current = profile.clone();
        }
        self
    }

    /// Reads the profiles with `name` playing, which is made if it is new. With no name, it only makes
    /// sure that there is a profile.
    pub fn with_player(store: &Store, name: Option<&str>) -> Result<Self> {
        let roster = Self::read(store)?;
        if name.is_none() && !roster.all.is_empty() {
            return Ok(roster);
        }
        let profile = store.ensure_profile(name.unwrap_or(DEFAULT_PROFILE))?;
        Ok(Self::read(store)?.playing_as(profile.id))
    }

    /// Has the next launch start with this profile.
    pub fn remember(store: &Store, id: ProfileId) -> Result<()> {
        match store.setting(LAST_USED) == Some(id) {
            true => Ok(()),
            false => store.set_setting(LAST_USED, &id),
        }
    }

    /// The profile with this id.
    pub fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.id == id)
    }

    /// A seat's occupant, with the name and avatar that their profile has now.
    pub fn refresh(&self, seat: &Occupant) -> Occupant {
        seat.profile()
            .and_then(|id| self.get(id))
            .map_or_else(|| seat.clone(), Occupant::from)
    }
}
