//! Plugin discovery, the runner process and the channel to it.
//!
//! The window's process never loads a plugin. It starts itself again as `parlour runner …`, whose
//! whole body is [`runner_main`], and talks to that over pipes. Start with [`Runners`].

mod adapter;
mod channel;
mod child;
mod confinement;
mod death;
mod decoders;
mod discovery;
mod format;
mod frame;
mod helpers;
mod inspect;
mod install;
mod launch;
mod log;
mod mending;
mod mode;
mod packing;
mod plugin;
mod process;
mod queue;
mod refusal;
mod runner;
mod trust;
mod watchdog;

pub use adapter::unlisted_pictures;
pub use child::{recognise_bundle_with, runner_main};
pub use confinement::Confinement;
pub use death::Death;
pub use discovery::{Discovery, Installed, Library, is_library_name};
pub use launch::Runners;
pub use mending::mend_bundle_with;
pub use packing::script_verdict;
pub use parlour_content::RuleUse;
pub use parlour_script::folder::{is_game as is_script_game, is_script};
pub use plugin::{Plugin, is_reserved_id};
pub use refusal::{Reason, Refusal};
pub use runner::{Message, Runner};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No lock here guards anything that a panic could leave half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
