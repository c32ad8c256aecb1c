//! Writes a backup. Games may be played meanwhile.

use super::format::{DATABASE, MANIFEST, Manifest, files_in, folder_names, pour};
use crate::connection::{copy_to_file, open_somehow, real_cause};
use crate::scratch::Scratch;
use crate::{Error, Result, health, layout, schema};
use parlour_platform::{Cancel, Folders, real_path};
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Writes the database and [the user's folders](Folders::backed_up) to `file`, whole or not at all.
/// A damaged database is refused.
pub fn back_up(folders: &Folders, file: &Path, cancel: &Cancel) -> Result<()> {
    write(folders, file, cancel).map_err(|error| real_cause(error, layout::folder_of(file)))
}

fn write(folders: &Folders, file: &Path, cancel: &Cancel) -> Result<()> {
    let database = folders.database();
    let real_database = real_path(&database)?;
    if real_path(file).is_ok_and(|file| file == real_database) {
        return Err(io::Error::from(ErrorKind::ResourceBusy).into());
    }
    // Listed first, in case the backup is being written among them.
    let names = folder_names(folders);
    let mut files = files_in(folders.home(), &names)?;

    let scratch = Scratch::within_reach_of(&database, layout::folder_of(file))?;
    let snapshot = scratch.path().join(DATABASE);
    let db = copy_to_file(&open_somehow(&database)?, &snapshot, cancel)?;
    schema::version(&db)?;
    health::check_whole(&db)?;
    let manifest = Manifest::of(&db, jiff::Timestamp::now().as_second(), names)?;
    drop(db);
    files.insert(0, (DATABASE.into(), snapshot));

    let unfinished = scratch.path().join("backup");
    pack(File::create(&unfinished)?, &manifest, &files, cancel)?;
    Ok(parlour_platform::rename(&unfinished, file)?)
}

fn pack(
    out: File,
    manifest: &Manifest,
    files: &[(String, PathBuf)],
    cancel: &Cancel,
) -> Result<()> {
    // Pictures and moves are compressed already, and what is stored never looks like a zip bomb.
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(BufWriter::new(out));
    zip.start_file(MANIFEST, stored)?;
    zip.write_all(&serde_json::to_vec(manifest)?)?;
    for (name, path) in files {
        let blame = |cause| Error::Unreadable(path.clone(), cause);
        let file = match File::open(path) {
            // It has been removed since it was listed.
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            opened => opened.map_err(blame)?,
        };
        let is_large = file.metadata()?.len() >= u64::from(u32::MAX);
        zip.start_file(name, stored.large_file(is_large))?;
        pour(file, &mut zip, cancel, blame)?;
    }
    let out = zip.finish()?.into_inner().map_err(io::Error::from)?;
    Ok(out.sync_all()?)
}
