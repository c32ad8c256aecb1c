//! One line of text being edited: a caret, a selection and an input method's unfinished text.

use super::{Clipboard, Modifiers};
use parlour_protocol::Key;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// A field holds no more bytes than this.
const MAX_LENGTH: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Editor {
    pub text: String,
    /// Byte offsets; the selection lies between the two.
    pub caret: usize,
    pub anchor: usize,
    pub preedit: String,
}

/// Text as one line: breaks and tabs become spaces, and other control characters go.
fn one_line(text: &str) -> String {
    let text = text[..text.floor_char_boundary(MAX_LENGTH)].trim_end_matches(['\r', '\n']);
    let spaced = text.chars().map(|c| {
        if matches!(c, '\n' | '\t' | '\u{2028}' | '\u{2029}') {
            ' '
        } else {
            c
        }
    });
    spaced.filter(|c| !c.is_control()).collect()
}

impl Editor {
    /// With the caret at the end.
    pub fn new(text: &str) -> Self {
        let text = one_line(text);
        Self {
            caret: text.len(),
            anchor: text.len(),
            text,
            preedit: String::new(),
        }
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// The text as it is drawn, with the unfinished text at the caret.
    pub fn shown(&self) -> String {
        [
            &self.text[..self.caret],
            &self.preedit,
            &self.text[self.caret..],
        ]
        .concat()
    }

    /// Types over the selection.
    pub fn insert(&mut self, text: &str) {
        let selection = self.selection();
        let text = one_line(text);
        let room = MAX_LENGTH.saturating_sub(self.text.len() - selection.len());
        let text = &text[..text.floor_char_boundary(room)];
        self.text.replace_range(selection.clone(), text);
        self.move_to(selection.start + text.len(), false);
        self.preedit.clear();
    }

    pub fn compose(&mut self, text: &str) {
        if !text.is_empty() {
            self.insert("");
        }
        self.preedit = one_line(text);
    }

    pub fn move_to(&mut self, offset: usize, select: bool) {
        self.caret = self.text.floor_char_boundary(offset);
        if !select {
            self.anchor = self.caret;
        }
    }

    pub fn select_all(&mut self) {
        self.anchor = 0;
        self.caret = self.text.len();
    }

    pub fn select_word(&mut self) {
        let mut words = self.text.split_word_bound_indices();
        if let Some((start, word)) = words.rfind(|(start, _)| *start <= self.caret) {
            self.anchor = start;
            self.caret = start + word.len();
        }
    }

    fn before(&self, by_word: bool) -> usize {
        let text = &self.text[..self.caret];
        let step = if by_word {
            text.unicode_word_indices().next_back()
        } else {
            text.grapheme_indices(true).next_back()
        };
        step.map_or(0, |(start, _)| start)
    }

    fn after(&self, by_word: bool) -> usize {
        let text = &self.text[self.caret..];
        let step = if by_word {
            text.unicode_word_indices().next()
        } else {
            text.grapheme_indices(true).next()
        };
        self.caret + step.map_or(text.len(), |(start, piece)| start + piece.len())
    }

    pub fn key(
        &mut self,
        key: Key,
        Modifiers { shift, ctrl, alt }: Modifiers,
        clipboard: &mut dyn Clipboard,
    ) {
        let selection = self.selection();
        // Ctrl with Alt is AltGr, which types.
        let command = ctrl && !alt;
        match key {
            _ if !self.preedit.is_empty() => {}
            Key::Left if !shift && !selection.is_empty() => self.move_to(selection.start, false),
            Key::Right if !shift && !selection.is_empty() => self.move_to(selection.end, false),
            Key::Left => self.move_to(self.before(ctrl), shift),
            Key::Right => self.move_to(self.after(ctrl), shift),
            Key::Home => self.move_to(0, shift),
            Key::End => self.move_to(self.text.len(), shift),
            Key::Backspace | Key::Delete => {
                if selection.is_empty() {
                    self.anchor = if key == Key::Backspace {
                        self.before(ctrl)
                    } else {
                        self.after(ctrl)
                    };
                }
                self.insert("");
            }
            Key::Char('a') if command => self.select_all(),
            Key::Char(letter @ ('c' | 'x')) if command && !selection.is_empty() => {
                clipboard.set(&self.text[selection]);
                if letter == 'x' {
                    self.insert("");
                }
            }
            Key::Char('v') if command => clipboard
                .get()
                .into_iter()
                .for_each(|text| self.insert(&text)),
            _ => {}
        }
    }
}
