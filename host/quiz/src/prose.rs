//! Finds the structure in a question's texts: lines, lists, tables, code, formulas and gaps.

use parlour_protocol::quiz::Question;
use unicode_bidi::{Direction, get_base_direction};

/// How a gap is written.
pub(crate) const GAP: &str = "___";

/// No more bytes of one text are shown. A pack's texts are shorter; a plugin's may be of any length.
const MAX_TEXT: usize = 40_000;

/// A part of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Span<'a> {
    Words(&'a str),
    /// Its LaTeX. A gap within it also follows it, as a span of its own.
    Formula(&'a str),
    Gap,
}

pub(crate) type Line<'a> = Vec<Span<'a>>;

#[derive(Debug, PartialEq)]
pub(crate) enum Block<'a> {
    Line(Line<'a>),
    /// One of a list: its bullet or number, how many spaces stand before that, and the rest.
    Item {
        marker: &'a str,
        indent: usize,
        line: Line<'a>,
    },
    /// Rows of cells.
    Table(Vec<Vec<Line<'a>>>),
    Code(&'a str),
}

/// The blocks of one of the question's texts. Without `has_gaps`, `___` is only itself.
pub(crate) fn blocks<'a>(text: &'a str, question: &Question, has_gaps: bool) -> Vec<Block<'a>> {
    let mut rest = &text[..text.floor_char_boundary(MAX_TEXT)];
    let has_lines = rest.contains('\n');
    let spans = |line| spans(line, &question.formulas, has_gaps);
    let mut blocks = Vec::new();
    while !rest.is_empty() {
        let (block, length) = if let Some(code) = leading_code(rest, &question.code_blocks) {
            (Block::Code(code), code.len())
        } else if let Some(table) = leading_table(rest, spans) {
            table
        } else {
            let line = rest.split('\n').next().unwrap_or_default();
            let block = match marker(line).filter(|_| has_lines) {
                Some((marker, words)) => Block::Item {
                    marker,
                    indent: line.len() - line.trim_start().len(),
                    line: spans(words),
                },
                None => Block::Line(spans(line)),
            };
            (block, line.len())
        };
        blocks.push(block);
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    blocks
}

/// The longest block of code that is the first whole lines of `text`.
fn leading_code<'a>(text: &'a str, code_blocks: &[String]) -> Option<&'a str> {
    let indent = text.len() - text.trim_start_matches([' ', '\t']).len();
    let ends = code_blocks.iter().filter_map(|code| {
        let code = code.trim();
        let after = text[indent..].strip_prefix(code)?;
        let is_whole = !code.is_empty() && (after.is_empty() || after.starts_with('\n'));
        is_whole.then_some(indent + code.len())
    });
    ends.max().map(|end| &text[..end])
}

/// The table that the first lines of `text` make, if at least two do, and its length in bytes.
fn leading_table<'a>(
    text: &'a str,
    spans: impl Fn(&'a str) -> Line<'a>,
) -> Option<(Block<'a>, usize)> {
    let mut rows = Vec::new();
    let mut length = 0;
    for line in text.split('\n') {
        let is_rule = line.contains("--") && line.chars().all(|it| "|-: ".contains(it));
        if !is_rule || rows.len() != 1 {
            let row = cells(spans(line));
            if row.len() < 2 {
                break;
            }
            rows.push(row);
        }
        length += line.len() + 1;
    }
    // Markdown has bars at both ends of each row too.
    if rows
        .iter()
        .all(|row| row.len() > 2 && row[0].is_empty() && row[row.len() - 1].is_empty())
    {
        for row in &mut rows {
            row.pop();
            row.remove(0);
        }
    }
    (rows.len() > 1).then(|| (Block::Table(rows), length - 1))
}

/// Splits a line at each `|` that stands by itself, outside formulas.
fn cells(line: Line) -> Vec<Line> {
    let mut cells = vec![Line::new()];
    let last = line.len().saturating_sub(1);
    for (place, span) in line.into_iter().enumerate() {
        let Span::Words(words) = span else {
            cells
                .last_mut()
                .into_iter()
                .for_each(|cell| cell.push(span));
            continue;
        };
        let stands_alone = |at: &usize| {
            (words[..*at].ends_with(' ') || *at == 0 && place == 0)
                && (words[at + 1..].starts_with(' ') || at + 1 == words.len() && place == last)
        };
        let bars = words
            .match_indices('|')
            .map(|(at, _)| at)
            .filter(stands_alone);
        let mut start = 0;
        for end in bars.chain([words.len()]) {
            let mut piece = &words[start..end];
            if start > 0 {
                cells.push(Line::new());
                piece = piece.trim_start();
            }
            if end < words.len() {
                piece = piece.trim_end();
            }
            if let Some(cell) = cells.last_mut().filter(|_| !piece.is_empty()) {
                cell.push(Span::Words(piece));
            }
            start = end + 1;
        }
    }
    cells
}

/// The bullet, or the number or letter with its stop or bracket, and what follows it.
fn marker(line: &str) -> Option<(&str, &str)> {
    let (marker, rest) = line.trim_start().split_once(' ')?;
    let is_count = |name: &str| {
        let is_short = (1..=4).contains(&name.len());
        let is_number = name
            .chars()
            .all(|it| it.is_ascii_digit() || "ivxIVX".contains(it));
        is_short
            && (is_number || name.chars().count() == 1 && name.chars().all(char::is_alphabetic))
    };
    let is_marker = ["•", "◦", "-", "*"].contains(&marker)
        || marker.strip_suffix(['.', ')']).is_some_and(is_count);
    is_marker.then(|| (marker, rest.trim_start()))
}

fn spans<'a>(line: &'a str, formulas: &[String], has_gaps: bool) -> Line<'a> {
    let mut spans = Line::new();
    let mut done = 0;
    for (at, _) in line.match_indices('$') {
        if at < done {
            continue;
        }
        let rest = &line[at + 1..];
        let closes = |source: &&String| {
            rest.strip_prefix(source.as_str())
                .is_some_and(|after| after.starts_with('$'))
        };
        let longest = formulas.iter().filter(closes).map(String::len).max();
        let Some(length) = longest else {
            continue;
        };
        let source = &rest[..length];
        spans.extend(words_and_gaps(&line[done..at], has_gaps));
        spans.push(Span::Formula(source));
        spans.extend(source.matches(GAP).filter(|_| has_gaps).map(|_| Span::Gap));
        done = at + length + 2;
    }
    spans.extend(words_and_gaps(&line[done..], has_gaps));
    spans
}

/// The LaTeX of a typed answer or a gap's word that is one formula and nothing else. These texts
/// keep their delimiters, and are not among a question's formulas.
pub(crate) fn lone_formula<'a>(text: &'a str, question: &Question) -> Option<&'a str> {
    let delimiters = [("\\(", "\\)"), ("\\[", "\\]"), ("$$", "$$"), ("$", "$")];
    let source = delimiters.into_iter().find_map(|(open, close)| {
        let source = text.strip_prefix(open)?.strip_suffix(close)?;
        (!source.contains(close)).then_some(source.trim())
    })?;
    // In a question on the shell or on regular expressions, the signs are the answer.
    let is_code = question.code.is_some() || !question.code_blocks.is_empty();
    let is_mathematics = !question.formulas.is_empty()
        || looks_like_mathematics(text, source) && !is_about_notation(&question.prompt);
    (!is_code && is_mathematics && source.contains(char::is_alphanumeric)).then_some(source)
}

/// `$Date$` is a word between two signs, and `\(a.b\)` a regular expression.
fn looks_like_mathematics(text: &str, source: &str) -> bool {
    let is_word = source.len() > 2 && source.chars().all(char::is_alphabetic);
    let is_pattern = text.starts_with('\\')
        && (source.contains(['*', '|', '[', '?'])
            || source.contains('.') && source.parse::<f64>().is_err());
    !is_word && !is_pattern
}

/// In a question on how to write something, the delimiters are part of the answer.
fn is_about_notation(prompt: &str) -> bool {
    let names = [
        "latex", "tex", "mathjax", "markdown", "regex", "regexp", "grep", "sed", "shell", "bash",
    ];
    let prompt = prompt.to_lowercase();
    let mut words = prompt.split(|it: char| !it.is_alphabetic());
    words.any(|word| names.contains(&word)) || prompt.contains("regular expression")
}

pub(crate) fn words_and_gaps(text: &str, has_gaps: bool) -> Line<'_> {
    let pieces = text.splitn(if has_gaps { usize::MAX } else { 1 }, GAP);
    let spans = pieces.flat_map(|words| [Span::Gap, Span::Words(words)]);
    spans
        .skip(1)
        .filter(|span| *span != Span::Words(""))
        .collect()
}

/// Whether a text runs from right to left, unless it has no letters. An Arabic sentence may well
/// start with a Latin name, and an English one quote a Hebrew word, so the words are counted.
pub(crate) fn is_right_to_left(text: &str) -> Option<bool> {
    let mut first = None;
    let mut balance = 0;
    for word in text.split_whitespace() {
        let vote = match get_base_direction(word) {
            Direction::Rtl => 1,
            Direction::Ltr => -1,
            Direction::Mixed => continue,
        };
        first.get_or_insert(vote);
        balance += vote;
    }
    first.map(|first| first > 0 || balance >= 0)
}

#[cfg(test)]
mod tests {
    use super::Span::{Formula, Gap, Words};
    use super::*;
    use parlour_protocol::Rng;

    fn question(formulas: &[&str], code: &[&str]) -> Question {
        let mut question = Question::default();
        question.formulas = formulas.iter().map(|&it| it.into()).collect();
        question.code_blocks = code.iter().map(|&it| it.into()).collect();
        question
    }

    #[test]
    fn only_listed_formulas_are_formulas() {
        assert_eq!(
            blocks("$5 or $6 for $x$?", &question(&["x"], &[]), false),
            [Block::Line(vec![
                Words("$5 or $6 for "),
                Formula("x"),
                Words("?")
            ])]
        );
    }

    #[test]
    fn neighbouring_rows_are_a_table_and_a_bar_in_a_formula_is_no_edge() {
        let table = Block::Table(vec![
            vec![vec![], vec![Formula("a | b")]],
            vec![vec![Words("x")], vec![Gap]],
        ]);
        let question = question(&["a | b"], &[]);
        let plain = blocks("| $a | b$\nx | ___\nWhy?", &question, true);
        assert_eq!(plain, [table, Block::Line(vec![Words("Why?")])]);
        let markdown = blocks("| | $a | b$ |\n|--|--|\n| x | ___ |", &question, true);
        assert_eq!(markdown, plain[..1]);
        for text in ["Is a | b true?", "a || b\nc || d", "|x| = 1\n|y| = 2"] {
            let found = blocks(text, &question, false);
            assert!(
                found.iter().all(|it| matches!(it, Block::Line(_))),
                "{text}"
            );
        }
    }

    #[test]
    fn code_is_whole_lines_and_nothing_in_it_is_a_list_or_a_table() {
        let code = "- a | b\n  - c | d";
        let text = format!("This:\n{code}\n1. or x");
        let item = Block::Item {
            marker: "1.",
            indent: 0,
            line: vec![Words("or x")],
        };
        assert_eq!(
            blocks(&text, &question(&[], &[code, "This", "x"]), false),
            [Block::Line(vec![Words("This:")]), Block::Code(code), item]
        );
    }

    #[test]
    fn a_text_s_direction_is_that_of_its_sentence() {
        assert_eq!(is_right_to_left("HTML چیست؟"), Some(true));
        assert_eq!(is_right_to_left("What does שלום mean?"), Some(false));
        assert_eq!(is_right_to_left("12 + 5"), None);
    }

    #[test]
    fn any_text_keeps_each_of_its_gaps() {
        let pieces = [
            "$", "x", "___", "|", " | ", "\n", " ", "--", "1. ", "ż", "$x___$", "\t",
        ];
        let question = question(&["x", "x___", ""], &["x", "ż\nx", " "]);
        let gaps = |line: &Line| line.iter().filter(|span| **span == Gap).count();
        let mut rng = Rng::new(1);
        for _ in 0..5000 {
            let text: String = (0..rng.below(14)).map(|_| pieces[rng.below(12)]).collect();
            let found = blocks(&text, &question, true)
                .into_iter()
                .map(|block| match block {
                    Block::Line(line) | Block::Item { line, .. } => gaps(&line),
                    Block::Table(rows) => rows.iter().flatten().map(gaps).sum(),
                    Block::Code(code) => code.matches(GAP).count(),
                });
            assert_eq!(found.sum::<usize>(), text.matches(GAP).count(), "{text:?}");
        }
    }
}
