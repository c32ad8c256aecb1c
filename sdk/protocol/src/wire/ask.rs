//! What a plugin asks of its runner, through the one callback, from any thread.

use super::message;
use crate::quiz::{Kind, Question};
use crate::{Artwork, PackId, Picture, Rect, Text};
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
    Script {
        name: String,
        function: String,
        args: ByteBuf,
        seed: u64,
        rejected: Option<String>,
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
    /// `artwork`, without its crop: the named picture, or one drawn by `seed` among those that decode.
    /// No category means the first.
    Artwork {
        category: String,
        picture: Option<String>,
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
        cause: String,
        /// The file is used all the same.
        warning: bool,
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}, line {line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}
