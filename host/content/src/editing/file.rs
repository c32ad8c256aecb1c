//! The file of a pack that is edited. Nothing is written over what this has not read.

use super::manuscript::{Manuscript, Written};
use super::pictures;
use crate::questions::{self, Drawn};
use crate::quiz_jobs::{QuizDone, Work, mismatch};
use crate::{Content, Origin, PLAY_SIDE, Pack, PictureSource, copies, title_from_name};
use parlour_import::quiz::editing::{self, Attachment, Block, Converted, Form, Heading};
use parlour_import::{Cause, Error, paths, quiz};
use parlour_platform::{content_hash, write_atomic};
use parlour_protocol::phrase;
use parlour_protocol::quiz::Question;
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The most characters of a title that go into a file's name.
const NAME_LENGTH: usize = 40;

/// Where a manuscript came from and goes. Its methods block, but for those that give a path.
#[derive(Clone)]
pub struct PackFile {
    content: Content,
    folder: PathBuf,
    /// `None` until a new pack has a question, and is named after its title.
    path: Option<PathBuf>,
    /// The file that was last read or written, and the hash of its bytes then.
    seen: Option<(PathBuf, String)>,
    has_crlf: bool,
    /// Shared by every open editor, whose unsaved questions and undo steps may need any picture.
    lock: Option<Arc<File>>,
}

/// Where a manuscript went.
#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    /// To its file, or nowhere because it is new and blank.
    InPlace,
    /// To a new file, since another program had changed this one.
    Beside(PathBuf),
}

impl PackFile {
    /// For a pack that does not exist yet.
    pub fn new(content: &Content) -> Self {
        Self {
            lock: content.pictures.editors_lock().ok().map(Arc::new),
            content: content.clone(),
            folder: content.layers.user().join("quizzes"),
            path: None,
            seen: None,
            has_crlf: false,
        }
    }

    /// The file that it is written to.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The file that it was last read from or written to.
    pub fn latest(&self) -> Option<&Path> {
        self.seen.as_ref().map(|seen| seen.0.as_path())
    }

    /// Reads a pack. One that is bundled or imported will be written to a copy.
    pub fn open(content: &Content, pack: &Pack) -> Result<(Self, Manuscript), Error> {
        let mut file = Self::new(content);
        if pack.origin == Origin::User {
            file.folder = pack.path.parent().unwrap_or(&file.folder).into();
        }
        file.read(&pack.path)
    }

    fn read(mut self, path: &Path) -> Result<(Self, Manuscript), Error> {
        refuse_script(path)?;
        // Before the decoder reads it, so that a change in between counts as one.
        let bytes = paths::read(path, quiz::MAX_BYTES)?;
        let QuizDone::Converted(converted) = self.content.decoder.quiz(path, Work::Convert)? else {
            return Err(mismatch());
        };
        let own = self.folder.join(path.file_name().unwrap_or_default());
        // What lies behind a link is the user's original.
        let is_native = converted.is_native && !path.is_symlink();
        self.path = Some(if is_native {
            own
        } else {
            copies::copy_of(&own)
        });
        self.seen = Some((path.into(), content_hash(&bytes)));
        self.has_crlf = is_native && bytes.windows(2).any(|it| it == b"\r\n");
        let was_toml = converted.is_native;
        let (mut heading, questions) = self.split(converted)?;
        if !was_toml && heading.title.is_empty() {
            heading.title = title_from_name(path);
        }
        Ok((self, Manuscript { heading, questions }))
    }

    fn split(&self, converted: Converted) -> Result<(Heading, Vec<Arc<Written>>), Error> {
        for picture in &converted.pictures {
            pictures::write(&self.folder, picture)?;
        }
        match self.work(Work::Split(converted.text))? {
            QuizDone::Split(heading, blocks) => {
                Ok((heading, blocks.into_iter().map(Written::read).collect()))
            }
            _ => Err(mismatch()),
        }
    }

    fn work(&self, work: Work) -> Result<QuizDone, Error> {
        self.content.decoder.quiz(&self.folder, work)
    }

    /// The pack as it is now, if another program has changed it.
    pub fn changed(&self) -> Result<Option<(Self, Manuscript)>, Error> {
        match self.latest().filter(|path| self.is_unseen(path)) {
            Some(path) => self.clone().read(path).map(Some),
            None => Ok(None),
        }
    }

    /// Whether the file is there, and holds anything but what was last read from it or written.
    fn is_unseen(&self, path: &Path) -> bool {
        let now = paths::read(path, quiz::MAX_BYTES).map(|bytes| content_hash(&bytes));
        path.exists()
            && now
                .ok()
                .is_none_or(|hash| self.seen != Some((path.into(), hash)))
    }

    /// The questions in a text of any format that Parlour reads, those that it skips among them.
    pub fn questions_in(&self, text: &str) -> Result<Vec<Arc<Written>>, Error> {
        match self.work(Work::ConvertText(text.into()))? {
            QuizDone::Converted(converted) => Ok(self.split(converted)?.1),
            _ => Err(mismatch()),
        }
    }

    /// Copies a picture beside the pack, upright, at the size that games show, and without the
    /// camera's notes of time and place. It gives the picture's address.
    pub fn add_picture(&self, source: PictureSource) -> Result<String, Error> {
        let picture = Attachment::picture(self.content.decoder.compact(source, PLAY_SIDE)?.bytes);
        pictures::write(&self.folder, &picture)?;
        Ok(picture.name)
    }

    /// A small copy of the picture at an address.
    pub fn thumbnail(&self, address: &str) -> Result<parlour_protocol::Picture, Error> {
        let file = paths::inside(&self.folder, address)?;
        self.content.pictures.whole_thumbnail(&file)
    }

    /// Finds a question's faults. If it has none, this is what a game would get, and else as
    /// much of that as can be shown.
    pub fn preview(&self, question: &Written) -> Result<Option<Question>, Error> {
        let thumbnail = |source: &PictureSource| match source {
            PictureSource::File(file) => self.content.pictures.whole_thumbnail(file),
            PictureSource::Bytes(_) => Err(Cause::NotAFile.into()),
        };
        let mut drawn = self.check(question)?.1;
        for form in question.form().into_iter().flat_map(Form::stand_ins) {
            if drawn.is_none() {
                drawn = self.check(&question.with_form(form))?.1;
            }
        }
        drawn.map(|it| it.illustrated(thumbnail)).transpose()
    }

    fn check<'a>(&self, question: &'a Written) -> Result<(&'a Block, Option<Box<Drawn>>), Error> {
        let form = question.edited.clone().map(Box::new);
        match self.work(Work::Revise(question.source.to_string(), form))? {
            QuizDone::Revised(block, drawn) => Ok((question.block.get_or_init(|| *block), drawn)),
            _ => Err(mismatch()),
        }
    }

    /// Writes the manuscript whole, or not at all.
    pub fn save(&mut self, manuscript: &Manuscript) -> Result<Saved, Error> {
        if self.path.is_none() && manuscript.is_blank() {
            return Ok(Saved::InPlace);
        }
        let mut text = self.text(manuscript)?;
        if self.has_crlf {
            text = text.replace('\n', "\r\n");
        }
        if text.len() as u64 > editing::MAX_BYTES {
            return Err(Error::new(Cause::TooLarge, editing::MAX_BYTES >> 20));
        }
        let (path, saved) = match self.path.clone() {
            Some(path) if !self.is_unseen(&path) => (path, Saved::InPlace),
            Some(path) => {
                let title = title_from_name(&copies::known_as(&path));
                (self.free_path(&title), Saved::Beside(path))
            }
            None => (self.free_path(&manuscript.heading.title), Saved::InPlace),
        };
        write_atomic(&path, text.as_bytes()).map_err(Error::unwritable)?;
        self.seen = Some((path.clone(), content_hash(text.as_bytes())));
        self.path = Some(path);
        Ok(saved)
    }

    fn text(&self, manuscript: &Manuscript) -> Result<String, Error> {
        let heading = Work::ReviseHeading(manuscript.heading.clone());
        let QuizDone::Heading(heading) = self.work(heading)? else {
            return Err(mismatch());
        };
        let mut blocks = Vec::new();
        for question in manuscript.questions.iter().filter(|it| !it.is_blank()) {
            blocks.push(match question.block.get() {
                Some(block) => block.text.as_str(),
                None => &self.check(question)?.0.text,
            });
        }
        Ok(editing::join(&heading, blocks))
    }

    /// A file named after `title`, which takes no other pack's place.
    fn free_path(&self, title: &str) -> PathBuf {
        let stem = file_stem(title);
        let packs = self.content.pack_files();
        let taken: HashSet<_> = packs.iter().map(|it| it.id.to_lowercase()).collect();
        let mut name = stem.clone();
        for number in 2.. {
            if !taken.contains(&name) && !self.folder.join(format!("{name}.toml")).exists() {
                break;
            }
            name = format!("{stem}-{number}");
        }
        self.folder.join(format!("{name}.toml"))
    }

    /// Deletes the editor's pictures that no pack shows, unless another editor is open. Call it when nothing can be undone any more.
    pub fn close(&self) {
        let is_alone = |lock: &Arc<File>| {
            let _ = lock.unlock();
            lock.try_lock().is_ok()
        };
        if self.lock.as_ref().is_none_or(is_alone) {
            pictures::prune(&self.folder);
        }
        self.lock.iter().for_each(|lock| drop(lock.unlock()));
    }
}

/// A title as a name that every system allows.
pub(super) fn file_stem(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(NAME_LENGTH).collect();
    let words = title.split(|sign: char| !sign.is_alphanumeric());
    let stem = words
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    match stem.trim_end_matches(char::is_numeric) {
        _ if stem.is_empty() => "quiz".into(),
        "category" | "theme" => stem + "-quiz",
        _ if paths::is_device_name(&stem) => stem + "-quiz",
        _ => stem,
    }
}

pub(super) fn refuse_script(path: &Path) -> Result<(), Error> {
    let reason = || {
        phrase!(
            "editor-scripted",
            "a script makes this pack’s questions, so there is no list of them"
        )
    };
    match questions::is_script(path) {
        true => Err(Error::worded(Cause::Other, reason())),
        false => Ok(()),
    }
}
