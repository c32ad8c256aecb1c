//! What passes between the shell and its front end, besides input and the scene.

use parlour_platform::{Folders, Waker};
use parlour_play::Pace;
use parlour_plugin::Plugin;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;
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
    /// Whether time is a person's or a script's.
    pub pace: Pace,
    /// A game that is being written, in place of any with its id. What games print then goes to stderr too.
    pub adopted: Option<Plugin>,
    /// Called from any thread when the shell needs an update.
    pub waker: Waker,
}

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Appearance {
    /// Light.
    Light,
    /// Dark.
    Dark,
    /// As the system prefers.
    #[default]
    #[serde(other)]
    System,
}

/// The window as it was last left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    /// In logical pixels, when not maximised.
    pub width: u32,
    /// Likewise.
    pub height: u32,
    /// Whether it filled the desktop.
    pub maximized: bool,
}

/// Something that only the front end can do.
#[derive(Clone, Debug, PartialEq)]
pub enum WindowCommand {
    /// End the program.
    Quit,
    /// Enter or leave full screen.
    FullScreen(bool),
    /// Show the system's file chooser, and answer with [`ShellEvent::Picked`] or
    /// [`ShellEvent::NoChooser`].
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
    /// Any number of them. Each is answered on its own.
    Files,
    /// A folder.
    Folder,
    /// Where to write, starting from this path.
    Destination(PathBuf),
}

/// What the clipboard holds, other than text, which fields take for themselves.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Pasted {
    /// Neither files nor a picture.
    #[default]
    Nothing,
    /// Files or folders of any kind that were copied in a file manager; at least one.
    Files(Vec<PathBuf>),
    /// A picture, such as a screenshot, as the bytes of a PNG file.
    Png(Vec<u8>),
}

/// Reads the clipboard. It is never called on the window's thread, so it may block.
pub type ClipboardReader = Arc<dyn Fn() -> Pasted + Send + Sync>;

/// Something that happened on another thread.
pub enum ShellEvent {
    /// The user's content has changed.
    ContentChanged,
    /// Whether the system prefers a dark look.
    SystemDark(bool),
    /// The file chooser's answer.
    Picked(PathBuf),
    /// The desktop has no file chooser for this request.
    NoChooser(Browse),
    /// A new build of a game that is being written. A game of it in progress keeps its position.
    Built(Box<Plugin>),
    /// A compiler's output to show under every screen, or none any more.
    BuildOutput(Option<String>),
}

/// Brings events to a shell from any thread.
#[derive(Clone)]
pub struct EventSender {
    pub(crate) sender: Sender<ShellEvent>,
    pub(crate) waker: Waker,
}

impl EventSender {
    /// Delivers `event` at the shell's next update. False if the shell has gone.
    pub fn send(&self, event: ShellEvent) -> bool {
        let delivered = self.sender.send(event).is_ok();
        (self.waker)();
        delivered
    }
}
