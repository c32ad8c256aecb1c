//! Tells a mended typo from another text, quickly enough to try one against thousands.

/// However long a text is, more changed letters than this make another.
const MAX_SLIPS: usize = 4;

/// A text made ready for comparing.
pub(super) struct Spelling {
    /// In lower case.
    letters: Vec<char>,
    /// A bit for each letter that occurs an odd number of times. One slip flips two at most.
    parity: u64,
    /// Other numbers make another question.
    pub digits: String,
}

impl Spelling {
    pub fn of(text: &str) -> Self {
        let letters: Vec<_> = text.to_lowercase().chars().collect();
        let bits = letters.iter().map(|letter| 1 << (u32::from(*letter) % 64));
        Self {
            parity: bits.fold(0, |parity, bit: u64| parity ^ bit),
            digits: text.chars().filter(char::is_ascii_digit).collect(),
            letters,
        }
    }

    /// How many letters of this differ in `mended`, if so few that it was a typo.
    pub fn slips(&self, mended: &Self) -> Option<usize> {
        let length = self.letters.len();
        let longer = length.max(mended.letters.len());
        let most = (longer / 4).min(2 + longer / 25).min(MAX_SLIPS);
        let is_near = length.abs_diff(mended.letters.len()) <= most
            && (self.parity ^ mended.parity).count_ones() as usize <= 2 * most
            && self.digits == mended.digits;
        is_near.then(|| distance(&self.letters, &mended.letters, most))?
    }
}

/// How many letters must be added, dropped, changed or swapped with the next, if no more than `most`.
/// Unlike `strsim`, it takes time by `most` and not by the product of the lengths.
fn distance(mut one: &[char], mut other: &[char], most: usize) -> Option<usize> {
    while let ([a, rest @ ..], [b, others @ ..]) = (one, other)
        && a == b
    {
        (one, other) = (rest, others);
    }
    while let ([rest @ .., a], [others @ .., b]) = (one, other)
        && a == b
    {
        (one, other) = (rest, others);
    }
    if one.is_empty() || other.is_empty() {
        return Some(one.len() + other.len()).filter(|it| *it <= most);
    }
    if one.len().abs_diff(other.len()) > most {
        return None;
    }
    // The first letters differ, so one of the four slips is there.
    let mut left = most.checked_sub(1)?;
    let is_swap = matches!((one, other), ([a, b, ..], [c, d, ..]) if a == d && b == c);
    let steps = [(2, 2), (1, 1), (1, 0), (0, 1)];
    let mut least = None;
    for &(skip, other_skip) in &steps[usize::from(!is_swap)..] {
        if let Some(rest) = distance(&one[skip..], &other[other_skip..], left) {
            least = Some(rest + 1);
            left = rest;
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_protocol::Rng;

    #[test]
    fn the_bounded_distance_is_the_whole_one_up_to_its_bound() {
        let mut rng = Rng::new(1);
        let mut word = || -> Vec<char> {
            let length = rng.below(8);
            (0..length).map(|_| ['a', 'b', 'c'][rng.below(3)]).collect()
        };
        for round in 0..5000 {
            let one = word();
            let other = word();
            let most = round % (MAX_SLIPS + 1);
            let whole = strsim::osa_distance(&String::from_iter(&one), &String::from_iter(&other));
            let expected = Some(whole).filter(|it| *it <= most);
            assert_eq!(distance(&one, &other, most), expected, "{one:?} {other:?}");
        }
    }
}
