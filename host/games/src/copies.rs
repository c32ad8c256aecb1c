//! What a save file becomes on this computer: the game itself if it is that game as it stands, and
//! otherwise a copy beside it.

use parlour_protocol::Seat;
use parlour_store::{Journal, Result, Seen, Source, Stamp, Worker};

/// The game to play for `save`, whose seats have been given their profiles.
pub(crate) fn admit(store: &Worker, save: Journal) -> Result<Journal> {
    let owner = save.header.owner()?;
    if let Some(stored) = stored_alike(store, &save)? {
        return Ok(stored);
    }
    let stored = store.journal(save.header.id).ok();
    let mut seen = store.seen(save.header.id)?;
    if let Some(stored) = &stored {
        // It may not be written yet.
        let latest = Seen::try_from(stored)?;
        let steps = seen.map_or(0, |seen| seen.steps).max(latest.steps);
        seen = Some(Seen { steps, ..latest });
    }
    Ok(match seen.filter(|seen| seen.owner == owner) {
        Some(seen) if stored.is_none() && is_latest(&save, &seen) => taken_up(save, &seen),
        Some(seen) => own_copy(save, &seen, stored.as_ref()),
        None => strangers_copy(save),
    })
}

/// The owner's game, or an earlier copy of it, that stands just where the save does.
fn stored_alike(store: &Worker, save: &Journal) -> Result<Option<Journal>> {
    let owner = save.header.owner()?;
    let unfinished = store.unfinished(owner)?.into_iter();
    let ids = unfinished
        .filter(|it| it.game == save.header.game)
        .map(|it| it.id);
    let mut stored = [save.header.id]
        .into_iter()
        .chain(ids)
        .filter_map(|id| store.journal(id).ok());
    Ok(stored.find(|stored| {
        stored.header.owner().is_ok_and(|its| its == owner)
            && stored.header.family() == save.header.family()
            && stored.conduct.stamp == save.conduct.stamp
    }))
}

fn is_latest(save: &Journal, seen: &Seen) -> bool {
    match seen.stamp {
        Some(stamp) => stamp == save.conduct.stamp,
        None => seen.steps == save.step_count(),
    }
}

/// A game that was discarded here goes on, but its clock does not go back.
fn taken_up(mut save: Journal, seen: &Seen) -> Journal {
    save.running = save.running.max(seen.running);
    save.conduct
        .helped
        .extend(seen.is_helped.then_some(Seat(0)));
    save
}

/// It is from before where the game has got to, or has been played on elsewhere.
fn own_copy(save: Journal, seen: &Seen, stored: Option<&Journal>) -> Journal {
    let is_ahead = save.step_count() > seen.steps;
    let mut copy = save.into_copy();
    if let Some(stored) = stored {
        copy.recall(stored);
    }
    copy.conduct.helped.insert(Seat(0));
    copy.conduct.is_unseen |= is_ahead;
    // Merely to see it is to know what lies ahead in the game itself.
    copy.conduct.is_played = is_ahead;
    copy
}

/// It is another profile's, or from another computer. If it is only a deal, it is as good as a code.
fn strangers_copy(save: Journal) -> Journal {
    let mut copy = save.into_copy();
    copy.conduct.is_unseen = copy.conduct.stamp != Stamp::DEAL;
    if !copy.header.source.is_shared() {
        copy.header.source = Source::Shared(String::new());
    }
    copy
}
