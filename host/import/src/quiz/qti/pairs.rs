//! Two lists and the links between them, as a matching question.

use crate::quiz::exercise::{Exercise, Key, MAX_LISTED};
use crate::quiz::rich::Rich;
use crate::{Cause, Error};

/// Each link holds a place in `left` and one in `right`. The sides are swapped if only then has
/// each text on the left exactly one partner.
pub fn exercise(
    prompt: Rich,
    mut left: Vec<Rich>,
    mut right: Vec<Rich>,
    mut links: Vec<(usize, usize)>,
) -> Result<Exercise, Error> {
    let size = left.len().max(right.len()).max(links.len());
    if size > MAX_LISTED {
        return Err(Error::new(Cause::ItemCount, size));
    }
    if links.is_empty() {
        return Err(Cause::NoKey.into());
    }
    links.sort_unstable();
    links.dedup();
    let mut turned: Vec<(usize, usize)> = links.iter().map(|&(a, b)| (b, a)).collect();
    turned.sort_unstable();
    // How many texts have several partners, and how many have none.
    let faults = |texts: &[Rich], links: &[(usize, usize)]| {
        let repeats = links.windows(2).filter(|two| two[0].0 == two[1].0).count();
        (repeats, texts.len() + repeats - links.len())
    };
    let as_given = faults(&left, &links);
    let swapped = faults(&right, &turned);
    if as_given != (0, 0) && swapped == (0, 0) || as_given.0 > 0 && swapped.0 == 0 {
        std::mem::swap(&mut left, &mut right);
        links = turned;
    }

    let pair = |&(a, b): &(usize, usize)| (left[a].clone(), right[b].clone());
    // Canvas exports the rows that the author left empty.
    let pairs = links.iter().map(pair).filter(|(left, _)| !left.is_empty());
    let is_spare = |(place, _): &(usize, &Rich)| links.iter().all(|link| link.1 != *place);
    let spare = right.iter().enumerate().filter(is_spare);
    let key = Key::Match {
        pairs: pairs.collect(),
        spare: spare.map(|(_, text)| text.clone()).collect(),
    };
    let is_alone = |place: usize| links.iter().all(|link| link.0 != place);
    let alone = (0..left.len()).find(|&place| is_alone(place) && !left[place].is_empty());
    let warning = alone.map(|place| Error::quoting(Cause::PartlyRead, &left[place].text));
    Ok(Exercise {
        warnings: warning.into_iter().collect(),
        ..Exercise::new(prompt, key)
    })
}
