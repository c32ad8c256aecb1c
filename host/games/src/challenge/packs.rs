//! Quiz packs in a code: any number of them in one sum, and the names of those that others may lack.

use super::digits::{DIGIT_BITS, Reader, Writer, folded, lowered, wide_hash, word};

/// A sum has a bit for each pack that its maker has, and this many more, so that no other choice has it.
const SPARE_BITS: u32 = 20;
/// It is never narrower, so that it can be solved where there are more packs than its maker had.
const LEAST_DIGITS: u32 = 12;
const MOST_DIGITS: u32 = u128::BITS / DIGIT_BITS;
/// Where there are this many more packs than a sum has bits, there are too many choices to try.
const MAX_FREE: usize = 16;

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

/// Some packs, as the sum of their hashes and a flag for each pack there is.
#[derive(Clone)]
struct Mix {
    sum: u128,
    members: Vec<bool>,
}

impl Mix {
    fn add(&mut self, other: &Self) {
        self.sum ^= other.sum;
        let pairs = self.members.iter_mut().zip(&other.members);
        pairs.for_each(|(own, other)| *own ^= other);
    }

    /// Clears the highest bit of each of the `basis`, in none of which an earlier one's is set.
    fn reduce(&mut self, basis: &[Self]) {
        for row in basis {
            if self.sum ^ row.sum < self.sum {
                self.add(row);
            }
        }
    }
}

impl PackSum {
    /// The sum of the `chosen` among `known` packs, if it is shorter than a list of `listed` digits.
    pub fn of(place: u64, chosen: &[&str], known: usize, listed: usize) -> Option<Self> {
        let known = u32::try_from(known.max(chosen.len())).ok()?;
        let digits = (known + SPARE_BITS).div_ceil(DIGIT_BITS).max(LEAST_DIGITS);
        let is_shorter = digits <= MOST_DIGITS && digits as usize + 3 < listed;
        let hashes = chosen.iter().map(|id| wide_hash(id, digits * DIGIT_BITS));
        is_shorter.then(|| Self {
            place,
            count: chosen.len(),
            digits,
            sum: hashes.fold(0, |sum, hash| sum ^ hash),
        })
    }

    /// The packs among `ids` that make the sum, if just one choice does.
    pub fn solve(&self, ids: &[String]) -> Option<Vec<String>> {
        let mut basis = Vec::new();
        let mut free = Vec::new();
        for (index, id) in ids.iter().enumerate() {
            let mut row = Mix {
                sum: wide_hash(id, self.digits * DIGIT_BITS),
                members: (0..ids.len()).map(|it| it == index).collect(),
            };
            row.reduce(&basis);
            match row.sum {
                0 if free.len() == MAX_FREE => return None,
                0 => free.push(row),
                _ => basis.push(row),
            }
        }
        let mut choice = Mix {
            sum: self.sum,
            members: vec![false; ids.len()],
        };
        choice.reduce(&basis);
        if choice.sum != 0 {
            return None;
        }
        // Adding any of the free mixes keeps the sum. A Gray code visits each such choice once.
        let mut fitting = Vec::new();
        for step in 1..=1_u32 << free.len() {
            if choice.members.iter().filter(|it| **it).count() == self.count {
                fitting.push(choice.members.clone());
            }
            if let Some(mix) = free.get(step.trailing_zeros() as usize) {
                choice.add(mix);
            }
        }
        let [members] = &fitting[..] else { return None };
        let chosen = ids.iter().zip(members).filter(|(_, is_in)| **is_in);
        Some(chosen.map(|(id, _)| id.clone()).collect())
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
        (0..count).map(|number| format!("unit-{number}")).collect()
    }

    #[test]
    fn a_sum_is_solved_among_fewer_or_many_more_packs_and_not_without_one_of_its_own() {
        let all = units(72);
        for (count, most) in [(5, 72), (12, 72), (30, 50)] {
            let chosen: Vec<_> = all[..count].iter().map(String::as_str).collect();
            let sum = PackSum::of(2, &chosen, 30, 4 * count).unwrap();
            for here in [count, 30, most] {
                assert_eq!(
                    sum.solve(&all[..here]).unwrap(),
                    chosen,
                    "{count} of {here}"
                );
                assert_eq!(sum.solve(&all[1..here]), None);
            }
            assert_eq!(sum.solve(&units(500)), None);
        }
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
