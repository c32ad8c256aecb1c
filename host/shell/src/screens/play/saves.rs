//! Continuing a game from the store or from a file, and saving one to a file.

use super::Play;
use crate::app::{App, store_error};
use crate::screen::Go;
use crate::screens::file_prompt::FilePrompt;
use parlour_play::{Deal, Session};
use parlour_sdk::prelude::*;
use parlour_store::{GameId, GameLock, Journal, Occupant, SaveFile};
use std::path::Path;

const DEFAULT_EXTENSION: &str = "parlour";

impl Play {
    fn continuing(journal: Journal, lock: GameLock, app: &App) -> Result<Self, Text> {
        let game = &journal.header.game;
        let plugin = app.installed.get(game).ok_or_else(|| tr!("cause-no-game", game = game))?;
        Ok(Self::of(Self::session(plugin, Deal::of(&journal.header), app).continuing(journal, lock), app))
    }

    pub fn resume(id: GameId, app: &App) -> Result<Self, Text> {
        let stored = app.store.lock(id).and_then(|lock| Ok((app.store.journal(id)?, lock)));
        let screen = stored
            .map_err(|error| store_error(&error))
            .and_then(|(journal, lock)| Self::continuing(journal, lock, app));
        screen.map_err(|cause| tr!("continue-failed", cause = cause))
    }

    /// The current profile takes the first seat. Others are found by name, or play as guests.
    pub fn open(path: &Path, app: &mut App) -> Result<Self, Text> {
        let mut read = || {
            let SaveFile { mut journal, pictures } = SaveFile::read(path).map_err(|error| store_error(&error))?;
            let lock = app.use_profile(None).and_then(|()| app.store.lock(journal.header.id));
            let lock = lock.map_err(|error| store_error(&error))?;
            for (hash, bytes) in &pictures {
                app.content().pictures.adopt(hash, bytes).map_err(|error| Text::from(error.reason()))?;
            }
            for (index, seat) in journal.header.seats.iter_mut().enumerate() {
                match seat {
                    _ if index == 0 => *seat = Occupant::from(&app.profile),
                    Occupant::Person { profile, name, .. } => {
                        let known = app.store.profile_named(name).ok().flatten();
                        *profile = known.map(|known| known.id).filter(|id| *id != app.profile.id);
                    }
                    Occupant::Computer { .. } => {}
                }
            }
            Self::continuing(journal, lock, app)
        };
        read().map_err(|cause| tr!("open-failed", file = path.display().to_string(), cause = cause))
    }
}

/// Whether a file is a save, or is named as one.
pub(in crate::screens) fn is_save(path: &Path, app: &App) -> bool {
    let extensions = app.installed.plugins.iter().filter_map(|plugin| plugin.manifest.save_extension.as_deref());
    let named = |extension: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    SaveFile::recognises(path) || (path.is_file() && extensions.chain([DEFAULT_EXTENSION]).any(named))
}

pub(in crate::screens) fn continue_game(id: GameId, app: &mut App) -> Go {
    match Play::resume(id, app) {
        Ok(screen) => Go::HomeThen(Box::new(Go::push(screen))),
        Err(text) => {
            app.complain(text);
            Go::Stay
        }
    }
}

pub(in crate::screens) fn open_save(path: &Path) -> Result<Go, Text> {
    let named = |cause| tr!("open-failed", file = path.display().to_string(), cause = cause);
    SaveFile::read(path).map_err(|error| named(store_error(&error)))?;
    let path = path.to_owned();
    // Only once any game on screen has been left, since the file may be a save of that very game.
    Ok(Go::HomeThen(Box::new(Go::Later(Box::new(move |app| match Play::open(&path, app) {
        Ok(screen) => Go::push(screen),
        Err(text) => {
            app.complain(text);
            Go::Stay
        }
    })))))
}

pub(in crate::screens) fn ask_for_save() -> Go {
    Go::push(FilePrompt::to_read(tr!("open-saved"), tr!("open"), |path, _| open_save(path)))
}

pub(super) fn ask_where_to_save(session: &mut Session, app: &mut App) -> Go {
    session.flush(&app.store, app.now);
    let Some(journal) = session.journal().filter(|_| !session.deal().tutorial).cloned() else { return Go::Stay };
    let manifest = &session.plugin().manifest;
    let name = (manifest.id.as_str(), manifest.save_extension.as_deref().unwrap_or(DEFAULT_EXTENSION));
    Go::push(FilePrompt::to_write(tr!("save-to-file"), name, app, move |path, app| {
        SaveFile::new(&journal, |hash| app.content().pictures.bytes(hash))?.write(path)
    }))
}
