//! Maps whose keys are hashes already, and need not be hashed again.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};

/// A map from keys that wrap a [`digest`].
pub(crate) type Keyed<K, V> = HashMap<K, V, BuildHasherDefault<AsItIs>>;

pub(crate) fn digest(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

#[derive(Default)]
pub(crate) struct AsItIs(u64);

impl Hasher for AsItIs {
    fn write(&mut self, bytes: &[u8]) {
        self.0 ^= digest(bytes);
    }

    fn write_u64(&mut self, digest: u64) {
        self.0 ^= digest;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
