//! One question as its author fills it in, which need not be whole or right yet.

use crate::Error;
use crate::quiz::check::MAX_PARTS;
use crate::quiz::draft::MOST_CHOICES;
use crate::quiz::native::parts::Item;
use parlour_protocol::quiz::Kind;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The parts of a question that the editor shows. Numbers are texts, as they are while being typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// How it is answered.
    pub kind: Kind,
    /// What is asked, with the question's own picture and code.
    pub prompt: Item,
    /// The answers. What a row means depends on the kind.
    pub rows: Vec<Row>,
    /// Rows that would be wrong as answers to type, kept for a change back to a kind that shows them.
    pub set_aside: Vec<Row>,
    /// Whether the statement is true.
    pub truth: bool,
    /// Shown after the answer.
    pub explanation: String,
    /// The levels that it suits; none means all.
    pub difficulty: Vec<String>,
    /// Whether the choices stay unshuffled.
    pub keep_order: bool,
    /// Whether capitals count in what is typed.
    pub match_case: bool,
    /// What it was in the file that it came from, if that could not be read.
    pub left_out: Option<LeftOut>,
}

/// A choice, an accepted answer, the number, a pair, an item, a gap, or a card's back.
///
/// One type serves them all, so that a question keeps its texts when its kind changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// The answer itself, or a pair's left side. A gap has each accepted answer on a line.
    pub item: Item,
    /// A pair's right side. With nothing on the left, it fits no pair.
    pub partner: Item,
    /// Whether a choice is right.
    pub is_right: bool,
    /// What is said to whoever picks a choice.
    pub remark: String,
    /// The words that a gap offers, each on a line.
    pub words: String,
    /// How far off a number may be.
    pub tolerance: String,
}

/// A question that an importer skipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    /// Why, and at which line.
    pub fault: Error,
    /// Its source text.
    pub text: String,
}

const GAP: &str = "___";

fn gaps_in(text: &str) -> usize {
    let runs = text.split(|sign| sign != '_');
    runs.filter(|run| run.len() >= GAP.len()).count()
}

impl Item {
    /// Whether it neither says nor shows anything.
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.picture.is_empty() && self.code.trim().is_empty()
    }
}

impl Row {
    /// A row that has only this item.
    pub fn of(item: Item) -> Self {
        Self {
            item,
            ..Self::default()
        }
    }

    /// A row that has only these words.
    pub fn saying(text: impl Into<String>) -> Self {
        Self::of(Item {
            text: text.into(),
            ..Item::default()
        })
    }

    fn is_empty(&self) -> bool {
        self.item.is_empty() && self.partner.is_empty() && self.words.trim().is_empty()
    }
}

impl Form {
    /// Every kind, in the order in which they are offered.
    pub const KINDS: [Kind; 9] = [
        Kind::Choice,
        Kind::Several,
        Kind::TrueFalse,
        Kind::Typed,
        Kind::Number,
        Kind::Match,
        Kind::Order,
        Kind::Gaps,
        Kind::Card,
    ];

    /// An empty question, with the rows that its kind usually has.
    pub fn new(kind: Kind) -> Self {
        let mut form = Self::bare(kind);
        form.pad(match kind {
            Kind::Choice | Kind::Several => 4,
            Kind::Match | Kind::Order => 3,
            _ => 1,
        });
        form
    }

    pub(super) fn bare(kind: Kind) -> Self {
        Self {
            kind,
            prompt: Item::default(),
            rows: Vec::new(),
            set_aside: Vec::new(),
            truth: true,
            explanation: String::new(),
            difficulty: Vec::new(),
            keep_order: false,
            match_case: false,
            left_out: None,
        }
    }

    /// Whether nothing has been written in it.
    pub fn is_blank(&self) -> bool {
        self.prompt.is_empty()
            && self.rows.iter().all(Row::is_empty)
            && self.explanation.trim().is_empty()
            && self.left_out.is_none()
    }

    /// Whether its rows are picked from.
    pub fn has_choices(&self) -> bool {
        matches!(self.kind, Kind::Choice | Kind::Several)
    }

    /// Whether its rows are shown to the player, and so may have pictures.
    pub fn shows_rows(&self) -> bool {
        self.has_choices() || matches!(self.kind, Kind::Match | Kind::Order | Kind::Card)
    }

    /// The fewest and the most rows that its kind uses.
    pub fn row_limits(&self) -> (usize, usize) {
        match self.kind {
            Kind::Choice | Kind::Several => (2, MOST_CHOICES),
            Kind::Match | Kind::Order => (2, MAX_PARTS),
            Kind::Number | Kind::Card => (1, 1),
            Kind::TrueFalse => (0, 0),
            _ => (1, MAX_PARTS),
        }
    }

    /// Makes it another kind of question. A wrong choice never becomes an accepted answer.
    pub fn set_kind(&mut self, kind: Kind) {
        if kind == self.kind {
            return;
        }
        let is_key = |kind| matches!(kind, Kind::Typed | Kind::Number | Kind::Gaps | Kind::Card);
        self.rows.retain(|row| !row.is_empty());
        if is_key(kind) && !is_key(self.kind) {
            self.set_aside = self.rows.extract_if(.., |row| !row.is_right).collect();
        } else if is_key(self.kind) && !is_key(kind) {
            self.rows.iter_mut().for_each(|row| row.is_right = true);
            self.rows.append(&mut self.set_aside);
        }
        if self.rows.is_empty() {
            self.rows = Self::new(kind).rows;
        }
        self.kind = kind;
        self.pad(self.row_limits().0);
    }

    /// Adds empty rows until there are `count`.
    pub fn pad(&mut self, count: usize) {
        let count = count.max(self.rows.len());
        self.rows.resize_with(count, Row::default);
    }

    /// Puts `piece` into the prompt at a byte, or else at its end, set off from the word before it.
    pub fn insert(&mut self, piece: &str, at: Option<usize>) {
        let text = &mut self.prompt.text;
        let at = at
            .filter(|it| text.is_char_boundary(*it))
            .unwrap_or(text.len());
        let is_glued = text[..at].ends_with(|sign: char| !sign.is_whitespace());
        text.insert_str(at, &[if is_glued { " " } else { "" }, piece].concat());
    }

    /// Makes a gap of the selected part of the prompt, which becomes its answer.
    pub fn make_gap(&mut self, selected: Option<Range<usize>>) {
        let text = &mut self.prompt.text;
        let selected = selected.filter(|it| text.get(it.clone()).is_some());
        let selected = selected.unwrap_or(text.len()..text.len());
        let words = &text[selected.clone()];
        let start = selected.end - words.trim_start().len();
        let answer = words.trim().to_owned();
        let place = gaps_in(&text[..start]);
        match answer.is_empty() {
            true => self.insert(GAP, Some(start)),
            false => text.replace_range(start..start + answer.len(), GAP),
        }
        self.pad(place);
        self.rows.insert(place, Row::saying(answer));
        self.follow_gaps();
    }

    /// Gives a question with gaps a row for each `___`. A row that has an answer is never dropped.
    pub fn follow_gaps(&mut self) {
        if self.kind != Kind::Gaps {
            return;
        }
        let count = gaps_in(&self.prompt.text) + gaps_in(&self.prompt.code);
        let count = count.clamp(1, MAX_PARTS);
        while self.rows.len() > count && self.rows.pop_if(|row| row.is_empty()).is_some() {}
        self.pad(count);
    }

    /// Whole questions that look like this unfinished one, the likest first, for a preview.
    pub fn stand_ins(&self) -> [Self; 2] {
        let mut keyed = self.clone();
        keyed.rows.iter_mut().for_each(|row| row.is_right = true);
        let prompt_alone = Self {
            prompt: self.prompt.clone(),
            rows: vec![Row::saying("?")],
            ..Self::bare(Kind::Typed)
        };
        [keyed, prompt_alone]
    }

    /// The prompt, and then both sides of every row.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        let sides = self.rows.iter().flat_map(|row| [&row.item, &row.partner]);
        [&self.prompt].into_iter().chain(sides)
    }

    /// The same, to be changed.
    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        let rows = self.rows.iter_mut();
        let sides = rows.flat_map(|row| [&mut row.item, &mut row.partner]);
        [&mut self.prompt].into_iter().chain(sides)
    }

    /// Every text in it, for a search.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let rows = self.rows.iter();
        let rows =
            rows.flat_map(|row| [&row.item.text, &row.partner.text, &row.remark, &row.words]);
        let prompt = &self.prompt;
        let own = [
            &prompt.text,
            &prompt.code,
            &prompt.description,
            &self.explanation,
        ];
        let source = self.left_out.iter().map(|it| &it.text);
        own.into_iter()
            .chain(rows)
            .chain(source)
            .map(String::as_str)
    }
}
