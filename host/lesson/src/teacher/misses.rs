//! The next lesson, from the questions that a class missed.

use super::making::{Plan, Prepared};
use super::report::{QuestionReport, Report, Row};
use crate::{Part, Seal};
use parlour_content::KitQuestion;
use std::sync::Arc;

impl Report {
    /// The same games for the same class, with only the questions that at least `percent` missed.
    /// A game that has none is left out. It has no title yet, and stays sealed while anyone may still sit it.
    pub fn misses(&self, percent: usize) -> Plan {
        let lesson = &self.lesson;
        let again = |(place, part): (usize, &Part)| {
            let questions = &self.questions[place];
            let earlier = Some(part.seal);
            let mut part = part.clone();
            let all = questions
                .iter()
                .zip(std::mem::take(&mut part.kit.questions));
            let missed = all.filter(|(report, _)| report.is_missed_by(percent));
            let with_key = |(report, asked): (&QuestionReport, KitQuestion)| {
                let mut question = report.question.clone();
                // A sealed lesson has no other pictures than those that it shows.
                question
                    .figures
                    .retain(|it| lesson.picture(&it.picture.hash).is_some());
                KitQuestion { question, ..asked }
            };
            part.kit.questions = missed.map(with_key).collect();
            if part.seal == Seal::Sealed {
                part.seal = Seal::Possible;
            }
            let file = |hash: &String| Some((hash.clone(), lesson.picture(hash)?.to_vec()));
            Arc::new(Prepared {
                pictures: part
                    .kit
                    .pictures()
                    .filter_map(|it| file(&it.hash))
                    .collect(),
                packs: Vec::new(),
                common_packs: self.common_packs.get(place).cloned().unwrap_or_default(),
                earlier,
                problems: Vec::new(),
                part,
            })
        };
        let games = lesson.parts.iter().enumerate().map(again);
        let mut plan = Plan {
            class: lesson.class.clone(),
            tries: lesson.tries,
            results: lesson.results.whole_path().unwrap_or_default().into(),
            games: games
                .filter(|it| !it.part.kit.questions.is_empty())
                .collect(),
            ..Plan::default()
        };
        let is_partial = |row: &Row| row.game(lesson.parts.len() - 1).is_none();
        let is_under_way = lesson.class.is_empty()
            || lesson.tries > 1
            || !self.missing.is_empty()
            || self.rows.iter().any(is_partial);
        plan.is_sealed = lesson.is_sealed() && plan.can_be_sealed() && is_under_way;
        plan
    }
}
