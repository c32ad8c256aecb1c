//! What a question for the PIN says that it will unlock.

use crate::route::Route;
use crate::wording::name_of;
use parlour_protocol::{Text, tr};
use std::path::PathBuf;

/// Of more drops than this, the first few and the last are named.
const MOST_NAMED: usize = 4;

/// A route that has one always needs the PIN, from wherever it is taken.
pub(crate) fn of_route(route: &Route) -> Option<Text> {
    Some(match route {
        Route::Content => tr!("pin-for-content"),
        Route::ChangeReading(_) | Route::EditPack(_) => tr!("pin-for-quiz"),
        Route::Export(_) => tr!("pin-for-quiz-export"),
        Route::Album(_) | Route::NewAlbum => tr!("pin-for-pictures"),
        Route::Plugins => tr!("pin-for-plugins"),
        Route::Install(path) => tr!("pin-about-drop", name = name_of(path)),
        Route::BackUp => tr!("pin-for-back-up"),
        Route::AskForBackup | Route::Restore(_) => tr!("pin-for-restore"),
        Route::ChangeProfile(profile) => tr!("pin-for-profile", name = &profile.name),
        Route::NewPin => tr!("pin-for-change"),
        Route::HideGames => tr!("pin-for-hiding"),
        Route::MakeLesson(_) => tr!("lesson-pin-make"),
        Route::AskForReport | Route::Report(_) => tr!("lesson-pin-report"),
        _ => return None,
    })
}

pub(crate) fn of_drops<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Text {
    let mut names: Vec<_> = paths.into_iter().map(|path| name_of(path)).collect();
    let count = names.len();
    if let [name] = &names[..] {
        return tr!("pin-about-drop", name = name);
    }
    if count > MOST_NAMED {
        names.splice(MOST_NAMED - 1..count - 1, ["…".into()]);
    }
    tr!("pin-about-drops", count = count, names = names.join(", "))
}
