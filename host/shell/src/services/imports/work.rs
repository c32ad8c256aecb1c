//! One piece of long work, and its line in the strip.

use super::declarations::{Control, Uses};
use crate::parts;
use parlour_content::library::Progress;
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::sync::Arc;

pub(super) struct Work<T> {
    title: Text,
    task: Option<Task<T>>,
    pub progress: Arc<Progress>,
    shown: (usize, usize),
}

impl<T: Send + 'static> Work<T> {
    pub fn start(
        title: Text,
        uses: &Uses,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Self {
        let waker = uses.tasks.waker().clone();
        let progress = Arc::new(Progress::waking(move || waker()));
        let shared = progress.clone();
        Self {
            title,
            task: Some(uses.tasks.spawn(move || work(&shared))),
            progress,
            shown: (0, 0),
        }
    }

    /// The result, once it has come; `slot` is then emptied.
    pub fn finished(slot: &mut Option<Self>, uses: &Uses) -> Option<T> {
        let work = slot.as_mut()?;
        let result = Task::finished(&mut work.task);
        let before = std::mem::replace(&mut work.shown, work.progress.count());
        if work.task.is_none() || before != work.shown {
            uses.window.redraw();
        }
        slot.take_if(|work| work.task.is_none());
        result
    }

    pub fn view(&self, id: &str, cancel: Control) -> Node {
        let (done, total) = self.shown;
        let bar = Node::progress(Some(done as f32 / total.max(1) as f32))
            .id(id)
            .label(&self.title)
            .width(160.0);
        let count = (total > 1).then(|| parts::caption(format!("{done} / {total}")).decorative());
        let title = Node::text(&self.title).single_line().decorative().grow(1.0);
        let cancel = Node::button(cancel, tr!("cancel")).enabled(!self.progress.is_cancelled());
        strip()
            .child(title)
            .children(count)
            .child(bar)
            .child(cancel)
    }
}

fn strip() -> Node {
    Node::row()
        .gap(12.0)
        .padding_xy(16.0, 8.0)
        .fill(Color::SUNKEN)
}
