//! Settles, from all of a column's keys, how each is to be read.

use super::keys::{self, Picked, Places};
use super::labels;
use super::table::{Cell, Item};
use crate::quiz::columns::Keys;
use crate::quiz::reading::Method;
use crate::quiz::references::ALPHABETS;
use crate::{Cause, Error};

/// How many keys can be read in each way.
#[derive(Default)]
pub struct Tally {
    pub keys: usize,
    /// In any way at all.
    pub readable: usize,
    pub texts: usize,
    /// Letters and labels, which need no base.
    pub letters: usize,
    /// Numbers that point at a choice from 0 or from 1.
    numbers: usize,
    zeros: usize,
    /// Zeros that are not a choice's text as well.
    sure_zeros: usize,
    /// Numbers that are the last choice's, counted from 1.
    lasts: usize,
    /// For each base, the explanations that name the choice that it picks, and not the other's.
    explained: [usize; 2],
    /// For each alphabet, the keys that are its letters, and those that only look so.
    alphabets: [(usize, usize); ALPHABETS.len()],
}

/// How a column's keys are read.
#[derive(Clone, Copy)]
pub struct KeyStyle {
    places: Places,
    /// What a key is that could be either, if the other keys or the user tell.
    prefers: Option<Way>,
    pub method: Method,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Text,
    Place,
}

/// What is known of the keys, besides their values.
#[derive(Clone, Copy, Default)]
pub struct Given {
    pub stated: Option<Keys>,
    /// Under these headers, numbers count from 1 unless a 0 appears.
    pub is_familiar: bool,
    /// In these templates, a key is always a position from 1.
    pub is_template: bool,
    /// The letter in the second choice's header, which tells alphabets apart.
    pub second_label: Option<char>,
}

fn places(alphabet: &'static str, first: Option<usize>) -> Places {
    Places {
        alphabet,
        first,
        numbers_are_labels: true,
    }
}

impl Tally {
    /// Counts one question's key.
    pub fn add(&mut self, key: &Cell, choices: &[Item], explanation: &str) {
        let is_text = keys::by_text(key, choices).is_some();
        let is_short = key.texts().all(|text| text.len() <= 40);
        let is_letter = is_short && self.add_letters(key, choices);
        let is_number =
            is_short && !is_letter && self.add_numbers(key, choices, is_text, explanation);
        self.keys += 1;
        self.texts += usize::from(is_text);
        self.letters += usize::from(is_letter);
        self.numbers += usize::from(is_number);
        self.readable += usize::from(is_text || is_letter || is_number);
    }

    fn add_letters(&mut self, key: &Cell, choices: &[Item]) -> bool {
        let letter = keys::tokens(key)
            .next()
            .and_then(|token| token.chars().next())
            .filter(|it| !it.is_ascii_digit());
        let mut is_letter = places("", None).of(key, choices).is_some();
        for (alphabet, (own, alike)) in ALPHABETS.into_iter().zip(&mut self.alphabets) {
            let Some(letter) = letter.filter(|&it| labels::place_by_look(alphabet, it).is_some())
            else {
                continue;
            };
            if places(alphabet, None).of(key, choices).is_some() {
                is_letter = true;
                match labels::place_in(alphabet, letter) {
                    Some(_) => *own += 1,
                    None => *alike += 1,
                }
            }
        }
        is_letter
    }

    fn add_numbers(
        &mut self,
        key: &Cell,
        choices: &[Item],
        is_text: bool,
        explanation: &str,
    ) -> bool {
        let picked = [0, 1].map(|first| {
            let mut places = places("", Some(first));
            places.numbers_are_labels = false;
            places.of(key, choices)
        });
        let last = choices.iter().rposition(|choice| !choice.is_empty());
        let has_zero = picked[0].as_ref().is_some_and(|picked| picked.contains(&0));
        let has_last = picked[1]
            .as_ref()
            .zip(last)
            .is_some_and(|(picked, last)| picked.contains(&last));
        self.zeros += usize::from(has_zero);
        self.sure_zeros += usize::from(has_zero && !is_text);
        self.lasts += usize::from(has_last);
        if let [Some(from_zero), Some(from_one)] = &picked {
            let is_named = |picked: &Picked| {
                let text = &choices[picked[0]].text;
                text.len() > 2 && explanation.to_lowercase().contains(&text.to_lowercase())
            };
            match (is_named(from_zero), is_named(from_one)) {
                (true, false) => self.explained[0] += 1,
                (false, true) => self.explained[1] += 1,
                _ => {}
            }
        }
        picked.iter().any(Option::is_some)
    }

    /// The number of the first choice, where the values prove it. A rare slip is outvoted.
    fn first(&self, given: Given) -> Option<usize> {
        let by_explanations = || match self.explained {
            [zero, one] if zero >= 4 && zero >= one * 8 => Some(0),
            [zero, one] if one >= 4 && one >= zero * 8 => Some(1),
            _ => None,
        };
        match (self.zeros, self.lasts) {
            (0, 0) if given.is_familiar => Some(1),
            (0, 0) => by_explanations(),
            (_, lasts) if lasts > 0 && lasts >= self.sure_zeros * 4 => Some(1),
            (zeros, lasts) if zeros >= lasts * 4 => Some(0),
            _ => given.is_template.then_some(1),
        }
    }

    /// The alphabet that explains most keys; of equals, the headers' own, and then the keys' own.
    fn alphabet(&self, given: Given) -> &'static str {
        let heads = |alphabet| {
            given
                .second_label
                .and_then(|it| labels::place_in(alphabet, it))
                == Some(1)
        };
        // A Latin B is no Cyrillic В unless something else in the file is Cyrillic.
        let is_met = |&(alphabet, (own, _)): &(&'static str, (usize, usize))| {
            own > 0 || heads(alphabet) || alphabet.is_ascii()
        };
        let scored = ALPHABETS
            .into_iter()
            .zip(self.alphabets)
            .rev()
            .filter(is_met);
        let best =
            scored.max_by_key(|&(alphabet, (own, alike))| (own + alike, heads(alphabet), own));
        best.map_or("", |(alphabet, _)| alphabet)
    }

    /// Keys that can be read only one way decide how to read the others.
    pub fn settle(&self, given: Given) -> Result<KeyStyle, Error> {
        let as_places = self.letters + self.numbers;
        let prefers = match given.stated {
            Some(Keys::Text) => Some(Way::Text),
            Some(Keys::Letter | Keys::Place { .. }) => Some(Way::Place),
            None if self.texts > as_places => Some(Way::Text),
            None if self.texts < as_places || given.is_template => Some(Way::Place),
            None => None,
        };
        let first = match given.stated {
            Some(Keys::Place { first }) => Some(first),
            Some(Keys::Letter) => None,
            // Among texts, a stray number proves nothing.
            _ if prefers == Some(Way::Text) => given.is_familiar.then_some(1),
            _ => self.first(given),
        };
        let method = match first {
            _ if prefers != Some(Way::Place) => Method::Text,
            _ if given.stated == Some(Keys::Letter) => Method::Letter,
            _ if self.letters > self.numbers && self.sure_zeros == 0 => Method::Letter,
            Some(0) => Method::FromZero,
            Some(_) => Method::FromOne,
            None => return Err(Cause::CountsFrom.into()),
        };
        let places = Places {
            alphabet: self.alphabet(given),
            first,
            numbers_are_labels: matches!(given.stated, None | Some(Keys::Letter))
                && self.sure_zeros == 0,
        };
        Ok(KeyStyle {
            places,
            prefers,
            method,
        })
    }
}

impl KeyStyle {
    /// The choices that a key names.
    pub fn read(&self, key: &Cell, choices: &[Item]) -> Result<Picked, Error> {
        let fault = |cause| Error::quoting(cause, &key.joined(", "));
        let place = self.places.of(key, choices);
        if let (Some(place), Some(Way::Place)) = (&place, self.prefers) {
            return Ok(place.clone());
        }
        let lacks_base = || {
            let from = |first| places("", Some(first)).of(key, choices).is_some();
            self.places.first.is_none() && (from(0) || from(1))
        };
        let is_number = |choice: &Item| choice.text.parse::<f64>().is_ok();
        match (place, keys::by_text(key, choices), self.prefers) {
            (Some(place), Some(text), None) if place != text => Err(fault(Cause::AmbiguousKey)),
            (None, Some(_), None) if lacks_base() => Err(fault(Cause::AmbiguousKey)),
            (_, Some(text), _) => Ok(text),
            (Some(place), None, None) => Ok(place),
            // Among keys that are texts, a number that is no choice is a slip, not a position.
            _ if choices.iter().any(is_number) && self.prefers == Some(Way::Text) => {
                Err(fault(Cause::BadKey))
            }
            (Some(place), None, _) if !keys::is_run_together(key) => Ok(place),
            (None, None, _) if lacks_base() => Err(Cause::CountsFrom.into()),
            _ => Err(fault(Cause::BadKey)),
        }
    }

    /// Whether a key with no choices beside it is still written as a place, and so points at nothing.
    pub fn is_a_place(&self, key: &Cell) -> bool {
        let choices = vec![Item::new("?"); 8];
        let is_number = key.texts().all(|text| keys::whole_number(text).is_some());
        let is_own_kind = is_number == (self.method != Method::Letter);
        let is_place = !keys::is_run_together(key) && self.places.of(key, &choices).is_some();
        self.prefers == Some(Way::Place) && is_own_kind && is_place
    }
}
