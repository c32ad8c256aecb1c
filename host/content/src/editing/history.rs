//! Undo and redo, as whole states.

use std::collections::VecDeque;

/// How many steps can be taken back.
const DEPTH: usize = 200;

/// The states before and after the present one. `R` tells one run of typing from another.
pub struct History<T, R> {
    past: VecDeque<T>,
    future: Vec<T>,
    run: Option<R>,
}

impl<T, R> Default for History<T, R> {
    fn default() -> Self {
        Self {
            past: VecDeque::new(),
            future: Vec::new(),
            run: None,
        }
    }
}

impl<T: Clone, R: PartialEq> History<T, R> {
    /// Call this before `present` changes. Changes of one `run` in a row are one step.
    pub fn record(&mut self, present: &T, run: Option<R>) {
        if run.is_none() || run != self.run {
            self.past.push_back(present.clone());
        }
        if self.past.len() > DEPTH {
            self.past.pop_front();
        }
        self.future.clear();
        self.run = run;
    }

    /// False if there was nothing to undo.
    pub fn undo(&mut self, present: &mut T) -> bool {
        self.run = None;
        let left = self
            .past
            .pop_back()
            .map(|it| std::mem::replace(present, it));
        left.map(|it| self.future.push(it)).is_some()
    }

    /// False if there was nothing to redo.
    pub fn redo(&mut self, present: &mut T) -> bool {
        self.run = None;
        let left = self.future.pop().map(|it| std::mem::replace(present, it));
        left.map(|it| self.past.push_back(it)).is_some()
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether one has just been taken back.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
