//! What a plugin asks of its runner, through the one callback, from any thread.

use super::message;
use crate::quiz::{Deck, Kind, Pick, Question};
use crate::{Artwork, PackId, Picture, Rect, Text, phrase};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::path::PathBuf;

/// Names are relative to the game's content folder and have no file ending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Ask {
    /// `layers`: each `<name>.toml` that can be read, the lowest layer first.
    Table { name: String },
    /// `names`: the TOML files in a folder, over all layers.
    Folder { name: String },
    /// `value`: what the function returned, as MessagePack; `args` is a MessagePack map.
    /// `rejected` says why the last answer to the same call was unusable: the runner reports that
    /// against the script that gave it, and answers from the layer below or fails.
    /// `objection` is the same in a form that can be translated, which SDK 1.0 does not send.
    Script {
        name: String,
        function: String,
        args: ByteBuf,
        seed: u64,
        rejected: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        objection: Option<Box<Text>>,
    },
    /// `layers`: the script that would run.
    ScriptSource { name: String },
    /// `questions`: `count` different ones in an order decided by `seed`, or all there are. Those tagged
    /// with `difficulty` or untagged come first, then the packs' others. No packs means every pack.
    /// No `kinds` means the three of SDK 1.0, without pictures in their choices.
    Questions {
        packs: Vec<PackId>,
        difficulty: String,
        count: u32,
        seed: u64,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        kinds: Vec<Kind>,
    },
    /// `questions`, as `deck` asks. Where there are `picks`, they stand in for the files' questions, in
    /// their own order.
    Deck {
        packs: Vec<PackId>,
        deck: Deck,
        seed: u64,
        picks: Vec<Pick>,
    },
    /// `artwork`, without its crop: the named picture, or one drawn by `seed` among those that decode.
    /// No category means the first.
    Artwork {
        category: String,
        picture: Option<String>,
        seed: u64,
    },
    /// `artworks`, without their crops: `count` different ones drawn by `seed`, or all there are.
    /// The named picture comes first.
    Artworks {
        category: String,
        picture: Option<String>,
        count: u32,
        seed: u64,
    },
    /// `value`: `side` rows of `side` mean colours of the crop, three bytes each.
    Sample {
        picture: Picture,
        crop: Rect,
        side: u32,
    },
    /// `folder`: the plugin's own cache folder, which exists.
    CacheFolder,
    /// Tell the user of a fault in a content file.
    Report { problem: Problem },
    /// A thought has finished: the host should poll.
    Wake,
    #[serde(other)]
    Unknown,
}

message! {
    /// The fields that the ask names, or an error.
    pub struct Answer {
        error: Option<Text>,
        layers: Vec<Layer>,
        names: Vec<String>,
        value: ByteBuf,
        questions: Vec<Question>,
        artwork: Option<Artwork>,
        artworks: Vec<Artwork>,
        folder: Option<PathBuf>,
    }
}

message! {
    /// A text file, decoded.
    pub struct Layer {
        file: String,
        text: String,
    }
}

message! {
    /// A fault in a content file.
    pub struct Problem {
        file: String,
        /// From 1.
        line: Option<u32>,
        /// In English.
        cause: String,
        /// The cause in a form that can be translated, which SDK 1.0 does not send.
        wording: Option<Box<Text>>,
        /// The file is used all the same.
        warning: bool,
    }
}

impl Problem {
    /// A fault that is more than a warning.
    pub fn new(file: impl Into<String>, line: Option<u32>, cause: Text) -> Self {
        Self {
            file: file.into(),
            line,
            cause: cause.to_string(),
            wording: Some(Box::new(cause)),
            warning: false,
        }
    }

    /// The file, the line and the cause.
    pub fn text(&self) -> Text {
        let cause = self.wording.as_deref().cloned();
        let cause = cause.unwrap_or_else(|| Text::from(&self.cause));
        match self.line {
            Some(line) => phrase!(
                "problem-at-line",
                "{file}, line {line}: {cause}",
                file = &self.file,
                line = line,
                cause = cause
            ),
            None => phrase!(
                "problem-in-file",
                "{file}: {cause}",
                file = &self.file,
                cause = cause
            ),
        }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.text().fmt(f)
    }
}
