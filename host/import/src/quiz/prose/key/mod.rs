//! Which choices a written answer points at.

mod choices;
mod labels;

pub use choices::{Choice, MAX_CHOICES, Picks, WAYS, Way};

use super::words::{self, Hint};
use choices::{after_text, by_text, pick};
use labels::{is_more_labels, joined, name_at, run_together, sequence, tidy};

/// A written answer, and what it would mean in each way.
#[derive(Default)]
pub struct Key<'a> {
    pub written: &'a str,
    /// For each of the [`WAYS`].
    pub picks: [Picks; 5],
    /// Whether it says "A or C".
    pub is_either: bool,
    /// What it goes on to say.
    pub remark: &'a str,
    pub is_number: bool,
    /// Whether it gives one choice's label with another's text.
    pub contradicts_itself: bool,
    /// The places of all the choices, if it names every one.
    pub sequence: Option<Vec<usize>>,
}

impl<'a> Key<'a> {
    pub fn new(written: &'a str, choices: &[Choice]) -> Self {
        let choices = &choices[..choices.len().min(MAX_CHOICES)];
        let mut key = Self {
            written,
            ..Self::default()
        };
        let value =
            written.trim_start_matches(|c: char| !c.is_ascii() && !c.is_alphanumeric() || c == ' ');
        let (hints, after) = words::phrase(value);
        let is_named = hints.is_only(Hint::Choice) || hints.is_only(Hint::Answer);
        key.read_labels(if is_named { after.trim_start() } else { value }, choices);
        key.sequence = sequence(value, choices);
        if key.sequence.is_some() {
            key.picks = [(1 << choices.len()) - 1, 0, 0, 0, 0];
            key.remark = "";
        } else if is_more_labels(key.remark, key.is_number) {
            key.picks = [0; 5];
        }
        let whole = by_text(written, choices);
        if whole != 0 {
            key.picks[Way::Text as usize] = whole;
            key.contradicts_itself = false;
            if key.sequence.take().is_some() || !key.remark.is_empty() {
                key.picks = [0, 0, whole, 0, 0];
                key.remark = "";
            }
        } else if !key.points() {
            key.read_texts(choices);
        }
        key
    }

    /// Whether it names a choice in any way.
    pub fn points(&self) -> bool {
        self.picks != [0; 5]
    }

    /// Whether it names choices by their texts.
    pub fn quotes(&self) -> bool {
        self.picks[Way::Text as usize] != 0
    }

    /// Takes in a further line of the same answer.
    pub fn join(&mut self, other: &Self) {
        for (picks, more) in self.picks.iter_mut().zip(other.picks) {
            *picks = if *picks == 0 || more == 0 {
                0
            } else {
                *picks | more
            };
        }
        self.contradicts_itself |= other.contradicts_itself;
    }

    /// "Paris, Rome", or "Paris, because it is the capital".
    fn read_texts(&mut self, choices: &[Choice]) {
        let parts = self.written.split([',', ';', '、', '|']).take(MAX_CHOICES);
        let each: Vec<Picks> = parts.map(|part| by_text(part, choices)).collect();
        if each.iter().all(|&picks| picks != 0) {
            self.picks[Way::Text as usize] = each.iter().fold(0, |all, picks| all | picks);
            return;
        }
        let breaks = [". ", " - ", " – ", " — ", " ("].iter();
        let end = breaks.filter_map(|sign| self.written.find(sign)).min();
        if let Some((head, remark)) = end.map(|end| self.written.split_at(end)) {
            self.picks[Way::Text as usize] = by_text(head, choices);
            self.remark = tidy(remark);
        }
    }

    fn read_labels(&mut self, value: &'a str, choices: &[Choice]) {
        let mut names: Vec<&str> = Vec::new();
        let mut rest = value;
        let mut quoted = 0;
        while names.len() < MAX_CHOICES {
            let Some((name, after, is_closed)) = name_at(rest, choices) else {
                break;
            };
            let own = pick(name, Way::Label, choices);
            let echo = (choices.iter().enumerate())
                .filter_map(|(place, it)| Some((after_text(after, it.text)?, 1 << place)))
                .filter(|(left, pick)| {
                    *pick == own || tidy(left).is_empty() && (is_closed || own == 0)
                })
                .min_by_key(|&(left, pick)| (left.len(), pick != own));
            let next = joined(echo.map_or(after, |(left, _)| left), name, choices);
            let next =
                next.filter(|next| !is_closed || echo.is_some() || next.1 || rest.starts_with('('));
            // "A" and "2" are words too.
            let is_word = !is_closed
                && echo.is_none()
                && next.is_none()
                && after.starts_with(char::is_alphanumeric)
                && (!name.starts_with(char::is_uppercase)
                    || own == 1 && after.starts_with(char::is_lowercase));
            if is_word {
                break;
            }
            names.push(name);
            quoted |= echo.map_or(0, |(_, pick)| pick);
            self.contradicts_itself |= own != 0 && echo.is_some_and(|(_, pick)| pick != own);
            self.remark = tidy(echo.map_or(after, |(left, _)| left));
            let Some((next, _, is_either)) = next else {
                break;
            };
            self.is_either |= is_either;
            rest = next;
        }
        if names.is_empty() {
            (names, self.remark) = run_together(value, choices).unwrap_or_default();
        }
        self.is_number = names.first().is_some_and(|name| name.parse::<u8>().is_ok());
        for way in WAYS {
            let each = || names.iter().map(|name| pick(name, way, choices));
            if each().all(|pick| pick != 0) {
                self.picks[way as usize] = each().fold(0, |all, pick| all | pick);
            }
        }
        if quoted.count_ones() as usize == names.len() && quoted != 0 && self.picks[0] == 0 {
            self.picks = [0, 0, quoted, 0, 0];
        }
    }
}
