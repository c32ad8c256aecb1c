//! What every screen is, and how it leads to another.

use crate::later::Later;
use crate::route::Route;
use crate::shortcut::Shortcut;
use parlour_platform::Tasks;
use parlour_protocol::{Event, Node, Text};
use parlour_ui::Graft;
use std::path::{Path, PathBuf};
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

/// Something that is put off until a question has been answered.
pub(crate) type Action = Box<dyn FnOnce() -> Go>;

/// Where to go next.
#[must_use]
pub(crate) enum Go {
    Stay,
    Back,
    Open(Box<Route>),
    /// For dialogs, and for the router.
    Push(Box<dyn Screen>),
    /// Back, and then on from the screen below.
    BackThen(Box<Go>),
    /// To the launcher, and then on from there.
    HomeThen(Box<Go>),
    /// Gives the top screen a path, as a file chooser does.
    Pick(PathBuf),
    /// Decided when some work is done, unless the player has gone elsewhere by then.
    When(Later<Go>),
    /// See [`with_pin_for`](Self::with_pin_for).
    WithPin(Box<Text>, Action),
    /// Back out of this screen and all dialogs and teacher's screens, unless one has unsaved work.
    BackToPupils,
}

impl Go {
    pub fn open(route: Route) -> Self {
        Self::Open(Box::new(route))
    }

    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    /// Asks for the teacher's PIN if one is set, and then does `action`, which leads on from this screen.
    /// A [teacher's screen](Screen::is_for_teacher) is not asked again. A route that always needs the PIN
    /// is listed in `purpose.rs` instead. The `purpose` says what the PIN will unlock.
    pub fn with_pin_for(purpose: Text, action: impl FnOnce() -> Self + 'static) -> Self {
        Self::WithPin(Box::new(purpose), Box::new(action))
    }

    /// Opens `route` in the place of this screen.
    pub fn replace(route: Route) -> Self {
        Self::BackThen(Box::new(Self::open(route)))
    }

    /// Opens `route` over the launcher.
    pub fn from_home(route: Route) -> Self {
        Self::HomeThen(Box::new(Self::open(route)))
    }
}

/// A screen or a dialog. Only the top one gets events, and the view is rebuilt after each.
pub(crate) trait Screen {
    /// What `drive` calls it. A dialog goes by the name of the screen under it.
    fn name(&self) -> &'static str;

    /// The scene. Ids start with `host-`; texts are translated afterwards.
    fn view(&self) -> Node;

    fn event(&mut self, event: &Event) -> Go;

    /// A game's nodes, for the places that the view has left for them.
    fn grafts(&self) -> Vec<Graft> {
        Vec::new()
    }

    /// Its control need not be shown or enabled.
    fn shortcut(&mut self, _shortcut: Shortcut) -> Go {
        Go::Stay
    }

    /// Whether the view is a [`Node::dialog`], with the screen below showing through.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Whether it is reached only with the PIN. That then holds while it is open, also for what is dropped
    /// on it, and it is covered when it is left alone.
    fn is_for_teacher(&self) -> bool {
        false
    }

    /// Whether it is a lesson, which only the PIN leaves.
    fn is_lesson(&self) -> bool {
        false
    }

    /// Reads afresh what it shows: it has come to the top, or content or plugins have changed.
    fn refresh(&mut self) {}

    /// Takes in finished work, also when not on top. Call `Window::redraw` if the view has changed.
    fn update(&mut self) -> Go {
        Go::Stay
    }

    /// The arrow in the bar, or a dialog's Cancel.
    fn back(&mut self) -> Go {
        Go::Back
    }

    fn escape(&mut self) -> Go {
        Go::Back
    }

    /// The pointer's press is being taken away, so the release that follows must settle nothing.
    fn cancel_drag(&mut self) {}

    /// A finger has been held on the piece `id`. False if the screen has no use for a right-click.
    fn long_press(&mut self, _id: &str) -> bool {
        false
    }

    /// The system's file chooser has answered.
    fn picked(&mut self, _path: PathBuf) -> Go {
        Go::Stay
    }

    /// The desktop has no file chooser. False unless the screen lists files itself, and so needs no dialog.
    fn list_files(&mut self, _tasks: &Tasks) -> bool {
        false
    }

    /// Offers a file or folder that was dropped on the window while this screen, or a dialog over it,
    /// was on top. True if the screen takes it; otherwise it is added as new content. Saves, backups
    /// and plugins are never offered.
    fn claim_drop(&mut self, _path: &Path) -> bool {
        false
    }

    /// Whether it claims every drop, even one that would otherwise open something else.
    fn takes_any_drop(&self) -> bool {
        false
    }

    /// It no longer has the player's attention: another screen covers it, or (`window`) another program.
    fn unattended(&mut self, _window: bool) {}

    /// It has come to the top.
    fn attended(&mut self) {}

    /// It is about to go.
    fn close(&mut self) {}

    /// Whether it changes content all the time. The screens under it then wait with their refresh.
    fn writes_content(&self) -> bool {
        false
    }

    /// Whether the user is in the middle of something, so that no screen may open over it unasked.
    fn holds_attention(&self) -> bool {
        self.is_dialog() || self.game_status().is_some() || self.writes_content()
    }

    /// A sentence on what it has failed to save, which quitting would lose.
    fn unsaved(&self) -> Option<Text> {
        None
    }

    /// When `update` is next due, apart from wakes.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// Whether it is waiting for something other than a task.
    fn is_busy(&self) -> bool {
        false
    }

    fn game_status(&self) -> Option<GameStatus> {
        None
    }

    /// Whether a press of the pointer comes too soon after a change to be meant for what is there now.
    fn is_stray_press(&mut self) -> bool {
        false
    }

    /// What comes next is meant for what is there now, however soon it comes.
    fn expect_input(&mut self) {}

    /// The id of the node from which Tab sets out while nothing has the focus.
    fn tab_start(&self) -> Option<&'static str> {
        None
    }

    /// Whether W, A, S and D are directions just now, and so go by their places on the keyboard.
    fn steers(&self) -> bool {
        false
    }

    /// Whether a game wants the arrows, Space and Enter.
    fn takes_keys(&self) -> bool {
        false
    }
}
