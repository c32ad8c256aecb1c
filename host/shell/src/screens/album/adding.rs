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
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

/// How many of the files that were left out are named.
const NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Adding {
    /// Shared with the dialog that asks for a path.
    waiting: Rc<RefCell<Vec<Newcomer>>>,
    pasting: Option<Task<Pasted>>,
    copying: Option<Task<Welcomed>>,
    progress: Arc<Progress>,
    shown: (usize, usize),
    /// Since nothing was last waiting: many files that are dropped at once get one message.
    tally: Welcomed,
}

/// Whether a dropped file is meant for the category, and not, say, a quiz.
pub(super) fn may_hold_pictures(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    is_picture_name(&name) || name.ends_with(".zip") || path.is_dir()
}

impl Adding {
    pub fn add(&self, path: &Path) {
        self.waiting.borrow_mut().push(Newcomer::Path(path.into()));
    }

    pub fn paste(&mut self, uses: &Uses) {
        self.pasting = Some(uses.window.paste(&uses.tasks));
    }

    pub fn ask_for_path(&self, uses: &Uses) -> Go {
        let waiting = self.waiting.clone();
        let add = move |path: &Path| {
            let found = path.metadata().map_err(|it| in_file(path, &it.into()));
            Later::now(found.map(|_| {
                waiting.borrow_mut().push(Newcomer::Path(path.into()));
                Go::Stay
            }))
        };
        let title = tr!("album-add-title");
        let button = tr!("content-add");
        let prompt = FilePrompt::to_read(title, button, &uses.folders, &uses.window, add);
        Go::push(prompt.for_many())
    }

    pub fn cancel(&mut self) {
        self.waiting.take();
        self.progress.cancel();
    }

    /// Once all are in, gives the name of a picture to show.
    pub fn update(&mut self, id: &str, uses: &Uses) -> Option<String> {
        match Task::finished(&mut self.pasting) {
            Some(Pasted::Files(paths)) => paths.iter().for_each(|path| self.add(path)),
            Some(Pasted::Png(bytes)) => {
                let name = uses.words.say(&tr!("album-pasted-name"));
                self.waiting
                    .borrow_mut()
                    .push(Newcomer::Png { name, bytes });
            }
            Some(Pasted::Nothing) => uses.notices.inform(tr!("album-nothing-to-paste")),
            None => {}
        }
        let welcomed = Task::finished(&mut self.copying);
        if self.copying.is_none() && !self.waiting.borrow().is_empty() {
            let waker = uses.tasks.waker().clone();
            self.progress = Arc::new(Progress::waking(move || waker()));
            let progress = self.progress.clone();
            let content = uses.content.clone();
            let id = id.to_owned();
            let newcomers = self.waiting.take();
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
        let newcomers = self.waiting.take();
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
