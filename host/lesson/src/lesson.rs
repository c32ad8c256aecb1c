//! The lesson file: an outline, with the pictures' files attached.

use crate::envelope::FileKind;
use crate::{Error, LessonId, Result, ResultsFolder};
use parlour_content::{Kit, Loan, PictureStore};
use parlour_import::quiz::class_list::{MAX_NAME, MAX_PUPILS};
use parlour_plugin::Runners;
use parlour_protocol::quiz::Kind;
use parlour_protocol::{GameId, tr};
use parlour_store::{Occupant, Options};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// The most games in a lesson.
pub const MAX_GAMES: usize = 20;
/// The most characters in its title.
pub const MAX_TITLE: usize = 200;
/// The most tries that can count.
pub const MAX_TRIES: u32 = 99;
const MAX_OTHER_SEATS: usize = 7;

/// All of a lesson but its pictures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Makes two lessons differ that are otherwise the same.
    pub(crate) salt: String,
    /// As the teacher wrote it.
    pub title: String,
    /// With no names, each pupil types their own.
    pub class: Vec<String>,
    /// How many of a pupil's tries count.
    pub tries: u32,
    /// Where the hand-ins go.
    pub results: ResultsFolder,
    /// The public key that they are encrypted to, if it is sealed.
    pub(crate) recipient: Option<String>,
    /// In the order in which they are played.
    pub parts: Vec<Part>,
}

/// One game of a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// The plugin's id.
    pub game: GameId,
    /// What the teacher's computer calls it, for a computer that lacks it.
    pub title: String,
    /// The deal of everyone's first try.
    pub seed: u64,
    /// Every option.
    pub options: Options,
    /// Who plays besides the pupil.
    pub others: Vec<Occupant>,
    /// Whether its questions have their keys.
    pub seal: Seal,
    /// Its content.
    pub kit: Kit,
}

/// Whether a game's questions are without their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seal {
    /// The game could not be played so.
    Impossible,
    /// They could be.
    Possible,
    /// They are.
    Sealed,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    outline: Outline,
    /// The hash and the length of each attached file.
    pictures: Vec<(String, usize)>,
}

/// A lesson that has been read and checked.
pub struct Lesson {
    /// What its hand-ins and its key know it by.
    pub id: LessonId,
    outline: Outline,
    file: Vec<u8>,
    pictures: BTreeMap<String, Range<usize>>,
}

impl std::ops::Deref for Lesson {
    type Target = Outline;

    fn deref(&self) -> &Outline {
        &self.outline
    }
}

/// Whether `name` is one that a class list could have, where a namesake gets a number.
pub(crate) fn is_name(name: &str) -> bool {
    (1..=MAX_NAME + 8).contains(&name.trim().chars().count()) && !name.contains(char::is_control)
}

/// Refuses one that it could not.
pub(crate) fn check_name(name: &str) -> Result<()> {
    match is_name(name) {
        true => Ok(()),
        false => Err(Error(tr!("lesson-cause-name", most = MAX_NAME))),
    }
}

impl Outline {
    /// Whether only the teacher's computer can read its hand-ins.
    pub fn is_sealed(&self) -> bool {
        self.recipient.is_some()
    }

    fn is_sound(&self) -> bool {
        let is_playable = |part: &Part| {
            let is_guest = |seat: &Occupant| seat.profile().is_none();
            part.kit.is_sound()
                && part.others.len() <= MAX_OTHER_SEATS
                && part.others.iter().all(is_guest)
        };
        let has_sealed_part = self.parts.iter().any(|it| it.seal == Seal::Sealed);
        let is_key = |key: &String| key.parse::<age::pq::Recipient>().is_ok();
        self.title.chars().count() <= MAX_TITLE
            && self.class.len() <= MAX_PUPILS
            && self.class.iter().all(|name| is_name(name))
            && (1..=MAX_TRIES).contains(&self.tries)
            && (1..=MAX_GAMES).contains(&self.parts.len())
            && self.parts.iter().all(is_playable)
            && has_sealed_part == self.is_sealed()
            && self.recipient.iter().all(is_key)
    }
}

impl Lesson {
    /// Makes one. `picture` gives the file with a hash.
    pub(crate) fn new<'a>(
        outline: Outline,
        picture: impl Fn(&str) -> Option<&'a [u8]>,
    ) -> Result<Self> {
        let mut files = BTreeMap::new();
        for named in outline.parts.iter().flat_map(|part| part.kit.pictures()) {
            let file = picture(&named.hash).ok_or(Error(tr!("lesson-cause-no-picture")))?;
            files.insert(named.hash.clone(), file);
        }
        let lengths = files.iter().map(|(hash, file)| (hash.clone(), file.len()));
        let fields = Fields {
            outline,
            pictures: lengths.collect(),
        };
        let attached: Vec<_> = files.into_values().collect();
        Self::from_bytes(FileKind::Lesson.envelope().pack(&fields, &attached)?)
    }

    /// Reads and checks a file.
    pub fn read(path: &Path) -> Result<Self> {
        Self::from_bytes(FileKind::Lesson.envelope().read(path)?)
    }

    pub(crate) fn from_bytes(file: Vec<u8>) -> Result<Self> {
        let opened = FileKind::Lesson.envelope().open::<Fields>(&file)?;
        let mut pictures = BTreeMap::new();
        let mut end = file.len() - opened.attached.len();
        for (hash, length) in opened.fields.pictures {
            let start = end;
            end = end.saturating_add(length);
            pictures.insert(hash, start..end);
        }
        let outline = opened.fields.outline;
        let mut named = outline.parts.iter().flat_map(|part| part.kit.pictures());
        let is_whole = end == file.len() && named.all(|it| pictures.contains_key(&it.hash));
        drop(named);
        if !is_whole || !outline.is_sound() {
            return Err(Error::damaged());
        }
        let mut questions = outline.parts.iter().flat_map(|part| &part.kit.questions);
        if questions.any(|it| it.question.kind() == Kind::Unknown) {
            return Err(Error(tr!("lesson-cause-newer")));
        }
        Ok(Self {
            id: LessonId(opened.checksum),
            outline,
            pictures,
            file,
        })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.file
    }

    pub(crate) fn picture(&self, hash: &str) -> Option<&[u8]> {
        Some(&self.file[self.pictures.get(hash)?.clone()])
    }

    /// Lets scenes show the pictures of one game, until `store` is told to let go.
    pub fn lend_pictures(&self, part: usize, store: &PictureStore) -> Result<()> {
        for named in self.parts[part].kit.pictures() {
            let file = self.picture(&named.hash).ok_or_else(Error::damaged)?;
            store.adopt(&named.hash, file)?;
        }
        Ok(())
    }

    /// Runners that serve one game its kit, with the questions in the order that the seed `order` gives.
    pub fn runners(&self, part: usize, order: u64, runners: &Runners) -> Result<Runners> {
        let content = runners.content();
        self.lend_pictures(part, &content.pictures)?;
        let Part { game, kit, .. } = &self.parts[part];
        Ok(runners.lending(Arc::new(Loan::of(kit, game, order, content)?)))
    }
}
