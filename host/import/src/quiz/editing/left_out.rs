//! A skipped question's source text, kept in comments above it until it is mended.

use super::form::{Form, LeftOut, Row};
use crate::quiz::draft::MOST_CHOICES;
use crate::{Cause, Error, text};
use parlour_protocol::quiz::Kind;

const FAULT: &str = "#! left out at line ";
const SOURCE: &str = "#|";
/// More of a source is no help in mending one question.
const MAX_CHARACTERS: usize = 20_000;

/// A block's text without these comments, and what they say.
pub fn take(block: &str) -> (String, Option<LeftOut>) {
    let header = block.find("\n[[question]]").map_or(0, |at| at + 1);
    let (above, rest) = block.split_at(header);
    let mut kept = String::new();
    let mut left_out = None::<LeftOut>;
    for line in above.lines() {
        if let Some(fault) = line.strip_prefix(FAULT).and_then(fault) {
            let text = String::new();
            left_out = Some(LeftOut { fault, text });
        } else if let Some((source, it)) = line.strip_prefix(SOURCE).zip(left_out.as_mut()) {
            it.text
                .extend([source.strip_prefix(' ').unwrap_or(source), "\n"]);
        } else {
            kept.extend([line, "\n"]);
        }
    }
    if let Some(left_out) = &mut left_out {
        left_out.text.pop();
    }
    (kept + rest, left_out)
}

fn fault(written: &str) -> Option<Error> {
    let (line, rest) = written.split_once(" (")?;
    let (key, detail) = rest.split_once(')')?;
    let cause = Cause::ALL.iter().find(|cause| cause.key() == key)?;
    Some(Error::new(*cause, detail.trim()).at(line.parse().ok()?))
}

/// The block's text with the comments above it.
pub fn put(block: &str, left_out: &LeftOut) -> String {
    let Error {
        line,
        cause,
        detail,
        ..
    } = &left_out.fault;
    let line = line.unwrap_or_default();
    let mut comments = format!(
        "\n{FAULT}{line} ({}) {}\n",
        cause.key(),
        text::collapse(detail)
    );
    for source in left_out.text.lines() {
        comments.extend([SOURCE, " ", source, "\n"]);
    }
    // TOML allows no control character in a comment.
    text::tidy(&mut comments);
    comments + block.trim_start()
}

impl Form {
    /// A start on mending a skipped question: its likeliest prompt, and what follows as choices.
    /// None of them is right, so it stays out of play until its author has looked at it.
    pub(super) fn left_out(fault: Error, source: &str) -> Self {
        let source: String = source.trim().chars().take(MAX_CHARACTERS).collect();
        let mut form = Self::bare(Kind::Choice);
        let is_markup = source.starts_with('<') || source.contains('{');
        let row = source.lines().last().filter(|it| it.contains('\t'));
        let lines = row.unwrap_or(&source).split(['\n', '\t']);
        let lines = lines.filter(|_| !is_markup).map(unlabelled);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let likeness = |&at: &usize| (lines[at].ends_with(text::QUESTION_MARKS), lines[at].len());
        if let Some(at) = (0..lines.len()).rev().max_by_key(likeness) {
            form.prompt.text = lines[at].into();
            let choices = lines[at + 1..].iter().take(MOST_CHOICES);
            form.rows = choices.copied().map(Row::saying).collect();
        }
        form.left_out = Some(LeftOut {
            fault,
            text: source,
        });
        form
    }
}

/// A line without its `12.` or `B)`.
fn unlabelled(line: &str) -> &str {
    let is_label = |word: &str| {
        let name = word.strip_suffix(['.', ')']).unwrap_or_default();
        name.chars().count() == 1 || name.parse::<u32>().is_ok()
    };
    match line.trim().split_once(' ') {
        Some((first, rest)) if is_label(first) => rest.trim(),
        _ => line.trim(),
    }
}
