//! Profiles, results, journals and settings in SQLite, and save files.
//!
//! A [`Store`] blocks. A window hands it to a [`StoreThread`], and waits for nothing.

mod autosave;
mod claim;
mod error;
mod export;
mod games;
mod health;
mod journal;
mod lock;
mod profiles;
mod rankings;
mod results;
mod save_file;
mod schema;
mod settings;
mod store;
mod thread;
mod worker;

pub use error::{Error, MAX_NAME, Result};
pub use games::{REPLAYS_KEPT, Unfinished};
pub use journal::{Header, Journal, Occupant, Options, PackedState, PlayId, Step};
pub use lock::PlayLock;
pub use profiles::{AVATARS, Profile, ProfileId};
pub use rankings::{Group, Points, Scored, Tally};
pub use results::{Ending, Recent, Unranked};
pub use save_file::SaveFile;

pub use autosave::{Autosave, Saving};
pub use claim::Forfeit;
pub use store::Store;
pub use thread::StoreThread;
pub use worker::{Arrears, Worker};
