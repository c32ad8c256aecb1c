//! A new game takes the place of the profile's unfinished one, which may thereby be lost.

use parlour_protocol::{GameId, Outcome, Seat};
use parlour_store::{Journal, PlayId, ProfileId, Result, StoreThread, Worker};

/// The game that a profile would continue: its latest of this kind, or of any.
pub fn latest(store: &Worker, profile: ProfileId, game: Option<&GameId>) -> Result<Option<PlayId>> {
    let mut unfinished = store.unfinished(profile)?.into_iter();
    let found = unfinished.find(|found| game.is_none_or(|game| *game == found.game));
    Ok(found.map(|found| found.id))
}

/// How the game ends if it is given up now: once its owner has moved, the others at the table have won.
pub fn forfeit(journal: &Journal) -> Option<Outcome> {
    let seats = journal.header.seats.len() as u8;
    let is_contested = !journal.over && seats > 1 && journal.has_moved(Seat(0));
    is_contested.then(|| Outcome::won_by((1..seats).map(Seat)))
}

/// Throws an unfinished game away, with any [forfeit] as its result. One that another window is playing
/// stays, and so does one that has ended meanwhile.
pub fn discard(store: &StoreThread, id: PlayId) {
    store.discard(id, forfeit);
}
