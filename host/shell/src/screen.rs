//! What every screen is, and how it leads to another.

use crate::app::App;
use parlour_protocol::{Event, Node};
use std::path::PathBuf;
use std::time::Duration;

/// How the game on screen stands, as its first seat sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum GameStatus {
    Playing,
    Won,
    Lost,
    Draw,
    Crashed,
}

/// The id of the control that leaves a screen or closes a dialog. The shell acts on it.
pub(crate) const BACK: &str = "host-back";

/// Where to go next.
#[must_use]
pub(crate) enum Go {
    Stay,
    Back,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Back, and then on from the screen below.
    BackThen(Box<Go>),
    /// To the launcher, and then on from there.
    HomeThen(Box<Go>),
    /// Decided only when its turn comes.
    Later(Box<dyn FnOnce(&mut App) -> Go>),
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// A screen or a dialog. Only the top one gets events, and the view is rebuilt after each.
///
/// Shortcuts arrive as clicks, so a handler must not assume that its control is shown or enabled.
pub(crate) trait Screen {
    /// What `drive` calls it. A dialog goes by the name of the screen under it.
    fn name(&self) -> &'static str;

    /// The scene. Ids start with `host-`; texts are translated afterwards.
    fn view(&self, app: &App) -> Node;

    fn event(&mut self, event: &Event, app: &mut App) -> Go;

    /// Whether the view is a [`Node::dialog`], with the screen below showing through.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Reads afresh what it shows: it has come to the top, or content or plugins have changed.
    fn refresh(&mut self, _app: &mut App) {}

    /// Takes in finished work, also when not on top. Call [`App::redraw`] if the view has changed.
    fn update(&mut self, _app: &mut App) -> Go {
        Go::Stay
    }

    fn escape(&mut self, _app: &mut App) -> Go {
        Go::Back
    }

    /// The system's file chooser has answered.
    fn picked(&mut self, _path: PathBuf, _app: &mut App) -> Go {
        Go::Stay
    }

    /// It no longer has the player's attention: another screen covers it, or (`window`) another program.
    fn unattended(&mut self, _window: bool, _app: &mut App) {}

    /// It has come to the top.
    fn attended(&mut self, _app: &mut App) {}

    /// Writes what is unsaved. The screen may be about to go.
    fn flush(&mut self, _app: &mut App) {}

    /// When `update` is next due, apart from wakes.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// Whether it is waiting for something other than a [`Task`](crate::app::Task).
    fn is_busy(&self) -> bool {
        false
    }

    fn game_status(&self) -> Option<GameStatus> {
        None
    }

    /// Whether a press of the pointer comes too soon after a change to be meant for what is there now.
    fn is_stray_press(&mut self, _now: Duration) -> bool {
        false
    }

    /// The id of the node from which Tab sets out while nothing has the focus.
    fn tab_start(&self) -> Option<&'static str> {
        None
    }

    /// Whether a game wants the arrows, Space and Enter.
    fn takes_keys(&self) -> bool {
        false
    }
}
