//! Taking a game up again, from the store or from a file, and writing one to a file.

use crate::school::Pin;
use crate::{Error, Result, Roster, copies, pictures};
use parlour_content::PictureStore;
use parlour_plugin::Installed;
use parlour_protocol::Manifest;
use parlour_store::{Autosave, Header, Journal, Occupant, PlayId, ProfileId, SaveFile, Worker};
use std::path::Path;

const DEFAULT_EXTENSION: &str = "parlour";

/// A game that this program now has to itself.
pub struct Claimed {
    /// Its history.
    pub journal: Journal,
    /// Keeps it from now on.
    pub autosave: Autosave,
}

/// Takes up a stored game.
pub fn resume(store: &mut Worker, id: PlayId) -> Result<Claimed> {
    let autosave = store.claim(id)?;
    let mut journal = store.journal(id)?;
    prepare(&mut journal, &Roster::read(store)?)?;
    Ok(Claimed { journal, autosave })
}

/// Brings up to date what a save file would carry: the list of pictures, and names that have changed.
fn prepare(journal: &mut Journal, roster: &Roster) -> Result<()> {
    for seat in &mut journal.header.seats {
        *seat = roster.refresh(seat);
    }
    Ok(pictures::list(journal)?)
}

/// Reads a save file, and keeps the pictures that it carries.
pub fn read(path: &Path, kept: &PictureStore) -> Result<Journal> {
    let mut save = SaveFile::read(path)?;
    for (hash, bytes) in &save.pictures {
        kept.adopt(hash, bytes).map_err(Error::Picture)?;
    }
    pictures::list(&mut save.journal)?;
    Ok(save.journal)
}

/// Takes up a game from a file for the profile `player`, and gives the profiles as they are afterwards.
///
/// This computer's profiles are found by name, and other people play as guests. The player takes the
/// first seat, unless they have another. No stored game is ever replaced.
pub fn take_over(
    store: &mut Worker,
    mut journal: Journal,
    player: ProfileId,
) -> Result<(Claimed, Roster)> {
    let player = Roster::with_player(store, None)?.playing_as(player).current;
    let seats = &mut journal.header.seats;
    for seat in &mut seats[1..] {
        if let Occupant::Person { name, profile, .. } = seat {
            *profile = None;
            if let Some(known) = store.profile_named(name)? {
                *seat = Occupant::from(&known);
            }
        }
    }
    let has_other_seat = seats[1..]
        .iter()
        .any(|seat| seat.profile() == Some(player.id));
    seats[0] = match &seats[0] {
        Occupant::Person { name, .. } if has_other_seat => {
            Occupant::from(&store.ensure_profile(name)?)
        }
        _ => Occupant::from(&player),
    };
    let mut journal = copies::admit(store, journal)?;
    let autosave = store.claim(journal.header.id)?;
    let roster = Roster::read(store)?.playing_as(player.id);
    prepare(&mut journal, &roster)?;
    Ok((Claimed { journal, autosave }, roster))
}

/// Writes a game to a file, with its pictures.
pub fn write(journal: &Journal, path: &Path, kept: &PictureStore) -> Result<()> {
    Ok(SaveFile::new(journal, |hash| kept.bytes(hash)).write(path)?)
}

/// Keeps a pupil from saving a game over another file, or among Parlour's own. It blocks.
pub fn check_destination(path: &Path, pin: &Pin) -> Result<()> {
    if path.exists() && !SaveFile::recognises(path) && pin.is_set() {
        return Err(Error::NotReplaceable);
    }
    match pin.guards(path) {
        true => Err(Error::Reserved),
        false => Ok(()),
    }
}

/// The game as it was dealt, as a new game. This needs none of the content that it was dealt from.
pub fn as_dealt(journal: &Journal) -> Result<Journal> {
    let header = Header {
        id: PlayId::random(),
        original: None,
        ..journal.header.clone()
    };
    Ok(Journal::new(header, &journal.steps()[0].state.unpack()?))
}

/// The ending of a game's save files.
pub fn extension(manifest: &Manifest) -> &str {
    manifest
        .save_extension
        .as_deref()
        .unwrap_or(DEFAULT_EXTENSION)
}

/// Whether a file is a save, or is named as one.
pub fn is_save(path: &Path, installed: &Installed) -> bool {
    let own = installed
        .plugins
        .iter()
        .map(|plugin| extension(&plugin.manifest));
    let is_named = |ending: &str| {
        path.extension()
            .is_some_and(|its| its.eq_ignore_ascii_case(ending))
    };
    SaveFile::recognises(path) || (path.is_file() && own.chain([DEFAULT_EXTENSION]).any(is_named))
}
