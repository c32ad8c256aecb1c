//! Profiles, results, journals and settings in SQLite, and save files.
//!
//! A [`Store`] blocks. A window hands it to a [`StoreThread`], and waits for nothing.

mod answers;
mod aside;
mod autosave;
mod backup;
pub mod calendar;
mod claim;
mod conduct;
mod connection;
mod error;
mod export;
mod fairness;
mod games;
mod given;
mod header;
mod health;
mod home_lock;
mod journal;
mod journal_mode;
mod launch;
mod layout;
mod lock;
mod plays;
mod presence;
mod profiles;
mod rankings;
mod results;
mod rolling;
mod salvage;
mod save_file;
mod schema;
mod scratch;
mod settings;
mod state;
mod store;
mod swap;
mod thread;
mod worker;

pub use answers::Review;
pub use conduct::{Conduct, Stamp};
pub use error::{Error, MAX_NAME, MAX_SAVE_MB, Result};
pub use export::Sheet;
pub use fairness::Unranked;
pub use games::{REPLAYS_KEPT, Unfinished};
pub use header::{Header, Occupant, Options, PlayId, Source};
pub use journal::{Journal, Step};
pub use layout::set_aside;
pub use lock::PlayLock;
pub use plays::Seen;
pub use profiles::{AVATARS, Profile, ProfileId};
pub use rankings::{Group, Points, Scored, SharedDeal, Tally};
pub use results::{Ending, Recent};
pub use save_file::SaveFile;
pub use state::PackedState;

pub use autosave::{Autosave, Saving};
pub use backup::{BACKUP_EXTENSION, Backup, Contents, Renamed, Staged, back_up};
pub use claim::Forfeit;
pub use launch::Trouble;
pub use rolling::{RollingBackup, rolling_backups};
pub use salvage::Losses;
pub use store::Store;
pub use thread::StoreThread;
pub use worker::{Arrears, Worker};
