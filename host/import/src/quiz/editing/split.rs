//! Cuts a pack's TOML into its heading and its questions, and joins them again.

use crate::keys;
use crate::quiz::native;
use toml_edit::{DocumentMut, Item};

pub(super) const HEADER: &str = "[[question]]";

pub(super) fn is_header(line: &str) -> bool {
    let signs = line.chars().filter(|sign| !" \t\"'".contains(*sign));
    signs.take(HEADER.len()).eq(HEADER.chars())
}

/// The heading, and each question with the comments above it. Joined, they are the text again,
/// unless it had its questions in a list or a title among them.
pub fn split(text: &str) -> (String, Vec<String>) {
    let (text, headers) = match headers(text) {
        Some(headers) => (text.to_owned(), headers),
        None => {
            let text = regular(text).unwrap_or_else(|| text.into());
            let headers = headers(&text).unwrap_or_else(|| {
                let lines = native::header_lines(&text);
                lines.map(|(offset, _)| offset).collect()
            });
            (text, headers)
        }
    };
    let starts = headers.iter().enumerate();
    let mut starts: Vec<_> = starts
        .map(|(place, &at)| start(&text[..at], place == 0))
        .collect();
    starts.push(text.len());
    let blocks = starts.windows(2).map(|it| text[it[0]..it[1]].to_owned());
    (text[..starts[0]].into(), blocks.collect())
}

/// A pack's text from its parts.
pub fn join<'a>(heading: &str, blocks: impl IntoIterator<Item = &'a str>) -> String {
    let mut text = heading.to_owned();
    for block in blocks {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text += block;
    }
    text
}

/// Where each header's line starts, if the text is sound and has nothing else among its questions.
fn headers(text: &str) -> Option<Vec<usize>> {
    let document = keys::parse(text).ok()?;
    let Some(questions) = document.get("question") else {
        return Some(Vec::new());
    };
    let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |end| end + 1);
    let tables = keys::tables("question", questions).ok()?;
    let starts: Vec<_> = tables.iter().map(|it| line_start(it.0)).collect();
    let first = *starts.first()?;
    let mut others = document.iter().filter(|it| &**it.0.get_ref() != "question");
    let is_regular = others.all(|(key, _)| key.span().start < first)
        && starts.iter().all(|&at| is_header(&text[at..]));
    is_regular.then_some(starts)
}

/// The same pack with a header for each question, and all else above them.
fn regular(text: &str) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let questions = match document.remove("question")?.into_table() {
        Ok(one) => Ok([one].into_iter().collect()),
        Err(Item::Value(list)) if list.as_array().is_some_and(|it| it.is_empty()) => {
            Ok(Default::default())
        }
        Err(several) => several.into_array_of_tables(),
    };
    for (mut key, item) in document.iter_mut().filter(|it| !it.1.is_value()) {
        key.fmt();
        item.make_value();
    }
    document.insert("question", Item::ArrayOfTables(questions.ok()?));
    Some(document.to_string())
}

/// The comments of a block that a blank line parts from its question, such as a section's heading.
pub fn loose_comments(block: &str) -> String {
    let is_comment = |line: &str| line.trim_start().starts_with('#');
    let paragraphs = block.split("\n\n").map(|it| it.trim_matches('\n'));
    let paragraphs: Vec<_> = paragraphs.collect();
    let is_loose = |it: &&&str| it.lines().all(is_comment);
    let above = paragraphs.iter().take_while(is_loose).count();
    let below = paragraphs[above..]
        .iter()
        .rev()
        .take_while(is_loose)
        .count();
    let loose = paragraphs[..above]
        .iter()
        .chain(&paragraphs[paragraphs.len() - below..]);
    loose
        .filter(|it| !it.is_empty())
        .flat_map(|it| ["\n", it, "\n"])
        .collect()
}

/// Where the comments start that end `above`. Those that a blank line parts from the first
/// question are about the pack.
fn start(above: &str, is_first: bool) -> usize {
    let mut start = above.len();
    for line in above.split_inclusive('\n').rev() {
        let words = line.trim();
        let ends_a_text = words.ends_with("\"\"\"") || words.ends_with("'''");
        if !words.is_empty() && (!words.starts_with('#') || ends_a_text) {
            break;
        }
        start -= line.len();
        if words.is_empty() && is_first {
            break;
        }
    }
    start
}
