//! Pictures on their way into the category: chosen, dropped or pasted.

use super::declarations::{Control, Uses};
use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::screen::Go;
use crate::wording::{in_file, name_of};
use crate::{Pasted, parts};
use parlour_content::error_text;
use parlour_content::library::Progress;
use parlour_content::library::album::{Newcomer, Welcomed};
use parlour_import::picture::is_picture_name;
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

/// How many of the files that were left out are named.
const NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Adding {
    examined: Examined,
    waiting: Vec<Newcomer>,
    pasting: Option<Task<Pasted>>,
    copying: Option<Task<Welcomed>>,
    progress: Arc<Progress>,
    shown: (usize, usize),
    /// Since nothing was last waiting: many files that are dropped at once get one message.
    tally: Welcomed,
}

/// Paths that a task has looked at, and whether each is meant for the category.
struct Examined {
    sender: Sender<(PathBuf, bool)>,
    receiver: Receiver<(PathBuf, bool)>,
}

impl Default for Examined {
    fn default() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver }
    }
}

impl Adding {
    pub fn add(&mut self, path: &Path) {
        self.waiting.push(Newcomer::Path(path.into()));
    }

    /// What cannot hold pictures, such as a quiz, is added as it would be on any other screen.
    pub fn take_drop(&mut self, path: &Path, uses: &Uses) {
        let name = name_of(path).to_lowercase();
        if is_picture_name(&name) || name.ends_with(".zip") {
            return self.add(path);
        }
        let sender = self.examined.sender.clone();
        let path = path.to_owned();
        uses.tasks.spawn(move || {
            let is_folder = path.is_dir();
            let _ = sender.send((path, is_folder));
        });
    }

    fn take_examined(&mut self, uses: &Uses) {
        while let Ok((path, is_ours)) = self.examined.receiver.try_recv() {
            if is_ours {
                self.add(&path);
            } else {
                uses.imports.add(path);
                uses.imports.update();
            }
        }
    }

    pub fn paste(&mut self, uses: &Uses) {
        self.pasting = Some(uses.window.paste(&uses.tasks));
    }

    pub fn ask_for_path(&self, uses: &Uses) -> Go {
        let sender = self.examined.sender.clone();
        let tasks = uses.tasks.clone();
        let add = move |path: &Path| {
            let sender = sender.clone();
            let path = path.to_owned();
            // The task hands the path over, since of many files only the first one's is waited for.
            let found = tasks.spawn(move || -> Result<(), Text> {
                path.metadata().map_err(|it| in_file(&path, &it.into()))?;
                let _ = sender.send((path, true));
                Ok(())
            });
            Later::after(found, |found| found.map(|()| Go::Stay))
        };
        let title = tr!("album-add-title");
        let button = tr!("content-add");
        let prompt = FilePrompt::to_read(title, button, &uses.folders, &uses.window, add);
        Go::push(prompt.for_many())
    }

    pub fn cancel(&mut self) {
        self.waiting.clear();
        self.progress.cancel();
    }

    /// Once all are in, gives the name of a picture to show.
    pub fn update(&mut self, id: &str, uses: &Uses) -> Option<String> {
        self.take_examined(uses);
        match Task::finished(&mut self.pasting) {
            Some(Pasted::Files(paths)) => paths.iter().for_each(|path| self.add(path)),
            Some(Pasted::Png(bytes)) => {
                let name = uses.words.say(&tr!("album-pasted-name"));
                self.waiting.push(Newcomer::Png { name, bytes });
            }
            Some(Pasted::Nothing) => uses.notices.inform(tr!("album-nothing-to-paste")),
            None => {}
        }
        let welcomed = Task::finished(&mut self.copying);
        if self.copying.is_none() && !self.waiting.is_empty() {
            let waker = uses.tasks.waker().clone();
            self.progress = Arc::new(Progress::waking(move || waker()));
            let progress = self.progress.clone();
            let content = uses.content.clone();
            let id = id.to_owned();
            let newcomers = std::mem::take(&mut self.waiting);
            let work = move || content.add_pictures(&id, &newcomers, &progress);
            self.copying = Some(uses.tasks.spawn(work));
            uses.window.redraw();
        }
        if std::mem::replace(&mut self.shown, self.progress.count()) != self.shown {
            uses.window.redraw();
        }
        let welcomed = welcomed?;
        self.tally.added.extend(welcomed.added);
        self.tally.known.extend(welcomed.known);
        self.tally.faults.extend(welcomed.faults);
        if self.copying.is_some() {
            return None;
        }
        let tally = std::mem::take(&mut self.tally);
        announce(&tally, uses);
        uses.window.refresh();
        tally.added.into_iter().chain(tally.known).next()
    }

    /// Lets what has been begun or asked for go on without the screen.
    pub fn leave(&mut self, id: &str, uses: &Uses) {
        self.take_examined(uses);
        let newcomers = std::mem::take(&mut self.waiting);
        if newcomers.is_empty() {
            return;
        }
        let earlier = self.copying.take();
        let content = uses.content.clone();
        let id = id.to_owned();
        uses.tasks.spawn(move || {
            earlier.and_then(Task::wait);
            content.add_pictures(&id, &newcomers, &Progress::default())
        });
    }

    pub fn strip(&self) -> Option<Node> {
        self.copying.as_ref()?;
        let (done, total) = self.shown;
        let title = Node::text(tr!("album-adding")).single_line().decorative();
        let count = (total > 1).then(|| parts::caption(format!("{done} / {total}")).decorative());
        let bar = Node::progress(Some(done as f32 / total.max(1) as f32))
            .id("host-adding")
            .label(tr!("album-adding"))
            .width(160.0);
        let cancel = Node::button(Control::StopAdding, tr!("cancel"));
        let strip = Node::row()
            .gap(12.0)
            .padding_xy(16.0, 8.0)
            .fill(Color::SUNKEN)
            .child(title.grow(1.0))
            .children(count)
            .children([bar, cancel.enabled(!self.progress.is_cancelled())]);
        Some(strip)
    }
}

fn announce(tally: &Welcomed, uses: &Uses) {
    for (file, error) in tally.faults.iter().take(NAMED) {
        let reason = error_text(error);
        let refusal = tr!("content-refused", name = name_of(file), reason = reason);
        uses.notices.complain(refusal);
    }
    let what = tr!("content-picture-count", count = tally.added.len());
    match (tally.added.len(), tally.faults.len()) {
        (0, _) if tally.known.is_empty() => {}
        (0, _) => uses.notices.inform(tr!("content-nothing-new")),
        (_, 0) => uses.notices.inform(tr!("content-added", what = what)),
        (_, count) => {
            let added = tr!("content-added-partly", what = what, count = count);
            uses.notices.inform(added);
        }
    }
}
