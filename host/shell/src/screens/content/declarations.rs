//! What the Content screen may touch, and its controls.

use crate::controls::controls;
use crate::services::{Formulas, Games, Imports, Notices, Practice, Upkeep, Window, uses};
use parlour_content::Content;
use parlour_platform::{Folders, Tasks};
use parlour_plugin::Runners;
use parlour_protocol::PackId;

uses! {
    content: Content,
    folders: Folders,
    formulas: Formulas,
    games: Games,
    imports: Imports,
    notices: Notices,
    practice: Practice,
    runners: Runners,
    tasks: Tasks,
    upkeep: Upkeep,
    window: Window,
}

controls! {
    pub(super) enum Control {
        Add = "host-content-add",
        AddFolder = "host-content-add-folder",
        OpenFolder = "host-content-folder",
        Play = "host-content-play",
        NewPack = "host-content-new-quiz",
        EditPack = "host-content-edit-quiz",
        Export = "host-content-export",
        Remove = "host-content-remove",
        ChangeReading = "host-content-change-reading",
        NewCategory = "host-content-new-category",
        EditCategory = "host-content-edit-category",
        Download = "host-content-download",
        Previous = "host-content-previous",
        Next = "host-content-next",
        ShowAll = "host-content-all-problems",
        Faults = "host-content-faults",
        ;
        Category(String) = "host-category-",
        Pack(PackId) = "host-pack-",
        BrokenPack(PackId) = "host-broken-pack-",
    }
}
