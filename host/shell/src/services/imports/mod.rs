//! Adding and downloading. It goes on under any screen and shows in a strip. Only a file whose reading
//! is unsure opens a screen.

mod declarations;
mod queue;
mod settling;
mod steps;
mod tally;
mod work;

use super::{Games, Notices, Window};
use crate::route::UnsureFile;
use declarations::{Control, Uses};
use parlour_content::library::{Columns, Download, OnConflict};
use parlour_platform::Tasks;
use parlour_plugin::Runners;
use parlour_protocol::prelude::*;
use queue::Queue;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Whatever is being added or downloaded.
#[derive(Clone)]
pub(crate) struct Imports {
    queue: Rc<RefCell<Queue>>,
    uses: Rc<Uses>,
}

impl Imports {
    pub fn new(
        runners: &Runners,
        games: &Games,
        notices: &Notices,
        tasks: &Tasks,
        window: &Window,
    ) -> Self {
        let uses = Uses {
            runners: runners.clone(),
            games: games.clone(),
            notices: notices.clone(),
            tasks: tasks.clone(),
            window: window.clone(),
        };
        Self {
            queue: Rc::default(),
            uses: Rc::new(uses),
        }
    }

    pub fn add(&self, path: PathBuf) {
        self.queue.borrow_mut().add(path);
    }

    pub fn download(&self, downloads: Vec<Download>) {
        self.queue.borrow_mut().download(downloads, &self.uses);
    }

    /// Whether something is being added, and not held up by the question whether to replace.
    pub fn is_going_on(&self) -> bool {
        let queue = self.queue.borrow();
        !queue.is_idle() && queue.asking.as_ref().is_none_or(|it| it.answer.is_some())
    }

    /// If `event` is a press of the strip's Replace, what is being added.
    pub fn to_replace(&self, event: &Event) -> Option<PathBuf> {
        let queue = self.queue.borrow();
        let conflict = queue.asking.as_ref()?;
        (Control::clicked(event) == Some(Control::Replace)).then(|| conflict.path.clone())
    }

    /// Answers Replace, if the question is still about `path`.
    pub fn replace(&self, path: &Path) {
        let mut queue = self.queue.borrow_mut();
        if let Some(conflict) = queue.asking.as_mut().filter(|it| it.path == path) {
            conflict.answer = Some(OnConflict::Replace);
        }
    }

    pub fn is_downloading(&self) -> bool {
        self.queue.borrow().downloading.is_some()
    }

    /// What the latest addition or download left out.
    pub fn left_out(&self) -> Vec<Text> {
        self.queue.borrow().left_out.clone()
    }

    /// A file that has just been added, for the Content screen to show once.
    pub fn take_latest(&self) -> Option<PathBuf> {
        self.queue.borrow_mut().latest.take()
    }

    /// Has the Content screen show this file next.
    pub fn point_out(&self, file: PathBuf) {
        self.queue.borrow_mut().latest = Some(file);
    }

    /// The next file to ask the user about. Nothing more is added until it is [settled](Self::settle).
    pub fn take_unsure(&self) -> Option<UnsureFile> {
        self.queue.borrow_mut().settling.as_mut()?.ask()
    }

    /// Says how that file is to be read, or with `None` that it is not to be added.
    pub fn settle(&self, columns: Option<Columns>) {
        if let Some(settling) = &mut self.queue.borrow_mut().settling {
            settling.answer(columns);
        }
    }

    /// Leaves out the unsure files of its folder that have not been asked about yet.
    pub fn leave_out_unsure(&self) {
        if let Some(settling) = &mut self.queue.borrow_mut().settling {
            settling.give_up();
        }
    }

    /// Takes in finished work and starts the next.
    pub fn update(&self) {
        self.queue.borrow_mut().update(&self.uses);
    }

    /// True if the event was for the strip, and not [for Replace](Self::to_replace).
    pub fn event(&self, event: &Event) -> bool {
        self.queue.borrow_mut().event(event)
    }

    /// Progress, or the question whether to replace.
    pub fn strip(&self) -> Vec<Node> {
        self.queue.borrow().strip().collect()
    }
}
