//! Notices changes to the user's content folder.

use crate::front::{EventSender, ShellEvent};
use parlour_content::library::Watcher;
use parlour_platform::{Folders, Task, Tasks};
use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct ContentWatch {
    folder: PathBuf,
    sender: EventSender,
    tasks: Tasks,
    /// The watcher lives in the task's unread result.
    watcher: Rc<Cell<Option<Task<Option<Watcher>>>>>,
}

impl ContentWatch {
    pub fn new(folders: &Folders, sender: &EventSender, tasks: &Tasks) -> Self {
        Self {
            folder: folders.content(),
            sender: sender.clone(),
            tasks: tasks.clone(),
            watcher: Rc::default(),
        }
    }

    /// If it fails, content is still read afresh by each screen that opens.
    pub fn start(&self) {
        let folder = self.folder.clone();
        let sender = self.sender.clone();
        let changed = move || {
            sender.send(ShellEvent::ContentChanged);
        };
        let starting = move || Watcher::start(&folder, changed).ok();
        self.watcher.set(Some(self.tasks.spawn(starting)));
    }

    /// The folder is let go a moment later, which [`parlour_platform::rename`] waits for.
    pub fn stop(&self) {
        self.watcher.set(None);
    }
}
