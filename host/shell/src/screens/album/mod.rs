//! The editor of a picture category. Whatever is changed is saved at once.

mod adding;
mod cropper;
mod declarations;
mod details;
mod draft;
mod grid;
mod grip;
mod heading;
mod naming;
mod thumbnails;

pub(crate) use naming::NewAlbum;

use crate::dialogs::Confirm;
use crate::screen::{Go, Screen};
use crate::services::Cue;
use crate::shortcut::Shortcut;
use crate::wording::in_file;
use crate::{Browse, WindowCommand, parts};
use adding::Adding;
use cropper::Cropper;
use declarations::{Control, Uses};
use draft::Draft;
use grid::Grid;
use parlour_content::library::album::{Field, Value};
use parlour_content::{Content, PictureFile};
use parlour_protocol::prelude::*;
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use thumbnails::Thumbnails;

pub(crate) struct AlbumScreen {
    uses: Uses,
    draft: Draft,
    grid: Grid,
    thumbnails: Thumbnails,
    adding: Adding,
    /// It takes the whole screen while it is open.
    cropper: Option<Cropper>,
    /// A picture to choose once the category has been read with it.
    arriving: Option<String>,
    /// Whether the user has gone back, and the last change is still being saved.
    is_leaving: bool,
    /// Whether a picture has been removed since the screen was opened.
    has_removed: Rc<Cell<bool>>,
}

impl AlbumScreen {
    pub fn new(id: String, uses: Uses) -> Self {
        Self {
            draft: Draft::new(id, &uses),
            uses,
            grid: Grid::default(),
            thumbnails: Thumbnails::default(),
            adding: Adding::default(),
            cropper: None,
            arriving: None,
            is_leaving: false,
            has_removed: Rc::default(),
        }
    }

    fn chosen(&self) -> Option<&PictureFile> {
        self.grid.chosen(self.draft.category.as_ref()?)
    }

    /// Nothing is written over a `category.toml` that cannot be understood.
    fn is_editable(&self) -> bool {
        let category = self.draft.category.as_ref();
        category.is_some_and(|it| it.unreadable.is_none())
    }

    fn edited(&mut self, control: Control, text: &str) -> Option<()> {
        let field = match control {
            Control::Search => {
                self.grid.search_for(text, self.draft.category.as_ref()?);
                return None;
            }
            Control::Name => Field::Name,
            control => details::field(&control, self.chosen()?)?,
        };
        self.draft.set(field, Value::Text(text.into()));
        Some(())
    }

    fn clicked(&mut self, control: Control) -> Option<Go> {
        let uses = &self.uses;
        match control {
            Control::Add => return Some(self.adding.ask_for_path(uses)),
            Control::AddFolder => uses.window.command(WindowCommand::Browse(Browse::Folder)),
            Control::Paste => self.adding.paste(uses),
            Control::StopAdding => self.adding.cancel(),
            Control::Retry => self.draft.refresh(),
            Control::Previous => self.grid.turn(-1),
            Control::Next => self.grid.turn(1),
            Control::Picture(name) => {
                self.draft.tidy();
                self.grid.show(&name, self.draft.category.as_ref()?);
            }
            Control::Crop if self.is_editable() => {
                self.cropper = Some(Cropper::new(self.chosen()?, uses));
            }
            Control::Done => self.stop_cropping(),
            Control::Remove if self.is_editable() => {
                let has_removed = self.has_removed.clone();
                let picture = self.chosen()?;
                return Some(details::ask_to_remove(
                    &self.draft.id,
                    picture,
                    has_removed,
                    uses,
                ));
            }
            Control::Restore => {
                let id = self.draft.id.clone();
                let restore = move |content: &Content| content.restore_pictures(&id);
                return Some(details::change(
                    restore,
                    tr!("album-restored"),
                    uses.clone(),
                ));
            }
            _ => {}
        }
        None
    }

    fn stop_cropping(&mut self) {
        self.cropper = None;
        self.uses.window.cue(Cue::FocusNew(Control::Crop.into()));
    }

    /// Follows the category as it has just been read.
    fn take_category(&mut self) -> Option<()> {
        let category = self.draft.category.as_ref()?;
        self.grid.find(category);
        self.thumbnails.doubt();
        if let Some(name) = self.arriving.take_if(|it| category.picture(it).is_some()) {
            self.grid.show(&name, category);
            self.uses
                .window
                .cue(Cue::RevealNew(Control::Picture(name).into()));
        }
        self.cropper = self.cropper.take().and_then(|mut cropper| {
            cropper.file = category.picture(&cropper.file.name)?.clone();
            Some(cropper)
        });
        self.uses.window.redraw();
        Some(())
    }
}

impl Screen for AlbumScreen {
    fn name(&self) -> &'static str {
        "album"
    }

    fn is_for_teacher(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let uses = &self.uses;
        let Some(category) = &self.draft.category else {
            return parts::page(tr!("content-pictures"), None, parts::spinner());
        };
        let warnings = heading::warnings(category, &self.draft, self.has_removed.get(), uses);
        if let Some(cropper) = &self.cropper {
            return cropper.view(self.draft.crop(&cropper.file), warnings, uses);
        }
        let action = |id, icon, text| parts::action(id, icon, text, uses.window.is_cramped());
        let actions = [
            Node::icon_button(Control::AddFolder, "folder-plus", tr!("content-add-folder")),
            action(Control::Paste, "clipboard-paste", tr!("album-paste")),
            action(Control::Add, "image-plus", tr!("content-add")).primary(),
        ];
        let actions = actions.map(|it| it.enabled(self.is_editable()));
        let grid = match category.is_withheld {
            true => parts::empty("image-off", tr!("album-withheld-here")),
            false => self.grid.view(category, &self.thumbnails, uses),
        };
        let pictures = Node::column()
            .child(heading::view(category, &self.draft, &self.grid, uses))
            .child(grid.grow(1.0));
        let panel = self.chosen().into_iter().flat_map(|picture| {
            let details = details::view(
                picture,
                &self.draft,
                &self.thumbnails,
                self.is_editable(),
                uses,
            );
            [Node::rect().width(1.0).fill(Color::LINE), details]
        });
        let both = Node::row()
            .align(Align::Stretch)
            .child(pictures.width(0.0).grow(1.0));
        let body = Node::column()
            .children(warnings)
            .child(both.children(panel).grow(1.0))
            .children(self.adding.strip());
        parts::page(&category.title, actions, body)
    }

    fn event(&mut self, event: &Event) -> Go {
        if let Some(cropper) = &mut self.cropper {
            let crop = self.draft.crop(&cropper.file);
            if let Some(crop) = cropper
                .event(event, crop, &self.uses)
                .filter(|it| *it != crop)
            {
                let field = Field::Crop(cropper.file.name.clone());
                self.draft.set(field, Value::Crop(crop));
            } else if event.pressed() == Some(Key::Enter) {
                self.stop_cropping();
            }
        }
        let go = match (event, Control::of(event)) {
            (Event::Edit { text, .. }, Some(control)) => self.edited(control, text).and(None),
            (Event::Click { .. }, Some(control)) => self.clicked(control),
            (Event::DoubleClick { .. }, Some(Control::Picture(_))) => self.clicked(Control::Crop),
            _ => None,
        };
        go.unwrap_or(Go::Stay)
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Go {
        match shortcut {
            _ if !self.is_editable() => {}
            Shortcut::Open => return self.adding.ask_for_path(&self.uses),
            Shortcut::Paste => self.adding.paste(&self.uses),
            _ => {}
        }
        Go::Stay
    }

    fn claim_drop(&mut self, path: &Path) -> bool {
        self.adding.take_drop(path, &self.uses);
        true
    }

    fn picked(&mut self, path: PathBuf) -> Go {
        self.adding.add(&path);
        Go::Stay
    }

    fn refresh(&mut self) {
        self.draft.refresh();
    }

    fn update(&mut self) -> Go {
        let arrival = self.adding.update(&self.draft.id, &self.uses);
        self.arriving = arrival.or(self.arriving.take());
        // The category may have been removed in a file manager.
        if self.draft.update(&self.uses) && self.take_category().is_none() {
            return Go::Back;
        }
        if let Some(cropper) = &mut self.cropper {
            cropper.update(&self.uses);
        } else if let Some(category) = &self.draft.category {
            let chosen = self.grid.chosen(category).into_iter();
            let shown: Vec<_> = chosen.chain(self.grid.shown(category)).collect();
            self.thumbnails.update(&shown, &self.uses);
        }
        if self.is_leaving && !self.draft.is_busy() {
            self.is_leaving = false;
            return self.back();
        }
        Go::Stay
    }

    fn back(&mut self) -> Go {
        if self.cropper.is_some() {
            self.stop_cropping();
        } else if self.draft.is_saved() {
            return Go::Back;
        } else if let Some((file, error)) = self
            .draft
            .failure
            .as_ref()
            .filter(|_| !self.draft.is_busy())
        {
            let body = tr!("album-unsaved", fault = in_file(file, error));
            return Confirm::ask(tr!("album-leave-title"), body, tr!("album-leave"), || {
                Go::Back
            });
        } else {
            self.is_leaving = true;
        }
        Go::Stay
    }

    fn escape(&mut self) -> Go {
        self.back()
    }

    fn close(&mut self) {
        self.draft.finish(&self.uses);
        self.adding.leave(&self.draft.id, &self.uses);
        self.uses.window.refresh();
    }

    fn writes_content(&self) -> bool {
        true
    }

    fn unsaved(&self) -> Option<Text> {
        let (file, error) = self.draft.failure.as_ref()?;
        Some(tr!("album-unsaved", fault = in_file(file, error)))
    }

    fn cancel_drag(&mut self) {
        self.cropper.iter_mut().for_each(Cropper::cancel_drag);
    }

    fn steers(&self) -> bool {
        self.cropper.is_some()
    }

    fn takes_keys(&self) -> bool {
        self.cropper.is_some()
    }
}
