//! Back up and Restore: the database and the user's own files, as one zip.

mod format;
mod names;
mod read;
mod standing;
mod write;

pub use format::BACKUP_EXTENSION;
pub use names::Renamed;
pub use read::{Backup, Contents, Staged};
pub use write::back_up;
