//! Parlour's own list of files, for desktops that have no file chooser. It is part of the file prompt.

use super::folder_listing::{Entry, Listing};
use crate::controls::controls;
use crate::parts;
use crate::services::{Cue, Window};
use parlour_content::io_text;
use parlour_platform::{Task, Tasks};
use parlour_play::Pace;
use parlour_protocol::prelude::*;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

const PAGE: usize = 100;
/// The second half of a double click on a folder must not land on what is in it.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

controls! {
    enum Control {
        Up = "host-files-up",
        Previous = "host-files-previous",
        Next = "host-files-next",
        ;
        Place(usize) = "host-files-place-",
        Entry(String) = "host-files-entry-",
    }
}

/// What the player did to a file.
pub(super) enum Pick {
    Marked(PathBuf),
    /// With a double click.
    Taken(PathBuf),
}

pub(super) struct FileList {
    tasks: Tasks,
    window: Window,
    with_files: bool,
    listing: Option<Listing>,
    reading: Option<Task<Listing>>,
    page: usize,
    /// Until when a click on an entry belongs to the one that opened the folder.
    deaf_until: Duration,
}

impl FileList {
    /// Starts in the nearest folder at or above `start`.
    pub fn new(start: PathBuf, with_files: bool, tasks: &Tasks, window: &Window) -> Self {
        let mut list = Self {
            tasks: tasks.clone(),
            window: window.clone(),
            with_files,
            listing: None,
            reading: None,
            page: 0,
            deaf_until: Duration::ZERO,
        };
        list.go_to(start);
        list
    }

    fn go_to(&mut self, folder: PathBuf) {
        let with_files = self.with_files;
        self.reading = Some(self.tasks.spawn(move || Listing::near(&folder, with_files)));
    }

    /// The folder that has just come on show, if one has.
    pub fn update(&mut self) -> Option<&Path> {
        self.listing = Some(Task::finished(&mut self.reading)?);
        self.turn_to(0);
        self.window.redraw();
        Some(&self.listing.as_ref()?.folder)
    }

    fn entries(&self) -> &[Entry] {
        let entries = self.listing.as_ref().map(|it| it.entries.as_deref());
        entries.and_then(Result::ok).unwrap_or_default()
    }

    fn shown(&self) -> Range<usize> {
        let total = self.entries().len();
        (self.page * PAGE).min(total)..((self.page + 1) * PAGE).min(total)
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        if let Some(first) = self.entries().get(self.shown().start) {
            let id = Control::Entry(first.key.clone());
            self.window.cue(Cue::RevealNew(id.into()));
        }
    }

    pub fn event(&mut self, event: &Event) -> Option<Pick> {
        let listing = self.listing.as_ref()?;
        let is_click = event.clicked().is_some();
        match Control::of(event)? {
            Control::Entry(key) => return self.press_entry(&key, event),
            _ if !is_click => {}
            Control::Up => self.go_to(listing.folder.parent()?.into()),
            Control::Place(number) => {
                self.go_to(listing.places.get(number.checked_sub(1)?)?.1.clone())
            }
            Control::Previous => self.turn_to(self.page.saturating_sub(1)),
            Control::Next => self.turn_to(self.page + 1),
        }
        None
    }

    fn press_entry(&mut self, key: &str, event: &Event) -> Option<Pick> {
        let now = self.window.now();
        let entry = self.entries().iter().find(|it| it.key == key)?;
        let path = entry.path.clone();
        match (event, entry.is_folder) {
            _ if now < self.deaf_until && self.window.pace() == Pace::Real => {}
            (Event::Click { .. }, true) => {
                self.deaf_until = now + DOUBLE_CLICK;
                self.go_to(path);
            }
            (Event::Click { .. }, false) => return Some(Pick::Marked(path)),
            (Event::DoubleClick { .. }, false) => return Some(Pick::Taken(path)),
            _ => {}
        }
        None
    }

    pub fn view(&self, marked: &[PathBuf]) -> Node {
        let scale = self.window.text_scale();
        let height = (self.window.height() - 340.0 * scale).clamp(120.0 * scale, 400.0);
        let frame = Node::column().border(1.0, Color::LINE).radius(12.0).clip();
        let Some(listing) = &self.listing else {
            return frame.height(height).child(parts::spinner());
        };
        let total = self.entries().len();
        let rows = self.entries()[self.shown()].iter();
        let rows = rows.map(|entry| row(entry, marked.contains(&entry.path)));
        let note = match &listing.entries {
            Err(error) => Some(tr!("files-unreadable", cause = io_text(error))),
            Ok(_) if total > 0 => None,
            Ok(_) if self.with_files => Some(tr!("files-empty")),
            Ok(_) => Some(tr!("files-no-folders")),
        };
        let list = Node::list("host-files")
            .height(height)
            .padding_xy(12.0, 4.0)
            .children(rows)
            .children(note.map(|note| parts::empty("folder-open", note)));
        let turns = (Control::Previous.into(), Control::Next.into());
        let pager =
            (total > PAGE).then(|| parts::pager("host-files-page", turns, self.shown(), total));
        Node::column().gap(8.0).children([
            places(listing),
            frame
                .children([heading(&listing.folder), parts::rule(), list])
                .children(pager),
        ])
    }
}

fn places(listing: &Listing) -> Node {
    let chips = listing
        .places
        .iter()
        .zip(1..)
        .map(|((name, folder), number)| {
            parts::chip(
                Control::Place(number),
                name.clone(),
                *folder == listing.folder,
            )
        });
    Node::row().wrap().gap(6.0).children(chips)
}

fn heading(folder: &Path) -> Node {
    let up = Node::icon_button(Control::Up, "arrow-up", tr!("files-up"));
    let name = Node::text(crate::wording::name_of(folder))
        .id("host-files-folder")
        .value(folder.display().to_string())
        .bold()
        .single_line();
    Node::row()
        .padding_xy(4.0, 0.0)
        .gap(4.0)
        .child(up.enabled(folder.parent().is_some()))
        .child(name.grow(1.0))
}

fn row(entry: &Entry, is_marked: bool) -> Node {
    let (icon, color) = match (entry.is_folder, is_marked) {
        (true, _) => ("folder", Color::ACCENT),
        (false, true) => ("check", Color::ACCENT),
        (false, false) => ("file", Color::MUTED),
    };
    let label = match entry.is_folder {
        true => tr!("files-folder-named", name = &entry.name),
        false => (&entry.name).into(),
    };
    Node::row()
        .pressable(Control::Entry(entry.key.clone()), label)
        .selected(is_marked)
        .padding(8.0)
        .gap(12.0)
        .radius(8.0)
        .when(is_marked, |row| row.fill(Color::ACCENT.alpha(0.14)))
        .child(Node::icon(icon).text_size(18.0).color(color))
        .child(Node::text(&entry.name).single_line().decorative().grow(1.0))
}
