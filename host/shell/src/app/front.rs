//! What passes between the shell and its front end, besides input and the scene.

use super::Appearance;
use parlour_platform::Folders;
use parlour_play::Waker;
use parlour_plugin::Plugin;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

/// What a shell is made from.
#[derive(Clone)]
pub struct Config {
    /// The user's folders.
    pub folders: Folders,
    /// The bundled games' libraries.
    pub bundled_games: Vec<PathBuf>,
    /// The bundled layer of content.
    pub bundled_content: PathBuf,
    /// A language in place of the setting, until the player changes that.
    pub language: Option<String>,
    /// An appearance in place of the setting, likewise.
    pub appearance: Option<Appearance>,
    /// Whether time is real, so that the computer should take a moment over its moves.
    pub real_time: bool,
    /// Called from any thread when the shell needs an update.
    pub waker: Waker,
}

/// Something that only the front end can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    /// End the program.
    Quit,
    /// Enter or leave full screen.
    FullScreen(bool),
    /// Show the system's file chooser, and answer with [`News::Picked`].
    Browse(Browse),
    /// Put this on the clipboard.
    Copy(String),
    /// Pictures may have changed on disk.
    ReloadPictures,
}

/// What to ask the system's file chooser for.
#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    /// A file that exists.
    File,
    /// A folder.
    Folder,
    /// Where to write, starting from this path.
    Destination(PathBuf),
}

/// Something that happened on another thread.
pub enum News {
    /// The user's content has changed.
    ContentChanged,
    /// Whether the system prefers a dark look.
    SystemDark(bool),
    /// The file chooser's answer.
    Picked(PathBuf),
    /// A new build of a game that is being written. A game of it in progress keeps its position.
    Built(Box<Plugin>),
    /// A compiler's output to show under every screen, or none any more.
    BuildOutput(Option<String>),
}

/// Brings [`News`] to a shell from any thread.
#[derive(Clone)]
pub struct Courier {
    pub(crate) sender: Sender<News>,
    pub(crate) waker: Waker,
}

impl Courier {
    /// Delivers `news` at the shell's next update. False if the shell has gone.
    pub fn send(&self, news: News) -> bool {
        let delivered = self.sender.send(news).is_ok();
        (self.waker)();
        delivered
    }
}
