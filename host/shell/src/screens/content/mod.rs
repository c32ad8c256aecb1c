//! The Content screen: every pack and category, a preview of one, and the ways to add and remove.

mod faults;
mod imports;
mod preview;
mod question;
mod reading;
mod shelf;

pub use faults::settings_problems;
pub(crate) use imports::Imports;

use super::confirm::Confirm;
use super::file_prompt::FilePrompt;
use crate::app::{App, Browse, Task, Wish};
use crate::parts;
use crate::screen::{Go, Screen};
use faults::in_file;
use parlour_content::library::{Error, Removal};
use parlour_protocol::prelude::*;
use preview::Preview;
use shelf::{Item, Shelf};
use std::path::PathBuf;

const ADD: &str = "host-content-add";
const ADD_FOLDER: &str = "host-content-add-folder";
const OPEN_FOLDER: &str = "host-content-folder";

/// Opens the screen.
pub(super) fn open(_app: &mut App) -> Go {
    Go::push(ContentScreen::default())
}

/// Takes something that was dropped on the window.
pub(super) fn dropped(path: PathBuf, app: &mut App) -> Go {
    app.imports.add(path);
    Go::Stay
}

#[derive(Default)]
struct ContentScreen {
    shelf: Option<Shelf>,
    loading: Option<Task<Shelf>>,
    preview: Option<Preview>,
    /// Finding what Remove would delete, which for a pack means reading it.
    sizing_up: Option<Task<(Text, Option<Removal>)>>,
}

impl ContentScreen {
    /// Keeps the item on show if it is still there, unless something has just been added.
    fn take_shelf(&mut self, shelf: Shelf, app: &mut App) {
        let added = app
            .imports
            .latest
            .take()
            .and_then(|file| shelf.holding(&file));
        let shown = self
            .preview
            .take()
            .filter(|it| added.as_ref().is_none_or(|item| *item == it.item));
        self.preview = match shown.filter(|preview| shelf.has(&preview.item, app)) {
            Some(preview) => Some(preview.afresh(&shelf, app)),
            None => added
                .or_else(|| shelf.first())
                .map(|item| Preview::new(item, &shelf, app)),
        };
        self.shelf = Some(shelf);
    }

    fn size_up_removal(&mut self, app: &App) -> Option<()> {
        let shelf = self.shelf.as_ref()?;
        let item = &self.preview.as_ref()?.item;
        let content = app.content().clone();
        self.sizing_up = Some(
            match (shelf.pack(item).cloned(), shelf.category(item).cloned()) {
                (Some(pack), _) => {
                    app.spawn(move || (pack.title.clone(), content.pack_removal(&pack)))
                }
                (_, Some(category)) => {
                    app.spawn(move || (category.title.clone(), content.category_removal(&category)))
                }
                _ => return None,
            },
        );
        Some(())
    }
}

fn ask_to_remove(name: Text, removal: Removal) -> Go {
    let body = tr!(
        "content-remove-body",
        files = tr!("content-file-count", count = removal.files().len())
    );
    Confirm::ask(
        tr!("content-remove-title", name = &name),
        body,
        tr!("content-remove"),
        move |app| {
            match removal.carry_out() {
                Ok(()) => app.inform(tr!("content-removed", name = name)),
                Err(error) => app.complain(in_file(app.content().layers.user(), &error)),
            }
            app.outdated = true;
            Go::Stay
        },
    )
}

/// The folders for each kind are made first, so that it is plain where things go.
fn open_folder(app: &mut App) {
    let folder = app.content().layers.user().to_owned();
    let made = ["quizzes", "pictures"]
        .iter()
        .try_for_each(|name| std::fs::create_dir_all(folder.join(name)));
    if let Err(error) = made.and_then(|()| parlour_platform::open_folder(&folder)) {
        let reason = Error::from(error).detail;
        app.complain(tr!(
            "content-folder-unopened",
            folder = folder.display().to_string(),
            reason = reason
        ));
    }
}

impl Screen for ContentScreen {
    fn name(&self) -> &'static str {
        "content"
    }

    fn view(&self, app: &App) -> Node {
        let actions = [
            Node::button(OPEN_FOLDER, tr!("content-open-folder"))
                .with_icon("folder-open")
                .quiet(),
            Node::button(ADD_FOLDER, tr!("content-add-folder")).with_icon("folder-plus"),
            Node::button(ADD, tr!("content-add"))
                .with_icon("plus")
                .primary(),
        ];
        let body = self.shelf.as_ref().map_or_else(parts::spinner, |shelf| {
            let list = shelf.view(self.preview.as_ref().map(|preview| &preview.item), app);
            let preview = self
                .preview
                .as_ref()
                .map(|preview| preview.view(shelf, app));
            Node::row().align(Align::Stretch).children([
                list.width((app.size.0 * 0.26).clamp(272.0, 360.0)),
                Node::rect().width(1.0).fill(Color::LINE),
                preview
                    .unwrap_or_else(|| parts::empty("images", tr!("content-drop-hint")))
                    .grow(1.0),
            ])
        });
        parts::page(tr!("content-title"), actions, body)
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        match event.clicked().unwrap_or_default() {
            ADD | "host-open" => {
                return Go::push(FilePrompt::to_read(
                    tr!("content-add-title"),
                    tr!("content-add"),
                    |path, app| {
                        path.metadata()
                            .map_err(|error| in_file(path, &error.into()))?;
                        Ok(dropped(path.into(), app))
                    },
                ));
            }
            ADD_FOLDER => app.wishes.push(Wish::Browse(Browse::Folder)),
            OPEN_FOLDER => open_folder(app),
            preview::REMOVE => drop(self.size_up_removal(app)),
            id => match (&self.shelf, &mut self.preview) {
                (Some(shelf), _) if let Some(item) = shelf.item_with(id) => {
                    self.preview = Some(Preview::new(item, shelf, app))
                }
                (Some(shelf), Some(preview)) => preview.clicked(id, shelf, app),
                _ => {}
            },
        }
        Go::Stay
    }

    fn picked(&mut self, path: PathBuf, app: &mut App) -> Go {
        dropped(path, app)
    }

    fn refresh(&mut self, app: &mut App) {
        let runners = app.runners.clone();
        let plugins = app.installed.plugins.clone();
        self.loading = Some(app.spawn(move || Shelf::read(&runners, &plugins)));
    }

    fn update(&mut self, app: &mut App) -> Go {
        if let Some(shelf) = Task::finished(&mut self.loading) {
            self.take_shelf(shelf, app);
            app.redraw();
        }
        if let (Some(shelf), Some(preview)) = (&self.shelf, &mut self.preview) {
            if preview.item == Item::Faults && !shelf.has(&Item::Faults, app) {
                self.preview = shelf.first().map(|item| Preview::new(item, shelf, app));
            } else {
                preview.update(shelf, app);
            }
        }
        match Task::finished(&mut self.sizing_up) {
            Some((name, Some(removal))) => ask_to_remove(name, removal),
            _ => Go::Stay,
        }
    }
}
