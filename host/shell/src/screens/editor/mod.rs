//! The quiz editor: it opens a pack, and sees that all is saved before it is left or exported.

mod declarations;
mod document;
mod edits;
mod form;
mod intake;
mod layout;
mod list;
mod paste;
mod pictures;
mod preview;
mod rows;
mod state;

use crate::dialogs::Confirm;
use crate::later::Later;
use crate::route::Route;
use crate::screen::{Go, Screen};
use crate::shortcut::Shortcut;
use crate::wording::in_file;
use crate::{Pasted, parts};
use declarations::{Control, Uses};
use document::Document;
use parlour_content::editing::{Manuscript, PackFile};
use parlour_content::{Pack, error_text};
use parlour_import::picture::is_picture_name;
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use state::Editor;
use std::path::Path;
use std::time::Duration;

pub(crate) struct EditorScreen {
    uses: Uses,
    opening: Option<Task<Result<(PackFile, Manuscript), Text>>>,
    editor: Option<Editor>,
    next: Option<Next>,
}

/// What waits for the last changes to be saved.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Leave,
    Export,
    /// Closing the dialog that asked for a picture, since one has been dropped.
    Dismiss,
}

impl EditorScreen {
    /// With no `pack`, for a new one.
    pub fn new(pack: Option<Pack>, uses: Uses) -> Self {
        let content = uses.content.clone();
        let open = move || match pack {
            Some(pack) => PackFile::open(&content, &pack).map_err(|it| in_file(&pack.path, &it)),
            None => Ok((
                PackFile::new(&content),
                Manuscript::new(&content.decoder.language()),
            )),
        };
        Self {
            opening: Some(uses.tasks.spawn(open)),
            editor: None,
            next: None,
            uses,
        }
    }

    fn save_then(&mut self, next: Next) -> Go {
        let Some(editor) = &mut self.editor else {
            return Go::Back;
        };
        editor.document.save();
        self.next = Some(next);
        Go::Stay
    }
}

fn go_on(next: Next, document: &Document) -> Go {
    match (next, &document.failure, document.file.latest()) {
        (Next::Leave, None, _) => Go::Back,
        (Next::Leave, Some(error), _) => Confirm::ask(
            tr!("editor-leave-title"),
            tr!("editor-not-saved", reason = error_text(error)),
            tr!("editor-leave"),
            || Go::Back,
        ),
        (Next::Export, None, Some(path)) => Go::open(Route::Export(path.into())),
        // Whatever an update leads to closes the dialogs above.
        (Next::Dismiss, ..) => Go::When(Later::now(Go::Stay)),
        (Next::Export, ..) => Go::Stay,
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn is_for_teacher(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        match &self.editor {
            Some(editor) => layout::page(editor),
            None => parts::page(tr!("editor-heading"), [], parts::spinner()),
        }
    }

    fn event(&mut self, event: &Event) -> Go {
        match &mut self.editor {
            Some(_) if Control::clicked(event) == Some(Control::Export) => {
                self.save_then(Next::Export)
            }
            Some(editor) => editor.event(event),
            None => Go::Stay,
        }
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Go {
        let Some(editor) = &mut self.editor else {
            return Go::Stay;
        };
        match shortcut {
            Shortcut::Undo => editor.go_through_history(Document::undo),
            Shortcut::Redo => editor.go_through_history(Document::redo),
            Shortcut::Save => editor.document.save(),
            Shortcut::New => editor.add(),
            Shortcut::Paste if let Some(place) = editor.picture_place() => {
                editor.paste_picture(place)
            }
            _ => {}
        }
        Go::Stay
    }

    fn claim_drop(&mut self, path: &Path) -> bool {
        let Some(editor) = self
            .editor
            .as_mut()
            .filter(|_| is_picture_name(&path.to_string_lossy()))
        else {
            return false;
        };
        let dropped = Pasted::Files(vec![path.into()]);
        match editor.picture_place() {
            Some(place) => editor.take_picture(place, || dropped),
            None => self.uses.notices.inform(tr!("editor-open-a-question")),
        }
        if editor.wants_picture.is_some() {
            self.next.get_or_insert(Next::Dismiss);
        }
        true
    }

    fn refresh(&mut self) {
        self.editor.iter_mut().for_each(|it| it.document.reread());
    }

    fn update(&mut self) -> Go {
        match Task::finished(&mut self.opening) {
            Some(Ok((file, manuscript))) => {
                self.editor = Some(Editor::new(file, manuscript, &self.uses));
                self.uses.window.redraw();
            }
            Some(Err(reason)) => {
                self.uses.notices.complain(reason);
                return Go::Back;
            }
            None => {}
        }
        let Some(editor) = &mut self.editor else {
            return Go::Stay;
        };
        editor.update();
        if self.next.is_some() && editor.document.is_pending() {
            editor.document.save();
        }
        let is_settled = !editor.document.is_pending() && !editor.pictures.is_arriving();
        let next = self.next.take_if(|_| is_settled);
        editor.wants_picture.take_if(|_| next.is_some());
        next.map_or(Go::Stay, |next| go_on(next, &editor.document))
    }

    fn back(&mut self) -> Go {
        self.save_then(Next::Leave)
    }

    fn escape(&mut self) -> Go {
        match self.editor.as_mut().is_some_and(|it| it.preview.escape()) {
            true => Go::Stay,
            false => self.back(),
        }
    }

    fn unattended(&mut self, _window: bool) {
        self.editor.iter_mut().for_each(|it| it.document.save());
    }

    fn attended(&mut self) {
        self.editor
            .iter_mut()
            .for_each(|it| it.wants_picture = None);
    }

    fn close(&mut self) {
        self.editor.iter_mut().for_each(|it| it.document.close());
    }

    fn deadline(&self) -> Option<Duration> {
        self.editor.as_ref()?.document.deadline()
    }

    fn writes_content(&self) -> bool {
        true
    }

    fn unsaved(&self) -> Option<Text> {
        let reason = error_text(self.editor.as_ref()?.document.failure.as_ref()?);
        Some(tr!("editor-not-saved", reason = reason))
    }
}
