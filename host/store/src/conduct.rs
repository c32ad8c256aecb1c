//! How a game has been played, as far as that decides whether it ranks.

use parlour_protocol::Seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Stands for one position of one game: a save is the game as it is now if their stamps agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(pub(crate) i64);

impl Stamp {
    /// That of a deal on which nothing has happened.
    pub const DEAL: Self = Self(0);

    pub(crate) fn random() -> Self {
        let (high, low) = uuid::Uuid::new_v4().as_u64_pair();
        Self((high ^ low) as i64 | 1)
    }

    /// For a position that Parlour 1.0 stored, which is the same in its database and in its saves.
    pub(crate) fn of_content(bytes: &[u8]) -> Self {
        let hash = parlour_platform::content_hash(bytes);
        Self(i64::from_str_radix(&hash[..15], 16).unwrap_or_default() | 1)
    }
}

/// What is known of how a game came to its position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    /// Changes with all that a player does or is shown.
    pub stamp: Stamp,
    /// Whether that has happened since the deal, or for a copy, since it was made.
    pub is_played: bool,
    /// The seats that have had a hint or gone back.
    pub helped: BTreeSet<Seat>,
    /// Whether part of it was played on another computer, or by another profile.
    pub is_unseen: bool,
    /// Whether a script has answered that is not the one it was dealt with.
    pub has_other_rules: bool,
}

impl Conduct {
    pub(crate) fn touch(&mut self) {
        self.stamp = Stamp::random();
        self.is_played = true;
    }
}
