//! A short code that carries a game, its options and a seed.
//!
//! The code is Crockford's base 32 of these fields, the first bit first. Names travel as hashes and
//! are matched against what is installed, which is what keeps it short.
//!
//! | Bits | Field |
//! |---|---|
//! | 2 | the format, 1 or 2 |
//! | 13 | hash of the game's id |
//! | 1 + 24 or 64 | whether the seed is long, and the seed |
//! | 5 | hash of the game's version |
//! | 10 | hash of the dealt state, which holds all the content that the game uses |
//! | 20 each | an option off its default: its place in the form (5), its value's hash or offset (15) |
//! | 10 | hash of all the digits before |
//!
//! A list of packs has an entry for each, and a large offset one for each 15 bits, the lowest first.
//!
//! Format 2 is only for a code with many packs, or with packs that do not come with Parlour. Before its
//! options it has their count, whether there is a [`PackSum`] (1) and the number of names (4). After them
//! come the sum, and for each name whether it is cut (1) and its length less one (4). The names
//! themselves follow the last digits, which check them too.

mod digits;
mod packs;
mod search;

use crate::Roster;
use crate::form::{Domain, Form, MissingPacks, PERSON, SeatChoice};
use digits::{Reader, Writer, hash};
use packs::{PackName, PackSum};
use parlour_protocol::Manifest;
use parlour_protocol::wire::State;
use parlour_store::Options;
use search::Unsolved;

/// Seeds are kept this short so that a code is.
pub const SEED_BITS: u32 = 24;

const VALUE_BITS: u32 = 15;
/// The digits of an option's place and value.
const OPTION_DIGITS: usize = 4;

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
    /// In place of a long list of packs.
    sum: Option<PackSum>,
    names: Vec<PackName>,
}

/// How far a form could be set from a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filled {
    /// Whether every value is to be had here.
    pub is_whole: bool,
    /// The form then has no pack chosen.
    pub missing: Option<MissingPacks>,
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
        let mut sum = None;
        let mut own_packs = Vec::new();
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
                Domain::SomeOf(known) => {
                    let chosen: Vec<_> = value.split(',').collect();
                    let is_own =
                        |id: &&str| form.is_own_pack(id) || !known.iter().any(|it| it == id);
                    own_packs.extend(chosen.iter().copied().filter(is_own));
                    let listed = chosen.len() * OPTION_DIGITS;
                    match PackSum::of(place, &chosen, &known, listed) {
                        Some(shorter) if sum.is_none() => sum = Some(shorter),
                        _ => changed.extend(chosen.iter().map(|id| (place, hash(id, VALUE_BITS)))),
                    }
                }
            }
        }
        let names = PackName::of_all(&own_packs, if sum.is_some() { 1 } else { 3 });
        Self {
            game: hash(form.manifest.id.as_str(), 13),
            seed,
            version: hash(&form.manifest.version, 5),
            deal: deal.0,
            options: changed,
            sum,
            names,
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

    /// Sets a form that is at its defaults.
    pub fn fill(&self, form: &mut Form, roster: &Roster) -> Filled {
        let keys = form.keys();
        let places = self.options.iter().map(|option| option.0);
        let mut places = places.chain(self.sum.as_ref().map(|sum| sum.place));
        let mut is_whole = places.all(|place| place < keys.len() as u64);
        let mut packs_here = Vec::new();
        let mut lacking = 0;
        let mut is_undecided = false;
        for (place, key) in (0..).zip(&keys) {
            let wanted = self.options.iter().filter(|option| option.0 == place);
            let wanted: Vec<u64> = wanted.map(|option| option.1).collect();
            let sum = self.sum.as_ref().filter(|sum| sum.place == place);
            if wanted.is_empty() && sum.is_none() {
                continue;
            }
            let Domain::SomeOf(known) = form.domain(key, roster) else {
                let value = value_for(&wanted, key, form, roster);
                is_whole &= value.is_some_and(|value| form.set(key, &value, roster));
                continue;
            };
            let found = match sum {
                Some(sum) => sum.solve(&known).unwrap_or_else(|why| {
                    is_undecided = why == Unsolved::TooMany;
                    Vec::new()
                }),
                None => wanted
                    .iter()
                    .filter_map(|it| with_hash(&known, *it))
                    .collect(),
            };
            let count = sum.map_or(wanted.len(), |sum| sum.count);
            if found.len() < count || !form.set(key, &found.join(","), roster) {
                form.choose_no_pack(key);
                lacking += (count - found.len()).max(1);
            }
            // A sum that fails does not say which of its packs are here.
            packs_here.extend(if sum.is_some() { known } else { found });
        }
        Filled {
            is_whole: is_whole && lacking == 0,
            missing: (lacking > 0).then(|| self.missing(packs_here, lacking, is_undecided)),
        }
    }

    /// The names that none of the packs `here` answers to, when at most `lacking` packs are missing.
    fn missing(&self, mut here: Vec<String>, lacking: usize, is_undecided: bool) -> MissingPacks {
        let mut names = Vec::new();
        for name in &self.names {
            match here.iter().position(|id| name.fits(id)) {
                Some(index) => drop(here.swap_remove(index)),
                None => names.push(name.to_string()),
            }
        }
        MissingPacks {
            has_unnamed: names.len() < lacking,
            is_undecided,
            names,
        }
    }

    /// The code, in groups of five, and then any names.
    pub fn code(&self) -> String {
        let is_plain = self.sum.is_none() && self.names.is_empty();
        let is_long = self.seed >> SEED_BITS != 0;
        let mut code = Writer::default();
        code.put(if is_plain { 1_u8 } else { 2 }, 2);
        code.put(self.game, 13);
        code.put(is_long, 1);
        code.put(self.seed, if is_long { 64 } else { SEED_BITS });
        code.put(self.version, 5);
        code.put(self.deal, 10);
        if !is_plain {
            code.put_count(self.options.len());
            code.put(self.sum.is_some(), 1);
            code.put(self.names.len() as u64, 4);
        }
        for (place, value) in &self.options {
            code.put(*place, 5);
            code.put(*value, VALUE_BITS);
        }
        self.sum.iter().for_each(|sum| sum.write(&mut code));
        for name in &self.names {
            code.put(name.is_cut, 1);
            code.put(name.letters() as u64 - 1, 4);
        }
        let words: Vec<_> = self.names.iter().map(|name| name.word.as_str()).collect();
        code.finish(&words)
    }

    /// Reads a code in any case and spacing, with look-alikes for 0 and 1, Cyrillic ones too.
    pub fn parse(code: &str) -> Option<Self> {
        let mut code = Reader::new(code);
        let format = code.take(2)?;
        let game = code.take(13)?;
        let is_long = code.take(1)? == 1;
        let seed = code.take(if is_long { 64 } else { SEED_BITS })?;
        let version = code.take(5)?;
        let deal = code.take(10)?;
        let (options, has_sum, names) = match format {
            1 => (code.left() / OPTION_DIGITS, false, 0),
            2 => (code.take_count()?, code.take(1)? == 1, code.take(4)?),
            _ => return None,
        };
        let options = (0..options).map(|_| Some((code.take(5)?, code.take(VALUE_BITS)?)));
        let options = options.collect::<Option<_>>()?;
        let sum = match has_sum {
            true => Some(PackSum::read(&mut code)?),
            false => None,
        };
        let shapes = (0..names).map(|_| Some((code.take(1)? == 1, code.take(4)? as usize + 1)));
        let (cuts, lengths): (Vec<_>, Vec<_>) = shapes.collect::<Option<_>>()?;
        let names = code.finish(&lengths)?.into_iter().zip(cuts);
        Some(Self {
            game,
            seed,
            version,
            deal,
            options,
            sum,
            names: names
                .map(|(word, is_cut)| PackName { word, is_cut })
                .collect(),
        })
    }
}

fn with_hash(values: &[String], wanted: u64) -> Option<String> {
    let mut values = values.iter();
    values.find(|it| hash(it, VALUE_BITS) == wanted).cloned()
}

/// What the `wanted` entries mean for an option that has one value.
fn value_for(wanted: &[u64], key: &str, form: &Form, roster: &Roster) -> Option<String> {
    match (form.domain(key, roster), wanted) {
        (Domain::Range(min, _), [_, ..]) => {
            let pieces = wanted.iter().rev();
            let offset = pieces.fold(0, |offset, piece| offset << VALUE_BITS | piece);
            Some(min.saturating_add_unsigned(offset).to_string())
        }
        (_, [only]) if *only == hash(PERSON, VALUE_BITS) => {
            let profile = form.free_profiles(key, roster).next()?;
            Some(SeatChoice::Person(profile.id).to_string())
        }
        (Domain::OneOf(values), [only]) => with_hash(&values, *only),
        _ => None,
    }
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
            sum: None,
            names: Vec::new(),
        }
    }

    #[test]
    fn names_and_a_sum_read_back_and_a_slip_in_a_name_is_noticed() {
        let challenge = Challenge {
            sum: PackSum::of(2, &["a", "b", "c", "d", "e"], &[], 20),
            names: PackName::of_all(&["Straße 7", "реки"], 3),
            options: vec![(1, 2); 31],
            ..sample(12345)
        };
        let code = challenge.code();
        assert!(challenge.sum.is_some() && code.ends_with("-strasse-7-реки"));
        let shouted = code.to_uppercase().replace('-', " ");
        assert_eq!(Challenge::parse(&shouted), Some(challenge));
        assert!(Challenge::parse(&code.replace('-', "")).is_some());
        assert_eq!(Challenge::parse(&code.replace("реки", "раки")), None);
        assert_eq!(Challenge::parse(&format!("{code}s")), None);
        for (end, _) in code.char_indices() {
            assert_eq!(Challenge::parse(&code[..end]), None);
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
