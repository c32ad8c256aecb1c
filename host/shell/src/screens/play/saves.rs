//! Continuing a game from the store or from a file, and saving one to a file.

use super::Play;
use crate::app::{App, store_error};
use crate::screen::Go;
use crate::screens::file_prompt::FilePrompt;
use parlour_play::{Deal, Session};
use parlour_protocol::prelude::*;
use parlour_store::{Journal, Occupant, PlayId, PlayLock, SaveFile};
use std::path::Path;

const DEFAULT_EXTENSION: &str = "parlour";

impl Play {
    fn continuing(mut journal: Journal, lock: PlayLock, app: &App) -> Result<Self, Text> {
        // A save file carries these names, which may have changed since the deal.
        for seat in &mut journal.header.seats {
            if let Some(profile) = seat.profile().and_then(|id| app.profile_with(id)) {
                *seat = profile.into();
            }
        }
        let game = &journal.header.game;
        let plugin = app
            .installed
            .get(game)
            .ok_or_else(|| tr!("cause-no-game", game = game))?;
        Ok(Self::of(
            Self::session(plugin, Deal::of(&journal.header), app).continuing(journal, lock),
            app,
        ))
    }

    pub fn resume(id: PlayId, app: &App) -> Result<Self, Text> {
        let stored = app
            .store
            .lock(id)
            .and_then(|lock| Ok((app.store.journal(id)?, lock)));
        let screen = stored
            .map_err(|error| store_error(&error))
            .and_then(|(journal, lock)| Self::continuing(journal, lock, app));
        screen.map_err(|cause| tr!("continue-failed", cause = cause))
    }

    pub fn open(path: &Path, app: &mut App) -> Result<Self, Text> {
        let mut read = || {
            let SaveFile {
                mut journal,
                pictures,
            } = SaveFile::read(path).map_err(|error| store_error(&error))?;
            for (hash, bytes) in &pictures {
                app.content()
                    .pictures
                    .adopt(hash, bytes)
                    .map_err(|error| Text::from(error.reason()))?;
            }
            let lock = take_over(&mut journal, app).map_err(|error| store_error(&error))?;
            Self::continuing(journal, lock, app)
        };
        read().map_err(|cause| {
            tr!(
                "open-failed",
                file = path.display().to_string(),
                cause = cause
            )
        })
    }
}

/// Seats this computer's profiles in a game from a file. They are found by name, and others play as
/// guests. The current profile takes the first seat, unless it has another.
fn take_over(journal: &mut Journal, app: &mut App) -> parlour_store::Result<PlayLock> {
    app.use_profile(None)?;
    let seats = &mut journal.header.seats;
    for seat in &mut seats[1..] {
        if let Occupant::Person { profile, name, .. } = seat {
            *profile = app.store.profile_named(name)?.map(|known| known.id);
        }
    }
    seats[0] = match &seats[0] {
        Occupant::Person { name, .. }
            if seats
                .iter()
                .any(|seat| seat.profile() == Some(app.profile.id)) =>
        {
            Occupant::from(&app.store.ensure_profile(name)?)
        }
        _ => Occupant::from(&app.profile),
    };
    app.reload_profiles();
    app.store.reconcile(journal)?;
    app.store.lock(journal.header.id)
}

/// Whether a file is a save, or is named as one.
pub(in crate::screens) fn is_save(path: &Path, app: &App) -> bool {
    let extensions = app
        .installed
        .plugins
        .iter()
        .filter_map(|plugin| plugin.manifest.save_extension.as_deref());
    let named = |extension: &str| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
    };
    SaveFile::recognises(path)
        || (path.is_file() && extensions.chain([DEFAULT_EXTENSION]).any(named))
}

pub(in crate::screens) fn continue_game(id: PlayId, app: &mut App) -> Go {
    match Play::resume(id, app) {
        Ok(screen) => Go::HomeThen(Box::new(Go::push(screen))),
        Err(text) => {
            app.complain(text);
            Go::Stay
        }
    }
}

pub(in crate::screens) fn open_save(path: &Path) -> Result<Go, Text> {
    let named = |cause| {
        tr!(
            "open-failed",
            file = path.display().to_string(),
            cause = cause
        )
    };
    SaveFile::read(path).map_err(|error| named(store_error(&error)))?;
    let path = path.to_owned();
    // Only once any game on screen has been left, since the file may be a save of that very game.
    Ok(Go::HomeThen(Box::new(Go::Later(Box::new(
        move |app| match Play::open(&path, app) {
            Ok(screen) => Go::push(screen),
            Err(text) => {
                app.complain(text);
                Go::Stay
            }
        },
    )))))
}

pub(in crate::screens) fn ask_for_save() -> Go {
    Go::push(FilePrompt::to_read(
        tr!("open-saved"),
        tr!("open"),
        |path, _| open_save(path),
    ))
}

pub(super) fn ask_where_to_save(session: &mut Session, app: &mut App) -> Go {
    session.flush(&app.store, app.now);
    let Some(journal) = session
        .journal()
        .filter(|_| !session.deal().tutorial)
        .cloned()
    else {
        return Go::Stay;
    };
    let manifest = &session.plugin().manifest;
    let name = (
        manifest.id.as_str(),
        manifest
            .save_extension
            .as_deref()
            .unwrap_or(DEFAULT_EXTENSION),
    );
    Go::push(FilePrompt::to_write(
        tr!("save-to-file"),
        name,
        app,
        move |path, app| {
            SaveFile::new(&journal, |hash| app.content().pictures.bytes(hash))?.write(path)
        },
    ))
}
