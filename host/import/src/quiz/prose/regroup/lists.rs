//! Choices that share a line, with commas or the like between them.

use crate::quiz::markup::styled::Styled;
use crate::quiz::prose::block::{Block, Kind};
use crate::quiz::prose::label::{Start, places_of};
use crate::quiz::prose::words::{self, Hint};

/// The choices in "Options: Mars, Venus, Earth", each as an item of a list.
pub fn listed_choices(block: &Block) -> Option<Vec<Block>> {
    let text = Some(&block.styled.text).filter(|it| it.contains([':', '：']))?;
    let (hints, rest) = words::phrase(text);
    let list = rest
        .strip_prefix([':', '：'])
        .filter(|_| hints.is_only(Hint::Choice))?;
    let sign = ["|", ";", ", "]
        .into_iter()
        .find(|sign| list.split(sign).count() > 2)?;
    if block.kind != Kind::Text || Start::of(&list.trim().into()).label.is_some() {
        return None;
    }
    let mut start = text.len() - list.len();
    let item = |choice: &str| {
        let mut styled = Styled::from("• ");
        styled.append(&block.styled.slice(start..start + choice.len()));
        start += choice.len() + sign.len();
        Block {
            styled,
            after_gap: false,
            ..*block
        }
    };
    Some(list.split(sign).take(20).map(item).collect())
}

/// Takes off the commas or the like between the parts of one line, which are `lines[first..]`.
/// A lone letter after the last of them gets a line of its own, as it may be the key.
pub fn undelimit(lines: &mut Vec<Block>, first: usize) {
    let [parts @ .., last] = &mut lines[first..] else {
        return;
    };
    let separates = |sign: &char| parts.iter().all(|it| it.styled.text.ends_with(*sign));
    let Some(sign) = [',', ';', '|'].into_iter().find(separates) else {
        return;
    };
    if parts.len() < 3 || last.styled.text.ends_with(sign) {
        return;
    }
    for part in parts.iter_mut() {
        part.styled = part.styled.slice(0..part.styled.text.len() - 1);
    }
    let text = &last.styled.text;
    let is_label = |word: &str| {
        word.parse()
            .is_ok_and(|letter| places_of(letter).next().is_some())
    };
    // "Vitamins A, C" is one choice.
    let is_key = |(choice, rest): &(&str, &str)| {
        let last_word = choice.rsplit(' ').next().unwrap_or_default();
        is_label(rest.trim())
            && !(is_label(last_word) && last_word.starts_with(char::is_alphabetic))
            && !parts[1..].iter().any(|it| it.styled.text.contains(sign))
    };
    if let Some(end) = text
        .rsplit_once(sign)
        .filter(is_key)
        .map(|(choice, _)| choice.len())
    {
        let key = Block {
            styled: last.styled.slice(end + 1..text.len()),
            ..*last
        };
        last.styled = last.styled.slice(0..end);
        lines.push(key);
    }
}
