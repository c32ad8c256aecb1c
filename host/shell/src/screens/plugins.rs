//! The Plugins screen.

use crate::app::App;
use crate::screen::Go;

/// Opens the screen.
pub(super) fn open(_app: &mut App) -> Go {
    Go::Stay
}

/// Takes something that was dropped on the window.
pub(super) fn dropped(_path: std::path::PathBuf, _app: &mut App) -> Go {
    Go::Stay
}
