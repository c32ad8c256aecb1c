//! What has been released keeps working; see `docs/compatibility.md`.

mod direction;
mod growth;
mod messages;
mod nodes;
mod questions;
mod scripts;
mod snapshot;
mod table;
mod value;

use parlour_sdk::wire::{decode, encode};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// Whether some bytes decode to a sample's value, or else what they decode to.
type Reads = Box<dyn Fn(&[u8]) -> Result<(), String>>;

/// A value that stands for one message or variant. Its name is its key in the fixture.
struct Sample {
    name: &'static str,
    /// As this SDK encodes it.
    bytes: Vec<u8>,
    reads: Reads,
}

fn sample<T: Serialize + DeserializeOwned + PartialEq + Debug + 'static>(
    name: &'static str,
    value: T,
) -> Sample {
    let bytes = encode(&value).unwrap();
    let reads = move |bytes: &[u8]| match decode::<T>(bytes).map_err(|error| error.to_string())? {
        read if read == value => Ok(()),
        read => Err(format!("read {read:?}\nin place of {value:?}")),
    };
    Sample {
        name,
        bytes,
        reads: Box::new(reads),
    }
}

fn samples() -> Vec<Sample> {
    [
        messages::samples(),
        nodes::samples(),
        questions::samples(),
        direction::samples(),
        scripts::samples(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The default, changed. Games cannot write most messages as literals, and nor can these tests.
fn with<T: Default>(change: impl FnOnce(&mut T)) -> T {
    let mut value = T::default();
    change(&mut value);
    value
}
