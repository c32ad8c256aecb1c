//! A record with no choices as a question: true or false, a number, gaps, a card, or a text to type.

use super::habits::Habits;
use super::html::Html;
use super::layout::Layout;
use super::profile::number;
use super::table::{Cell, Record};
use super::verdicts::Verdicts;
use super::wording::Type;
use super::{keys, lists};
use crate::quiz::draft::{self, Draft};
use crate::quiz::pictures::Found;
use crate::quiz::truth;
use crate::{Cause, Error};
use parlour_protocol::quiz::{Gap, Task};

/// Reads the answers of one table's records that have no choices.
pub struct Answers<'a> {
    pub layout: &'a Layout,
    pub habits: &'a Habits,
    pub html: Html,
}

impl Answers<'_> {
    /// Gives `draft` the record's answer. `find` looks up a picture on the back of a card.
    pub fn read(
        &self,
        record: &Record,
        answer: &Cell,
        kind: Type,
        draft: &mut Draft,
        find: impl FnMut(&str) -> Found,
    ) -> Result<(), Error> {
        let text = answer.joined("\n");
        let tolerance = record.first_of(&self.layout.tolerance).joined("");
        let is_typed = matches!(kind, Type::Typed | Type::Gaps);
        let blanks = draft
            .prompt
            .split("___")
            .skip(1)
            .filter(|it| !it.starts_with('_'))
            .count();
        let parts: Vec<&str> = match answer {
            Cell::Text(text)
                if self.habits.parts_with_slashes
                    && text.contains("//")
                    && !text.contains("://") =>
            {
                text.split("//")
                    .map(str::trim)
                    .filter(|it| !it.is_empty())
                    .collect()
            }
            Cell::Text(text) => lists::split(text, &['|']),
            Cell::List(_) => answer.texts().collect(),
        };
        if parts.is_empty() {
            return Err(Cause::NoKey.into());
        } else if let Some(truth) = self.verdict(&text, kind, &draft.prompt) {
            draft.set_true_false(truth);
        } else if kind == Type::Number || !tolerance.is_empty() {
            let parsed =
                |text: &str| number(text).ok_or_else(|| Error::quoting(Cause::NotANumber, text));
            draft.task = Task::Number {
                value: parsed(&text)?,
                tolerance: if tolerance.is_empty() {
                    0.0
                } else {
                    parsed(&tolerance)?
                },
            };
        } else if kind == Type::Order {
            let items = parts.into_iter().map(Into::into).collect();
            draft.task = Task::Order { items };
        } else if !is_typed && self.points_at_nothing(answer, kind) {
            return Err(Error::new(Cause::ChoiceCount, 0));
        } else if blanks == parts.len()
            && (kind == Type::Gaps || (blanks > 1 && matches!(answer, Cell::List(_))))
        {
            let gaps = parts.into_iter().map(gap).collect();
            draft.task = Task::Gaps { gaps };
        } else if kind == Type::Card
            || !(self.layout.is_familiar || parts.iter().any(|it| self.is_typeable(it)))
        {
            draft.task = Task::Card;
            let back = draft.item(self.html.rich(&text), find)?;
            draft.correct = vec![back];
        } else {
            let also = record.first_of(&self.layout.also).texts();
            let also = also.filter(|text| !parts.contains(text));
            draft.correct = (parts.iter().copied().chain(also))
                .map(|part| self.html.rich(part).into_text())
                .collect();
        }
        Ok(())
    }

    fn is_typeable(&self, text: &str) -> bool {
        draft::is_typeable(&self.html.rich(text).text)
    }

    fn points_at_nothing(&self, key: &Cell, kind: Type) -> bool {
        let is_letter = key.texts().all(|text| keys::whole_number(text).is_none());
        let needs_choices = self.habits.is_template
            || matches!(kind, Type::TrueFalse | Type::Several | Type::Match);
        needs_choices
            || (self.habits.keys.is_a_place(key) && (is_letter || !self.layout.is_familiar))
    }

    /// Whether the answer says "true", or "false", and not merely a word to type.
    fn verdict(&self, answer: &str, kind: Type, prompt: &str) -> Option<bool> {
        let verdicts = match kind {
            Type::Typed | Type::Number | Type::Gaps => Verdicts::English,
            _ => self.habits.verdicts,
        };
        let is_said = kind == Type::TrueFalse;
        // Beside numbered keys, 0 may be the place of "True".
        let is_bit = matches!(answer, "0" | "1")
            && (is_said || verdicts == Verdicts::Bits)
            && !self.habits.keys.is_a_place(&Cell::Text("1"));
        (verdicts.meaning(answer, prompt))
            .or_else(|| truth::in_any_language(answer).filter(|_| is_said))
            .or(is_bit.then_some(answer == "1"))
    }
}

fn gap(accepted: &str) -> Gap {
    let mut gap = Gap::default();
    gap.accepted = lists::split(accepted, &['|'])
        .into_iter()
        .map(Into::into)
        .collect();
    gap
}
