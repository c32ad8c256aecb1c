//! Quiz packs in a code: any number of them in one sum, and the names of those that others may lack.

use super::digits::{DIGIT_BITS, Reader, Writer, folded, lowered, wide_hash, word};
use super::search::{SPARE_BITS, Search, Unsolved};

/// A sum has a bit for each pack that its maker has, and some to spare. It is never narrower than this, so
/// that it can be solved where there are more packs than its maker had.
const LEAST_DIGITS: u32 = 12;
const MOST_DIGITS: u32 = u128::BITS / DIGIT_BITS;
/// What a sum costs beside its own digits: its place, count and width, and the two that format 2 adds.
const EXTRA_DIGITS: usize = 5;

/// The letters that each name may have, for one, two and three names.
const NAME_LETTERS: [usize; 3] = [16, 10, 6];
/// A name is not cut back to whole words if that leaves it shorter than this.
const LEAST_NAME: usize = 4;

/// The exclusive or of some packs' hashes. Which packs they are is a system of linear equations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PackSum {
    /// The option's place in the form.
    pub place: u64,
    pub count: usize,
    digits: u32,
    sum: u128,
}

impl PackSum {
    /// The sum of the `chosen` among the `known` packs, if that makes a shorter code than a list of
    /// `listed` digits, and its maker could solve it.
    pub fn of(place: u64, chosen: &[&str], known: &[String], listed: usize) -> Option<Self> {
        let packs = u32::try_from(known.len().max(chosen.len())).ok()?;
        let ample = (packs + SPARE_BITS).div_ceil(DIGIT_BITS);
        let digits = ample.clamp(LEAST_DIGITS, MOST_DIGITS);
        let hashes = chosen.iter().map(|id| wide_hash(id, digits * DIGIT_BITS));
        let sum = Self {
            place,
            count: chosen.len(),
            digits,
            sum: hashes.fold(0, |sum, hash| sum ^ hash),
        };
        let is_shorter = digits as usize + EXTRA_DIGITS < listed;
        let is_right = |found: Vec<String>| found.iter().all(|id| chosen.contains(&id.as_str()));
        (is_shorter && (ample <= digits || sum.solve(known).is_ok_and(is_right))).then_some(sum)
    }

    /// The packs among `ids` that make the sum.
    pub fn solve(&self, ids: &[String]) -> Result<Vec<String>, Unsolved> {
        let search = Search {
            sum: self.sum,
            bits: self.digits * DIGIT_BITS,
            count: self.count,
        };
        // A folder's packs, and a course's, then lie together.
        let mut ids: Vec<_> = ids.iter().collect();
        ids.sort();
        let hashes: Vec<_> = ids.iter().map(|id| wide_hash(id, search.bits)).collect();
        let mut places = search.among(&hashes)?;
        places.sort_unstable();
        Ok(places.into_iter().map(|it| ids[it].clone()).collect())
    }

    pub fn write(&self, code: &mut Writer) {
        code.put(self.place, 5);
        code.put_count(self.count);
        code.put(self.digits, DIGIT_BITS);
        code.put(self.sum, self.digits * DIGIT_BITS);
    }

    pub fn read(code: &mut Reader) -> Option<Self> {
        let place = code.take(5)?;
        let count = code.take_count()?;
        let digits = code.take(DIGIT_BITS)? as u32;
        if !(LEAST_DIGITS..=MOST_DIGITS).contains(&digits) {
            return None;
        }
        Some(Self {
            place,
            count,
            digits,
            sum: code.take_wide(digits * DIGIT_BITS)?,
        })
    }
}

/// A pack's file name, or the start of a long one, as a word that can be said and typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PackName {
    pub word: String,
    pub is_cut: bool,
}

fn file_name(id: &str) -> &str {
    id.rsplit('/').next().unwrap_or(id)
}

impl PackName {
    /// The names of the first `most` of these packs, and never of more than three.
    pub fn of_all(ids: &[&str], most: usize) -> Vec<Self> {
        let names = ids.iter().map(|id| file_name(id));
        let names = names.filter(|name| !folded(name).is_empty());
        let names: Vec<_> = names.take(most.min(NAME_LETTERS.len())).collect();
        let cut = |name: &&str| {
            let mut rest = lowered(name);
            let mut word = word(&mut rest, NAME_LETTERS[names.len() - 1]);
            // Half a word is hard to say.
            if rest.next().is_some_and(char::is_alphanumeric)
                && let Some(gap) = word.rfind('-').filter(|gap| *gap >= LEAST_NAME)
            {
                word.truncate(gap);
            }
            Self {
                is_cut: folded(&word) != folded(name),
                word,
            }
        };
        names.iter().map(cut).collect()
    }

    /// From 1 to 16.
    pub fn letters(&self) -> usize {
        folded(&self.word).chars().count()
    }

    pub fn fits(&self, id: &str) -> bool {
        let name = folded(file_name(id));
        let word = folded(&self.word);
        name.starts_with(&word) && (name != word) == self.is_cut
    }
}

impl std::fmt::Display for PackName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.word, if self.is_cut { "…" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn units(count: usize) -> Vec<String> {
        (0..count).map(|it| format!("unit-{it:03}")).collect()
    }

    /// Every `step`th unit, and its sum from a maker who has `known` units.
    fn summed(count: usize, step: usize, known: usize) -> (Vec<String>, Option<PackSum>) {
        let chosen: Vec<_> = units(count * step).into_iter().step_by(step).collect();
        let ids: Vec<_> = chosen.iter().map(String::as_str).collect();
        let mut own = chosen.clone();
        own.extend(units(1000).into_iter().filter(|it| !chosen.contains(it)));
        let sum = PackSum::of(2, &ids, &own[..known], 4 * count);
        (chosen, sum)
    }

    #[test]
    fn a_sum_is_solved_among_fewer_or_many_more_packs() {
        for (count, step, here) in [
            (5, 1, 5),
            (30, 1, 50),
            (30, 1, 500),
            (12, 6, 72),
            (12, 8, 100),
            (5, 40, 200),
        ] {
            let (chosen, sum) = summed(count, step, 30);
            let found = sum.unwrap().solve(&units(here));
            assert_eq!(found, Ok(chosen), "{count} of {here}");
        }
    }

    #[test]
    fn a_missing_pack_is_told_from_too_many_packs() {
        let solved = |count, step, ids: &[String]| summed(count, step, 30).1.unwrap().solve(ids);
        assert_eq!(solved(30, 1, &units(50)[1..]), Err(Unsolved::Missing));
        assert_eq!(solved(5, 1, &units(80)[1..]), Err(Unsolved::Missing));
        assert_eq!(solved(25, 8, &units(200)), Err(Unsolved::TooMany));
    }

    #[test]
    fn a_maker_with_hundreds_of_packs_gets_a_sum_if_it_can_be_solved() {
        for (count, step, known) in [(25, 1, 400), (25, 5, 130), (10, 20, 200)] {
            let (chosen, sum) = summed(count, step, known);
            assert_eq!(sum.unwrap().solve(&units(known)), Ok(chosen));
        }
        assert_eq!(summed(40, 10, 400).1, None);
    }

    #[test]
    fn names_share_their_room_and_say_that_they_are_cut() {
        let shown = |ids: &[&str]| -> Vec<String> {
            let names = PackName::of_all(ids, 3);
            assert!(names.iter().all(|name| ids.iter().any(|id| name.fits(id))));
            names.iter().map(PackName::to_string).collect()
        };
        assert_eq!(shown(&["maps/Реки (5 одд)", "★"]), ["реки-5-одд"]);
        assert_eq!(shown(&["Rivers of Europe", "owls"]), ["rivers-of…", "owls"]);
    }
}
