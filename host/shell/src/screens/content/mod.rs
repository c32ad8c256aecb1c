//! The Content screen: every pack and category, a preview of one, and the ways to add and remove.

mod declarations;
mod editing;
mod playing;
mod preview;
mod question;
mod reading;
mod shelf;

use crate::dialogs::{Confirm, FilePrompt};
use crate::later::Later;
use crate::route::Route;
use crate::screen::{Go, Screen};
use crate::services::Cue;
use crate::shortcut::Shortcut;
use crate::wording::how_to_add;
use crate::wording::in_file;
use crate::{Browse, WindowCommand, parts};
use declarations::{Control, Uses};
use parlour_content::io_text;
use parlour_content::library::Removal;
use parlour_games::practice::Progress;
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use preview::Preview;
use shelf::{Item, Shelf};
use std::cell::Cell;
use std::path::{Path, PathBuf};

/// With very large text it lies under the list, and is scrolled to when something is chosen.
const PREVIEW_PANE: &str = "host-content-pane";
use std::rc::Rc;

pub(crate) struct ContentScreen {
    uses: Uses,
    shelf: Option<Shelf>,
    loading: Option<Task<Shelf>>,
    preview: Option<Preview>,
    tracing: Option<Task<Progress>>,
    progress: Progress,
    /// Finding what Remove would delete, which for a pack means reading it.
    sizing_up: Option<Task<(Text, Option<Removal>)>>,
    /// Since the screen was opened.
    has_removed_pictures: Rc<Cell<bool>>,
}

impl ContentScreen {
    pub fn new(uses: Uses) -> Self {
        Self {
            uses,
            shelf: None,
            loading: None,
            preview: None,
            tracing: None,
            progress: Progress::default(),
            sizing_up: None,
            has_removed_pictures: Rc::default(),
        }
    }

    fn shown_pack(&self) -> Option<&parlour_content::Pack> {
        self.shelf.as_ref()?.pack(&self.preview.as_ref()?.item)
    }

    fn play(&self) -> Option<Go> {
        // Back from a test must not lead to its answers.
        playing::route(self.shown_pack()?, &self.uses).map(Go::from_home)
    }

    fn ask_what_to_add(&self) -> Go {
        let uses = self.uses.clone();
        let add = move |path: &Path| {
            let path = path.to_owned();
            let imports = uses.imports.clone();
            let finding = uses.tasks.spawn(move || (path.metadata(), path));
            Later::after(finding, move |(found, path)| {
                found.map_err(|error| in_file(&path, &error.into()))?;
                imports.add(path);
                Ok(Go::Stay)
            })
        };
        let uses = &self.uses;
        Go::push(FilePrompt::to_read(
            tr!("content-add-title"),
            tr!("content-add"),
            &uses.folders,
            &uses.window,
            add,
        ))
    }

    fn edit_category(&self) -> Option<Go> {
        let category = self
            .shelf
            .as_ref()?
            .category(&self.preview.as_ref()?.item)?;
        Some(Go::open(Route::Album(category.id.clone())))
    }

    /// Keeps the item on show if it is still there, unless something has just been added.
    fn take_shelf(&mut self, shelf: Shelf) {
        let uses = &self.uses;
        let added = uses
            .imports
            .take_latest()
            .and_then(|file| shelf.holding(&file));
        let shown = self
            .preview
            .take()
            .filter(|it| added.as_ref().is_none_or(|item| *item == it.item));
        self.preview = match shown.filter(|preview| shelf.has(&preview.item, uses)) {
            Some(preview) => Some(preview.afresh(&shelf, uses)),
            None => added
                .or_else(|| shelf.first())
                .map(|item| Preview::new(item, &shelf, uses)),
        };
        self.shelf = Some(shelf);
    }

    /// Says which copies of removed pictures are still there, and why.
    fn staying(&self) -> Option<Node> {
        let staying = self.uses.upkeep.staying();
        crate::staying::banner(&staying, self.has_removed_pictures.get())
    }

    fn size_up_removal(&mut self) -> Option<()> {
        let uses = &self.uses;
        let shelf = self.shelf.as_ref()?;
        let item = &self.preview.as_ref()?.item;
        let content = uses.content.clone();
        self.sizing_up = Some(
            match (shelf.pack(item).cloned(), shelf.category(item).cloned()) {
                (Some(pack), _) => uses
                    .tasks
                    .spawn(move || (pack.title.clone(), content.pack_removal(&pack))),
                (_, Some(category)) => uses
                    .tasks
                    .spawn(move || (category.title.clone(), content.category_removal(&category))),
                _ => return None,
            },
        );
        Some(())
    }
}

fn ask_to_remove(
    name: Text,
    removal: Removal,
    uses: Uses,
    has_removed_pictures: Rc<Cell<bool>>,
) -> Go {
    let body = tr!(
        "content-remove-body",
        files = tr!("content-file-count", count = removal.files().len())
    );
    Confirm::ask(
        tr!("content-remove-title", name = &name),
        body,
        tr!("content-remove"),
        move || {
            if removal.may_have_pictures() {
                has_removed_pictures.set(true);
            }
            let removing = uses.tasks.spawn(move || removal.carry_out());
            Go::When(Later::after(removing, move |removed| {
                match removed {
                    Ok(()) => uses.notices.inform(tr!("content-removed", name = name)),
                    Err(error) => uses
                        .notices
                        .complain(in_file(uses.content.layers.user(), &error)),
                }
                uses.upkeep.sweep();
                uses.window.refresh();
                Go::Stay
            }))
        },
    )
}

/// The folders for each kind are made first, so that it is plain where things go.
fn open_folder(uses: &Uses) {
    let folder = uses.content.layers.user().to_owned();
    let made = ["quizzes", "pictures"]
        .iter()
        .try_for_each(|name| std::fs::create_dir_all(folder.join(name)));
    if let Err(error) = made.and_then(|()| parlour_platform::open_folder(&folder)) {
        let reason = io_text(&error);
        uses.notices.complain(tr!(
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

    fn is_for_teacher(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let uses = &self.uses;
        let action = |id, icon, text| parts::action(id, icon, text, uses.window.is_cramped());
        let actions = [
            action(
                Control::OpenFolder,
                "folder-open",
                tr!("content-open-folder"),
            )
            .quiet(),
            action(Control::AddFolder, "folder-plus", tr!("content-add-folder")),
            action(Control::Add, "plus", tr!("content-add")).primary(),
        ];
        let body = self.shelf.as_ref().map_or_else(parts::spinner, |shelf| {
            let list = shelf.view(self.preview.as_ref().map(|preview| &preview.item), uses);
            let preview = self
                .preview
                .as_ref()
                .map(|preview| preview.view(shelf, &self.progress, uses));
            Node::row().align(Align::Stretch).children([
                list.width((uses.window.width() * 0.26).clamp(272.0, 360.0)),
                Node::rect().width(1.0).fill(Color::LINE),
                preview
                    .unwrap_or_else(|| {
                        parts::empty("images", how_to_add(uses.window.takes_drops()))
                    })
                    .id(PREVIEW_PANE)
                    .grow(1.0),
            ])
        });
        // Above, where the toast that says "Removed" does not cover it.
        let body = Node::column()
            .children(self.staying())
            .child(body.grow(1.0));
        parts::page(tr!("content-title"), actions, body)
    }

    fn event(&mut self, event: &Event) -> Go {
        let uses = &self.uses;
        match Control::clicked(event) {
            Some(Control::Add) => return self.ask_what_to_add(),
            Some(Control::AddFolder) => uses.window.command(WindowCommand::Browse(Browse::Folder)),
            Some(Control::NewCategory) => return Go::open(Route::NewAlbum),
            Some(Control::EditCategory) => return self.edit_category().unwrap_or(Go::Stay),
            Some(Control::OpenFolder) => open_folder(uses),
            Some(Control::Play) => return self.play().unwrap_or(Go::Stay),
            Some(Control::NewPack) => return Go::open(Route::EditPack(None)),
            Some(control @ (Control::EditPack | Control::Export)) => {
                let route = self.shown_pack().map(|it| editing::route(&control, it));
                return route.map_or(Go::Stay, Go::open);
            }
            Some(Control::ChangeReading) => {
                let route = self
                    .shown_pack()
                    .map(|it| Route::ChangeReading(it.path.clone()));
                return route.map_or(Go::Stay, Go::open);
            }
            Some(Control::Remove) => drop(self.size_up_removal()),
            Some(control) => match (&self.shelf, &mut self.preview) {
                (Some(shelf), _) if let Some(item) = shelf.item_with(&control) => {
                    uses.window.cue(Cue::RevealNew(PREVIEW_PANE.into()));
                    self.preview = Some(Preview::new(item, shelf, uses))
                }
                (Some(shelf), Some(preview)) => preview.clicked(&control, shelf, uses),
                _ => {}
            },
            None => {}
        }
        Go::Stay
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Go {
        match shortcut {
            Shortcut::Open => self.ask_what_to_add(),
            _ => Go::Stay,
        }
    }

    fn picked(&mut self, path: PathBuf) -> Go {
        self.uses.imports.add(path);
        Go::Stay
    }

    fn refresh(&mut self) {
        let uses = &self.uses;
        self.tracing = Some(uses.practice.progress());
        let runners = uses.runners.clone();
        let installed = uses.games.installed();
        self.loading = Some(
            uses.tasks
                .spawn(move || Shelf::read(&runners, &installed.plugins)),
        );
    }

    fn update(&mut self) -> Go {
        if let Some(progress) = Task::finished(&mut self.tracing) {
            self.progress = progress;
            self.uses.window.redraw();
        }
        if let Some(shelf) = Task::finished(&mut self.loading) {
            self.take_shelf(shelf);
            self.uses.window.redraw();
        }
        let uses = &self.uses;
        if let (Some(shelf), Some(preview)) = (&self.shelf, &mut self.preview) {
            if preview.item == Item::Faults && !shelf.has(&Item::Faults, uses) {
                self.preview = shelf.first().map(|item| Preview::new(item, shelf, uses));
            } else {
                preview.update(shelf, uses);
            }
        }
        match Task::finished(&mut self.sizing_up) {
            Some((name, Some(removal))) => ask_to_remove(
                name,
                removal,
                uses.clone(),
                self.has_removed_pictures.clone(),
            ),
            _ => Go::Stay,
        }
    }
}
