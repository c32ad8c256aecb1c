//! What the set-up screen may touch, and its controls.

use crate::controls::controls;
use crate::services::{Art, Games, Notices, Practice, Profiles, Storage, Window, Words, uses};
use parlour_content::Content;
use parlour_platform::Tasks;
use parlour_plugin::Runners;
use parlour_protocol::OptionKey;

uses! {
    art: Art,
    content: Content,
    games: Games,
    notices: Notices,
    practice: Practice,
    profiles: Profiles,
    runners: Runners,
    storage: Storage,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    pub(super) enum Control {
        NewGame = "host-new",
        Tutorial = "host-tutorial",
        Continue = "host-continue",
        Rules = "host-rules",
        Rankings = "host-rankings",
        OpenSave = "host-open",
        MakeLesson = "host-make-lesson",
        PreviousPictures = "host-pictures-previous",
        NextPictures = "host-pictures-next",
        ;
        Unfinished(usize) = "host-unfinished-",
        NewProfile(OptionKey) = "host-new-profile-",
        Add(String) = "host-add-",
        Set(String) = "host-set-",
    }
}

impl Control {
    /// One of an option's values. Each space in it is an `_`, so that `drive` can name it.
    pub fn choice(key: &str, value: &str) -> Self {
        Self::Set(format!("{key}={}", value.replace(char::is_whitespace, "_")))
    }

    /// What adds a pack to those chosen, or takes it out, where a click on the pack chooses it alone.
    pub fn addition(key: &str, value: &str) -> Self {
        Self::Add(format!("{key}={}", value.replace(char::is_whitespace, "_")))
    }

    /// An option's switch or slider.
    pub fn option(key: &str) -> Self {
        Self::Set(key.into())
    }
}
