//! Each screen and dialog.

mod confirm;
mod content;
mod file_prompt;
mod launcher;
mod play;
mod plugins;
mod profile_editor;
mod profiles;
mod ranking_table;
mod rankings;
mod replay;
mod rules;
mod settings;
mod setup;

pub(crate) use content::Imports;
pub use content::settings_problems;
pub(crate) use launcher::Launcher;
pub(crate) use play::Play;
pub(crate) use profile_editor::ProfileEditor;

use crate::app::App;
use crate::screen::Go;
use std::path::PathBuf;

/// Where a file or folder that was dropped on the window leads.
pub(crate) fn dropped(path: PathBuf, app: &mut App) -> Go {
    if play::is_save(&path, app) {
        play::open_save(&path).unwrap_or_else(|text| {
            app.complain(text);
            Go::Stay
        })
    } else if parlour_plugin::is_library_name(&path) {
        plugins::dropped(path, app)
    } else {
        content::dropped(path, app)
    }
}
