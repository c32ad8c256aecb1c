//! Text that is being edited: a caret, a selection and an input method's unfinished text.
//! It knows nothing of how the text looks.

use super::history::{Change, History, Manner};
use std::borrow::Cow;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// The most bytes in a field of one line, and in one of several.
const MAX_LINE: usize = 4096;
const MAX_TEXT: usize = 8 << 20;

/// What is shown for each character of a secret.
const MASK: &str = "•";

/// A place between two characters.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Caret {
    /// In bytes.
    pub offset: usize,
    /// Where a line wraps, one offset both ends a row and starts the next.
    pub ends_row: bool,
}

impl From<usize> for Caret {
    fn from(offset: usize) -> Self {
        Self {
            offset,
            ends_row: false,
        }
    }
}

/// What the caret steps over, or a click selects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    Character,
    Word,
    Paragraph,
}

#[derive(Debug, Default)]
pub(crate) struct Editor {
    text: String,
    /// What was typed, if `text` is only its mask. Nothing can then draw, copy or read it out.
    secret: Option<String>,
    has_lines: bool,
    /// The selection lies between the two.
    caret: Caret,
    anchor: usize,
    preedit: String,
    history: History,
    /// Counts the changes to the text.
    edition: u64,
}

/// Without control characters, and with every kind of line break as `\n`, or in one line as a space.
fn tidy(text: &str, has_lines: bool) -> String {
    let text = match has_lines {
        true => &text[..text.floor_char_boundary(MAX_TEXT)],
        false => text[..text.floor_char_boundary(MAX_LINE)].trim_end_matches(['\r', '\n']),
    };
    let mut tidied = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        match letter {
            '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                tidied.push(if has_lines { '\n' } else { ' ' })
            }
            '\t' => tidied.push(if has_lines { '\t' } else { ' ' }),
            _ if letter.is_control() => {}
            _ => tidied.push(letter),
        }
    }
    tidied
}

/// The text between the line breaks on either side of an offset.
pub(super) fn paragraph(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let end = text[offset..]
        .find('\n')
        .map_or(text.len(), |at| offset + at);
    start..end
}

impl Editor {
    /// With the caret at the end, and nothing to undo.
    pub fn new(text: &str, has_lines: bool) -> Self {
        let text = tidy(text, has_lines);
        Self {
            caret: text.len().into(),
            anchor: text.len(),
            text,
            has_lines,
            ..Self::default()
        }
    }

    /// The same for one line that is masked, and has no undo.
    pub fn secret(text: &str) -> Self {
        let mut editor = Self {
            secret: Some(String::new()),
            ..Self::default()
        };
        editor.paste(text);
        editor
    }

    /// What was typed, for the scene's owner.
    pub fn content(&self) -> &str {
        self.secret.as_deref().unwrap_or(&self.text)
    }

    /// What is shown.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_secret(&self) -> bool {
        self.secret.is_some()
    }

    pub fn has_lines(&self) -> bool {
        self.has_lines
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn caret(&self) -> Caret {
        self.caret
    }

    pub fn anchor(&self) -> usize {
        self.anchor
    }

    pub fn preedit(&self) -> &str {
        &self.preedit
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.offset.min(self.anchor)..self.caret.offset.max(self.anchor)
    }

    /// The text as it is drawn, with the unfinished text at the caret.
    pub fn shown(&self) -> Cow<'_, str> {
        let (before, after) = self.text.split_at(self.caret.offset);
        match self.preedit.as_str() {
            "" => Cow::Borrowed(&self.text),
            preedit => [before, preedit, after].concat().into(),
        }
    }

    /// The caret in that text.
    pub fn shown_caret(&self) -> Caret {
        Caret {
            offset: self.caret.offset + self.preedit.len(),
            ..self.caret
        }
    }

    pub fn type_in(&mut self, text: &str) {
        self.replace(self.selection(), text, Manner::Typing);
    }

    pub fn paste(&mut self, text: &str) {
        self.replace(self.selection(), text, Manner::AtOnce);
    }

    /// Deletes the selection, or else one unit beside the caret.
    pub fn delete(&mut self, unit: Unit, forwards: bool) {
        let caret = self.caret.offset;
        match self.selection() {
            selection if !selection.is_empty() => self.paste(""),
            _ if forwards => self.replace(caret..self.after(unit), "", Manner::Deleting),
            _ => self.replace(self.before(unit)..caret, "", Manner::Deleting),
        }
    }

    pub fn compose(&mut self, text: &str) {
        if !text.is_empty() {
            self.type_in("");
        }
        self.preedit = tidy(text, false);
        if self.secret.is_some() {
            self.preedit = MASK.repeat(self.preedit.chars().count());
        }
    }

    fn replace(&mut self, range: Range<usize>, text: &str, manner: Manner) {
        if self.secret.is_some() {
            return self.replace_secret(range, text);
        }
        let most = if self.has_lines { MAX_TEXT } else { MAX_LINE };
        let room = most.saturating_sub(self.text.len() - range.len());
        let mut inserted = tidy(text, self.has_lines);
        inserted.truncate(inserted.floor_char_boundary(room));
        let selection = (self.anchor, self.caret.offset);
        self.anchor = range.start + inserted.len();
        self.caret = self.anchor.into();
        self.preedit.clear();
        if self.text[range.clone()] == inserted {
            return;
        }
        let removed = self.text[range.clone()].to_owned();
        self.text.replace_range(range.clone(), &inserted);
        self.edition += 1;
        let change = Change {
            at: range.start,
            removed,
            inserted,
            selection,
        };
        self.history.record(change, manner);
    }

    fn replace_secret(&mut self, range: Range<usize>, text: &str) {
        let mut letters: Vec<char> = self.content().chars().collect();
        let range = range.start / MASK.len()..range.end / MASK.len();
        let after = letters.len() - range.end;
        let room = MAX_LINE / MASK.len() - range.start - after;
        letters.splice(range, tidy(text, false).chars().take(room));
        self.text = MASK.repeat(letters.len());
        self.move_to((letters.len() - after) * MASK.len(), false);
        let typed = Some(letters.into_iter().collect());
        self.edition += u64::from(typed != self.secret);
        self.secret = typed;
    }

    pub fn undo(&mut self) {
        if let Some(change) = self.history.undo() {
            let inserted = change.at..change.at + change.inserted.len();
            self.text.replace_range(inserted, &change.removed);
            self.anchor = change.selection.0;
            self.caret = change.selection.1.into();
            self.edition += 1;
        }
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.history.redo() {
            let removed = change.at..change.at + change.removed.len();
            self.text.replace_range(removed, &change.inserted);
            self.anchor = change.at + change.inserted.len();
            self.caret = self.anchor.into();
            self.edition += 1;
        }
    }

    pub fn move_to(&mut self, caret: impl Into<Caret>, select: bool) {
        self.caret = caret.into();
        self.caret.offset = self.text.floor_char_boundary(self.caret.offset);
        if !select {
            self.anchor = self.caret.offset;
        }
        self.preedit.clear();
        self.history.end_run();
    }

    pub fn select(&mut self, anchor: usize, caret: impl Into<Caret>) {
        self.move_to(anchor, false);
        self.move_to(caret, true);
    }

    pub fn select_all(&mut self) {
        self.select(0, self.text.len());
    }

    /// The word or paragraph at an offset. For a character it is just that place.
    pub fn around(&self, offset: usize, unit: Unit) -> Range<usize> {
        let offset = self.text.floor_char_boundary(offset);
        let paragraph = paragraph(&self.text, offset);
        match unit {
            Unit::Character => offset..offset,
            Unit::Paragraph => paragraph,
            Unit::Word => {
                let words = self.text[paragraph.clone()].split_word_bound_indices();
                let mut words = words.map(|(at, word)| {
                    let start = paragraph.start + at;
                    start..start + word.len()
                });
                // A click on the second half of a word's last letter is just after the word.
                let is_word =
                    |word: &Range<usize>| self.text[word.clone()].contains(char::is_alphanumeric);
                let word = words.find(|word| {
                    word.end > offset
                        || word.end == offset && (is_word(word) || offset == paragraph.end)
                });
                word.unwrap_or(offset..offset)
            }
        }
    }

    /// Where the character or word before the caret starts.
    pub fn before(&self, unit: Unit) -> usize {
        let text = &self.text[..self.caret.offset];
        let step = match unit {
            Unit::Character => text.grapheme_indices(true).next_back(),
            _ => text.unicode_word_indices().next_back(),
        };
        step.map_or(0, |(start, _)| start)
    }

    /// Where the one after it ends.
    pub fn after(&self, unit: Unit) -> usize {
        let text = &self.text[self.caret.offset..];
        let step = match unit {
            Unit::Character => text.grapheme_indices(true).next(),
            _ => text.unicode_word_indices().next(),
        };
        self.caret.offset + step.map_or(text.len(), |(start, piece)| start + piece.len())
    }
}
