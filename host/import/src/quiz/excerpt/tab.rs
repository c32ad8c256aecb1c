//! One table of a file: its first rows, and how they are to be read.

use super::body::Body;
use super::plan::{Part, Plan};
use crate::quiz::columns::{Columns, Keys};
use crate::quiz::pack::Pack;
use crate::quiz::records::{self, Source, letters, wording};
use crate::{Cause, Error};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::path::Path;

/// Why a table's plan is only a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// Another reading fits as well.
    TwoReadings,
    /// Its keys could count from 0 or from 1, or be the choices' texts.
    Base,
    /// Nothing shows which answers are right.
    NoKey,
    /// The kept reading names what the file does not have.
    Outdated,
    /// Most of its rows gave no question.
    LeftOut,
}

impl Doubt {
    /// The doubt behind a fault, if that can be a fault of the reading and not of the file.
    pub fn behind(cause: Cause) -> Option<Self> {
        use Cause::*;
        Some(match cause {
            TwoReadings => Self::TwoReadings,
            CountsFrom | AmbiguousKey => Self::Base,
            NotAQuiz | NoHeader | NoFields | NoChoices | NoKey => Self::NoKey,
            NoColumn | NoSheet | BadColumns => Self::Outdated,
            NoPrompt | BadKey | ChoiceCount | EmptyChoice | ExtraCells => Self::LeftOut,
            _ => return None,
        })
    }
}

/// A sheet, a document's table, or the objects of one kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tab {
    /// Empty if it has none.
    pub name: String,
    /// Its place in the file, from 1.
    pub number: usize,
    /// How many rows it has in the file.
    pub total: usize,
    /// The columns that hold anything in the file, or had a part from the start.
    pub columns: Vec<usize>,
    /// How it is to be read.
    pub plan: Plan,
    /// Whether it is to be read at all.
    pub is_used: bool,
    /// Why its first plan was only a guess.
    pub doubt: Option<Doubt>,
    /// Whether what its keys count from was a guess as well, beside another doubt.
    pub has_base_doubt: bool,
    pub(super) body: Body,
}

/// Whether a name can stand in a statement.
pub(super) fn can_be_said(name: &str) -> bool {
    !name.is_empty() && name == name.trim() && !name.contains([',', '+', ':', '#'])
}

impl Tab {
    pub(super) fn new(name: String, number: usize, body: Body) -> Self {
        let is_filled =
            |&column: &usize| (0..body.len()).any(|row| !body.text(row, column).is_empty());
        Self {
            name,
            number,
            total: body.len(),
            columns: (0..body.width()).filter(is_filled).collect(),
            plan: Plan::default(),
            is_used: true,
            doubt: None,
            has_base_doubt: false,
            body,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.body.len()
    }

    /// The line, or the row's number, of each row that is here.
    pub fn lines(&self) -> Vec<usize> {
        (0..self.len()).map(|row| self.body.line(row)).collect()
    }

    /// Whether rows go by their lines, as a sheet's do, and not by their places from 1.
    pub fn goes_by_lines(&self) -> bool {
        self.may_have_header() && self.lines().is_sorted_by(|one, next| one < next)
    }

    /// The number that a row goes by.
    pub fn row_number(&self, row: usize) -> usize {
        match self.goes_by_lines() {
            true => self.body.line(row),
            false => row + 1,
        }
    }

    /// The row that starts on a line, unless several do, as in JSON that has no line breaks.
    pub fn row_on(&self, line: usize) -> Option<usize> {
        let mut rows = (0..self.len()).filter(|&row| self.body.line(row) == line);
        rows.next().filter(|_| rows.next().is_none())
    }

    /// What a cell holds. `row` is a place among the [`lines`](Self::lines).
    pub fn text(&self, row: usize, column: usize) -> Cow<'_, str> {
        self.body.text(row, column)
    }

    /// What a column holds in the rows that are here, where it holds anything.
    pub fn texts(&self, column: usize) -> impl Iterator<Item = Cow<'_, str>> {
        let texts = (0..self.len()).map(move |row| self.text(row, column));
        texts.filter(|text| !text.is_empty())
    }

    /// Whether some column reads as questions, as none of a class list or a mark book does.
    pub fn asks(&self) -> bool {
        let asks = |text: &Cow<str>| wording::asks(text) && text.contains(char::is_alphanumeric);
        self.columns.iter().any(|&column| {
            let asking = self.texts(column).filter(asks).count();
            asking > 1 && asking * 2 >= self.texts(column).count()
        })
    }

    /// Whether one of its rows may be a header, as an object cannot.
    pub fn may_have_header(&self) -> bool {
        matches!(self.body, Body::Rows(..))
    }

    /// The place of the header among the rows.
    pub fn header_row(&self) -> Option<usize> {
        (0..self.len()).find(|&row| Some(self.body.line(row)) == self.plan.header)
    }

    /// A column's letter, or a field's name.
    pub fn label(&self, column: usize) -> String {
        let name = self.field_names().map(|names| names[column].clone());
        name.filter(|it| !it.is_empty())
            .unwrap_or_else(|| letters(column))
    }

    fn field_names(&self) -> Option<&[String]> {
        match &self.body {
            Body::Objects(_, names, Source::Tree) => Some(names),
            _ => None,
        }
    }

    /// What each column is called: in the header, if there is one.
    pub(super) fn names(&self) -> Vec<String> {
        let header = self.header_row();
        let name = |&column: &usize| {
            header.map_or_else(|| self.label(column), |row| self.text(row, column).into())
        };
        self.columns.iter().map(name).collect()
    }

    /// The questions that its plan makes of the rows that are here. Pictures are looked for in `folder`.
    pub fn read(&self, folder: Option<&Path>) -> Result<Pack, Error> {
        self.read_as(&self.plan, folder)
    }

    pub(super) fn read_as(&self, plan: &Plan, folder: Option<&Path>) -> Result<Pack, Error> {
        let stated: Columns = self.statement(plan).join(",").parse()?;
        let found = self.body.understand(&stated)?;
        let mut pack = Pack::default();
        pack.reading = records::read(&found.table, &found.layout, folder, &stated, &mut pack)?;
        Ok(pack)
    }

    /// A plan as the parts of a statement.
    pub(super) fn statement(&self, plan: &Plan) -> Vec<String> {
        let others = self.columns.iter().copied();
        let ignored: Vec<usize> = others.filter(|&it| plan.part(it) == Part::Ignore).collect();
        let parts = [
            ("prompt", plan.prompt.as_slice()),
            (
                if plan.are_wrong { "wrong" } else { "choices" },
                &plan.choices,
            ),
            ("answer", plan.answer.as_slice()),
            ("explanation", plan.explanation.as_slice()),
            ("picture", plan.picture.as_slice()),
            ("ignore", &ignored),
        ];
        let parts = parts.into_iter().filter(|(_, columns)| !columns.is_empty());
        let mut said: Vec<String> = parts
            .map(|(key, columns)| format!("{key}={}", self.addresses(columns)))
            .collect();
        said.extend(plan.keys.map(|keys| match keys {
            Keys::Text => "key=text".into(),
            Keys::Letter => "key=letter".into(),
            Keys::Place { first } => format!("first={first}"),
        }));
        said.extend(
            plan.all_needed
                .map(|all| format!("several={}", if all { "all" } else { "any" })),
        );
        let is_aligned = plan.has_keys() && plan.aligned_to == plan.answer && plan.header.is_none();
        said.extend(is_aligned.then(|| "short=keyed".into()));
        said.extend(self.may_have_header().then(|| match plan.header {
            Some(line) => format!("header={line}"),
            None => "header=none".into(),
        }));
        said
    }

    fn addresses(&self, columns: &[usize]) -> String {
        let addresses: Vec<String> = match self.field_names() {
            Some(names) => columns.iter().map(|&it| field(names, it)).collect(),
            None => columns
                .chunk_by(|one, next| one + 1 == *next)
                .map(run)
                .collect(),
        };
        addresses.join("+")
    }
}

fn run(columns: &[usize]) -> String {
    match *columns {
        [first, .., last] => format!("{}:{}", letters(first), letters(last)),
        _ => letters(columns[0]),
    }
}

fn field(names: &[String], column: usize) -> String {
    let lower = names[column].to_lowercase();
    let is_first = names[..column].iter().all(|it| it.to_lowercase() != lower);
    match can_be_said(&names[column]) && is_first {
        true => names[column].clone(),
        false => format!("#{}", column + 1),
    }
}
