//! A profile's unfinished games. A new game takes the place of one, which may thereby be lost.

use crate::practice::is_practice;
use parlour_protocol::{GameId, Manifest, Outcome, Seat};
use parlour_store::{Journal, Options, PlayId, ProfileId, Result, StoreThread, Unfinished, Worker};
use std::time::Duration;

/// The game that a profile would continue: its latest of this kind, or of any.
pub fn latest(store: &Worker, profile: ProfileId, game: Option<&GameId>) -> Result<Option<PlayId>> {
    let mut unfinished = store.unfinished(profile)?.into_iter();
    let found = unfinished.find(|found| game.is_none_or(|game| *game == found.game));
    Ok(found.map(|found| found.id))
}

/// What tells one unfinished game from another.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Its identity.
    pub id: PlayId,
    /// When it was last played, in local time.
    pub touched: String,
    /// How many moves lead to where it stands.
    pub moves: usize,
    /// Its running time.
    pub running: Duration,
    /// Whether it was opened from a save as a copy.
    pub is_copy: bool,
    /// What it was dealt with.
    pub options: Options,
}

/// The one of the `unfinished` games that a new game with these `options` replaces: the latest, except
/// that practice and other play leave each other alone.
pub fn replaced<'a>(
    unfinished: &'a [Summary],
    manifest: &Manifest,
    options: &Options,
) -> Option<&'a Summary> {
    let wanted = is_practice(manifest, options);
    let mut games = unfinished.iter();
    games.find(|game| is_practice(manifest, &game.options) == wanted)
}

/// All of a profile's unfinished games of one kind, the latest first.
pub fn unfinished(store: &Worker, profile: ProfileId, game: &GameId) -> Result<Vec<Summary>> {
    let summary = |found: Unfinished| {
        // One that cannot be read is listed all the same, and says why when it is continued.
        let journal = store.journal(found.id).ok();
        let journal = journal.as_ref();
        Summary {
            id: found.id,
            touched: found.touched,
            moves: journal.map_or(0, |it| it.steps().len() - 1),
            running: Duration::from_millis(journal.map_or(0, |it| it.running)),
            is_copy: journal.is_some_and(|it| it.header.original.is_some()),
            options: journal
                .map(|it| it.header.options.clone())
                .unwrap_or_default(),
        }
    };
    let all = store.unfinished(profile)?.into_iter();
    Ok(all.filter(|it| it.game == *game).map(summary).collect())
}

/// Whether discarding a game would count as a loss.
pub fn is_forfeit(store: &Worker, id: PlayId) -> bool {
    store.journal(id).is_ok_and(|journal| {
        forfeit(&journal).is_some() && store.is_at_stake(&journal).unwrap_or(true)
    })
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
