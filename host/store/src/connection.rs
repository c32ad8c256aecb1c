//! Reading and copying a database without changing it.
//!
//! Nothing but SQLite may open a database that is in use: on Unix, closing any descriptor of a file
//! lets go of all the process's locks on it.

use crate::schema::PATIENCE;
use crate::{Error, Result, layout};
use parlour_platform::{Cancel, long_path};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use std::io::ErrorKind;
use std::path::Path;

/// How many pages are copied between two looks at whether to stop.
const PAGES_AT_ONCE: i32 = 1024;

/// Opens a database that others may be writing.
pub(crate) fn open_to_read(path: &Path) -> Result<Connection> {
    open_with(path, "mode=ro")
}

/// Opens a database that nobody is writing, or whose disk takes no writes. It makes no file beside it.
pub(crate) fn open_at_rest(path: &Path) -> Result<Connection> {
    if !layout::log(path).exists() {
        return open_with(path, "immutable=1");
    }
    // A sole user of the log keeps its index in memory, and without real locks a reader can be one.
    let system = if cfg!(windows) { "win32" } else { "unix" };
    let db = open_with(path, &format!("vfs={system}-none"))?;
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(db)
}

/// As [`open_to_read`] where the disk allows that, and else as [`open_at_rest`].
pub(crate) fn open_somehow(path: &Path) -> Result<Connection> {
    // A log made for a file that may not be written is as read-only as it, and would outlast the cause.
    let is_read_only = path.metadata()?.permissions().readonly();
    if is_read_only && !layout::log(path).exists() {
        return open_at_rest(path);
    }
    match open_to_read(path).and_then(|db| touch(&db).map(|()| db)) {
        Err(Error::Full | Error::ReadOnly | Error::Disk) => open_at_rest(path),
        opened => opened,
    }
}

fn open_with(path: &Path, parameters: &str) -> Result<Connection> {
    // SQLite would delete the log of an empty file, even for a reader.
    if layout::is_blank(path) && layout::log(path).exists() {
        return Err(Error::Gone);
    }
    let path = long_path(path);
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(format!("file:{path}?{parameters}"), flags)?;
    db.busy_timeout(PATIENCE)?;
    leave_untouched(&db);
    Ok(db)
}

/// Makes SQLite open the file and its log, which it puts off until the first read.
fn touch(db: &Connection) -> Result<()> {
    // Unlike a query, this asks nothing of the tables, which may be damaged.
    Ok(db.pragma_query(None, "schema_version", |_| Ok(()))?)
}

/// On macOS a plain `fsync` leaves the data in the disk's own cache, which a power cut empties.
pub(crate) fn flush_fully(db: &Connection) -> Result<()> {
    Ok(db.pragma_update(None, "fullfsync", true)?)
}

/// What has been written is only in the write-ahead log, and stays there when `db` is closed.
pub(crate) fn leave_untouched(db: &Connection) {
    let _ = db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
}

/// Copies a database as it is at one moment, by SQLite's own backup. One of a few megabytes is
/// finished even if that is cancelled.
pub(crate) fn copy(from: &Connection, to: &mut Connection, cancel: &Cancel) -> Result<()> {
    // Without a transaction, each write by another connection would start the copy again.
    let _moment = from.unchecked_transaction()?;
    touch(from)?;
    let backup = Backup::new(from, to)?;
    loop {
        match backup.step(PAGES_AT_ONCE)? {
            StepResult::Done => return Ok(()),
            StepResult::More if cancel.is_requested() => return Err(Error::Cancelled),
            StepResult::More => {}
            _ => return Err(Error::Busy),
        }
    }
}

/// Copies a database to a new file that stands alone, with no log, and gives that.
pub(crate) fn copy_to_file(from: &Connection, file: &Path, cancel: &Cancel) -> Result<Connection> {
    let copying = || {
        let mut db = Connection::open(long_path(file))?;
        flush_fully(&db)?;
        // The copy says that it has a log if the original does. A sole user can undo that on any disk.
        db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        copy(from, &mut db, cancel)?;
        db.pragma_update(None, "journal_mode", "DELETE")?;
        Ok(db)
    };
    copying().map_err(|error| real_cause(error, layout::folder_of(file)))
}

/// SQLite gives one code for much that can go wrong with a disk. A write of our own in the same
/// `folder` tells which it was.
pub(crate) fn real_cause(error: Error, folder: &Path) -> Error {
    let refusal = match error {
        Error::Io(refusal) => refusal,
        Error::Disk => match parlour_platform::try_writing(folder) {
            Err(refusal) => refusal,
            Ok(()) => return Error::Disk,
        },
        other => return other,
    };
    match refusal.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Error::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Error::ReadOnly,
        _ => Error::Io(refusal),
    }
}
