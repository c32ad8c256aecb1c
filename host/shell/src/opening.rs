//! Opening the shell somewhere other than the launcher, as the command line asks.
//!
//! This waits for the store and for runners, since there is no window yet.

use crate::flows::{cannot_open, continuing, lacking, open_failed};
use crate::route::{NewGame, ReportOn, Route};
use crate::screen::Go;
use crate::services::Services;
use parlour_games::form::{Form, Setting};
use parlour_games::{Error, Roster, replacing, saves};
use parlour_lesson::FileKind;
use parlour_lesson::pupil::Desk;
use parlour_plugin::Plugin;
use parlour_protocol::{GameId, Text, tr};
use parlour_store::Worker;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// What the program starts with.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// The name to play under, made a profile if it is new. Otherwise it is the last one used, and if
    /// a game is to start and there is none, `Player`.
    pub profile: Option<String>,
    /// The first deal, and what makes those that follow repeatable.
    pub seed: Option<u64>,
    /// Where to go.
    pub screen: FirstScreen,
}

/// The screen that the program opens on.
#[derive(Clone, Debug, Default)]
pub enum FirstScreen {
    /// The launcher, or the question for a first profile.
    #[default]
    Launcher,
    /// A new game, with its default options but for these. It replaces the profile's unfinished one.
    Play(GameId, Vec<Setting>),
    /// The profile's unfinished game of this kind, or its latest of any.
    Resume(Option<GameId>),
    /// The game in a save file, a lesson, or the report that a hand-in or a marking key belongs to.
    File(PathBuf),
}

pub(crate) fn open(opening: Opening, all: &Services) -> Result<Go, Text> {
    let needs_profile = matches!(
        opening.screen,
        FirstScreen::Play(..) | FirstScreen::Resume(_)
    );
    if opening.profile.is_some() || needs_profile {
        let name = opening.profile;
        let roster = ask(all, move |store| {
            Ok(Roster::with_player(store, name.as_deref())?)
        });
        all.profiles.switch(roster.map_err(|error| error.text())?);
    }
    if let Some(seed) = opening.seed {
        all.games.use_seed(seed);
    }
    let route = match opening.screen {
        FirstScreen::Launcher if all.profiles.roster().all.is_empty() => {
            return Ok(Go::open(Route::FirstProfile));
        }
        FirstScreen::Launcher => return Ok(Go::Stay),
        FirstScreen::Play(game, settings) => play(&game, settings, opening.seed, all)?,
        FirstScreen::Resume(game) => resume(game, all)?,
        FirstScreen::File(path) if let Some(kind) = FileKind::of(&path) => {
            let roster = ask(all, |store| Ok(Roster::with_player(store, None)?));
            // A lesson needs no database, but the screens under it show a profile.
            roster.into_iter().for_each(|it| all.profiles.take(it));
            return Ok(Go::open(match kind {
                FileKind::Lesson => {
                    lesson(&path, all).map_err(|cause| cannot_open(&path, cause))?
                }
                FileKind::HandIn | FileKind::Key => Route::Report(ReportOn::File(path)),
            }));
        }
        FirstScreen::File(path) => {
            open_file(&path, all).map_err(|error| open_failed(&path, &error))?
        }
    };
    all.notices.begin_start();
    Ok(Go::open(route))
}

fn play(
    game: &GameId,
    settings: Vec<Setting>,
    seed: Option<u64>,
    all: &Services,
) -> Result<Route, Text> {
    let plugin = shown_game(game, all).map_err(in_english)?;
    let (form, problems) =
        Form::load(&all.runners, &plugin).map_err(|crash| all.words.crash(&crash, &plugin))?;
    all.notices.report(problems, Some(&plugin));
    let seed = seed.unwrap_or_else(|| all.games.next_seed());
    let mut roster = Roster::clone(&all.profiles.roster());
    let manifest = plugin.manifest.clone();
    let dealt = ask(all, move |store| {
        let warnings = form.mistyped_levels(&settings, store)?;
        let deal = form.deal_with(&settings, seed, store, &mut roster)?;
        let unfinished = replacing::unfinished(store, roster.current.id, &manifest.id);
        let unfinished = unfinished.unwrap_or_default();
        let replaces = replacing::replaced(&unfinished, &manifest, &deal.options).map(|it| it.id);
        Ok((deal, replaces, roster, warnings))
    });
    let (mut deal, replaces, roster, warnings) = dealt.map_err(|error| error.text())?;
    deal.source = all.games.source();
    deal.is_seated = all.window.pace() == parlour_play::Pace::Virtual;
    for warning in warnings {
        all.notices.log(&warning.into());
    }
    all.profiles.take(roster);
    Ok(Route::Deal(NewGame {
        plugin,
        deal,
        replaces,
    }))
}

fn resume(game: Option<GameId>, all: &Services) -> Result<Route, Text> {
    if let Some(game) = &game {
        all.games.wait_for(game).map_err(in_english)?;
    }
    let profile = all.profiles.roster().current.clone();
    let latest = ask(all, move |store| {
        let latest = replacing::latest(store, profile.id, game.as_ref())?;
        latest.ok_or(Error::NothingUnfinished {
            profile: profile.name,
            game,
        })
    });
    let id = latest.map_err(|error| error.text())?;
    let claimed = ask(all, move |store| saves::resume(store, id));
    let route = claimed.and_then(|claimed| {
        Ok(continuing(
            shown_game(&claimed.journal.header.game, all)?,
            claimed,
        ))
    });
    route.map_err(|error| tr!("continue-failed", cause = error.text()))
}

fn open_file(path: &Path, all: &Services) -> Result<Route, Error> {
    let journal = saves::read(path, &all.content.pictures)?;
    let plugin = shown_game(&journal.header.game, all)?;
    let player = all.profiles.current();
    let (claimed, roster) = ask(all, move |store| saves::take_over(store, journal, player))?;
    all.profiles.switch(roster);
    Ok(continuing(plugin, claimed))
}

fn lesson(path: &Path, all: &Services) -> Result<Route, Text> {
    let desk = Desk::open(path, &all.folders, &all.hand_ins.outbox).map_err(|error| error.0)?;
    for part in &desk.lesson.parts {
        all.games.wait_for(&part.game).map_err(|_| lacking(part))?;
    }
    Ok(Route::Lesson(desk.into()))
}

fn shown_game(game: &GameId, all: &Services) -> Result<Rc<Plugin>, Error> {
    all.games.hidden().admit(game)?;
    all.games.wait_for(game)
}

fn ask<T: Send + 'static>(
    all: &Services,
    work: impl FnOnce(&mut Worker) -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    all.storage
        .ask(work)
        .wait()
        .unwrap_or(Err(parlour_store::Error::Disk.into()))
}

/// For a mistake on the command line, which the error's own sentence says how to mend.
fn in_english(error: Error) -> Text {
    error.to_string().into()
}
