//! Which games are confined, and the marks that keep that.
//!
//! The marks are data, not cache. A library that once declared confinement is held to it by its hash,
//! whatever it answers later. The user's choice goes by the file's name, so it is known before any code runs.

use parlour_platform::confinement::{Strength, strength};
use parlour_platform::{Folders, write_atomic};
use parlour_protocol::{Text, phrase};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Whether a game gives up all that this computer can take from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// It does: it is bundled, or has declared so.
    Always,
    /// It does, since the user has switched that on.
    Chosen,
    /// It has all the user's rights.
    Off,
}

impl Confinement {
    /// What the game does give up here.
    pub fn in_force(self) -> Strength {
        match self {
            Self::Always | Self::Chosen => strength(),
            Self::Off => Strength::Nothing,
        }
    }

    /// The same as a sentence.
    pub fn text(self) -> Text {
        match (self.in_force(), strength()) {
            (Strength::Full, _) => phrase!(
                "confinement-full",
                "This game runs confined: it cannot open your files, use the network or start programs."
            ),
            (Strength::Processes, _) => phrase!(
                "confinement-processes",
                "This game is only partly confined: Windows keeps it from starting programs, but not from your files or the network."
            ),
            (Strength::Nothing, Strength::Nothing) => phrase!(
                "confinement-impossible",
                "This computer cannot confine games, so each can do anything that you can."
            ),
            (Strength::Nothing, _) => phrase!(
                "confinement-off",
                "This game is not confined: it can do anything that you can on this computer."
            ),
        }
    }
}

/// A mark that cannot be looked for may be there.
fn is_there(mark: PathBuf) -> bool {
    match mark.symlink_metadata() {
        Ok(_) => true,
        Err(error) => error.kind() == io::ErrorKind::PermissionDenied,
    }
}

/// The marks in one user's folders.
pub(crate) struct Marks<'a>(pub &'a Folders);

impl Marks<'_> {
    /// What they say of the library at `path`, whose bytes have this `hash`.
    pub fn read(&self, path: &Path, hash: &str) -> Confinement {
        if is_there(self.of_declaration(hash)) {
            Confinement::Always
        } else if self.is_chosen(path) {
            Confinement::Chosen
        } else {
            Confinement::Off
        }
    }

    /// Whether the user has switched confinement on for the installed library at `path`.
    pub fn is_chosen(&self, path: &Path) -> bool {
        self.of_choice(path).is_some_and(is_there)
    }

    /// Holds the library with this `hash` to its declaration.
    pub fn hold(&self, hash: &str) -> io::Result<()> {
        let mark = self.of_declaration(hash);
        match mark.exists() {
            true => Ok(()),
            false => write_atomic(&mark, b""),
        }
    }

    /// Keeps the user's choice for the installed library at `path`.
    pub fn choose(&self, path: &Path, is_confined: bool) -> io::Result<()> {
        let mark = self.of_choice(path).ok_or(io::ErrorKind::NotFound)?;
        match (is_confined, mark.exists()) {
            (true, false) => write_atomic(&mark, b""),
            (false, true) => fs::remove_file(mark),
            _ => Ok(()),
        }
    }

    /// Whether `path` is in the user's `plugins/` folder.
    pub fn is_installed(&self, path: &Path) -> bool {
        path.parent() == Some(&self.0.plugins())
    }

    fn of_declaration(&self, hash: &str) -> PathBuf {
        self.0.confined().join("declared").join(hash)
    }

    fn of_choice(&self, path: &Path) -> Option<PathBuf> {
        let name = path.file_name().filter(|_| self.is_installed(path))?;
        Some(self.0.confined().join("chosen").join(name))
    }
}
