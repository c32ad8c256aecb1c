//! What a game is, and who plays it.

use crate::{Error, ProfileId, Result};
use parlour_protocol::{GameId, OptionKey, Text};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Option values by key.
pub type Options = BTreeMap<OptionKey, String>;

/// One playing of a game, from its deal on. A copy that is opened from a save file has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayId(uuid::Uuid);

impl PlayId {
    /// One that no game has had.
    pub fn random() -> Self {
        Self(uuid::Uuid::new_v4())
    }

    /// A number as random as the id.
    pub fn seed(self) -> u64 {
        self.0.as_fields().0.into()
    }
}

impl std::fmt::Display for PlayId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for PlayId {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse().map(Self).map_err(|_| Error::Damaged)
    }
}

impl From<PlayId> for String {
    fn from(id: PlayId) -> Self {
        id.to_string()
    }
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Occupant {
    /// A profile, with its name and avatar at the time, for when it is gone or the game has travelled.
    Person {
        /// None in a save file, and for a guest from one.
        profile: Option<ProfileId>,
        /// The name.
        name: String,
        /// The avatar.
        avatar: String,
    },
    /// A computer level.
    Computer {
        /// The level's key.
        level: String,
        /// What set-up called it.
        label: Text,
    },
}

impl Occupant {
    /// The profile in the seat.
    pub fn profile(&self) -> Option<ProfileId> {
        match self {
            Self::Person { profile, .. } => *profile,
            Self::Computer { .. } => None,
        }
    }
}

impl From<&crate::Profile> for Occupant {
    fn from(profile: &crate::Profile) -> Self {
        Self::Person {
            profile: Some(profile.id),
            name: profile.name.clone(),
            avatar: profile.avatar.clone(),
        }
    }
}

/// Where a game's seed came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// It was drawn here, and nobody knew it before.
    Chance,
    /// The command line fixed it. Parlour 1.0 did not say, and its games count as these.
    #[default]
    Seed,
    /// Somebody handed it on, under this name if it has one. Its results rank only with each other.
    Shared(String),
}

impl Source {
    /// Whether it is [`Shared`](Self::Shared).
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Shared(_))
    }
}

/// What is fixed when a game starts, and the pictures that it has shown since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The game's identity.
    pub id: PlayId,
    /// The plugin's id.
    pub game: GameId,
    /// The plugin's version.
    pub game_version: String,
    /// The deal.
    pub seed: u64,
    /// Every option. A seat with a person has the value `profile`.
    pub options: Options,
    /// The options that results must share to rank together.
    pub terms: Options,
    /// A hash of the rule values.
    pub rules: String,
    /// The first is the person who owns the game.
    pub seats: Vec<Occupant>,
    /// Whether having played the seed before would help.
    pub dealt: bool,
    /// The hashes of the pictures in its states. Parlour 1.0 kept no such list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pictures: Option<BTreeSet<String>>,
    /// Where the seed came from.
    #[serde(default)]
    pub source: Source,
    /// The game that this is a copy of, however many copies lie between.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original: Option<PlayId>,
    /// Whether the game ranks by score, so that even a loss may take a place.
    #[serde(default)]
    pub by_score: bool,
    /// For each script among the rule values, by name, a hash of its code at the deal.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub scripts: BTreeMap<String, String>,
}

impl Header {
    /// That of a new game with no options, no seats and nothing that is known of its rules.
    pub fn new(game: GameId, seed: u64) -> Self {
        Self {
            id: PlayId::random(),
            game,
            game_version: String::new(),
            seed,
            options: Options::new(),
            terms: Options::new(),
            rules: String::new(),
            seats: Vec::new(),
            dealt: true,
            pictures: None,
            source: Source::default(),
            original: None,
            by_score: false,
            scripts: BTreeMap::new(),
        }
    }

    /// What a game and all its copies have in common.
    pub fn family(&self) -> PlayId {
        self.original.unwrap_or(self.id)
    }

    /// The profile in the first seat. A game that is stored or played always has one.
    pub fn owner(&self) -> Result<ProfileId> {
        let first = self.seats.first();
        first.and_then(Occupant::profile).ok_or(Error::Damaged)
    }
}
