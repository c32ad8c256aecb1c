//! The picture store: decoded once, kept by hash, so that a saved game outlives its content.

use crate::drawn::DrawnCache;
use crate::{Decoder, PictureSource};
use parlour_import::picture::{Pixels, Room};
use parlour_import::{Cause, Error, paths};
use parlour_platform::{FileId, Folders, content_hash, is_content_hash, write_atomic, write_cache};
use parlour_protocol::Picture;
use parlour_protocol::quiz::Question;
use std::collections::HashSet;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// No kept picture is wider or taller.
pub const PLAY_SIDE: u32 = 2048;
/// No thumbnail is wider or taller.
pub const THUMBNAIL_SIDE: u32 = 384;

/// The largest file that is drawn as it is, without being scaled down and kept first.
const MAX_SHOWN_BYTES: u64 = 64 << 20;

/// JPEG and PNG files named by their hash. Its methods that decode block, so call them off the UI thread.
#[derive(Clone)]
pub struct PictureStore {
    kept: PathBuf,
    cache: PathBuf,
    drawn: DrawnCache,
    /// A game can put any number of drawings in its scenes, and they must not push out the covers.
    drawn_inline: DrawnCache,
    decoder: Decoder,
}

impl PictureStore {
    pub(crate) fn new(folders: &Folders, decoder: Decoder) -> Self {
        Self {
            kept: folders.kept_pictures(),
            cache: folders.cache().join("pictures"),
            drawn: DrawnCache::new(folders.cache().join("drawn"), 96 << 20),
            drawn_inline: DrawnCache::new(folders.cache().join("drawn-inline"), 32 << 20),
            decoder,
        }
    }

    /// The JPEG or PNG file with this hash, if the store has it.
    pub fn path(&self, hash: &str) -> Option<PathBuf> {
        let places =
            is_content_hash(hash).then(|| [self.kept.join(hash), self.cache.join(hash)])?;
        places.into_iter().find(|path| path.is_file())
    }

    /// The bytes of that file.
    pub fn bytes(&self, hash: &str) -> Option<Vec<u8>> {
        fs::read(self.path(hash)?).ok()
    }

    /// Any picture, as it is shown in `room`. One that was drawn so before needs no decoder.
    pub fn render(&self, source: PictureSource, room: Room) -> Result<Pixels, Error> {
        let (bytes, drawn) = match source {
            PictureSource::File(file) => (paths::read(&file, MAX_SHOWN_BYTES)?, &self.drawn),
            PictureSource::Bytes(bytes) => (bytes, &self.drawn_inline),
        };
        let key = DrawnCache::key(&bytes, room);
        if let Some(pixels) = drawn.read(&key) {
            return Ok(pixels);
        }
        let pixels = self.decoder.render(bytes, room)?;
        drawn.write(&key, &pixels);
        Ok(pixels)
    }

    /// The picture at play size, kept for as long as a stored game shows it.
    pub fn keep(&self, source: &PictureSource) -> Result<Picture, Error> {
        self.scaled(source, PLAY_SIDE)
            .inspect(|picture| self.touch(&picture.hash))
    }

    /// Once many pictures are kept, deletes those that no game shows and none has asked for in a
    /// day. `in_use` gives the hashes in stored games, or `None` if it cannot tell.
    pub fn prune(&self, in_use: impl FnOnce() -> Option<HashSet<String>>) {
        const MANY: usize = 100;
        const DAY: Duration = Duration::from_secs(24 * 60 * 60);
        let kept: Vec<_> = fs::read_dir(&self.kept)
            .into_iter()
            .flatten()
            .flatten()
            .collect();
        let Some(in_use) = (kept.len() > MANY).then(in_use).flatten() else {
            return;
        };
        for entry in kept {
            let unused = entry
                .file_name()
                .to_str()
                .is_some_and(|name| is_content_hash(name) && !in_use.contains(name));
            let age = fs::metadata(entry.path())
                .ok()
                .and_then(|file| file.modified().ok()?.elapsed().ok());
            if unused && age.is_some_and(|age| age > DAY) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Saves a picture from being pruned before the game that asked for it is stored.
    fn touch(&self, hash: &str) {
        let _ = fs::File::options()
            .append(true)
            .open(self.kept.join(hash))
            .and_then(|file| file.set_modified(SystemTime::now()));
    }

    /// A small copy, which lasts as long as the cache does.
    pub fn thumbnail(&self, file: &Path) -> Result<Picture, Error> {
        self.scaled(&PictureSource::File(file.to_owned()), THUMBNAIL_SIDE)
    }

    /// The questions at these places in a pack's file, with thumbnails for their pictures. One
    /// whose picture cannot be decoded has none.
    pub fn illustrated(&self, pack: &Path, places: Range<usize>) -> Result<Vec<Question>, Error> {
        let questions = self.decoder.questions_at(pack, places)?.into_iter();
        let questions = questions.map(|drawn| {
            let bare = drawn.question.clone();
            let thumbnail = |source: &PictureSource| self.scaled(source, THUMBNAIL_SIDE);
            drawn.illustrated(thumbnail).unwrap_or(bare)
        });
        Ok(questions.collect())
    }

    /// The thumbnail if it has been made before. It decodes nothing.
    pub fn known_thumbnail(&self, file: &Path) -> Option<Picture> {
        self.recall(&self.note(file, THUMBNAIL_SIDE).ok()?)
    }

    /// Keeps a picture that came in a save file, if it is what `hash` says and what we would have made.
    pub fn adopt(&self, hash: &str, bytes: &[u8]) -> Result<(), Error> {
        let damaged = || {
            Error::worded(
                Cause::Damaged,
                parlour_protocol::phrase!(
                    "fault-picture-altered",
                    "a picture in it has been altered"
                ),
            )
        };
        if content_hash(bytes) != hash
            || !(bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8"))
        {
            return Err(damaged());
        }
        if self.kept.join(hash).is_file() {
            self.touch(hash);
            return Ok(());
        }
        let (width, height) = self
            .decoder
            .png(PictureSource::Bytes(bytes.to_vec()), 1)?
            .original;
        if width.max(height) > PLAY_SIDE {
            return Err(damaged());
        }
        self.store(hash, bytes, PLAY_SIDE)
    }

    fn scaled(&self, source: &PictureSource, side: u32) -> Result<Picture, Error> {
        let note = match source {
            PictureSource::File(file) => Some(self.note(file, side)?),
            PictureSource::Bytes(_) => None,
        };
        if let Some(picture) = note.as_deref().and_then(|note| self.recall(note)) {
            return Ok(picture);
        }
        let scaled = self.decoder.compact(source.clone(), side)?;
        let picture = Picture::new(content_hash(&scaled.bytes), scaled.width, scaled.height);
        self.store(&picture.hash, &scaled.bytes, side)?;
        if let (Some(note), Ok(bytes)) = (note, rmp_serde::to_vec_named(&picture)) {
            let _ = write_cache(&note, &bytes);
        }
        Ok(picture)
    }

    fn store(&self, hash: &str, bytes: &[u8], side: u32) -> Result<(), Error> {
        // With a read-only home, play goes on from the cache.
        if side != PLAY_SIDE || write_atomic(&self.kept.join(hash), bytes).is_err() {
            write_cache(&self.cache.join(hash), bytes)?;
        }
        Ok(())
    }

    /// The file that remembers what this version of `file` became at this size.
    fn note(&self, file: &Path, side: u32) -> Result<PathBuf, Error> {
        let key = format!("{file:?} {:?} {side}", FileId::of(file)?);
        Ok(self.cache.join("from").join(content_hash(key.as_bytes())))
    }

    fn recall(&self, note: &Path) -> Option<Picture> {
        let picture: Picture = rmp_serde::from_slice(&fs::read(note).ok()?).ok()?;
        self.path(&picture.hash).map(|_| picture)
    }
}
