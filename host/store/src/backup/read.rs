//! Restores a backup: look at it, unpack and check it beside the home, and only then swap it in.

use super::format::{DATABASE, MANIFEST, Manifest, VERSION, files_in, folder_names, pour};
use crate::connection::{copy_to_file, open_at_rest, real_cause};
use crate::home_lock::HomeLock;
use crate::swap::Swap;
use crate::{Error, Result, health, layout, schema};
use parlour_platform::{Cancel, Folders};
use rusqlite::Connection;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use zip::ZipArchive;

type Zip = ZipArchive<BufReader<File>>;

/// A zip may always expand to this much, and beyond it by [`MAX_RATIO`].
const ALWAYS_ALLOWED: u64 = 64 << 20;
const MAX_RATIO: u64 = 100;
const MAX_MANIFEST: u64 = 1 << 20;

/// Something that can be restored: a backup file, a copy of the database such as a rolling backup, or
/// a folder laid out as the home is, such as one that a restore set aside.
#[derive(Debug)]
pub struct Backup {
    source: Source,
    manifest: Manifest,
    folders: Folders,
}

#[derive(Debug)]
enum Source {
    Zip(Box<Zip>),
    /// A database, with the manifest's folders beside it.
    Loose(PathBuf),
}

/// A backup that is unpacked and sound. Dropping it changes nothing.
#[derive(Debug)]
pub struct Staged {
    swap: Swap,
    database: PathBuf,
}

impl Backup {
    /// Looks at `path`, to restore it into `folders`. It reads little, and writes nothing.
    pub fn open(path: &Path, folders: &Folders) -> Result<Self> {
        let known = folder_names(folders);
        let is_folder = path.metadata()?.is_dir();
        let file = match is_folder {
            true => path.join(DATABASE),
            false => path.into(),
        };
        let real_file = file.canonicalize().map_err(|_| Error::Foreign)?;
        // The database cannot replace itself, and must not be opened behind SQLite's back.
        if (folders.database().canonicalize()).is_ok_and(|database| database == real_file) {
            return Err(io::Error::from(ErrorKind::ResourceBusy).into());
        }
        let mut start = Vec::new();
        File::open(&file)?.take(6).read_to_end(&mut start)?;
        let (source, manifest) = if start.starts_with(b"PK") && !is_folder {
            let (zip, manifest) = open_zip(&file, &known)?;
            (Source::Zip(Box::new(zip)), manifest)
        } else if start == b"SQLite" {
            let present = |name: &String| is_folder && path.join(name).is_dir();
            let manifest = describe(&file, known.into_iter().filter(present).collect())?;
            (Source::Loose(file), manifest)
        } else {
            return Err(Error::Foreign);
        };
        Ok(Self {
            source,
            manifest,
            folders: folders.clone(),
        })
    }

    /// When it was made, in local time, as `2030-01-31 14:05`.
    pub fn made(&self) -> String {
        crate::results::local_time(self.manifest.made.saturating_mul(1000))
    }

    /// How many profiles it holds.
    pub fn profiles(&self) -> usize {
        self.manifest.profiles
    }

    /// How many results it holds.
    pub fn results(&self) -> usize {
        self.manifest.results
    }

    /// Whether it replaces the user's content too, and not the database alone.
    pub fn has_content(&self) -> bool {
        !self.manifest.folders.is_empty()
    }

    /// Unpacks and checks it, in a hidden folder of the home.
    pub fn stage(self, cancel: &Cancel) -> Result<Staged> {
        let home = self.folders.home().to_owned();
        self.unpack(cancel)
            .map_err(|error| real_cause(error, &home))
    }

    fn unpack(self, cancel: &Cancel) -> Result<Staged> {
        let database = self.folders.database();
        let swap = Swap::begin(&database)?;
        let folders = &self.manifest.folders;
        for folder in folders {
            fs::create_dir(swap.place_for(folder))?;
        }
        match self.source {
            Source::Zip(mut zip) => unzip(&mut zip, folders, &swap, cancel)?,
            Source::Loose(file) => {
                copy_to_file(&open_at_rest(&file)?, &swap.place_for_database(), cancel)?;
                for (name, path) in files_in(layout::folder_of(&file), folders)? {
                    put(File::open(path)?, &swap.place_for(name), cancel)?;
                }
            }
        }
        let db = open_at_rest(&swap.place_for_database())?;
        check_kind(&db)?;
        health::check_whole(&db)?;
        Ok(Staged { swap, database })
    }
}

impl Staged {
    /// Puts it in place, and gives the folder that holds what it replaced. It fails, with nothing
    /// changed, while any store has the database open.
    pub fn install(self) -> Result<PathBuf> {
        let installed = HomeLock::sole(&self.database).and_then(|alone| self.swap.commit(&alone));
        installed.map_err(|error| real_cause(error, layout::folder_of(&self.database)))
    }

    /// The database that it is to replace.
    pub(crate) fn database(&self) -> &Path {
        &self.database
    }
}

fn describe(database: &Path, folders: Vec<String>) -> Result<Manifest> {
    let db = open_at_rest(database)?;
    check_kind(&db)?;
    let modified = jiff::Timestamp::try_from(database.metadata()?.modified()?);
    Manifest::of(&db, modified.unwrap_or_default().as_second(), folders)
}

fn check_kind(db: &Connection) -> Result<()> {
    match schema::version(db)? {
        0 => Err(Error::Foreign),
        _ => schema::check_tables(db),
    }
}

fn open_zip(file: &Path, known_folders: &[String]) -> Result<(Zip, Manifest)> {
    let mut zip = ZipArchive::new(BufReader::new(File::open(file)?))?;
    let entry = zip.by_name(MANIFEST).map_err(|_| Error::Foreign)?;
    let manifest: serde_json::Value = serde_json::from_reader(entry.take(MAX_MANIFEST))?;
    // A later version may be laid out in any way.
    if manifest["version"].as_u64() > Some(VERSION.into()) {
        return Err(Error::Newer);
    }
    let mut manifest: Manifest = serde_json::from_value(manifest)?;
    manifest.folders.sort();
    manifest.folders.dedup();
    if !(manifest.folders.iter()).all(|folder| known_folders.contains(folder)) {
        return Err(Error::Newer);
    }
    zip.by_name(DATABASE)?;
    let room = file.metadata()?.len().saturating_mul(MAX_RATIO);
    let mut room = room.max(ALWAYS_ALLOWED);
    for number in 0..zip.len() {
        let entry = zip.by_index_data(number)?;
        room = room.checked_sub(entry.size()).ok_or(Error::Unsafe)?;
        if entry.is_symlink() {
            return Err(Error::Unsafe);
        }
        place_of(&entry.name()?, &manifest.folders)?;
    }
    Ok((zip, manifest))
}

/// Where in the home an entry belongs; nowhere for the manifest and for a folder.
fn place_of(name: &str, folders: &[String]) -> Result<Option<PathBuf>> {
    let is_plain = |part: &str| {
        let mut components = Path::new(part).components();
        let is_one_name =
            matches!(components.next(), Some(Component::Normal(name)) if name == part);
        is_one_name && !part.contains('\0') && !(cfg!(windows) && part.contains(':'))
    };
    let is_in_folder = (name.split_once('/'))
        .is_some_and(|(first, _)| folders.iter().any(|folder| folder == first));
    let is_allowed = is_in_folder && name.trim_end_matches('/').split('/').all(is_plain);
    match name {
        MANIFEST => Ok(None),
        DATABASE => Ok(Some(name.into())),
        _ if is_allowed => Ok((!name.ends_with('/')).then(|| name.into())),
        _ => Err(Error::Unsafe),
    }
}

fn unzip(zip: &mut Zip, folders: &[String], swap: &Swap, cancel: &Cancel) -> Result<()> {
    for number in 0..zip.len() {
        let entry = zip.by_index(number)?;
        let Some(place) = place_of(&entry.name()?, folders)? else {
            continue;
        };
        let declared = entry.size();
        if put(entry.take(declared + 1), &swap.place_for(place), cancel)? != declared {
            return Err(Error::Damaged);
        }
    }
    Ok(())
}

/// Writes a new file through to the disk, and gives its length.
fn put(from: impl Read, path: &Path, cancel: &Cancel) -> Result<u64> {
    fs::create_dir_all(layout::folder_of(path))?;
    let mut file = File::create_new(path)?;
    let length = pour(from, &mut file, cancel)?;
    file.sync_all()?;
    Ok(length)
}
