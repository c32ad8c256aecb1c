//! One game from its deal to now: the state at each step.

use crate::{Error, ProfileId, Result};
use parlour_protocol::wire::{MAX_MESSAGE, State};
use parlour_protocol::{GameId, OptionKey, Seat, Text};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Option values by key.
pub type Options = BTreeMap<OptionKey, String>;

/// One playing of a game, from its deal on. It stays the same in save files and on other machines.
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
}

/// A state, compressed: four bytes of version, then an LZ4 block with its size in front.
/// Clones share the bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedState(Arc<ByteBuf>);

impl PackedState {
    /// Compresses `state`.
    pub fn new(state: &State) -> Self {
        Self::from_bytes(
            [
                &state.version.to_le_bytes()[..],
                &lz4_flex::compress_prepend_size(&state.bytes),
            ]
            .concat(),
        )
    }

    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes.into()))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The state.
    pub fn unpack(&self) -> Result<State> {
        let (version, block) = self.0.split_first_chunk().ok_or(Error::Damaged)?;
        let (size, block) =
            lz4_flex::block::uncompressed_size(block).map_err(|_| Error::Damaged)?;
        let bytes = (size <= MAX_MESSAGE)
            .then(|| lz4_flex::decompress(block, size).ok())
            .flatten();
        Ok(State {
            version: u32::from_le_bytes(*version),
            bytes: bytes.ok_or(Error::Damaged)?.into(),
        })
    }
}

/// The game after a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The seat of the person who moved; none for the deal, the computer and timers.
    pub seat: Option<Seat>,
    /// Running time in milliseconds.
    pub running: u64,
    /// The state.
    pub state: PackedState,
}

/// A game's history. It always has at least the deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    /// What is fixed.
    pub header: Header,
    pub(crate) steps: Vec<Step>,
    pub(crate) cursor: usize,
    pub(crate) head: Option<PackedState>,
    /// Running time in milliseconds.
    pub running: u64,
    /// Whether undo or a hint has been used.
    pub assisted: bool,
    /// Whether the current state is an ending.
    pub over: bool,
    /// How many of the steps the store has as they are here.
    #[serde(skip)]
    pub(crate) stored: usize,
}

impl Journal {
    /// A game that has just been dealt.
    pub fn new(header: Header, deal: &State) -> Self {
        let steps = vec![Step {
            seat: None,
            running: 0,
            state: PackedState::new(deal),
        }];
        Self {
            header,
            steps,
            cursor: 0,
            head: None,
            running: 0,
            assisted: false,
            over: false,
            stored: 0,
        }
    }

    /// The steps that lead to the current state, the deal first.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..=self.cursor]
    }

    /// Every state that is kept, undone ones too.
    pub fn states(&self) -> impl Iterator<Item = &PackedState> {
        self.steps.iter().map(|step| &step.state).chain(&self.head)
    }

    /// Whether the person in `seat` has moved, even if that was undone.
    pub fn has_moved(&self, seat: Seat) -> bool {
        self.steps.iter().any(|step| step.seat == Some(seat))
    }

    /// Counts as stored the steps that this shares with `written`, an earlier copy that has been saved.
    pub(crate) fn build_on(&mut self, written: &Self) {
        let pairs = self.steps.iter().zip(&written.steps);
        let shared = pairs.take_while(|(new, old)| Arc::ptr_eq(&new.state.0, &old.state.0));
        self.stored = shared.count();
    }

    /// The current state.
    pub fn state(&self) -> &PackedState {
        self.head.as_ref().unwrap_or(&self.steps[self.cursor].state)
    }

    /// Whether a person has moved, even if that was undone.
    pub fn has_moves(&self) -> bool {
        self.steps.iter().any(|step| step.seat.is_some())
    }

    /// Whether the game has gone beyond its deal.
    pub fn has_begun(&self) -> bool {
        self.steps.len() > 1 || self.head.is_some()
    }

    /// Adds a move by the person in `seat`, or by nobody. What could be redone is forgotten.
    pub fn push(&mut self, seat: Option<Seat>, state: &State) {
        self.cursor += 1;
        self.steps.truncate(self.cursor);
        self.stored = self.stored.min(self.cursor);
        self.steps.push(Step {
            seat,
            running: self.running,
            state: PackedState::new(state),
        });
        self.head = None;
    }

    /// Changes the current state without a move.
    pub fn amend(&mut self, state: &State) {
        self.head = Some(PackedState::new(state));
    }

    /// The step before the last move by a person.
    pub fn undo_target(&self) -> Option<usize> {
        self.steps()
            .iter()
            .rposition(|step| step.seat.is_some())?
            .checked_sub(1)
    }

    /// The last of the replies to the next undone move.
    pub fn redo_target(&self) -> Option<usize> {
        let mut later =
            (self.cursor + 1..self.steps.len()).filter(|at| self.steps[*at].seat.is_some());
        later
            .next()
            .map(|_| later.next().unwrap_or(self.steps.len()) - 1)
    }

    /// The step before the current state.
    pub fn previous(&self) -> Option<usize> {
        if self.head.is_some() {
            Some(self.cursor)
        } else {
            self.cursor.checked_sub(1)
        }
    }

    /// The step `number`, which may be one that was undone.
    pub fn step(&self, number: usize) -> Option<&Step> {
        self.steps.get(number)
    }

    /// Makes the step `number` the current state, and winds the clock to it.
    pub fn go_to(&mut self, number: usize) {
        self.cursor = number.min(self.steps.len() - 1);
        self.running = self.steps[self.cursor].running;
        self.head = None;
    }

    /// Refuses a journal from outside that the methods above could not rely on.
    pub(crate) fn checked(self) -> Result<Self> {
        let seats = &self.header.seats;
        let whole = self.cursor < self.steps.len()
            && seats.len() <= 8
            && matches!(seats.first(), Some(Occupant::Person { .. }));
        // A century of play is more than any clock here must hold.
        let timely = self
            .steps
            .iter()
            .map(|step| step.running)
            .chain([self.running])
            .all(|time| time < 1 << 42);
        if whole && timely {
            Ok(self)
        } else {
            Err(Error::Damaged)
        }
    }
}
