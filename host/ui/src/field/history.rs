//! What has been done to a field's text, for undo and redo.

use std::collections::VecDeque;

/// The oldest changes are forgotten beyond this many, or this many bytes.
const MAX_CHANGES: usize = 1000;
const MAX_BYTES: usize = 32 << 20;

/// How a change was made. A run of typing or of deleting is undone as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Manner {
    Typing,
    Deleting,
    AtOnce,
}

#[derive(Debug)]
pub(super) struct Change {
    /// The byte offset at which `inserted` took the place of `removed`.
    pub at: usize,
    pub removed: String,
    pub inserted: String,
    /// The anchor and the caret before it.
    pub selection: (usize, usize),
}

impl Change {
    /// Takes in the change that follows, if that goes on with the same word or the same deletion.
    fn absorb(&mut self, next: &Self, manner: Manner) -> bool {
        let starts_word = self.inserted.ends_with(char::is_whitespace)
            && !next.inserted.starts_with(char::is_whitespace);
        match manner {
            Manner::Typing if next.removed.is_empty() && !starts_word => {
                self.inserted.push_str(&next.inserted)
            }
            Manner::Deleting if next.at == self.at => self.removed.push_str(&next.removed),
            Manner::Deleting => {
                self.at = next.at;
                self.removed.insert_str(0, &next.removed);
            }
            _ => return false,
        }
        true
    }
}

#[derive(Debug, Default)]
pub(super) struct History {
    /// The latest last.
    done: VecDeque<Change>,
    undone: Vec<Change>,
    /// How the last change was made, until the caret moves away from it.
    run: Option<Manner>,
}

impl History {
    pub fn record(&mut self, change: Change, manner: Manner) {
        self.undone.clear();
        let goes_on = self.run.replace(manner) == Some(manner);
        let last = self.done.back_mut().filter(|_| goes_on);
        if last.is_some_and(|last| last.absorb(&change, manner)) {
            return;
        }
        self.done.push_back(change);
        let weight = |change: &Change| change.removed.len() + change.inserted.len();
        while self.done.len() > MAX_CHANGES
            || self.done.iter().map(weight).sum::<usize>() > MAX_BYTES
        {
            self.done.pop_front();
        }
    }

    /// The next change is a step of its own.
    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// The change to take back.
    pub fn undo(&mut self) -> Option<&Change> {
        self.end_run();
        self.undone.push(self.done.pop_back()?);
        self.undone.last()
    }

    /// The change to make again.
    pub fn redo(&mut self) -> Option<&Change> {
        self.end_run();
        self.done.push_back(self.undone.pop()?);
        self.done.back()
    }
}
