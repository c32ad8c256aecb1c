//! The games that cannot be started on this computer.

use super::settings::SystemSettings;
use crate::{Error, Result};
use parlour_platform::{Folders, write_atomic};
use parlour_protocol::GameId;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The hidden games' ids. A game need not be installed to be among them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HiddenGames {
    file: PathBuf,
    own: BTreeSet<GameId>,
    for_all: BTreeSet<GameId>,
}

fn ids_in(file: &Path) -> BTreeSet<GameId> {
    let bytes = std::fs::read(file).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    text.split_whitespace().map(GameId::from).collect()
}

impl HiddenGames {
    /// Those of this home, and those that `system` hides from all users. It blocks.
    pub fn read(folders: &Folders, system: &SystemSettings) -> Self {
        let file = folders.home().join("hidden-games");
        Self {
            own: ids_in(&file),
            for_all: system.hidden_games.clone(),
            file,
        }
    }

    /// Every id, in order.
    pub fn ids(&self) -> impl Iterator<Item = &GameId> {
        self.own.union(&self.for_all)
    }

    /// Whether `game` is hidden.
    pub fn contains(&self, game: &str) -> bool {
        self.own.contains(game) || self.is_for_all(game)
    }

    /// Whether the system folder hides it, so that it cannot be shown from here.
    pub fn is_for_all(&self, game: &str) -> bool {
        self.for_all.contains(game)
    }

    /// Refuses a hidden game.
    pub fn admit(&self, game: &GameId) -> Result<()> {
        match self.contains(game) {
            true => Err(Error::Hidden(game.clone())),
            false => Ok(()),
        }
    }

    /// Hides `game` in this home, or shows it again, until that is [written](Self::write).
    pub fn set(&mut self, game: &GameId, is_hidden: bool) {
        match is_hidden {
            true => self.own.insert(game.clone()),
            false => self.own.remove(game),
        };
    }

    /// Where this home's are kept.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// Keeps only what has changed since `earlier`, so that whatever a command or another window has
    /// written meanwhile stays. It gives the outcome, and blocks.
    pub fn write_changes(&self, earlier: &Self) -> std::io::Result<Self> {
        let mut merged = Self {
            own: ids_in(&self.file),
            ..self.clone()
        };
        for game in self.own.symmetric_difference(&earlier.own) {
            merged.set(game, self.own.contains(game));
        }
        merged.write().map(|()| merged)
    }

    /// Keeps them. It blocks.
    pub fn write(&self) -> std::io::Result<()> {
        let lines: String = self.own.iter().map(|id| format!("{id}\n")).collect();
        write_atomic(&self.file, lines.as_bytes())
    }
}
