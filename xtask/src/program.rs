//! Which builds of the program are used.

use anyhow::{Context, Result};
use parlour_driver::Home;
use parlour_skips::{find_program, root};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A build of `parlour`, with a cache of its own.
pub struct Program {
    pub path: PathBuf,
    cache: TempDir,
}

impl Program {
    /// The one in `$PARLOUR`, or else the checkout's release build.
    pub fn find() -> Result<Self> {
        if let Some(named) = std::env::var_os("PARLOUR") {
            return Self::at(named.as_ref());
        }
        let built = format!("release/parlour{}", std::env::consts::EXE_SUFFIX);
        Self::at(&target().join(built))
            .context("run `cargo build --release` first, or set PARLOUR to the program")
    }

    /// The one at `path`, or of that name on the search path.
    pub fn at(path: &Path) -> Result<Self> {
        let found = path.is_file().then(|| path.to_owned());
        let found = found.or_else(|| find_program(path.to_str()?));
        let found = found.with_context(|| format!("there is no program {}", path.display()))?;
        Ok(Self {
            path: std::path::absolute(found)?,
            cache: TempDir::new()?,
        })
    }

    /// An empty home.
    pub fn home(&self) -> Home {
        Home::new(&self.path, self.cache.path())
    }

    /// A home with a profile, so that the window opens at the launcher.
    pub fn home_with_profile(&self) -> Home {
        let home = self.home();
        home.drive(&["--profile", "Player"]).close();
        home
    }
}

/// The option that names a second program.
#[derive(clap::Args)]
pub struct Against {
    /// Another build of the program, to measure in turn with this one
    #[arg(long, value_name = "PATH")]
    against: Option<PathBuf>,
}

impl Against {
    /// This program, and then the other if there is one.
    pub fn programs(&self) -> Result<Vec<Program>> {
        let other = self.against.as_deref().map(Program::at);
        std::iter::once(Program::find()).chain(other).collect()
    }
}

/// Cargo's target folder.
pub fn target() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from)
}
