//! Dealing a new game.

use crate::dialogs::Confirm;
use crate::later::Later;
use crate::route::{NewGame, Preset, Route};
use crate::screen::Go;
use crate::services::{Games, Notices, Practice, Storage};
use parlour_games::practice::practised_packs;
use parlour_games::{replacing, saves};
use parlour_play::{Beginning, Saver};
use parlour_plugin::Plugin;
use parlour_protocol::tr;
use parlour_store::{Journal, PlayId};
use std::rc::Rc;

/// Says so if `route` would start a hidden game, as it can from a game that was open when it was hidden.
/// Only a player's own ways to a game count.
pub(crate) fn refuse_hidden(route: &Route, games: &Games, notices: &Notices) -> bool {
    let (Route::Setup(plugin, Preset::Remembered | Preset::Values(_) | Preset::Challenge(_))
    | Route::NewGame(NewGame { plugin, .. })
    | Route::Retry(plugin, _)) = route
    else {
        return false;
    };
    let is_hidden = games.is_hidden(plugin);
    if is_hidden {
        notices.inform(tr!("game-hidden"));
    }
    is_hidden
}

/// Deals in the place of the screen on top, after asking if that forfeits another game.
pub(crate) fn ask_before_forfeit(game: NewGame, storage: &Storage) -> Go {
    replace(game.replaces, Route::Deal(game), storage)
}

/// The same for a game that starts again from its first state.
pub(crate) fn ask_before_retry(plugin: Rc<Plugin>, journal: Box<Journal>, storage: &Storage) -> Go {
    let replaced = (!journal.over).then_some(journal.header.id);
    replace(replaced, Route::Redeal(plugin, journal), storage)
}

/// Starts `earlier` again as it was dealt, once it has been left.
pub(crate) fn redeal(plugin: Rc<Plugin>, earlier: &Journal, storage: &Storage) -> Go {
    let Some(journal) = storage.checked(saves::as_dealt(earlier)) else {
        return Go::Stay;
    };
    if !earlier.over {
        replacing::discard(storage, earlier.header.id);
    }
    let saver = Box::new(storage.autosave(journal.header.id));
    let beginning = Beginning::Continued(Box::new(journal), saver);
    Go::open(Route::Play(plugin, beginning, None))
}

fn replace(replaced: Option<PlayId>, route: Route, storage: &Storage) -> Go {
    let start = move || Go::replace(route);
    let Some(id) = replaced else {
        return start();
    };
    let asking = storage.ask(move |store| replacing::is_forfeit(store, id));
    Go::When(Later::after(asking, |is_forfeit| match is_forfeit {
        true => Confirm::ask(
            tr!("forfeit-title"),
            tr!("forfeit-about"),
            tr!("forfeit"),
            start,
        ),
        false => start(),
    }))
}

/// For practice, the questions are picked first.
pub(crate) fn deal(mut game: NewGame, storage: &Storage, practice: &Practice) -> Go {
    let Some(packs) = practised_packs(&game.plugin.manifest, &game.deal.options) else {
        return start(game, storage);
    };
    let storage = storage.clone();
    Go::When(Later::after(practice.whole_progress(), move |progress| {
        game.deal.practice = progress.picks(&packs);
        start(game, &storage)
    }))
}

/// A tutorial is not stored, and replaces nothing.
fn start(game: NewGame, storage: &Storage) -> Go {
    let id = PlayId::random();
    let is_stored = !game.deal.tutorial;
    let saver = is_stored.then(|| Box::new(storage.autosave(id)) as Box<dyn Saver>);
    let replaces = game.replaces.filter(|_| is_stored);
    Go::open(Route::Play(
        game.plugin,
        Beginning::New(id, game.deal, saver),
        replaces,
    ))
}
