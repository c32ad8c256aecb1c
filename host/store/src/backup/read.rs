//! Restores a backup: look at it, unpack and check it beside the home, and only then swap it in.

use super::format::{DATABASE, MANIFEST, Manifest, VERSION, files_in, folder_names, pour};
use super::names::{Renamed, place_in};
use super::standing::Standing;
use crate::connection::{copy_to_file, open_at_rest, real_cause};
use crate::home_lock::HomeLock;
use crate::swap::Swap;
use crate::{Error, Result, health, layout, schema};
use parlour_platform::{Cancel, Folders, real_path};
use rusqlite::Connection;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use zip::ZipArchive;
use zip::result::ZipError;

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
    contents: Option<Contents>,
    /// The names of the home's folders that it replaces.
    replaced: Vec<String>,
    folders: Folders,
}

#[derive(Debug)]
enum Source {
    Zip(Box<Zip>),
    /// A database, with the folders beside it.
    Loose(PathBuf),
    /// A folder in this home's `set-aside/`. It is moved back as it is.
    SetAside(PathBuf),
}

/// What a person is told of a backup before it is restored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// When it was made, in local time, as `2030-01-31 14:05`.
    pub made: String,
    /// How many profiles it holds.
    pub profiles: usize,
    /// How many results it holds.
    pub results: usize,
    /// Whether it replaces the user's content too.
    pub has_content: bool,
}

/// A backup that is ready to be put in place. Dropping it changes nothing.
#[derive(Debug)]
pub struct Staged {
    swap: Swap,
    database: PathBuf,
    renamed: Vec<Renamed>,
}

impl Backup {
    /// Looks at `path`, to restore it into `folders`. It reads little, and writes nothing.
    pub fn open(path: &Path, folders: &Folders) -> Result<Self> {
        let mut known = folder_names(folders);
        let is_folder = path.metadata()?.is_dir();
        let file = match is_folder {
            true => path.join(DATABASE),
            false => path.into(),
        };
        // The database cannot replace itself, and must not be opened behind SQLite's back.
        if is_same(&file, &folders.database()) {
            return Err(io::Error::from(ErrorKind::ResourceBusy).into());
        }
        if is_folder && is_same(&path.join(".."), &layout::set_aside(&folders.database())) {
            known.retain(|name| !layout::is_free(&path.join(name)));
            if known.is_empty() && layout::is_free(&file) {
                return Err(Error::Foreign);
            }
            let manifest = describe(&file, known.clone()).ok();
            return Ok(Self {
                source: Source::SetAside(real_path(path)?),
                contents: manifest.map(|manifest| contents(&manifest, folders)),
                replaced: known,
                folders: folders.clone(),
            });
        }
        let mut start = Vec::new();
        if file.exists() {
            File::open(&file)?.take(6).read_to_end(&mut start)?;
        }
        let (source, manifest) = if start.starts_with(b"PK") && !is_folder {
            let (zip, manifest) = open_zip(&file, &known)?;
            (Source::Zip(Box::new(zip)), manifest)
        } else if start == b"SQLite" {
            known.retain(|name| is_folder && path.join(name).is_dir());
            let manifest = describe(&file, known)?;
            (Source::Loose(file), manifest)
        } else {
            return Err(Error::Foreign);
        };
        Ok(Self {
            source,
            contents: Some(contents(&manifest, folders)),
            replaced: manifest.folders,
            folders: folders.clone(),
        })
    }

    /// None for a folder that was set aside with no database that can be read there.
    pub fn contents(&self) -> Option<&Contents> {
        self.contents.as_ref()
    }

    /// Unpacks and checks it, in a hidden folder of the home.
    pub fn stage(self, cancel: &Cancel) -> Result<Staged> {
        let home = self.folders.home().to_owned();
        self.unpack(cancel)
            .map_err(|error| real_cause(error, &home))
    }

    fn unpack(self, cancel: &Cancel) -> Result<Staged> {
        let database = self.folders.database();
        let folders = &self.replaced;
        let gather = |fill: &mut dyn FnMut(&mut Staged) -> Result<()>| {
            let mut staged = Staged::new(Swap::begin(&database)?, &database);
            for folder in folders {
                fs::create_dir(staged.swap.place_for(folder))?;
            }
            fill(&mut staged)?;
            let db = open_at_rest(&staged.swap.place_for_database())?;
            check_kind(&db)?;
            health::check_whole(&db).map(|()| staged)
        };
        match self.source {
            Source::Zip(mut zip) => gather(&mut |staged| unzip(&mut zip, folders, staged, cancel)),
            Source::Loose(file) => gather(&mut |staged| copy_loose(&file, folders, staged, cancel)),
            Source::SetAside(folder) => {
                let swap = Swap::back_from(&database, &folder, folders)?;
                Ok(Staged::new(swap, &database))
            }
        }
    }
}

impl Staged {
    fn new(swap: Swap, database: &Path) -> Self {
        Self {
            swap,
            database: database.into(),
            renamed: Vec::new(),
        }
    }

    /// The files whose names this system does not allow, or takes for another's.
    pub fn renamed(&self) -> &[Renamed] {
        &self.renamed
    }

    /// Puts it in place, and gives the folder that holds what it replaced. It fails, with nothing
    /// changed, while any store has the database open.
    pub fn install(self) -> Result<PathBuf> {
        let installed = HomeLock::sole(&self.database).and_then(|alone| {
            let standing = Standing::in_database(&self.database);
            let set_aside = self.swap.commit(&alone)?;
            // What has been moved back from `set-aside/` may be damaged, or have no database.
            let _ = standing.hold_against(&self.database);
            Ok(set_aside)
        });
        installed.map_err(|error| real_cause(error, layout::folder_of(&self.database)))
    }

    /// The database that it is to replace.
    pub(crate) fn database(&self) -> &Path {
        &self.database
    }

    /// Writes a new file through to the disk, and gives its length.
    fn put(&mut self, name: &str, from: impl Read, cancel: &Cancel) -> Result<u64> {
        let root = self.swap.place_for("");
        let path = place_in(&root, name);
        let to = path.strip_prefix(&root).unwrap_or(&path);
        if !to.iter().eq(name.split('/')) {
            self.renamed.push(Renamed {
                from: name.into(),
                to: to.into(),
            });
        }
        fs::create_dir_all(layout::folder_of(&path))?;
        let mut file = File::create_new(path)?;
        let length = pour(from, &mut file, cancel, |error| ZipError::Io(error).into())?;
        file.sync_all()?;
        Ok(length)
    }
}

fn is_same(one: &Path, other: &Path) -> bool {
    matches!((real_path(one), real_path(other)), (Ok(one), Ok(other)) if one == other)
}

fn contents(manifest: &Manifest, folders: &Folders) -> Contents {
    Contents {
        made: crate::results::local_time(manifest.made.saturating_mul(1000)),
        profiles: manifest.profiles,
        results: manifest.results,
        has_content: (manifest.folders.iter()).any(|name| folders.content().ends_with(name)),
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
        is_wanted(&entry.name()?, &manifest.folders)?;
    }
    Ok((zip, manifest))
}

/// Whether an entry becomes a file of the home, which the manifest and a folder do not.
fn is_wanted(name: &str, folders: &[String]) -> Result<bool> {
    let is_plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains('\0');
    let is_in_folder = (name.split_once('/'))
        .is_some_and(|(first, _)| folders.iter().any(|folder| folder == first));
    let is_allowed = is_in_folder && name.trim_end_matches('/').split('/').all(is_plain);
    match name {
        MANIFEST => Ok(false),
        DATABASE => Ok(true),
        _ if is_allowed => Ok(!name.ends_with('/')),
        _ => Err(Error::Unsafe),
    }
}

fn unzip(zip: &mut Zip, folders: &[String], staged: &mut Staged, cancel: &Cancel) -> Result<()> {
    for number in 0..zip.len() {
        let entry = zip.by_index(number)?;
        let name = entry.name()?.to_string();
        let declared = entry.size();
        if is_wanted(&name, folders)?
            && staged.put(&name, entry.take(declared + 1), cancel)? != declared
        {
            return Err(Error::Damaged);
        }
    }
    Ok(())
}

fn copy_loose(file: &Path, folders: &[String], staged: &mut Staged, cancel: &Cancel) -> Result<()> {
    copy_to_file(
        &open_at_rest(file)?,
        &staged.swap.place_for_database(),
        cancel,
    )?;
    for (name, path) in files_in(layout::folder_of(file), folders)? {
        let file = File::open(&path).map_err(|cause| Error::Unreadable(path, cause))?;
        staged.put(&name, file, cancel)?;
    }
    Ok(())
}
