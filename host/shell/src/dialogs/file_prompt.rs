//! Asks for a path, typed or picked in the system's chooser. Typing works on every desktop, and in `drive`.

use crate::controls::controls;
use crate::later::Later;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::services::{Notices, Window};
use crate::{Browse, WindowCommand};
use parlour_platform::{Folders, Task};
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};

controls! {
    enum Control {
        Path = "host-path",
        Accept = "host-accept",
        Browse = "host-browse",
    }
}

/// What it gives leads on from the screen under the dialog. An error keeps the dialog open.
type Action = Box<dyn FnMut(&Path) -> Later<Result<Go, Text>>>;

pub(crate) struct FilePrompt {
    window: Window,
    /// Where a path that is not absolute starts.
    documents: PathBuf,
    title: Text,
    button: Text,
    /// For a file to be written: where it goes if nothing is typed.
    suggestion: Option<PathBuf>,
    /// Whether several files may be picked at once.
    is_for_many: bool,
    typed: String,
    error: Option<Text>,
    /// The path that the user has been told exists already.
    warned: Option<PathBuf>,
    action: Action,
    acting: Option<Later<Result<Go, Text>>>,
}

fn home() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.home_dir().into())
}

/// `Class 5.B` and `12.03.2030` have none.
fn has_ending(path: &Path) -> bool {
    let ending = path
        .extension()
        .and_then(|it| it.to_str())
        .unwrap_or_default();
    ending.len() > 2
        && ending.starts_with(|it: char| it.is_ascii_alphabetic())
        && ending
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '-')
}

/// Where a user would look for a file. A `PARLOUR_HOME` stands in for all of the platform's folders.
fn documents(folders: &Folders) -> PathBuf {
    let own = || {
        directories::UserDirs::new()?
            .document_dir()
            .filter(|folder| folder.is_dir())
            .map(PathBuf::from)
    };
    let platform = std::env::var_os("PARLOUR_HOME")
        .is_none()
        .then(|| own().or_else(home));
    platform.flatten().unwrap_or_else(|| folders.home().into())
}

impl FilePrompt {
    /// Asks for a file to read.
    pub fn to_read(
        title: Text,
        button: Text,
        folders: &Folders,
        window: &Window,
        action: impl FnMut(&Path) -> Later<Result<Go, Text>> + 'static,
    ) -> Self {
        Self {
            window: window.clone(),
            documents: documents(folders),
            title,
            button,
            suggestion: None,
            is_for_many: false,
            typed: String::new(),
            error: None,
            warned: None,
            action: Box::new(action),
            acting: None,
        }
    }

    /// Lets the chooser pick several files. The action gets each, and only its first answer is heeded;
    /// those that come once the dialog has closed go to the screen below.
    pub fn for_many(self) -> Self {
        Self {
            is_for_many: true,
            ..self
        }
    }

    /// Asks where to write, suggesting `<stem>-<date and time>.<extension>`, and before replacing a file.
    pub fn to_write(
        title: Text,
        (stem, extension): (&str, &str),
        folders: &Folders,
        window: &Window,
        notices: &Notices,
        write: impl Fn(PathBuf) -> Task<parlour_games::Result<()>> + 'static,
    ) -> Self {
        let notices = notices.clone();
        let action = move |path: &Path| {
            let file = path.display().to_string();
            let notices = notices.clone();
            Later::after(write(path.into()), move |written| {
                written.map_err(|error| match error {
                    // Another folder would not help.
                    parlour_games::Error::Store(parlour_store::Error::Unreadable(..)) => {
                        tr!("back-up-failed", cause = error.text())
                    }
                    _ => tr!("file-unwritten", file = &file, cause = error.text()),
                })?;
                notices.inform(tr!("file-written", file = file));
                Ok(Go::Stay)
            })
        };
        let prompt = Self::to_read(title, tr!("save"), folders, window, action);
        let time = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        prompt.suggesting(&format!("{stem}-{time}.{extension}"))
    }

    /// Makes it ask where to write, suggesting this name, and before replacing a file.
    pub fn suggesting(self, name: &str) -> Self {
        Self {
            suggestion: Some(self.documents.join(name)),
            ..self
        }
    }

    /// What was typed, as a file manager or a terminal would understand it.
    fn path(&self) -> Option<PathBuf> {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let in_home = typed
            .strip_prefix("~/")
            .and_then(|rest| Some(home()?.join(rest)));
        let path = in_home.unwrap_or_else(|| self.documents.join(typed));
        match &self.suggestion {
            None => (!typed.is_empty()).then_some(path),
            Some(suggestion) if path.is_dir() => Some(path.join(suggestion.file_name()?)),
            Some(suggestion) if !has_ending(&path) => {
                Some(path.with_added_extension(suggestion.extension()?))
            }
            Some(_) => Some(path),
        }
    }

    fn accept(&mut self, path: PathBuf) {
        if self.suggestion.is_some() && path.exists() && self.warned.as_ref() != Some(&path) {
            self.error = Some(tr!("file-exists", file = path.display().to_string()));
            self.warned = Some(path);
        } else if self.acting.is_none() {
            self.acting = Some((self.action)(&path));
        } else if self.is_for_many {
            (self.action)(&path);
        }
    }
}

impl Screen for FilePrompt {
    fn name(&self) -> &'static str {
        "file"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let field = Node::field(Control::Path, tr!("file-path"), &self.typed)
            .autofocus()
            .grow(1.0);
        let browse = Node::button(Control::Browse, tr!("file-browse")).with_icon("folder-open");
        let hint = match self.path().filter(|_| self.suggestion.is_some()) {
            Some(path) => tr!("file-destination", file = path.display().to_string()),
            None => tr!("file-drop"),
        };
        let accept = match self.warned {
            Some(_) => Node::button(Control::Accept, tr!("file-replace")).danger(),
            None => Node::button(Control::Accept, &self.button)
                .primary()
                .enabled(self.path().is_some()),
        };
        parts::dialog("host-file-dialog", &self.title, 560.0)
            .child(Node::row().gap(8.0).child(field).child(browse))
            .child(self.error.as_ref().map_or_else(
                || parts::caption(hint).id("host-file-hint"),
                parts::objection,
            ))
            .child(parts::cancel_or(match self.acting {
                Some(_) => parts::spinner().padding_xy(24.0, 4.0),
                None => accept,
            }))
    }

    fn event(&mut self, event: &Event) -> Go {
        match (event, Control::of(event)) {
            (Event::Edit { text, .. }, Some(Control::Path)) => {
                self.typed = text.clone();
                self.error = None;
                self.warned = None;
            }
            (Event::Submit { .. }, _) | (Event::Click { .. }, Some(Control::Accept)) => {
                if let Some(path) = self.path() {
                    self.accept(path);
                }
            }
            (Event::Click { .. }, Some(Control::Browse)) => {
                let destination = self.path().filter(|_| self.suggestion.is_some());
                let source = if self.is_for_many {
                    Browse::Files
                } else {
                    Browse::File
                };
                let request = destination.map_or(source, Browse::Destination);
                self.window.command(WindowCommand::Browse(request));
            }
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self) -> Go {
        match Later::finished(&mut self.acting) {
            Some(Ok(go)) => return Go::BackThen(Box::new(go)),
            Some(Err(error)) => {
                self.error = Some(error);
                self.warned = None;
                self.window.redraw();
            }
            None => {}
        }
        Go::Stay
    }

    fn picked(&mut self, path: PathBuf) -> Go {
        self.typed = path.display().to_string();
        // The system's chooser has asked about replacing already.
        self.warned = Some(path.clone());
        self.accept(path);
        Go::Stay
    }
}
