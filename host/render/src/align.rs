//! Pairs off what two lists of drawings have in common. Things that both have, in the same order,
//! draw the same pixels, so only the others need drawing again.

/// How many things in a row may have gone before the lists count as out of step.
const LOOKAHEAD: usize = 16;

/// For each of `new`, the place in `old` of the same thing. The places rise, so none is used twice.
pub(crate) fn align<A, B>(
    old: &[A],
    new: &[B],
    same: impl Fn(&A, &B) -> bool,
) -> Vec<Option<usize>> {
    let backwards = old.iter().rev().zip(new.iter().rev());
    let tail = backwards.take_while(|(a, b)| same(a, b)).count();
    let end = old.len() - tail;
    let mut places = Vec::with_capacity(new.len());
    let mut next = 0;
    let mut misses = 0;
    for thing in &new[..new.len() - tail] {
        // Those that were missed have either come in addition, or taken the places of as many.
        let near = next..next + LOOKAHEAD;
        let level = near.end.max(next + misses)..near.end + misses;
        let mut candidates = near.chain(level).take_while(|&place| place < end);
        let found = candidates.find(|&place| same(&old[place], thing));
        misses += 1;
        if let Some(place) = found {
            next = place + 1;
            misses = 0;
        }
        places.push(found);
    }
    places.extend((end..old.len()).map(Some));
    places
}

/// What has gone from `old`, and then what has come in `new`.
pub(crate) fn differing<'a, T>(
    old: &'a [T],
    new: &'a [T],
    same: impl Fn(&T, &T) -> bool,
) -> Vec<&'a T> {
    let places = align(old, new, same);
    let mut kept = places.iter().flatten().peekable();
    let gone = (0..old.len()).filter(|place| kept.next_if_eq(&place).is_none());
    let come = new.iter().zip(&places).filter(|(_, place)| place.is_none());
    gone.map(|place| &old[place])
        .chain(come.map(|(thing, _)| thing))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(old: &str, new: &str) -> String {
        let found = differing(old.as_bytes(), new.as_bytes(), u8::eq);
        found.into_iter().map(|&byte| char::from(byte)).collect()
    }

    #[test]
    fn only_what_has_gone_come_or_changed_its_order_differs() {
        assert_eq!(changes("abcd", "abcd"), "");
        assert_eq!(changes("abcde", "acXdY"), "beXY");
        assert_eq!(changes("abc", "bac"), "aa");
        assert_eq!(changes("aa", "aaa"), "a");
    }

    #[test]
    fn the_lists_fall_back_into_step_after_a_long_run_of_changes() {
        let before = "x".repeat(50);
        let after = "y".repeat(50);
        let replaced = changes(&format!("{before}abc1"), &format!("{after}abc2"));
        assert_eq!(replaced, format!("{before}1{after}2"));
        assert_eq!(
            changes("abc1", &format!("{after}abc2")),
            format!("1{after}2")
        );
    }
}
