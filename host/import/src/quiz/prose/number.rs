//! The number that a question starts with.

use super::words::{self, Hint};
use crate::text::QUESTION_MARKS;

/// How sure it is that a line starts with a question's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// "Question 12".
    Named,
    /// "12." or "12)".
    Closed(char),
    /// After a word that is not known, as in "Windows 10:".
    AfterWord,
    /// "12 Who" or "12.1914 saw", which only their neighbours can tell from a quantity.
    Open,
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: usize,
    pub form: Form,
    /// Where the text after it starts.
    pub body: usize,
}

impl Number {
    pub fn of(text: &str) -> Option<Self> {
        let near = &text[..text.floor_char_boundary(40)];
        let (before, rest) = text.split_at(near.find(|c: char| c.is_ascii_digit())?);
        let word = before.trim_matches(|c: char| !c.is_alphabetic());
        let (hints, unknown) = words::phrase(word);
        let is_named = hints.is_only(Hint::Prompt) && unknown.is_empty();
        if !is_named && (word.contains(' ') || (word.is_empty() && !"(（[【#№".contains(before)))
        {
            return None;
        }
        let (mut value, mut after) = digits(rest)?;
        // Of "2.14." the last part counts.
        if let Some((part, rest)) = after.strip_prefix('.').and_then(digits)
            && (is_named || rest.starts_with(". ") || rest.starts_with(") "))
        {
            value = part;
            after = rest;
        }
        let after = after.trim_start_matches(['题', '題', '問']);
        let unspaced = after.trim_start_matches(' ');
        let close = unspaced
            .chars()
            .next()
            .filter(|&c| ".．)）]】:：、\t".contains(c));
        let dashed = unspaced.strip_prefix(['-', '–', '—', '/']);
        let dashed = dashed.filter(|rest| !rest.trim_start().starts_with(|c: char| c.is_numeric()));
        let is_sentence = |rest: &&str| {
            rest.trim_start().starts_with(char::is_uppercase) && rest.contains(QUESTION_MARKS)
        };
        let after_comma = unspaced.strip_prefix(',').filter(is_sentence);
        let body = close
            .map(|c| &unspaced[c.len_utf8()..])
            .or(dashed)
            .or(after_comma);
        let form = match body {
            _ if is_named && !after.starts_with(char::is_alphanumeric) => Form::Named,
            _ if !word.is_empty() && (body.is_some() || after.is_empty()) => Form::AfterWord,
            _ if !word.is_empty() => return None,
            Some(body) if close != Some('、') && body.starts_with(|c: char| c.is_ascii_digit()) => {
                Form::Open
            }
            Some(body) if dashed.is_some() && body.starts_with(char::is_lowercase) => Form::Open,
            Some(_) => Form::Closed(close.unwrap_or('-')),
            None if before == "№" && after.starts_with(' ') => Form::Closed('№'),
            None if unspaced.is_empty() => Form::Open,
            None if unspaced.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase()) => {
                Form::Open
            }
            None => return None,
        };
        let body = body.unwrap_or(unspaced);
        let body = body
            .strip_prefix("- ")
            .or(body.strip_prefix(") "))
            .or(body
                .strip_prefix('-')
                .filter(|it| it.starts_with(|c: char| c.is_uppercase() || c == '¿')))
            .unwrap_or(body);
        Some(Self {
            value,
            form,
            body: text.len() - body.trim_start().len(),
        })
    }
}

/// The number that `text` starts with, and what follows it.
pub fn digits(text: &str) -> Option<(usize, &str)> {
    let length = text.bytes().take(7).take_while(u8::is_ascii_digit).count();
    let value = text[..length].parse().ok().filter(|_| length < 7)?;
    Some((value, &text[length..]))
}
