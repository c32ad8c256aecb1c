//! The choice that one label, number or text names. A set of choices is a bit for each.

use crate::quiz::prose::label::{capital, label_at, look_alike, places_of};
use crate::quiz::prose::line::Line;

pub type Picks = u32;
/// Choices past this cannot be pointed at. A question with so many is refused anyway.
pub const MAX_CHOICES: usize = 16;

/// A choice, as an answer can name it.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub label: Option<&'a str>,
    pub text: &'a str,
}

impl<'a> Choice<'a> {
    pub fn on(line: &'a Line) -> Self {
        let label = line.start.label.as_ref();
        Self {
            label: label.map(|label| &line.text()[label.name.clone()]),
            text: line.body(),
        }
    }
}

/// The ways in which an answer can name a choice, in the order in which they are believed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Label,
    /// By a letter's place in its alphabet, which is not that of the labels.
    Place,
    Text,
    FromOne,
    FromZero,
}

pub const WAYS: [Way; 5] = [
    Way::Label,
    Way::Place,
    Way::Text,
    Way::FromOne,
    Way::FromZero,
];

/// The choice that one label or number names in this way, or none.
pub fn pick(name: &str, way: Way, choices: &[Choice]) -> Picks {
    let letter = name.parse::<char>().ok().filter(|c| !c.is_ascii_digit());
    let number = name.parse::<usize>().ok();
    let first = choices.first().and_then(|choice| choice.label);
    let is_counted = first == Some("1");
    let place = match way {
        Way::Label => {
            let exact = matching(choices, |it| {
                it.label
                    .is_some_and(|label| label.chars().map(capital).eq(name.chars().map(capital)))
            });
            let alike = || {
                matching(choices, |it| {
                    it.label.is_some_and(|label| {
                        label
                            .chars()
                            .map(look_alike)
                            .eq(name.chars().map(look_alike))
                    })
                })
            };
            let found = if exact == 0 { alike() } else { exact };
            return if found.count_ones() == 1 { found } else { 0 };
        }
        Way::Place => {
            let script = |text: &str| {
                text.chars()
                    .next()
                    .map(|c| (c as u32 >> 7, c.is_ascii_digit()))
            };
            let is_foreign = first.is_none_or(|label| script(label) != script(name));
            letter
                .filter(|_| is_foreign)
                .and_then(|letter| places_of(letter).next())
        }
        Way::FromOne if !is_counted => number.and_then(|number| number.checked_sub(1)),
        Way::FromZero if !is_counted => number,
        _ => None,
    };
    place.map_or(0, |place| at_place(place, choices))
}

/// The choice at a place, counted from 0. Labels say which that is, as one may be missing or out of turn.
fn at_place(place: usize, choices: &[Choice]) -> Picks {
    let has = |choice: &Choice, place: usize| {
        let label = choice
            .label
            .and_then(|name| label_at(&format!("{name})"), 0));
        label.is_some_and(|(label, _)| label.fits(place))
    };
    if choices.iter().any(|choice| choice.label.is_none()) {
        return if place < choices.len() { 1 << place } else { 0 };
    }
    if choices.get(place).is_some_and(|choice| has(choice, place)) {
        return 1 << place;
    }
    Some(matching(choices, |choice| has(choice, place)))
        .filter(|picks| picks.count_ones() == 1)
        .unwrap_or(0)
}

fn matching(choices: &[Choice], test: impl Fn(&Choice) -> bool) -> Picks {
    let found = choices
        .iter()
        .enumerate()
        .filter(|(_, choice)| test(choice));
    found.fold(0, |picks, (place, _)| picks | 1 << place)
}

fn core(text: &str) -> &str {
    let text = text.trim();
    let bare = text
        .trim_end_matches(['.', ';', ',', '。'])
        .trim_matches(['"', '“', '”', '«', '»']);
    if bare.is_empty() { text } else { bare }
}

/// The one choice with this text. Case counts only where it tells two apart.
pub fn by_text(text: &str, choices: &[Choice]) -> Picks {
    let exact = matching(choices, |it| it.text == text.trim() && !it.text.is_empty());
    let alike = || matching(choices, |it| after_text(core(text), it.text) == Some(""));
    let found = if exact == 0 { alike() } else { exact };
    // Of two equal choices either will do.
    let lowest = found & found.wrapping_neg();
    if exact != 0 || found == lowest {
        lowest
    } else {
        0
    }
}

/// What follows a choice's text in `text`, if it starts with that.
pub fn after_text<'a>(text: &'a str, choice: &str) -> Option<&'a str> {
    let choice = core(choice);
    let (head, rest) = text.split_at_checked(choice.len())?;
    let is_same = head.chars().map(capital).eq(choice.chars().map(capital));
    (is_same && !choice.is_empty() && !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}
