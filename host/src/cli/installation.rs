//! The user's folders, with the bundled games and content unpacked: where every command starts.

use parlour_bundle::Bundle;
use parlour_platform::{Folders, Waker};
use parlour_play::Pace;
use parlour_plugin::{Installed, Runners};
use parlour_shell::Config;

/// What is on this computer.
pub struct Installation {
    /// The user's folders.
    pub folders: Folders,
    /// What the program carries.
    pub bundle: Bundle,
}

impl Installation {
    /// Finds the folders, and unpacks what an earlier start has not.
    pub fn find() -> Result<Self, String> {
        let folders = Folders::from_env();
        let bundle = parlour_bundle::unpack(folders.cache()).map_err(|error| {
            let cache = folders.cache().display();
            format!("cannot unpack the games into {cache}: {error}. Free some space, or set PARLOUR_CACHE to another folder.")
        })?;
        Ok(Self { folders, bundle })
    }

    /// What starts runners and decoders.
    pub fn runners(&self) -> Runners {
        Runners::new(&self.folders, &self.bundle.content)
    }

    /// The games, and the libraries that were refused.
    pub fn games(&self, runners: &Runners) -> Installed {
        runners.discover(&self.bundle.libraries)
    }

    /// A shell's configuration, on a virtual clock and with the stored settings.
    pub fn config(self, waker: Waker) -> Config {
        Config {
            folders: self.folders,
            bundled_games: self.bundle.libraries,
            bundled_content: self.bundle.content,
            language: None,
            appearance: None,
            pace: Pace::Virtual,
            adopted: None,
            waker,
        }
    }
}
