//! What is known of a table's columns before any is given a part: names, values, and the user's word.

use super::familiar;
use super::families::{self, Family};
use super::names::{self, Role};
use super::profile::Profile;
use super::stated;
use super::table::{Record, Table};
use crate::Error;
use crate::quiz::columns::Columns;

/// A table's columns, and a sample of its records.
pub struct Survey<'a> {
    pub table: &'a Table<'a>,
    pub sample: Vec<&'a Record<'a>>,
    pub roles: Vec<Role>,
    pub profiles: Vec<Profile>,
    pub families: Vec<Family>,
    pub stated: Stated,
}

/// The columns that the user has named.
#[derive(Default)]
pub struct Stated {
    pub prompt: Option<usize>,
    pub answer: Option<usize>,
    pub choices: Vec<usize>,
    pub wrong: Vec<usize>,
    pub explanation: Option<usize>,
    pub picture: Option<usize>,
}

impl<'a> Survey<'a> {
    pub fn of(table: &'a Table<'a>, stated: &Columns) -> Result<Self, Error> {
        let sample = table.sample();
        let mut survey = Self {
            table,
            roles: table.names.iter().map(|name| names::role(name)).collect(),
            profiles: table
                .columns()
                .map(|column| Profile::of(&sample, column))
                .collect(),
            sample,
            families: Vec::new(),
            stated: Stated::default(),
        };
        survey.stated = Stated {
            prompt: survey.appoint(&stated.prompt, Role::Question)?,
            answer: survey.appoint(&stated.answer, Role::Key)?,
            choices: stated::ranges(table, &stated.choices)?,
            wrong: stated::ranges(table, &stated.wrong)?,
            explanation: survey.appoint(&stated.explanation, Role::Explanation)?,
            picture: survey.appoint(&stated.picture, Role::Picture)?,
        };
        for &column in survey.stated.choices.iter().chain(&survey.stated.wrong) {
            survey.roles[column] = Role::Choice;
        }
        // Under "Column 1" to "Column 6", one that has a part of its own is no kin of the others.
        let mut names = table.names.clone();
        let Stated {
            prompt,
            answer,
            explanation,
            picture,
            ..
        } = survey.stated;
        for column in [prompt, answer, explanation, picture].into_iter().flatten() {
            names[column].clear();
        }
        for &column in &table.held_out {
            names[column].clear();
            survey.roles[column] = Role::RecordKeeping;
        }
        let is_common = |column: usize| survey.profiles[column].filled > 0.5;
        survey.families = families::among(&names, &survey.roles, is_common);
        Ok(survey)
    }

    /// Gives a role to the column that the user names, and to no other.
    fn appoint(&mut self, name: &Option<String>, role: Role) -> Result<Option<usize>, Error> {
        let Some(name) = name else {
            return Ok(None);
        };
        let column = stated::column(self.table, name)?;
        for other in self.roles.iter_mut().filter(|other| **other == role) {
            *other = Role::RecordKeeping;
        }
        self.roles[column] = role;
        Ok(Some(column))
    }

    /// The columns that hold something and whose names hint at `role`.
    pub fn with(&self, role: Role) -> Vec<usize> {
        let columns = self.table.columns();
        columns
            .filter(|&column| self.roles[column] == role && self.profiles[column].filled > 0.0)
            .collect()
    }

    /// The column that most records fill; of equals, the first.
    pub fn fullest(&self, columns: impl Iterator<Item = usize>) -> Option<usize> {
        let filled = |column: usize| self.profiles[column].filled;
        let columns = columns.filter(|&column| filled(column) > 0.0);
        columns.reduce(|best, next| {
            if filled(next) > filled(best) + 0.2 {
                next
            } else {
                best
            }
        })
    }

    pub fn in_family(&self, column: usize) -> bool {
        self.families
            .iter()
            .any(|family| family.columns.contains(&column))
    }

    /// `column`, and those of `others` that records use in its place: `answers` for `answer`.
    pub fn with_stand_ins(
        &self,
        column: usize,
        others: impl IntoIterator<Item = usize>,
    ) -> Vec<usize> {
        let mut columns = vec![column];
        for other in others.into_iter().filter(|&other| other != column) {
            let mut with_other = self
                .table
                .records
                .iter()
                .filter(|it| !it.cell(other).is_empty())
                .peekable();
            if with_other.peek().is_some() && with_other.all(|it| it.first_of(&columns).is_empty())
            {
                columns.push(other);
            }
        }
        columns
    }

    /// Whether a column's values could be choices: not ids, pictures, lists or bookkeeping.
    pub fn may_be_choice(&self, column: usize) -> bool {
        let profile = &self.profiles[column];
        let is_free = matches!(
            self.roles[column],
            Role::Unknown | Role::Choice | Role::Answer | Role::Wrong
        );
        is_free && profile.filled > 0.0 && profile.lists == 0.0
    }

    /// The column of the questions, which is none of `taken`.
    pub fn prompt(&self, taken: &[usize]) -> Option<usize> {
        let is_free = |column: &usize| !taken.contains(column) && !self.profiles[*column].is_serial;
        let is_worded = |column: &usize| self.profiles[*column].numbers < 0.9;
        let named = self
            .with(Role::Question)
            .into_iter()
            .filter(is_free)
            .filter(is_worded);
        self.stated
            .prompt
            .or_else(|| self.fullest(named))
            .or_else(|| {
                let could_ask = |&column: &usize| {
                    let profile = &self.profiles[column];
                    let is_varied = profile.distinct > 0.5 || profile.questions > 0.5;
                    let is_text =
                        profile.filled > 0.7 && profile.pictures < 0.5 && profile.lists < 0.5;
                    let roles = [
                        Role::Unknown,
                        Role::Text,
                        Role::Term,
                        Role::Front,
                        Role::Language,
                    ];
                    is_varied
                        && is_text
                        && profile.length > 1.0
                        && roles.contains(&self.roles[column])
                };
                let candidates = self
                    .table
                    .columns()
                    .filter(is_free)
                    .filter(is_worded)
                    .filter(could_ask);
                candidates.reduce(|best, later| {
                    if self.asks_more(later, best) {
                        later
                    } else {
                        best
                    }
                })
            })
            // Years and sums may be all that is asked.
            .or_else(|| {
                let named = self.with(Role::Question).into_iter();
                let is_plain = |&column: &usize| familiar::is_question(&self.table.names[column]);
                self.fullest(named.filter(|it| !taken.contains(it)).filter(is_plain))
            })
    }

    /// Whether a later column is the question, and the earlier one only its title.
    fn asks_more(&self, later: usize, earlier: usize) -> bool {
        let title = &self.profiles[earlier];
        let text = &self.profiles[later];
        let next = self
            .profiles
            .get(later + 1)
            .map_or(f32::MAX, |it| it.length);
        let stands_out = later == earlier + 1 && text.length > 2.0 * title.length.max(next);
        text.questions > title.questions + 0.3 || (stands_out && title.questions < 0.2)
    }
}
