//! Asks for a path: typed, or picked in the system's chooser or, where there is none, in a list of our own.

use super::file_list::{FileList, Pick};
use crate::controls::controls;
use crate::later::Later;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::services::{Notices, Window};
use crate::wording::name_of;
use crate::{Browse, WindowCommand};
use parlour_platform::{Folders, Task, Tasks};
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
    /// Where a path that is not absolute starts. It follows the list.
    documents: PathBuf,
    title: Text,
    button: Text,
    /// For a file to be written: where it goes if nothing is typed.
    suggestion: Option<PathBuf>,
    /// What is asked for, unless that is where to write.
    wanted: Browse,
    list: Option<FileList>,
    /// The files that are marked in the list. Typing unmarks them.
    marked: Vec<PathBuf>,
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

/// Windows would take `11:30` for a hidden stream, `a:b` for a drive and `CON` for a device.
fn is_forbidden(path: &Path) -> bool {
    let name = name_of(path);
    let has_bare_drive = !path.has_root() && path.to_string_lossy().contains(':');
    cfg!(windows) && (has_bare_drive || parlour_import::paths::safe_name(&name) != name)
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
            wanted: Browse::File,
            list: None,
            marked: Vec::new(),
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
            wanted: Browse::Files,
            ..self
        }
    }

    /// Stands in for the system's chooser, for a screen that asked for that directly.
    pub fn standing_in(
        request: &Browse,
        folders: &Folders,
        window: &Window,
        tasks: &Tasks,
    ) -> Self {
        let title = match request {
            Browse::Folder => tr!("files-choose-folder"),
            _ => tr!("files-choose-file"),
        };
        let pick = |path: &Path| Later::now(Ok(Go::Pick(path.into())));
        let mut prompt = Self::to_read(title, tr!("files-choose"), folders, window, pick);
        match request {
            Browse::Folder => prompt.wanted = Browse::Folder,
            Browse::Destination(path) => prompt.suggestion = Some(path.clone()),
            Browse::File | Browse::Files => {}
        }
        prompt.list_files(tasks);
        prompt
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
            _ if let Some(file) = self.marked.first() => Some(file.clone()),
            None if self.wanted == Browse::Folder => Some(path),
            None => (!typed.is_empty()).then_some(path),
            Some(suggestion) if path.is_dir() => Some(path.join(suggestion.file_name()?)),
            Some(suggestion) if !has_ending(&path) => {
                Some(path.with_added_extension(suggestion.extension()?))
            }
            Some(_) => Some(path),
        }
    }

    fn accept(&mut self, path: PathBuf) {
        if self.suggestion.is_some() && is_forbidden(&path) {
            self.error = Some(tr!("file-name-forbidden"));
        } else if self.suggestion.is_some() && path.exists() && self.warned.as_ref() != Some(&path)
        {
            self.error = Some(tr!("file-exists", file = path.display().to_string()));
            self.warned = Some(path);
        } else if self.acting.is_none() {
            self.acting = Some((self.action)(&path));
        } else if self.wanted == Browse::Files {
            (self.action)(&path);
        }
    }

    /// Accepts what is typed or marked.
    fn confirm(&mut self) {
        let others = self.marked.iter().skip(1).cloned();
        for path in Vec::from_iter(self.path().into_iter().chain(others)) {
            self.accept(path);
        }
    }

    fn set_typed(&mut self, typed: String) {
        self.typed = typed;
        self.error = None;
        self.warned = None;
    }

    fn mark(&mut self, files: Vec<PathBuf>) {
        let names: Vec<_> = files.iter().map(|file| name_of(file)).collect();
        self.set_typed(names.join(", "));
        self.marked = files;
    }

    fn take_pick(&mut self, pick: Pick) {
        match pick {
            Pick::Marked(file) if self.wanted == Browse::Files => {
                let mut files = self.marked.clone();
                match files.contains(&file) {
                    true => files.retain(|other| *other != file),
                    false => files.push(file),
                }
                self.mark(files);
            }
            Pick::Marked(file) => self.mark(vec![file]),
            Pick::Taken(file) => {
                self.mark(vec![file]);
                self.confirm();
            }
        }
    }

    fn hint(&self) -> Option<Text> {
        let file = self.path().map(|path| path.display().to_string());
        match file {
            Some(file) if self.suggestion.is_some() => Some(tr!("file-destination", file = file)),
            Some(folder) if self.wanted == Browse::Folder => Some(folder.into()),
            _ if self.list.is_some() || self.window.is_cramped() => None,
            _ => self.window.takes_drops().then(|| tr!("file-drop")),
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
        let browse = self.list.is_none().then_some(browse);
        let hint = self
            .hint()
            .map(|it| parts::caption(it).id("host-file-hint"));
        let accept = match self.warned {
            Some(_) => Node::button(Control::Accept, tr!("file-replace")).danger(),
            None => Node::button(Control::Accept, &self.button)
                .primary()
                .enabled(self.path().is_some()),
        };
        parts::dialog("host-file-dialog", &self.title, 560.0)
            .when(self.list.is_some(), |dialog| dialog.gap(12.0))
            .children(self.list.as_ref().map(|list| list.view(&self.marked)))
            .child(Node::row().gap(8.0).child(field).children(browse))
            .children(self.error.as_ref().map(parts::objection).or(hint))
            .child(parts::cancel_or(match self.acting {
                Some(_) => parts::spinner().padding_xy(24.0, 4.0),
                None => accept,
            }))
    }

    fn event(&mut self, event: &Event) -> Go {
        if let Some(pick) = self.list.as_mut().and_then(|list| list.event(event)) {
            self.take_pick(pick);
        }
        match (event, Control::of(event)) {
            (Event::Edit { text, .. }, Some(Control::Path)) => {
                self.marked.clear();
                self.set_typed(text.clone());
            }
            (Event::Submit { .. }, _) | (Event::Click { .. }, Some(Control::Accept)) => {
                self.confirm()
            }
            (Event::Click { .. }, Some(Control::Browse)) => {
                let destination = self.path().filter(|_| self.suggestion.is_some());
                let request = destination.map_or(self.wanted.clone(), Browse::Destination);
                self.window.command(WindowCommand::Browse(request));
            }
            _ => {}
        }
        Go::Stay
    }

    fn list_files(&mut self, tasks: &Tasks) -> bool {
        let start = self.path().unwrap_or_else(|| self.documents.clone());
        // The list takes over the folder, and leaves the field a name to write under.
        let name = self.suggestion.as_ref().map(|_| name_of(&start));
        self.set_typed(name.unwrap_or_default());
        let with_files = self.wanted != Browse::Folder;
        self.list = Some(FileList::new(start, with_files, tasks, &self.window));
        true
    }

    fn update(&mut self) -> Go {
        if let Some(folder) = self.list.as_mut().and_then(FileList::update) {
            self.documents = folder.into();
            self.marked.clear();
            let name = self.suggestion.as_ref().map(|_| self.typed.clone());
            self.set_typed(name.unwrap_or_default());
        }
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
        self.marked.clear();
        // The system's chooser has asked about replacing already.
        self.warned = Some(path.clone());
        self.accept(path);
        Go::Stay
    }
}
