//! What has been added since the queue was last empty: many files dropped at once get one message.

use super::declarations::Uses;
use crate::wording::{cards_in, questions_and_cards};
use parlour_content::library::{Added, Quiz, Survey};
use parlour_protocol::prelude::*;
use std::path::PathBuf;

#[derive(Default, PartialEq)]
pub(super) struct Tally {
    quizzes: usize,
    questions: usize,
    /// How many of those are cards.
    cards: usize,
    pictures: usize,
    files: usize,
    left_out: usize,
    web_pictures: usize,
    /// Whether any file was there already, byte for byte.
    has_unchanged: bool,
    /// Keeping both loses nothing, so that answer stands for the rest of the queue.
    pub keep_both: bool,
}

impl Tally {
    pub fn count(&mut self, added: &Added, survey: &Survey) {
        let is_new = |to: &&PathBuf| !added.unchanged.contains(*to);
        self.has_unchanged |= !added.unchanged.is_empty();
        let quizzes = survey.quizzes.iter().zip(&added.quizzes);
        for (Quiz { contents, .. }, _) in quizzes.filter(|(_, to)| is_new(to)) {
            match contents.count {
                Some(_) => self.quizzes += 1,
                None => self.files += 1,
            }
            self.questions += contents.count.unwrap_or(0);
            self.cards += cards_in(&contents.kinds);
            self.web_pictures += contents.web_pictures.len();
        }
        let (pictures, descriptions) = added.pictures.split_at(survey.pictures.len());
        self.pictures += pictures.iter().filter(is_new).count();
        let files = descriptions.iter().chain(&added.settings);
        self.files += files.filter(is_new).count();
        self.left_out += survey.skipped.len()
            + added.left_out.len()
            + survey
                .quizzes
                .iter()
                .map(|quiz| quiz.contents.skipped.len())
                .sum::<usize>();
    }

    pub fn announce(self, uses: &Uses) {
        let parts = [
            (
                self.quizzes,
                questions_and_cards(self.questions, self.cards),
            ),
            (
                self.pictures,
                tr!("content-picture-count", count = self.pictures),
            ),
            (self.files, tr!("content-file-count", count = self.files)),
        ];
        let parts = parts
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(_, text)| text);
        let Some(what) =
            parts.reduce(|first, second| tr!("content-and", first = first, second = second))
        else {
            if self.has_unchanged {
                uses.notices.inform(tr!("content-nothing-new"));
            }
            return;
        };
        let added = match self.left_out {
            0 => tr!("content-added", what = what),
            count => tr!("content-added-partly", what = what, count = count),
        };
        uses.notices.inform(match self.web_pictures {
            0 => added,
            count => tr!("content-added-with-web", added = added, count = count),
        });
        uses.window.reload_content();
    }
}
