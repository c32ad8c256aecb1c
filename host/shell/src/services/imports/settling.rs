//! An addition that waits while the user is asked, file by file, how its unsure sheets are read.

use super::steps::Answers;
use crate::route::UnsureFile;
use parlour_content::library::{Columns, Survey, Unsure};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

pub(super) struct Settling {
    pub path: PathBuf,
    /// A zip stays unpacked for as long as this is held.
    pub survey: Box<Survey>,
    pub answers: Answers,
    waiting: VecDeque<Unsure>,
    asked: Option<PathBuf>,
}

impl Settling {
    pub fn new(path: PathBuf, survey: Box<Survey>, unsure: Vec<Unsure>) -> Self {
        Self {
            path,
            survey,
            answers: Vec::new(),
            waiting: unsure.into(),
            asked: None,
        }
    }

    /// The next file, once the last has its answer.
    pub fn ask(&mut self) -> Option<UnsureFile> {
        if self.asked.is_some() {
            return None;
        }
        let Unsure { file, excerpt } = self.waiting.pop_front()?;
        let path = self.survey.path(&file);
        self.asked = Some(file);
        Some(UnsureFile {
            path,
            excerpt,
            more: self.waiting.len(),
        })
    }

    /// The file whose screen has yet to open, while none is open.
    pub fn held_back(&self) -> Option<&Path> {
        let next = self.waiting.front().filter(|_| self.asked.is_none());
        next.map(|it| it.file.as_path())
    }

    pub fn answer(&mut self, columns: Option<Columns>) {
        self.answers
            .extend(self.asked.take().map(|file| (file, columns)));
    }

    pub fn give_up(&mut self) {
        self.answers
            .extend(self.waiting.drain(..).map(|it| (it.file, None)));
    }

    pub fn is_done(&self) -> bool {
        self.asked.is_none() && self.waiting.is_empty()
    }
}
