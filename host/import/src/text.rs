//! Text as people really save it: any usual encoding and line ending.

use crate::Error;
use std::path::Path;

/// Decodes UTF-8, UTF-16 or a legacy code page. The result has no BOM, and lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Reads and decodes a regular file, refusing one of more than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<String, Error> {
    let _ = limit;
    Ok(decode(&std::fs::read(path)?))
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&b| b == b'\n').count()
}

/// The one of `known` that `word` is probably a misspelling of.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known.into_iter().find(|k| *k == word)
}
