//! The system folder's `settings.toml`.

use parlour_platform::Folders;
use parlour_protocol::wire::Problem;
use parlour_protocol::{GameId, Invalid, Table};
use serde::Deserialize;
use std::collections::BTreeSet;

/// What an administrator has set for all users of this computer.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SystemSettings {
    /// No user can show these again.
    pub hidden_games: BTreeSet<GameId>,
    /// In place of the desktop's, for whoever has chosen none.
    pub language: Option<String>,
    /// Likewise.
    pub appearance: Option<Look>,
    /// In percent, for the profiles that have chosen none.
    pub text_size: Option<u16>,
}

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Look {
    Light,
    Dark,
}

impl Table for SystemSettings {
    fn check(&self) -> Result<(), Invalid> {
        let check = |size| Invalid::unless_in("text_size", size, 100..=200);
        self.text_size.map_or(Ok(()), check)
    }
}

impl SystemSettings {
    /// The settings, and the faults in their file. A key with a fault is left out. It blocks.
    pub fn read(folders: &Folders) -> (Self, Vec<Problem>) {
        let file = folders.system().map(|folder| folder.join("settings.toml"));
        let (settings, problems) = parlour_content::table_in(file.filter(|it| it.exists()));
        (settings.unwrap_or_default(), problems)
    }
}
