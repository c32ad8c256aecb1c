//! Handles to pictures that the host has decoded and keeps.

use crate::{Rect, Text};
use serde::{Deserialize, Serialize, Serializer};
use std::cell::RefCell;
use std::collections::BTreeSet;

thread_local! {
    /// The hashes written so far, while [`listing_pictures`] runs.
    static WRITTEN: RefCell<Option<BTreeSet<String>>> = const { RefCell::new(None) };
}

fn note_hash<S: Serializer>(hash: &str, serializer: S) -> Result<S::Ok, S::Error> {
    WRITTEN.with_borrow_mut(|written| written.as_mut().map(|hashes| hashes.insert(hash.into())));
    serializer.serialize_str(hash)
}

/// Runs `serialise`, and also gives the hash of each [`Picture`] that it wrote, wherever that lay.
pub fn listing_pictures<T>(serialise: impl FnOnce() -> T) -> (T, BTreeSet<String>) {
    WRITTEN.set(Some(BTreeSet::new()));
    let result = serialise();
    (result, WRITTEN.take().unwrap_or_default())
}

/// A picture that the host keeps by its hash. One held in a game's state travels with the save.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Picture {
    /// The hash of the kept file, in hexadecimal.
    #[serde(rename = "parlour_picture", serialize_with = "note_hash")]
    pub hash: String,
    /// Upright width in pixels.
    pub width: u32,
    /// Upright height in pixels.
    pub height: u32,
}

impl Picture {
    /// A handle to the picture kept under `hash`. Games get theirs from the host.
    pub fn new(hash: impl Into<String>, width: u32, height: u32) -> Self {
        Self {
            hash: hash.into(),
            width,
            height,
        }
    }
}

/// The picture that the player chose at set-up, or that was drawn for them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Artwork {
    /// The whole picture.
    pub picture: Picture,
    /// The square that the player chose, in shares of the width and height.
    pub crop: Rect,
    /// Its title, or its file's name.
    pub title: Text,
    /// Who made it, and under what licence; may be empty.
    pub credit: Text,
}

impl Picture {
    /// The largest square in the picture, in shares of its width and height, slid from one end (0)
    /// to the other (1).
    pub fn square(&self, position: f32) -> Rect {
        let width = self.width.max(1) as f32;
        let height = self.height.max(1) as f32;
        let w = width.min(height) / width;
        let h = width.min(height) / height;
        Rect::new((1.0 - w) * position, (1.0 - h) * position, w, h)
    }
}
