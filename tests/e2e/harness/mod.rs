//! The driver, set to the program that cargo has just built.

mod libraries;

pub use libraries::{has_cargo, library, ready_made};
pub use parlour_driver::{Drive, Ran, eventually};
pub use parlour_skips::{reference, root};

use parlour_skips::whole;

/// An X server of the test's own. Where there can be none, the test is skipped.
#[cfg(target_os = "linux")]
pub fn desktop() -> Option<parlour_driver::Desktop> {
    parlour_skips::installed(&["Xvfb", "xdotool"]).then(parlour_driver::Desktop::start)
}

/// A message with its paths written as on Unix.
pub fn slashed(message: &str) -> String {
    message.replace(std::path::MAIN_SEPARATOR, "/")
}

/// A temporary `PARLOUR_HOME`.
pub struct Home(parlour_driver::Home);

impl Home {
    /// An empty home. All share one cache, so that games are unpacked and tables built once.
    pub fn new() -> Self {
        let cache = whole(env!("CARGO_TARGET_TMPDIR")).join("cache");
        Self(parlour_driver::Home::new(
            whole(env!("CARGO_BIN_EXE_parlour")),
            cache,
        ))
    }

    /// The same, with a cache of its own.
    pub fn with_cold_cache(self) -> Self {
        Self(self.0.with_cold_cache())
    }
}

impl std::ops::Deref for Home {
    type Target = parlour_driver::Home;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
