//! JSON, GIFT and lists of true and false statements, which people type into a word processor too.

use super::block::Document;
use crate::Error;
use crate::quiz::pack::Pack;
use crate::quiz::{Options, moodle, table, tree};
use std::path::Path;

/// Reads the document as such a format, if it is in one.
pub fn read(
    document: &Document,
    folder: Option<&Path>,
    pack: &mut Pack,
) -> Option<Result<(), Error>> {
    let (text, paragraphs) = document.plain_text();
    let object = text.trim_start_matches(['[', ' ', '\n']).strip_prefix('{');
    let braced = text.split('{').skip(1);
    let answers = braced.filter(|it| it.trim_start().starts_with(['=', '~']));
    let mut outcome = if object.is_some_and(|it| it.trim_start().starts_with('"')) {
        let options = Options {
            folder,
            ..Options::default()
        };
        tree::read_json(&text, options, pack)
    } else if answers.count() * 20 > document.blocks.len() {
        moodle::read_gift(&text, folder, None, pack)
    } else if document.sheets.is_empty() && table::is_statements(&text) {
        table::read_text(&text, folder, None, pack)
    } else {
        return None;
    };
    // A stated reading is of a document's tables, and these are none.
    pack.has_columns = false;
    let paragraph = |line: usize| *paragraphs.get(line.wrapping_sub(1)).unwrap_or(&line);
    let faults = pack.skipped.iter_mut().chain(&mut pack.warnings);
    for fault in faults.chain(outcome.as_mut().err()) {
        fault.line = fault.line.map(paragraph);
    }
    for entry in &mut pack.questions {
        entry.line = paragraph(entry.line);
    }
    Some(outcome)
}
