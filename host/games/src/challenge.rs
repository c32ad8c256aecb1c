//! A short code that carries a game, its options and a seed.
//!
//! The code is Crockford's base 32 of these fields, the first bit first. Names travel as hashes and
//! are matched against what is installed, which is what keeps it short.
//!
//! | Bits | Field |
//! |---|---|
//! | 2 | the format, 1 |
//! | 13 | hash of the game's id |
//! | 1 + 24 or 64 | whether the seed is long, and the seed |
//! | 5 | hash of the game's version |
//! | 10 | hash of the dealt state, which holds all the content that the game uses |
//! | 20 each | an option off its default: its place in the form (5), its value's hash or offset (15) |
//! | 10 | hash of all the digits before |
//!
//! A list of packs has an entry for each, and a large offset one for each 15 bits, the lowest first.

use crate::Roster;
use crate::form::{Domain, Form, PERSON, SeatChoice};
use parlour_protocol::Manifest;
use parlour_protocol::wire::State;
use parlour_store::Options;

/// Seeds are kept this short so that a code is.
pub const SEED_BITS: u32 = 24;

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const FORMAT: u64 = 1;
const VALUE_BITS: u32 = 15;

/// A game, its options and a seed, as far as a code holds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    game: u64,
    /// The deal.
    pub seed: u64,
    version: u64,
    deal: u64,
    /// Place and value.
    options: Vec<(u64, u64)>,
}

fn hash(bytes: impl AsRef<[u8]>, bits: u32) -> u64 {
    let hex = parlour_platform::content_hash(bytes.as_ref());
    u64::from_str_radix(&hex[..8], 16).unwrap_or_default() >> (32 - bits)
}

/// What a code keeps of a dealt state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealHash(u64);

impl DealHash {
    /// The hash of the state that a game starts in.
    pub fn of(state: &State) -> Self {
        Self(hash(&state.bytes, 10))
    }
}

impl Challenge {
    /// `options` are as the game is told them.
    pub fn new(form: &Form, options: &Options, seed: u64, deal: DealHash, roster: &Roster) -> Self {
        let mut changed = Vec::new();
        for (place, key) in (0..32).zip(&form.keys()) {
            let Some(value) = options
                .get(key)
                .filter(|value| *value != form.default_of(key))
            else {
                continue;
            };
            match form.domain(key, roster) {
                Domain::Range(min, _) => {
                    let offset = value.parse().unwrap_or(min).abs_diff(min);
                    let pieces = std::iter::successors(Some(offset), |rest| {
                        Some(rest >> VALUE_BITS).filter(|rest| *rest > 0)
                    });
                    changed.extend(pieces.map(|rest| (place, rest % (1 << VALUE_BITS))));
                }
                Domain::OneOf(_) => changed.push((place, hash(value, VALUE_BITS))),
                Domain::SomeOf(_) => {
                    changed.extend(value.split(',').map(|part| (place, hash(part, VALUE_BITS))))
                }
            }
        }
        Self {
            game: hash(form.manifest.id.as_str(), 13),
            seed,
            version: hash(&form.manifest.version, 5),
            deal: deal.0,
            options: changed,
        }
    }

    /// Whether the code is for this game.
    pub fn is_for(&self, manifest: &Manifest) -> bool {
        self.game == hash(manifest.id.as_str(), 13)
    }

    /// Whether it was made with this version of the game.
    pub fn has_version_of(&self, manifest: &Manifest) -> bool {
        self.version == hash(&manifest.version, 5)
    }

    /// Whether its maker was dealt the same game.
    pub fn has_deal(&self, deal: DealHash) -> bool {
        self.deal == deal.0
    }

    /// Sets a form that is at its defaults. False if some value is not to be had here.
    pub fn fill(&self, form: &mut Form, roster: &Roster) -> bool {
        let keys = form.keys();
        let mut whole = self
            .options
            .iter()
            .all(|(place, _)| *place < keys.len() as u64);
        for (place, key) in (0..).zip(&keys) {
            let wanted: Vec<u64> = self
                .options
                .iter()
                .filter(|option| option.0 == place)
                .map(|option| option.1)
                .collect();
            let Some(&first) = wanted.first() else {
                continue;
            };
            let found: Vec<String> = match form.domain(key, roster) {
                Domain::Range(min, _) => {
                    let offset = wanted
                        .iter()
                        .rev()
                        .fold(0, |offset, piece| offset << VALUE_BITS | piece);
                    whole &= form.set(
                        key,
                        &min.saturating_add_unsigned(offset).to_string(),
                        roster,
                    );
                    continue;
                }
                _ if first == hash(PERSON, VALUE_BITS) => form
                    .free_profiles(key, roster)
                    .take(1)
                    .map(|profile| SeatChoice::Person(profile.id).to_string())
                    .collect(),
                Domain::OneOf(values) | Domain::SomeOf(values) => {
                    let named = |wanted: &u64| {
                        values
                            .iter()
                            .find(|value| hash(value, VALUE_BITS) == *wanted)
                            .cloned()
                    };
                    wanted.iter().filter_map(named).collect()
                }
            };
            whole &= !found.is_empty()
                && form.set(key, &found.join(","), roster)
                && found.len() == wanted.len();
        }
        whole
    }

    /// The code, in groups of five.
    pub fn code(&self) -> String {
        let long = self.seed >> SEED_BITS != 0;
        let seed = [
            (u64::from(long), 1),
            (self.seed, if long { 64 } else { SEED_BITS }),
        ];
        let head = [(FORMAT, 2), (self.game, 13)]
            .into_iter()
            .chain(seed)
            .chain([(self.version, 5), (self.deal, 10)]);
        let options = self
            .options
            .iter()
            .flat_map(|(place, value)| [(*place, 5), (*value, VALUE_BITS)]);
        let bits: Vec<u8> = head
            .chain(options)
            .flat_map(|(value, width)| (0..width).rev().map(move |bit| (value >> bit & 1) as u8))
            .collect();
        let mut digits: Vec<u8> = bits
            .chunks(5)
            .map(|five| five.iter().fold(0, |digit, bit| digit << 1 | bit))
            .collect();
        digits.extend(check_digits(&digits));
        let group = |digits: &[u8]| {
            digits
                .iter()
                .map(|digit| char::from(DIGITS[usize::from(*digit)]))
                .collect::<String>()
        };
        digits.chunks(5).map(group).collect::<Vec<_>>().join("-")
    }

    /// Reads a code in any case and spacing, with look-alikes for 0 and 1, Cyrillic ones too.
    pub fn parse(code: &str) -> Option<Self> {
        let digit = |letter: char| {
            let alike = "OILОАВСЕНКМРТХЈЅ".chars().position(|alike| alike == letter);
            let letter = alike.map_or(letter, |index| char::from(b"0110ABCEHKMPTXJS"[index]));
            DIGITS
                .iter()
                .position(|digit| char::from(*digit) == letter)
                .map(|digit| digit as u8)
        };
        let digits: Vec<u8> = code
            .to_uppercase()
            .chars()
            .filter(|c| c.is_alphanumeric())
            .map(digit)
            .collect::<Option<_>>()?;
        let (digits, check) = digits.split_last_chunk::<2>()?;
        let mut bits = digits
            .iter()
            .flat_map(|digit| (0..5).rev().map(move |bit| u64::from(digit >> bit & 1)));
        let mut take =
            |width: u32| (0..width).try_fold(0, |value: u64, _| Some(value << 1 | bits.next()?));
        if *check != check_digits(digits) || take(2)? != FORMAT {
            return None;
        }
        let game = take(13)?;
        let long = take(1)? == 1;
        let seed = take(if long { 64 } else { SEED_BITS })?;
        let version = take(5)?;
        let deal = take(10)?;
        let options = std::iter::from_fn(|| Some((take(5)?, take(VALUE_BITS)?))).collect();
        Some(Self {
            game,
            seed,
            version,
            deal,
            options,
        })
    }
}

fn check_digits(digits: &[u8]) -> [u8; 2] {
    let check = hash(digits, 10);
    [(check >> 5) as u8, (check & 31) as u8]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(seed: u64) -> Challenge {
        Challenge {
            game: 4321,
            seed,
            version: 9,
            deal: 777,
            options: vec![(0, 32767), (3, 5)],
        }
    }

    #[test]
    fn a_code_reads_back_however_it_is_typed() {
        for seed in [0, 12345, (1 << SEED_BITS) - 1, 1 << SEED_BITS, u64::MAX] {
            let code = sample(seed).code();
            let sloppy = code
                .to_lowercase()
                .replace('-', " ")
                .replace('0', "o")
                .replace('1', "l")
                .replace('a', "а");
            assert_eq!(Challenge::parse(&code), Some(sample(seed)));
            assert_eq!(Challenge::parse(&sloppy), Some(sample(seed)));
        }
    }

    #[test]
    fn a_slip_in_any_place_is_noticed() {
        let code = sample(12345).code().replace('-', "");
        assert_eq!(code.len(), 21);
        for at in 0..code.len() {
            let mut slipped = code.clone();
            slipped.replace_range(at..=at, if &code[at..=at] == "7" { "8" } else { "7" });
            assert_eq!(Challenge::parse(&slipped), None, "{slipped}");
            assert_eq!(Challenge::parse(&code[..at]), None);
        }
    }
}
