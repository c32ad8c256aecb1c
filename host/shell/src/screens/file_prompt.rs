//! Asks for a path, typed or picked in the system's chooser. Typing works on every desktop, and in `drive`.

use crate::app::{App, Browse, Wish};
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};

const FIELD: &str = "host-path";
const ACCEPT: &str = "host-accept";
const BROWSE: &str = "host-browse";

/// What it gives leads on from the screen under the dialog. An error keeps the dialog open.
type Action = Box<dyn FnMut(&Path, &mut App) -> Result<Go, Text>>;

pub(super) struct FilePrompt {
    title: Text,
    button: Text,
    /// For a file to be written: where it goes if nothing is typed.
    suggestion: Option<PathBuf>,
    typed: String,
    error: Option<Text>,
    /// The path that the user has been told exists already.
    warned: Option<PathBuf>,
    action: Action,
}

fn home() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.home_dir().into())
}

/// Where a user would look for a file. A `PARLOUR_HOME` stands in for all of the platform's folders.
fn documents(app: &App) -> PathBuf {
    let own = || {
        directories::UserDirs::new()?
            .document_dir()
            .filter(|folder| folder.is_dir())
            .map(PathBuf::from)
    };
    let platform = std::env::var_os("PARLOUR_HOME")
        .is_none()
        .then(|| own().or_else(home));
    platform
        .flatten()
        .unwrap_or_else(|| app.config.folders.home().into())
}

impl FilePrompt {
    /// Asks for a file to read.
    pub fn to_read(
        title: Text,
        button: Text,
        action: impl FnMut(&Path, &mut App) -> Result<Go, Text> + 'static,
    ) -> Self {
        Self {
            title,
            button,
            suggestion: None,
            typed: String::new(),
            error: None,
            warned: None,
            action: Box::new(action),
        }
    }

    /// Asks where to write, suggesting `<stem>-<date and time>.<extension>`, and before replacing a file.
    pub fn to_write(
        title: Text,
        (stem, extension): (&str, &str),
        app: &App,
        mut write: impl FnMut(&Path, &mut App) -> parlour_store::Result<()> + 'static,
    ) -> Self {
        let name = format!(
            "{stem}-{}.{extension}",
            jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S")
        );
        let prompt = Self::to_read(title, tr!("save"), move |path, app| {
            let file = path.display().to_string();
            write(path, app).map_err(|error| {
                tr!(
                    "file-unwritten",
                    file = &file,
                    cause = crate::app::store_error(&error)
                )
            })?;
            app.inform(tr!("file-written", file = file));
            Ok(Go::Stay)
        });
        Self {
            suggestion: Some(documents(app).join(name)),
            ..prompt
        }
    }

    /// What was typed, as a file manager or a terminal would understand it.
    fn path(&self, app: &App) -> Option<PathBuf> {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let in_home = typed
            .strip_prefix("~/")
            .and_then(|rest| Some(home()?.join(rest)));
        let path = in_home.unwrap_or_else(|| documents(app).join(typed));
        match &self.suggestion {
            None => (!typed.is_empty()).then_some(path),
            Some(suggestion) if path.is_dir() => Some(path.join(suggestion.file_name()?)),
            Some(suggestion) if path.extension().is_none() => {
                Some(path.with_extension(suggestion.extension()?))
            }
            Some(_) => Some(path),
        }
    }

    fn accept(&mut self, path: PathBuf, app: &mut App) -> Go {
        if self.suggestion.is_some() && path.exists() && self.warned.as_ref() != Some(&path) {
            self.error = Some(tr!("file-exists", file = path.display().to_string()));
            self.warned = Some(path);
            return Go::Stay;
        }
        match (self.action)(&path, app) {
            Ok(go) => Go::BackThen(Box::new(go)),
            Err(error) => {
                self.error = Some(error);
                self.warned = None;
                Go::Stay
            }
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

    fn view(&self, app: &App) -> Node {
        let field = Node::field(FIELD, tr!("file-path"), &self.typed)
            .autofocus()
            .grow(1.0);
        let browse = Node::button(BROWSE, tr!("file-browse")).with_icon("folder-open");
        let hint = match self.path(app).filter(|_| self.suggestion.is_some()) {
            Some(path) => tr!("file-destination", file = path.display().to_string()),
            None => tr!("file-drop"),
        };
        let accept = match self.warned {
            Some(_) => Node::button(ACCEPT, tr!("file-replace")).danger(),
            None => Node::button(ACCEPT, &self.button)
                .primary()
                .enabled(self.path(app).is_some()),
        };
        parts::dialog("host-file-dialog", &self.title, 560.0)
            .child(Node::row().gap(8.0).child(field).child(browse))
            .child(self.error.as_ref().map_or_else(
                || parts::caption(hint).id("host-file-hint"),
                parts::objection,
            ))
            .child(parts::cancel_or(accept))
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        match (event, event.clicked()) {
            (Event::Edit { id, text }, _) if id == FIELD => {
                (self.typed, self.error, self.warned) = (text.clone(), None, None)
            }
            (Event::Submit { .. }, _) | (_, Some(ACCEPT)) => {
                return self
                    .path(app)
                    .map_or(Go::Stay, |path| self.accept(path, app));
            }
            (_, Some(BROWSE)) => {
                let destination = self.path(app).filter(|_| self.suggestion.is_some());
                app.wishes.push(Wish::Browse(
                    destination.map_or(Browse::File, Browse::Destination),
                ));
            }
            _ => {}
        }
        Go::Stay
    }

    fn picked(&mut self, path: PathBuf, app: &mut App) -> Go {
        // The system's chooser has asked about replacing already.
        self.typed = path.display().to_string();
        self.warned = Some(path.clone());
        self.accept(path, app)
    }
}
