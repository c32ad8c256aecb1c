//! A reading in which every column has a part, so that what the user sees is all that is said.

use crate::quiz::columns::Keys;
use crate::quiz::records::{Choices, Key, Layout, Table};
use crate::quiz::table::header::Understood;
use serde::{Deserialize, Serialize};

/// What a column is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// What is asked.
    Question,
    /// One of the choices, right or wrong; or all of them, if no other column is.
    Choice,
    /// The right answer, or what points at it.
    Answer,
    /// A choice that is never right.
    Wrong,
    /// Shown after the answer.
    Explanation,
    /// A picture's file or address.
    Picture,
    /// Whatever its name and values show: a type, a difficulty, a tick beside a choice.
    Automatic,
    /// Nothing.
    Ignore,
}

impl Part {
    /// Every one, in the order in which they are offered.
    pub const ALL: [Self; 8] = [
        Self::Question,
        Self::Answer,
        Self::Choice,
        Self::Wrong,
        Self::Explanation,
        Self::Picture,
        Self::Automatic,
        Self::Ignore,
    ];

    /// A stable name, used in ids.
    pub fn key(self) -> &'static str {
        match self {
            Self::Question => "question",
            Self::Choice => "choice",
            Self::Answer => "answer",
            Self::Wrong => "wrong",
            Self::Explanation => "explanation",
            Self::Picture => "picture",
            Self::Automatic => "automatic",
            Self::Ignore => "ignore",
        }
    }
}

/// The part of each of a table's columns, which are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub(super) prompt: Option<usize>,
    pub(super) answer: Option<usize>,
    /// In the order in which keys count them.
    pub(super) choices: Vec<usize>,
    pub(super) are_wrong: bool,
    pub(super) explanation: Option<usize>,
    pub(super) picture: Option<usize>,
    pub(super) automatic: Vec<usize>,
    pub(super) all_needed: Option<bool>,
    /// The column to which short rows' keys were found to belong. It holds while that is the answer.
    pub(super) aligned_to: Option<usize>,
    /// What the answers are, unless that is left to their values.
    pub keys: Option<Keys>,
    /// The line of the header, if the rows have one.
    pub header: Option<usize>,
}

impl Plan {
    pub(super) fn found(found: &Understood) -> Self {
        let plan = Self::of(&found.table, &found.layout, found.header);
        Self {
            aligned_to: plan.answer.filter(|_| found.is_aligned),
            ..plan
        }
    }

    pub(super) fn of(table: &Table, layout: &Layout, header: Option<usize>) -> Self {
        let prompt = layout.prompt.first().copied();
        let explanation = layout.explanation.first().copied();
        let answer = match &layout.key {
            Key::Answer | Key::Back => layout.answer.first(),
            Key::Flags(columns) if columns.len() > 1 => None,
            key => key.columns().first(),
        };
        let mut plan = Self {
            prompt,
            // An explanation that starts with its key is found again as that.
            answer: answer.copied().filter(|&it| Some(it) != explanation),
            choices: match &layout.choices {
                Choices::Columns(columns) => columns.clone(),
                Choices::List(columns) => columns[..1].to_vec(),
                Choices::None | Choices::InPrompt(_) | Choices::Headers(_) => Vec::new(),
            },
            are_wrong: matches!(layout.key, Key::BesideWrong(_)),
            explanation,
            picture: layout
                .picture
                .first()
                .copied()
                .filter(|&it| Some(it) != prompt),
            header,
            ..Self::default()
        };
        // Blooket marks a typed question in a column of no name.
        let marks_typing = |column: usize| {
            let mut texts = table.records.iter().map(|record| record.text(column));
            layout.is_familiar && texts.any(|text| text.eq_ignore_ascii_case("typing"))
        };
        let others = table.columns().filter(|&it| plan.part(it) == Part::Ignore);
        plan.automatic = others
            .filter(|&it| layout.uses(it) || marks_typing(it))
            .collect();
        plan
    }

    /// What a column is read as.
    pub fn part(&self, column: usize) -> Part {
        match Some(column) {
            it if it == self.prompt => Part::Question,
            it if it == self.answer => Part::Answer,
            it if it == self.explanation => Part::Explanation,
            it if it == self.picture => Part::Picture,
            _ if self.choices.contains(&column) && self.are_wrong => Part::Wrong,
            _ if self.choices.contains(&column) => Part::Choice,
            _ if self.automatic.contains(&column) => Part::Automatic,
            _ => Part::Ignore,
        }
    }

    /// Gives a column a part. One that had it, where only one can, is then ignored; but a right
    /// answer changes places with a wrong one. Choices are either all of any kind or all wrong.
    pub fn set(&mut self, column: usize, part: Part) {
        let before = self.part(column);
        if before == part {
            return;
        }
        let is_choice = |part| matches!(part, Part::Choice | Part::Wrong);
        if is_choice(part) {
            self.are_wrong = part == Part::Wrong;
            if is_choice(before) {
                return;
            }
        }
        self.release(column);
        match part {
            Part::Question => self.prompt = Some(column),
            Part::Answer => {
                self.keys = None;
                let last = self.answer.replace(column);
                if let Some(last) = last.filter(|_| before == Part::Wrong) {
                    self.add_choice(last);
                }
            }
            Part::Explanation => self.explanation = Some(column),
            Part::Picture => self.picture = Some(column),
            Part::Choice | Part::Wrong => self.add_choice(column),
            Part::Automatic => self.automatic.push(column),
            Part::Ignore => {}
        }
    }

    fn release(&mut self, column: usize) {
        for single in [
            &mut self.prompt,
            &mut self.answer,
            &mut self.explanation,
            &mut self.picture,
        ] {
            single.take_if(|it| *it == column);
        }
        self.choices.retain(|&it| it != column);
        self.automatic.retain(|&it| it != column);
    }

    fn add_choice(&mut self, column: usize) {
        let place = self.choices.iter().position(|&it| it > column);
        self.choices
            .insert(place.unwrap_or(self.choices.len()), column);
    }

    /// Whether some column is the question.
    pub fn has_question(&self) -> bool {
        self.prompt.is_some()
    }

    /// Whether some column is the answer.
    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// Whether the answers point at choices, so that it matters what [`keys`](Self::keys) they are.
    pub fn has_keys(&self) -> bool {
        self.has_answer() && !self.choices.is_empty() && !self.are_wrong
    }
}
