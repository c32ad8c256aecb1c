//! Seeded randomness that is the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng, TryRng};
use serde::{Deserialize, Serialize};
use std::convert::Infallible;

/// A random generator to keep in a game's state, where it takes a few bytes.
/// The `rand` crate's methods work on it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u64, u64)", into = "(u64, u64)")]
pub struct Rng {
    seed: u64,
    stream: ChaCha8Rng,
}

impl Rng {
    /// The generator for `seed`, usually [`Setup::seed`](crate::Setup::seed).
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            stream: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// Any number, for instance to seed a script.
    pub fn seed(&mut self) -> u64 {
        self.stream.next_u64()
    }

    /// A number from 0 up to but not including `limit`; 0 if that is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        // The bias of a 64-bit multiply is too small for any game to show.
        ((u128::from(self.seed()) * limit as u128) >> 64) as usize
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        ((self.seed() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl From<(u64, u64)> for Rng {
    fn from((seed, position): (u64, u64)) -> Self {
        let mut rng = Self::new(seed);
        rng.stream.set_word_pos(position.into());
        rng
    }
}

impl From<Rng> for (u64, u64) {
    fn from(rng: Rng) -> Self {
        (rng.seed, rng.stream.get_word_pos() as u64)
    }
}

impl TryRng for Rng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.stream.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.stream.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.stream.try_fill_bytes(bytes)
    }
}
