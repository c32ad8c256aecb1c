//! Makes the screen for each route, with the services that it uses.

use crate::board::Board;
use crate::flows::{self, Backups, Lessons, Saves};
use crate::route::Route;
use crate::screen::Go;
use crate::screens::{
    AlbumScreen, ColumnsScreen, ContentScreen, EditorScreen, NewAlbum, Play, PluginsScreen,
    ProfileEditor, ProfilesScreen, Rankings, ReplayScreen, Rules, SettingsScreen, SetupScreen,
};
use crate::screens::{HideGames, NewPin, SchoolSection};
use crate::screens::{LessonMaker, LessonScreen, LessonsScreen, ReportScreen};
use crate::services::Services;

pub(crate) fn follow(route: Route, all: &Services) -> Go {
    let backups = || Backups::new(all.into());
    let board = || Board::new(all.into());
    let lessons = || Lessons::new(all.into());
    let saves = || Saves::new(all.into());
    match route {
        _ if flows::refuse_hidden(&route, &all.games, &all.notices) => Go::Stay,
        Route::Content => Go::push(ContentScreen::new(all.into())),
        Route::Unsure(file) => Go::push(ColumnsScreen::adding(*file, all.into())),
        Route::ChangeReading(path) => Go::push(ColumnsScreen::changing(path, all.into())),
        Route::Plugins => Go::push(PluginsScreen::new(all.into())),
        Route::EditPack(pack) => Go::push(EditorScreen::new(pack.map(|it| *it), all.into())),
        Route::Export(pack) => Go::push(flows::ExportPack::new(pack, all.into())),
        Route::Album(id) => Go::push(AlbumScreen::new(id, all.into())),
        Route::NewAlbum => Go::push(NewAlbum::new(all.into())),
        Route::Settings => Go::push(SettingsScreen::new(
            SchoolSection::new(all.into()),
            all.into(),
        )),
        Route::NewPin => Go::push(NewPin::new(all.into())),
        Route::HideGames => Go::push(HideGames::new(all.into())),
        Route::BackUp => backups().ask_where_to_back_up(),
        Route::AskForBackup => backups().ask_for_file(),
        Route::Restore(path) => backups().open(path),
        Route::Profiles => Go::push(ProfilesScreen::new(all.into())),
        Route::FirstProfile => Go::push(ProfileEditor::first(all.into())),
        Route::AddProfile => Go::push(ProfileEditor::add(all.into())),
        Route::AddOpponent => Go::push(ProfileEditor::add_opponent(all.into())),
        Route::ChangeProfile(profile) => Go::push(ProfileEditor::change(&profile, all.into())),
        Route::Rules(plugin) => Go::push(Rules::new(plugin, all.into())),
        Route::Rankings(plugin) => Go::push(Rankings::new(plugin, all.into())),
        Route::Replay(plugin, journal) => {
            Go::push(ReplayScreen::new(plugin, &journal, board(), all.into()))
        }
        Route::Setup(plugin, preset) => Go::push(SetupScreen::new(plugin, preset, all.into())),
        Route::Play(plugin, beginning, replaces) => {
            Go::push(Play::new(plugin, beginning, replaces, board(), all.into()))
        }
        Route::NewGame(game) => flows::ask_before_forfeit(game, &all.storage),
        Route::Deal(game) => flows::deal(game, &all.storage, &all.practice),
        Route::Retry(plugin, journal) => flows::ask_before_retry(plugin, journal, &all.storage),
        Route::Redeal(plugin, journal) => flows::redeal(plugin, &journal, &all.storage),
        Route::Continue(id) => saves().resume(id),
        Route::AskForSave => saves().ask_for_file(),
        Route::OpenSave(path) => saves().open(&path),
        Route::TakeOver(path, plugin, journal) => saves().take_over(path, plugin, *journal),
        Route::Install(path) => flows::ask_to_install(path, all.into()),
        Route::Lessons => Go::push(LessonsScreen::new(all.into())),
        Route::AskForLesson => lessons().ask_for_lesson(),
        Route::OpenLesson(path) => lessons().open(&path),
        Route::Lesson(desk) => Go::push(LessonScreen::new(desk, all.into(), all.into())),
        Route::Sit(sitting) => Go::push(Play::in_lesson(*sitting, board(), all.into(), all.into())),
        Route::MakeLesson(from) => Go::push(LessonMaker::new(from, all.into())),
        Route::AskForReport => lessons().ask_for_report(),
        Route::Report(subject) => lessons().report(subject),
        Route::Marking(book) => Go::push(ReportScreen::new(*book, all.into())),
        Route::PupilsReplay(plugin, journal, runners) => Go::push(ReplayScreen::of_pupil(
            plugin,
            &journal,
            *runners,
            board(),
            all.into(),
        )),
    }
}
