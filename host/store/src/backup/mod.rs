//! Back up and Restore: the database and the user's own files, as one zip.

mod format;
mod read;
mod write;

pub use format::BACKUP_EXTENSION;
pub use read::{Backup, Staged};
pub use write::back_up;
