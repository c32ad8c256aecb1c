//! Rows as people and programs type them, which a CSV reader would cut inside their quotes.

use std::borrow::Cow;

/// How many lines a text's habit is judged by.
const SAMPLE: usize = 50;
/// How many quotations one cell is searched for.
const MOST_QUOTATIONS: usize = 20;

/// `text` with no brackets round its rows, no space before a quoted cell, and the quotes within such
/// a cell doubled. Lines keep their numbers.
pub fn as_saved(text: &str, separator: u8) -> Cow<'_, str> {
    let separator = char::from(separator);
    let sample = || text.lines().filter(|it| !it.trim().is_empty()).take(SAMPLE);
    let are_tuples = sample().filter_map(inside_brackets).count() * 2 > sample().count();
    if !are_tuples && !text.contains(" \"") {
        return text.into();
    }
    let mut saved = String::with_capacity(text.len());
    let mut is_quoted = false;
    for line in text.lines() {
        let row = inside_brackets(line).filter(|_| are_tuples).unwrap_or(line);
        is_quoted = write_row(row, separator, is_quoted, &mut saved);
        saved.push('\n');
    }
    saved.into()
}

/// The cells in `("Wet?", "sea", 1),`.
fn inside_brackets(line: &str) -> Option<&str> {
    let line = line.trim().trim_end_matches([',', ';']);
    let inner = line.strip_prefix('(')?.strip_suffix(')')?;
    inner.contains('"').then(|| inner.trim())
}

/// Copies a row, which may start within a quoted cell, and says whether it ends within one.
fn write_row(row: &str, separator: char, mut is_quoted: bool, saved: &mut String) -> bool {
    let mut rest = row;
    loop {
        let padded = rest.trim_start_matches(' ').strip_prefix('"');
        let is_whole = |cell: &&str| {
            let after = closing(cell).map(|end| cell[end..].trim_start_matches(' '));
            after.is_some_and(|it| it.is_empty() || it.starts_with(separator))
        };
        if !is_quoted
            && let Some((inner, after)) = padded.and_then(|it| with_quotation(it, separator))
        {
            saved.extend(["\"", &inner.replace('"', "\"\""), "\""]);
            rest = after;
        } else if !is_quoted
            && let Some(cell) = rest.strip_prefix('"').or_else(|| padded.filter(is_whole))
        {
            saved.push('"');
            rest = cell;
            is_quoted = true;
        }
        let Some(start) = (if is_quoted { closing(rest) } else { Some(0) }) else {
            saved.push_str(rest);
            return true;
        };
        let Some(length) = rest[start..].find(separator) else {
            saved.push_str(rest);
            return false;
        };
        let (cell, after) = rest.split_at(start + length + 1);
        saved.push_str(cell);
        rest = after;
        is_quoted = false;
    }
}

/// The text of a cell such as `"Who wrote "Emma"?"`, given from after its first quote, and what follows it.
fn with_quotation(cell: &str, separator: char) -> Option<(&str, &str)> {
    let first = cell.find('"')?;
    let opens =
        cell[..first].ends_with([' ', '(']) && cell[first + 1..].starts_with(char::is_alphanumeric);
    // Every second quote is outside a quotation, and so could end the cell.
    let mut ends = cell
        .match_indices('"')
        .step_by(2)
        .skip(1)
        .take(MOST_QUOTATIONS);
    let is_last = |&(at, _): &(usize, &str)| {
        let after = cell[at + 1..].trim_start_matches(' ');
        after.is_empty() || after.starts_with(separator)
    };
    let (end, _) = opens.then(|| ends.find(is_last))??;
    Some((&cell[..end], &cell[end + 1..]))
}

/// Where the quote that closes `cell` ends. Two in a row close nothing.
fn closing(cell: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += cell[at..].find('"')? + 1;
        if !cell[at..].starts_with('"') {
            return Some(at);
        }
        at += 1;
    }
}
