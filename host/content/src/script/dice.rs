//! A script's random numbers, which a trial can watch and load.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rhai::{FLOAT, INT, Position};

/// How many rolls of a call are watched or loaded. The rest follow the seed, so that a script which
/// rolls until it has different numbers comes to an end.
const WATCHED: usize = 256;

/// How many rolls are loaded when all are.
const STREAK: usize = 16;

/// Where the numbers of one call come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// The seed, as in play.
    Seeded,
    /// The seed too, and the rolls are noted.
    Watched,
    /// The roll with this number falls on an edge.
    Once(usize, Edge),
    /// The first rolls all do.
    Streak(Edge),
}

/// A value at which scripts tend to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Lowest,
    Highest,
    /// Or whichever value is nearest to it.
    Zero,
}

/// One call of `rand` or `pick`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    pub place: Position,
    pub span: Span,
}

/// What a roll can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Span {
    /// From 0 up to 1.
    Fraction,
    /// From the first to the second.
    Whole(INT, INT),
    /// One of so many items.
    Items(usize),
}

impl Edge {
    pub fn of(self, low: INT, high: INT) -> INT {
        match self {
            Self::Lowest => low,
            Self::Highest => high,
            Self::Zero => 0.clamp(low, high),
        }
    }
}

pub struct Dice {
    rng: ChaCha8Rng,
    luck: Luck,
    rolls: Vec<Roll>,
}

impl Dice {
    pub fn new(seed: u64, luck: Luck) -> Self {
        Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            luck,
            rolls: Vec::new(),
        }
    }

    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    pub fn fraction(&mut self, place: Position) -> FLOAT {
        let fair = self.rng.random();
        match self.roll(place, Span::Fraction) {
            Some(Edge::Highest) => FLOAT::next_down(1.0),
            Some(_) => 0.0,
            None => fair,
        }
    }

    /// `low` must not be above `high`.
    pub fn whole(&mut self, place: Position, low: INT, high: INT) -> INT {
        let fair = self.rng.random_range(low..=high);
        let edge = self.roll(place, Span::Whole(low, high));
        edge.map_or(fair, |edge| edge.of(low, high))
    }

    pub fn pick<'a, T>(&mut self, place: Position, items: &'a [T]) -> Option<&'a T> {
        let fair = items.choose(&mut self.rng);
        match self.roll(place, Span::Items(items.len())) {
            Some(Edge::Highest) => items.last(),
            Some(_) => items.first(),
            None => fair,
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.rng);
    }

    /// Notes a roll, and gives the edge that it is to fall on.
    fn roll(&mut self, place: Position, span: Span) -> Option<Edge> {
        let number = self.rolls.len();
        if self.luck == Luck::Seeded || number == WATCHED {
            return None;
        }
        self.rolls.push(Roll { place, span });
        match self.luck {
            Luck::Once(loaded, edge) if loaded == number => Some(edge),
            Luck::Streak(edge) if number < STREAK => Some(edge),
            _ => None,
        }
    }
}
