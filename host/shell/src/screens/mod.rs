//! Each screen. Only the router and the shell make them.

mod album;
mod columns;
mod content;
mod editor;
mod launcher;
mod play;
mod plugins;
mod profile_editor;
mod profiles;
mod rankings;
mod replay;
mod rules;
mod school;
mod settings;
mod setup;

pub(crate) use album::{AlbumScreen, NewAlbum};
pub(crate) use columns::ColumnsScreen;
pub(crate) use content::ContentScreen;
pub(crate) use editor::EditorScreen;
pub(crate) use launcher::Launcher;
pub(crate) use play::Play;
pub(crate) use plugins::PluginsScreen;
pub(crate) use profile_editor::ProfileEditor;
pub(crate) use profiles::ProfilesScreen;
pub(crate) use rankings::Rankings;
pub(crate) use replay::ReplayScreen;
pub(crate) use rules::Rules;
pub(crate) use school::{HideGames, NewPin, SchoolSection};
pub(crate) use settings::SettingsScreen;
pub(crate) use setup::SetupScreen;
