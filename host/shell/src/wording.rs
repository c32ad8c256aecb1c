//! Phrases about content that more than one part of the shell uses.

use parlour_content::error_text;
use parlour_content::library::{Cause, Error};
use parlour_protocol::quiz::Kind;
use parlour_protocol::{Text, tr};
use std::collections::BTreeMap;
use std::path::Path;

pub(crate) fn at_line(line: Option<usize>, reason: Text) -> Text {
    match line {
        Some(line) => tr!("content-at-line", line = line.to_string(), reason = reason),
        None => reason,
    }
}

pub(crate) fn in_file(file: &Path, error: &Error) -> Text {
    tr!(
        "content-in-file",
        file = name_of(file),
        reason = error_text(error)
    )
}

/// A fault of a reading that can be changed on screen, so with no word of the command line.
pub(crate) fn reading_fault(error: &Error) -> Text {
    let reason = match error.cause {
        Cause::CountsFrom => return tr!("columns-cause-base"),
        Cause::TwoReadings => return tr!("columns-cause-two-readings"),
        Cause::NotAQuiz | Cause::NoHeader | Cause::NoFields => return tr!("columns-cause-no-key"),
        Cause::NoChoices => return tr!("columns-cause-no-choices", name = &error.detail),
        Cause::AmbiguousKey => tr!("columns-cause-ambiguous", key = &error.detail),
        _ => error.reason_text(),
    };
    at_line(error.line, reason)
}

/// How to add content.
pub(crate) fn how_to_add(takes_drops: bool) -> Text {
    match takes_drops {
        true => tr!("content-drop-hint"),
        false => tr!("content-add-hint"),
    }
}

pub(crate) fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

pub(crate) fn cards_in(kinds: &BTreeMap<Kind, usize>) -> usize {
    kinds.get(&Kind::Card).copied().unwrap_or(0)
}

/// Cards are counted apart, since a game that keeps score does not ask them.
pub(crate) fn questions_and_cards(total: usize, cards: usize) -> Text {
    let first = tr!(
        "content-question-count",
        count = total.saturating_sub(cards)
    );
    let second = tr!("pack-card-count", count = cards);
    match cards {
        0 => first,
        _ if cards == total => second,
        _ => tr!("content-and", first = first, second = second),
    }
}
