//! The picture store: decoded once, kept by hash, so that a saved game outlives its content.

use super::drawn::DrawnCache;
use super::holds::Holds;
use super::notes::{Note, Notes, Original, Standing};
use crate::album_jobs::Cut;
use crate::picture_file::PictureFile;
use crate::{Decoder, PictureSource, Scaled};
use parlour_import::picture::{Crop, Pixels, Room};
use parlour_import::{Cause, Error, paths};
use parlour_platform::{Folders, content_hash, is_content_hash, write_atomic, write_cache};
use parlour_protocol::Picture;
use parlour_protocol::quiz::Question;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// No kept picture is wider or taller.
pub const PLAY_SIDE: u32 = 2048;
/// A deck's pictures fill a 1080p screen at most. That is under half of a phone's photo, which can
/// therefore be scaled down the quick way.
const DECK_SIDE: u32 = 1920;
/// No thumbnail is wider or taller.
pub const THUMBNAIL_SIDE: u32 = 384;

/// Nor is a picture that is shown to be cropped.
const PREVIEW_SIDE: u32 = 1280;

/// The largest file that is drawn as it is, without being scaled down and kept first.
const MAX_SHOWN_BYTES: u64 = 64 << 20;

const RECORDS: &str = "picture-records";

/// JPEG and PNG files named by their hash. Its methods that decode block, so call them off the UI thread.
#[derive(Clone)]
pub struct PictureStore {
    pub(super) folders: Folders,
    pub(super) kept: PathBuf,
    /// Thumbnails, previews, and whatever could not be kept.
    pub(super) cache: PathBuf,
    /// On the kept pictures. They are beside those, since they must outlast the cache.
    pub(super) kept_notes: Notes,
    pub(super) cache_notes: Notes,
    pub(super) holds: Holds,
    /// Of this store's own files.
    pub(super) drawn_copies: DrawnCache,
    drawn_art: DrawnCache,
    /// A game can put any number of drawings in its scenes, and they must not push out the covers.
    drawn_inline: DrawnCache,
    decoder: Decoder,
}

impl PictureStore {
    pub(crate) fn new(folders: &Folders, decoder: Decoder) -> Self {
        let cache = folders.cache();
        let records = folders.home().join(RECORDS);
        Self {
            folders: folders.clone(),
            kept: folders.kept_pictures(),
            cache: cache.join("pictures"),
            kept_notes: Notes(records.join("from")),
            cache_notes: Notes(cache.join("pictures").join("from")),
            holds: Holds::new(records.join("held")),
            drawn_copies: DrawnCache::new(cache.join("drawn-pictures"), 64 << 20),
            drawn_art: DrawnCache::new(cache.join("drawn-art"), 64 << 20),
            drawn_inline: DrawnCache::new(cache.join("drawn-inline"), 32 << 20),
            decoder,
        }
    }

    /// The JPEG or PNG file with this hash, if the store has it.
    pub fn path(&self, hash: &str) -> Option<PathBuf> {
        let places =
            is_content_hash(hash).then(|| [self.kept.join(hash), self.cache.join(hash)])?;
        places.into_iter().find(|path| path.is_file())
    }

    /// The bytes of that file, unless they are damaged.
    pub fn bytes(&self, hash: &str) -> Option<Vec<u8>> {
        let bytes = fs::read(self.path(hash)?).ok()?;
        (content_hash(&bytes) == hash).then_some(bytes)
    }

    /// Any picture, as it is shown in `room`. One that was drawn so before needs no decoder.
    pub fn render(&self, source: PictureSource, room: Room) -> Result<Pixels, Error> {
        let file = match source {
            PictureSource::File(file) => file,
            PictureSource::Bytes(bytes) => return self.draw(bytes, room, &self.drawn_inline),
        };
        let bytes = paths::read(&file, MAX_SHOWN_BYTES)?;
        if !file.starts_with(&self.kept) && !file.starts_with(&self.cache) {
            return self.draw(bytes, room, &self.drawn_art);
        }
        let pixels = self.draw(bytes, room, &self.drawn_copies);
        // It was swept away while it was being drawn.
        if !file.exists() {
            self.drawn_copies.retain(|hash| !file.ends_with(hash));
        }
        pixels
    }

    fn draw(&self, bytes: Vec<u8>, room: Room, drawn: &DrawnCache) -> Result<Pixels, Error> {
        let key = DrawnCache::key(&bytes, room);
        if let Some(pixels) = drawn.read(&key) {
            return Ok(pixels);
        }
        let pixels = self.decoder.render(bytes, room)?;
        drawn.write(&key, &pixels);
        Ok(pixels)
    }

    /// A category's picture at play size, with its crop. It is kept while this process runs, and then
    /// for as long as a stored game shows it.
    pub fn keep_cropped(&self, file: &PictureFile) -> Result<Picture, Error> {
        self.cut(&file.path, file.crop, PLAY_SIDE)
            .inspect(|picture| self.touch(&picture.hash))
    }

    /// The same for a picture of the quiz in the file `pack`.
    pub fn keep_from(&self, pack: &Path, source: &PictureSource) -> Result<Picture, Error> {
        self.scaled(pack, source, PLAY_SIDE)
            .inspect(|picture| self.touch(&picture.hash))
    }

    /// The same for all the pictures of a deck, each with its pack, several at once. A set has another
    /// order in each process, so two that want the same ones, as set-up's and the game's do, share the work.
    pub(crate) fn keep_all<'a>(
        &self,
        wanted: HashSet<(&'a Path, &'a PictureSource)>,
    ) -> HashMap<(&'a Path, &'a PictureSource), Result<Picture, Error>> {
        let kept = self
            .decoder
            .each(&Vec::from_iter(wanted), |&(pack, source)| {
                let picture = self.scaled(pack, source, DECK_SIDE);
                ((pack, source), picture.inspect(|it| self.touch(&it.hash)))
            });
        kept.into_iter().collect()
    }

    /// A file that is locked, shared, for as long as it is open. Each quiz editor holds one.
    pub(crate) fn editors_lock(&self) -> std::io::Result<fs::File> {
        let folder = self.folders.home().join(RECORDS);
        fs::create_dir_all(&folder)?;
        let mut options = fs::File::options();
        let file = options
            .read(true)
            .append(true)
            .create(true)
            .open(folder.join("editors"))?;
        file.lock_shared().map(|()| file)
    }

    /// Says that every game for which this process has kept or adopted pictures is stored, or gone.
    pub fn let_go(&self) {
        self.holds.let_go();
    }

    /// Of the pictures that no game shows, those longest unused go first.
    fn touch(&self, hash: &str) {
        let _ = fs::File::options()
            .append(true)
            .open(self.kept.join(hash))
            .and_then(|file| file.set_modified(SystemTime::now()));
    }

    /// A small copy, with its crop, which lasts as long as the file and the cache do.
    pub fn thumbnail(&self, file: &PictureFile) -> Result<Picture, Error> {
        self.cut(&file.path, file.crop, THUMBNAIL_SIDE)
    }

    /// The same for a picture that is in no category.
    pub fn whole_thumbnail(&self, file: &Path) -> Result<Picture, Error> {
        self.cut(file, Crop::WHOLE, THUMBNAIL_SIDE)
    }

    /// A larger one of all of the picture.
    pub fn preview(&self, file: &Path) -> Result<Picture, Error> {
        self.cut(file, Crop::WHOLE, PREVIEW_SIDE)
    }

    /// Has the next sweep treat the copies of `file` as it would if that were gone.
    pub(crate) fn disown(&self, file: &Path) {
        let file = std::path::absolute(file).unwrap_or_default();
        for notes in [&self.kept_notes, &self.cache_notes] {
            notes.review(|_, original| (original.path() == file).then_some(Standing::Removed));
        }
    }

    /// Has the next sweep take the copies of these pictures that show anything but their crops, and
    /// spare the rest. The preview in the cache stays, since the crop is chosen on it.
    pub(crate) fn want_only_crops<'a>(&self, pictures: impl Iterator<Item = &'a PictureFile>) {
        let crops: HashMap<_, _> = pictures
            .filter_map(|it| Some((std::path::absolute(&it.path).ok()?, part_name(it.crop))))
            .collect();
        if crops.is_empty() {
            return;
        }
        for notes in [&self.kept_notes, &self.cache_notes] {
            notes.review(|key, original| {
                let part = crops.get(original.path())?.as_str();
                let wanted = [
                    (part, PLAY_SIDE),
                    (part, THUMBNAIL_SIDE),
                    ("", PREVIEW_SIDE),
                ];
                let is_wanted = wanted.iter().any(|it| original.key(it.0, it.1) == key);
                Some(if is_wanted {
                    Standing::Wanted
                } else {
                    Standing::Recropped
                })
            });
        }
    }

    /// The questions at these places in a pack's file, with thumbnails for their pictures. One
    /// whose picture cannot be decoded has none.
    pub fn illustrated(&self, pack: &Path, places: Range<usize>) -> Result<Vec<Question>, Error> {
        let questions = self.decoder.questions_at(pack, places)?.into_iter();
        let questions = questions.map(|drawn| {
            let bare = drawn.question.clone();
            let thumbnail = |source: &PictureSource| self.scaled(pack, source, THUMBNAIL_SIDE);
            drawn.illustrated(thumbnail).unwrap_or(bare)
        });
        Ok(questions.collect())
    }

    /// The thumbnail if it has been made before. It decodes nothing.
    pub fn known_thumbnail(&self, file: &PictureFile) -> Option<Picture> {
        let original = Original::of(&file.path).ok()?;
        let key = original.key(&part_name(file.crop), THUMBNAIL_SIDE);
        self.recall(&key, THUMBNAIL_SIDE)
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
        self.hold(hash, PLAY_SIDE);
        if self.kept.join(hash).is_file() && self.bytes(hash).is_some() {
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

    /// `holder` is the file that `source` is in, if that is no file itself.
    fn scaled(&self, holder: &Path, source: &PictureSource, side: u32) -> Result<Picture, Error> {
        let (original, part) = match source {
            PictureSource::File(file) => (Original::of(file)?, String::new()),
            PictureSource::Bytes(bytes) => (Original::of(holder)?, content_hash(bytes)),
        };
        let make = || self.decoder.compact(source.clone(), side);
        self.copy(original, &part, side, make)
    }

    fn cut(&self, file: &Path, crop: Crop, side: u32) -> Result<Picture, Error> {
        let path = file.into();
        let make = || self.decoder.cut(Cut { path, crop, side });
        self.copy(Original::of(file)?, &part_name(crop), side, make)
    }

    /// The copy of `part` of `original` that is there already, or else a new one from `make`.
    fn copy(
        &self,
        original: Original,
        part: &str,
        side: u32,
        make: impl FnOnce() -> Result<Scaled, Error>,
    ) -> Result<Picture, Error> {
        let key = original.key(part, side);
        if let Some(picture) = self.recall(&key, side) {
            return Ok(picture);
        }
        let scaled = make()?;
        let picture = Picture::new(content_hash(&scaled.bytes), scaled.width, scaled.height);
        self.hold(&picture.hash, side);
        // The note comes first, since a sweep deletes a copy that has none.
        let note = Note {
            original,
            picture,
            standing: Standing::Wanted,
        };
        if !is_for_games(side) || self.kept_notes.write(&key, &note).is_err() {
            let _ = self.cache_notes.write(&key, &note);
        }
        self.store(&note.picture.hash, &scaled.bytes, side)?;
        Ok(note.picture)
    }

    /// Only a game's pictures are held. Where that fails, the home is read-only and no sweep gets far.
    fn hold(&self, hash: &str, side: u32) {
        if is_for_games(side) {
            let _ = self.holds.hold(hash);
        }
    }

    fn store(&self, hash: &str, bytes: &[u8], side: u32) -> Result<(), Error> {
        // With a read-only home, play goes on from the cache.
        if !is_for_games(side) || write_atomic(&self.kept.join(hash), bytes).is_err() {
            write_cache(&self.cache.join(hash), bytes)?;
        }
        Ok(())
    }

    /// The copy that was made under `key`, if it is still whole.
    fn recall(&self, key: &str, side: u32) -> Option<Picture> {
        let note = self.kept_notes.read(key);
        let note = note.or_else(|| self.cache_notes.read(key));
        let picture = note.filter(|it| it.standing == Standing::Wanted)?.picture;
        self.hold(&picture.hash, side);
        self.bytes(&picture.hash).map(|_| picture)
    }
}

/// The other sizes are only for the host's own screens, and lie in the cache.
fn is_for_games(side: u32) -> bool {
    ![THUMBNAIL_SIDE, PREVIEW_SIDE].contains(&side)
}

/// Tells the crops of one file apart.
fn part_name(crop: Crop) -> String {
    match crop {
        Crop::WHOLE => String::new(),
        _ => format!("{:?}", crop.percent()),
    }
}
