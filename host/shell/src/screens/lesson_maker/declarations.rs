//! What the lesson maker may touch, and its controls.

use crate::controls::controls;
use crate::services::{Art, Games, Notices, Window, Words, uses};
use parlour_platform::{Folders, Tasks};
use parlour_plugin::Runners;
use parlour_protocol::GameId;

uses! {
    art: Art,
    folders: Folders,
    games: Games,
    notices: Notices,
    runners: Runners,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    pub(super) enum Control {
        Title = "host-lesson-title",
        Class = "host-lesson-class",
        ClassFile = "host-lesson-class-file",
        AddGame = "host-lesson-add",
        Seal = "host-lesson-sealed",
        FewerTries = "host-lesson-tries-fewer",
        MoreTries = "host-lesson-tries-more",
        Folder = "host-lesson-results",
        Save = "host-lesson-save",
        ;
        Game(GameId) = "host-lesson-add-",
        Earlier(usize) = "host-lesson-earlier-",
        Remove(usize) = "host-lesson-remove-",
    }
}
