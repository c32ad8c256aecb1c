//! Text as people really save it: any usual encoding and line ending.

use crate::{Error, paths};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::path::Path;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// What ends a question, in the scripts that have a sign for it.
pub(crate) const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

/// Decodes UTF-8, UTF-16 or a legacy code page. The result has no BOM, and lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    decode_with_guess(bytes).0
}

/// As [`decode`], with the name of the encoding if that had to be guessed.
pub(crate) fn decode_with_guess(bytes: &[u8]) -> (String, Option<&'static str>) {
    let (mut text, guess) = characters(bytes);
    if text.contains('\r') {
        text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
    }
    if text.contains('\u{feff}') {
        text = text.replace('\u{feff}', "");
    }
    // DOS tools end a file with Ctrl+Z.
    text.truncate(text.trim_end_matches(['\u{1a}', '\0']).len());
    (text, guess)
}

/// The detector tells code pages apart. What comes before it is what it does not know of.
fn characters(bytes: &[u8]) -> (String, Option<&'static str>) {
    let with = |encoding: &'static Encoding| encoding.decode(bytes).0.into_owned();
    if let Some(text) = utf32(bytes) {
        return (text, None);
    }
    let is_utf8 = || std::str::from_utf8(bytes).is_ok().then_some(UTF_8);
    if let Some(encoding) = utf16(bytes).or_else(is_utf8).or_else(|| declared(bytes)) {
        return (with(encoding), None);
    }
    if let Some(text) = mostly_utf8(bytes) {
        return (text, Some("UTF-8 mixed with windows-1252"));
    }
    let encoding = detect(bytes);
    (with(encoding), Some(encoding.name()))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE: usize = 32 << 10;
    const FEW_LETTERS: usize = 12;
    // Only words with a letter beyond ASCII tell anything, and an embedded picture has none.
    let words = bytes.split_inclusive(|byte| b"\n <>".contains(byte));
    let telling = words.filter(|word| !word.is_ascii());
    let sample: Vec<u8> = telling.flatten().take(SAMPLE).copied().collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let best = detector.guess(None, Utf8Detection::Deny);
    // A few accents fit many code pages, so a rare one needs more evidence.
    let is_usual = ["windows-1250", "windows-1251", "ISO-8859-2"].contains(&best.name());
    let has_few = sample.iter().filter(|byte| !byte.is_ascii()).count() < FEW_LETTERS;
    detector.guess((has_few && !is_usual).then_some(b"fr"), Utf8Detection::Deny)
}

fn utf32(bytes: &[u8]) -> Option<String> {
    let (units, _) = bytes.as_chunks::<4>();
    let number = match units.first()? {
        [0xFF, 0xFE, 0, 0] => u32::from_le_bytes,
        [0, 0, 0xFE, 0xFF] => u32::from_be_bytes,
        _ => return None,
    };
    let letter = |&unit| char::from_u32(number(unit)).unwrap_or('\u{fffd}');
    Some(units.iter().map(letter).collect())
}

/// Without a BOM, UTF-16 shows in the zero bytes of its spaces, digits and Latin letters.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let zeros = |side: usize| {
        units
            .iter()
            .filter(|u| u[side] == 0 && u[1 - side] != 0)
            .count()
    };
    let first = zeros(0);
    let second = zeros(1);
    match units.first()? {
        [0xFF, 0xFE] => Some(UTF_16LE),
        [0xFE, 0xFF] => Some(UTF_16BE),
        _ if second > units.len() / 16 + first * 4 => Some(UTF_16LE),
        _ if first > units.len() / 16 + second * 4 => Some(UTF_16BE),
        _ => None,
    }
}

/// The legacy encoding that an XML declaration names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = bytes.strip_prefix(b"<?xml")?;
    let head = String::from_utf8_lossy(&head[..head.len().min(100)]);
    let label = head.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
    Some(encoding).filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// UTF-8 into which a few legacy characters were pasted.
fn mostly_utf8(bytes: &[u8]) -> Option<String> {
    let mut good = 0;
    let mut bad = 0;
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        bad += chunk.invalid().len();
    }
    (good > bad || bytes.starts_with(b"\xEF\xBB\xBF")).then(|| {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
        text
    })
}

/// Reads and decodes a regular file, refusing one of more than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<String, Error> {
    Ok(decode(&paths::read(path, limit)?))
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// Where each line starts, for many look-ups in one text.
pub(crate) struct Lines {
    ends: Vec<u32>,
    first: usize,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        Self::starting_at(text, 1)
    }

    /// For a part of a file that starts on line `first`.
    pub fn starting_at(text: &str, first: usize) -> Self {
        Self {
            ends: text.match_indices('\n').map(|(at, _)| at as u32).collect(),
            first,
        }
    }

    pub fn at(&self, offset: usize) -> usize {
        self.first + self.ends.partition_point(|&end| (end as usize) < offset)
    }
}

/// The one of `known` that `word` is probably a misspelling of.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let scored = known
        .into_iter()
        .map(|name| (strsim::levenshtein(&word, name), name));
    let (distance, name) = scored.min_by_key(|&(distance, _)| distance)?;
    (distance <= (word.chars().count() / 2).min(2)).then_some(name)
}

/// The words of `text`, one space apart.
pub(crate) fn collapse(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !out.is_empty() {
            out.push(' ');
        }
        out.push_str(word);
    }
    out
}

/// `text` after `prefix`, whatever the case of its ASCII letters.
pub(crate) fn strip_prefix_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Makes texts that look the same be the same: macOS writes `ó` as `o` and an accent, and exports
/// leave no-break spaces and control characters behind.
pub(crate) fn tidy(text: &mut String) {
    let stray = |c: char| c.is_control() && c != '\n' && c != '\t';
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
    if !is_plain && (text.contains(|c| stray(c) || c == '\u{a0}') || !is_nfc(text)) {
        *text = text
            .nfc()
            .filter(|&c| !stray(c))
            .map(|c| if c == '\u{a0}' { ' ' } else { c })
            .collect();
    }
}
