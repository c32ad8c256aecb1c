//! What the play screen may touch, and its controls.

use crate::controls::controls;
use crate::services::{
    Eyesight, Games, Notices, Profiles, Speech, Storage, TeachersPin, Window, Words, uses,
};
use parlour_content::Content;
use parlour_platform::{Folders, Tasks};
use parlour_plugin::Runners;

uses! {
    content: Content,
    eyesight: Eyesight,
    folders: Folders,
    games: Games,
    notices: Notices,
    pin: TeachersPin,
    profiles: Profiles,
    runners: Runners,
    speech: Speech,
    storage: Storage,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    pub(super) enum Control {
        Undo = "undo",
        Redo = "redo",
        Hint = "hint",
        Recover = "recover",
        StepBack = "host-step-back",
        Speak = "host-speak",
        Pause = "host-pause",
        Resume = "host-resume",
        HandOver = "host-hand-over",
        Leave = "host-leave",
        NewGame = "host-new",
        Retry = "host-retry",
        Restart = "host-restart",
        Rules = "host-rules",
        Settings = "host-settings",
        Rankings = "host-rankings",
        Save = "host-save",
        Replay = "host-replay",
        HandIn = "host-hand-in",
    }
}
