//! Every place that a screen can lead to, as plain data. The router knows what each takes.

use parlour_games::Challenge;
use parlour_import::quiz::excerpt::Excerpt;
use parlour_lesson::pupil::{Desk, Turn};
use parlour_lesson::teacher::{Markbook, Plan};
use parlour_lesson::{Lesson, LessonId};
use parlour_play::{Beginning, Deal};
use parlour_plugin::{Plugin, Runners};
use parlour_store::{Journal, Options, PlayId, Profile};
use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, mpsc};

pub(crate) enum Route {
    Content,
    /// The screen that asks how a file that is being added is to be read.
    Unsure(Box<UnsureFile>),
    /// The same, for a file in the content folder.
    ChangeReading(PathBuf),
    Plugins,
    /// The editor, with this pack or a new one.
    EditPack(Option<Box<parlour_content::Pack>>),
    /// The dialog that writes out the pack in this file.
    Export(PathBuf),
    /// The editor of the picture category with this id.
    Album(String),
    /// The dialog that makes one.
    NewAlbum,
    Settings,
    /// The dialog that sets or changes the PIN.
    NewPin,
    HideGames,
    /// The dialog that asks where to write a backup.
    BackUp,
    /// The dialog that asks for a backup.
    AskForBackup,
    /// The question whether to restore this one.
    Restore(PathBuf),
    Profiles,
    FirstProfile,
    /// The dialog that makes a profile, who then plays.
    AddProfile,
    /// The same for another seat, which leaves the first as it is.
    AddOpponent,
    ChangeProfile(Profile),
    Rules(Rc<Plugin>),
    Rankings(Rc<Plugin>),
    Replay(Rc<Plugin>, Box<Journal>),
    Setup(Rc<Plugin>, Preset),
    /// A new game in the place of this screen, after asking if that forfeits the one it replaces.
    NewGame(NewGame),
    /// The same, with no question.
    Deal(NewGame),
    /// This game from its first state, in the place of this screen, after asking if that forfeits it.
    Retry(Rc<Plugin>, Box<Journal>),
    /// The same, with no question.
    Redeal(Rc<Plugin>, Box<Journal>),
    /// A game from the store.
    Continue(PlayId),
    /// The dialog that asks for a save file.
    AskForSave,
    OpenSave(PathBuf),
    /// A game that has been read from this file.
    TakeOver(PathBuf, Rc<Plugin>, Box<Journal>),
    /// The screen on which a game is played, which discards the game that it replaces once it is dealt.
    Play(Rc<Plugin>, Beginning, Option<PlayId>),
    /// The question whether to install a library.
    Install(PathBuf),
    /// The list of this computer's lessons.
    Lessons,
    /// The dialog that asks for a lesson to play.
    AskForLesson,
    OpenLesson(PathBuf),
    /// The pupils' names.
    Lesson(Arc<Desk>),
    /// A pupil's game in a lesson.
    Sit(Box<Sitting>),
    MakeLesson(LessonFrom),
    /// The dialog that asks for a lesson to mark.
    AskForReport,
    Report(ReportOn),
    /// The same, once it has been read.
    Marking(Box<Markbook>),
    /// A game from a hand-in, with runners that serve it its lesson's content.
    PupilsReplay(Rc<Plugin>, Box<Journal>, Box<Runners>),
}

pub(crate) struct UnsureFile {
    pub path: PathBuf,
    pub excerpt: Excerpt,
    /// How many more of its folder are still to be asked about.
    pub more: usize,
}

/// What a set-up screen starts from.
pub(crate) enum Preset {
    /// The profile's last choices.
    Remembered,
    Values(Options),
    Challenge(Challenge),
    /// The last choices, for a game that is sent to the lesson maker and not played.
    ForLesson(mpsc::Sender<ChosenGame>),
}

pub(crate) struct Sitting {
    pub plugin: Rc<Plugin>,
    pub lesson: Arc<Lesson>,
    pub turn: Turn,
    /// Is set if the game is left for the lesson's next one.
    pub goes_on: Rc<Cell<bool>>,
}

/// A game as it has been set up for a lesson.
pub(crate) struct ChosenGame {
    pub plugin: Rc<Plugin>,
    pub deal: Deal,
}

/// What the lesson maker starts from.
pub(crate) enum LessonFrom {
    Nothing,
    Game(Box<ChosenGame>),
    Plan(Plan),
}

/// Which lesson a report is on.
pub(crate) enum ReportOn {
    Shelved(LessonId),
    /// A lesson, a hand-in or a colleague's key.
    File(PathBuf),
}

pub(crate) struct NewGame {
    pub plugin: Rc<Plugin>,
    pub deal: Deal,
    /// The unfinished game that goes once this one has been dealt.
    pub replaces: Option<PlayId>,
}
