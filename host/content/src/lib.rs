//! Finds, parses and checks tables, translations, quizzes, pictures and scripts.
//!
//! [`Layers`] and [`Translations`] read only names and small text files, and are safe on the UI
//! thread. Whatever decodes or runs a user's file goes through a [`Decoder`], and blocks.

mod album_jobs;
mod asides;
mod categories;
mod copies;
mod cues;
mod decimals;
mod decks;
mod decoded;
mod decoder;
pub mod editing;
mod excerpts;
mod faults;
mod formulas;
mod game_faults;
mod jobs;
mod kit;
mod layers;
pub mod library;
mod listing;
mod packs;
mod picture_file;
mod pictures;
mod questions;
mod quiz_jobs;
mod rules;
mod script;
mod service;
mod translations;
mod unpacking;

pub use categories::{Category, LOOSE_PICTURES};
pub use copies::Original;
pub use cues::{Cue, FirstPacks};
pub use decimals::decimal_sign;
pub use decks::MAX_QUESTIONS;
pub use decoded::{PackContents, PictureSource, Scaled};
pub use decoder::Decoder;
pub use excerpts::Trial;
pub use faults::{error_text, failure_text, io_text, problem, problem_text};
pub use formulas::Typeset;
pub use game_faults::translate_ahead;
pub use jobs::{JOB_STACK, Job, Outcome};
pub use kit::{Kit, KitQuestion, Loan, MAX_KIT_FILES, MAX_KIT_QUESTIONS, Supply};
pub use layers::{Layers, Origin, table_in};
pub use packs::Pack;
pub use picture_file::PictureFile;
pub use pictures::{PLAY_SIDE, PictureStore, Spared, THUMBNAIL_SIDE};
pub use rules::RuleUse;
pub use script::faults as script_faults;
pub use service::{Notice, Service};
pub use translations::Translations;

use parlour_import::Localised;
use parlour_platform::Folders;
use parlour_protocol::Text;
use std::path::{Path, PathBuf};

#[cfg(test)]
#[global_allocator]
static ALLOCATOR: parlour_platform::CountingAllocator = parlour_platform::CountingAllocator;

/// All the content there is. It holds no index that could go stale, and is cheap to clone.
#[derive(Clone)]
pub struct Content {
    /// The folders, with their tables and art.
    pub layers: Layers,
    /// Pictures by hash.
    pub pictures: PictureStore,
    /// Reads quizzes and pictures, and runs scripts.
    pub decoder: Decoder,
    cache: PathBuf,
}

impl Content {
    /// The content in `bundled` and in the system's and the user's folders.
    pub fn new(folders: &Folders, bundled: impl Into<PathBuf>, decoder: Decoder) -> Self {
        let system = folders.system().map(|folder| folder.join("content"));
        Self {
            layers: Layers::new(bundled, folders.content()).with_system(system),
            pictures: PictureStore::new(folders, decoder.clone()),
            decoder,
            cache: folders.cache().to_owned(),
        }
    }
}

/// A content file's text, which takes its language when it is shown.
pub fn localised(text: &Localised) -> Text {
    let mut shown = Text::from(text.get("en"));
    if let Localised::ByLanguage(languages) = text {
        shown.languages = languages.clone();
    }
    shown
}

/// `Old_bridge.JPG` is shown as `Old bridge`.
fn title_from_name(file: &Path) -> String {
    file.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace('_', " ")
}
