//! Ways from one screen to another that take a question or some work, and that several screens share.

mod backups;
mod export;
mod install;
mod lessons;
mod new_game;
mod saves;

pub(crate) use backups::{Backups, is_backup_name};
pub(crate) use export::ExportPack;
pub(crate) use install::ask_to_install;
pub(crate) use lessons::{Lessons, cannot_open, lacking, title_of};
pub(crate) use new_game::{ask_before_forfeit, ask_before_retry, deal, redeal, refuse_hidden};
pub(crate) use saves::{Saves, continuing, open_failed};
