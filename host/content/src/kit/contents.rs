//! What a kit holds. It is part of the lesson file's format.

use crate::Origin;
use crate::layers::{TEXT_LIMIT, entries};
use parlour_import::{paths, text};
use parlour_platform::content_hash;
use parlour_protocol::quiz::{Provenance, Question};
use parlour_protocol::{Artwork, Picture};
use serde::de::{self, Deserializer, SeqAccess};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

/// The most questions in a kit.
pub const MAX_KIT_QUESTIONS: usize = 1000;
/// The most tables, scripts and other files.
pub const MAX_KIT_FILES: usize = 500;

/// A served question's provenance is this and its place in the kit.
pub(super) const PLACE: &str = "lesson#";
/// How deep a game's tables and scripts may lie.
const MAX_DEPTH: usize = 4;
/// More than a lesson holds, which its maker then says.
const MAX_ART: u64 = 64 << 20;

/// Names are as a game asks for them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    /// The texts of each table, the lowest layer first.
    pub tables: BTreeMap<String, Vec<String>>,
    /// The text of each script.
    pub scripts: BTreeMap<String, String>,
    /// The art and the translations that a teacher has added, by their paths in the game's folder.
    pub files: BTreeMap<String, ByteBuf>,
    /// In the order in which they were drawn.
    #[serde(deserialize_with = "within_limit")]
    pub questions: Vec<KitQuestion>,
    /// Whether they were asked for as a deck, of which every question is put.
    pub is_deck: bool,
    /// By category, with a slash and a number where several were asked for at once.
    pub artworks: BTreeMap<String, Artwork>,
}

/// A question in a kit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KitQuestion {
    /// The question.
    pub question: Question,
    /// Tells which of the game's requests it answered, where there were several.
    pub draw: String,
}

/// Refuses a long list as it is read, since an empty question is one byte in a file and hundreds in memory.
fn within_limit<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<KitQuestion>, D::Error> {
    struct List;
    impl<'de> de::Visitor<'de> for List {
        type Value = Vec<KitQuestion>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "at most {MAX_KIT_QUESTIONS} questions")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            match list.size_hint() {
                Some(count) if count > MAX_KIT_QUESTIONS => {
                    Err(de::Error::invalid_length(count, &self))
                }
                _ => std::iter::from_fn(|| list.next_element().transpose()).collect(),
            }
        }
    }
    from.deserialize_seq(List)
}

impl Kit {
    /// The place in its kit of a question that was served from one.
    pub fn place_of(provenance: &Provenance) -> Option<usize> {
        provenance.pack.strip_prefix(PLACE)?.parse().ok()
    }

    /// What stands for a quiz option's value in a lesson. The names of files are nothing to pupils, and
    /// might tell them where to look.
    pub fn alias(packs: &str) -> String {
        content_hash(packs.as_bytes())[..8].into()
    }

    /// Whether it is within its limits, and each file that it is unpacked to is a plain one in its folder.
    pub fn is_sound(&self) -> bool {
        let is_plain = |name: &str| {
            !matches!(name, "" | "." | "..")
                && !name.contains(['\\', ':'])
                && !paths::is_device_name(name)
        };
        let is_fit =
            |path: &str| path.split('/').count() <= MAX_DEPTH + 1 && path.split('/').all(is_plain);
        self.tables.len() + self.scripts.len() + self.files.len() <= MAX_KIT_FILES
            && self.files.keys().all(|name| is_art_or_words(name))
            && self.unpacked().all(|(name, _)| is_fit(&name))
    }

    pub(super) fn unpacked(&self) -> impl Iterator<Item = (String, &[u8])> {
        let scripts = self.scripts.iter();
        let scripts = scripts.map(|(name, text)| (format!("{name}.rhai"), text.as_bytes()));
        scripts.chain(self.files.iter().map(|(name, it)| (name.clone(), &it[..])))
    }

    /// Every picture that it names.
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        let questions = self.questions.iter().map(|it| &it.question);
        let figures = questions.clone().flat_map(|it| &it.figures);
        (questions.flat_map(|it| &it.picture))
            .chain(figures.map(|it| &it.picture))
            .chain(self.artworks.values().map(|it| &it.picture))
    }

    pub(super) fn gather(&mut self, folder: &Path, prefix: &str, origin: Origin) {
        for entry in entries(folder) {
            let read = || text::read(&entry.path, TEXT_LIMIT).ok();
            if entry.is_folder && prefix.matches('/').count() < MAX_DEPTH {
                self.gather(&entry.path, &format!("{prefix}{}/", entry.name), origin);
            } else if let Some(stem) = entry.stem_if("toml") {
                let texts = self.tables.entry(format!("{prefix}{stem}")).or_default();
                texts.extend(read());
            } else if let Some(stem) = entry.stem_if("rhai") {
                let name = format!("{prefix}{stem}");
                self.scripts.extend(read().map(|text| (name, text)));
            } else if origin.is_added() && is_art_or_words(&entry.name) {
                let name = format!("{prefix}{}", entry.name);
                let bytes = paths::read(&entry.path, MAX_ART).ok();
                self.files.extend(bytes.map(|it| (name, it.into())));
            }
        }
    }
}

fn is_art_or_words(name: &str) -> bool {
    [".svg", ".png", ".ftl"].iter().any(|it| name.ends_with(it))
}
