//! Where Parlour keeps things.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A file of this name beside the program has it keep everything in `data` there, as on a memory stick.
const PORTABLE_MARK: &str = "parlour-portable.txt";

/// The user's data folder, the cache and the system folder. Naming a path creates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    home: PathBuf,
    cache: PathBuf,
    system: Option<PathBuf>,
}

impl Folders {
    /// `PARLOUR_HOME`, `PARLOUR_CACHE` and `PARLOUR_SYSTEM` where set, else a portable copy's own folder, else
    /// the platform's folders. A `PARLOUR_HOME` stands in for all of those, so it has no system folder unless
    /// that is named too.
    ///
    /// A cache that cannot be written is replaced with one among the temporary files.
    pub fn from_env() -> Self {
        let platform = || directories::ProjectDirs::from("", "", "Parlour");
        let mut folders = match variable("PARLOUR_HOME").or_else(portable_home) {
            Some(home) => Self::at(home),
            None => match platform() {
                Some(dirs) => Self::at(dirs.data_local_dir()).with_cache(dirs.cache_dir()),
                None => Self::at(absolute(".parlour".into())),
            },
        };
        let has_own_home = variable("PARLOUR_HOME").is_some();
        folders.system = variable("PARLOUR_SYSTEM").or((!has_own_home).then(system_folder));
        if let Some(cache) = variable("PARLOUR_CACHE") {
            folders.cache = cache;
        }
        if !is_writable(&folders.cache)
            && let Ok(spare) = spare_cache()
        {
            folders.cache = spare;
        }
        folders
    }

    /// Everything under one folder, as with `PARLOUR_HOME`.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self {
            cache: home.join("cache"),
            home,
            system: None,
        }
    }

    /// The same folders with the cache elsewhere.
    pub fn with_cache(self, cache: impl Into<PathBuf>) -> Self {
        Self {
            cache: cache.into(),
            ..self
        }
    }

    /// The same folders with this system folder, or none.
    pub fn with_system(self, system: Option<PathBuf>) -> Self {
        Self { system, ..self }
    }

    /// Where an administrator puts content and settings for all users. It need not exist.
    pub fn system(&self) -> Option<&Path> {
        self.system.as_deref()
    }

    /// The folder that holds the user's data.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// The folder for whatever can be made again.
    pub fn cache(&self) -> &Path {
        &self.cache
    }

    /// The log with this name: a game's id, or `parlour` for the host's own.
    pub fn log(&self, name: &str) -> PathBuf {
        let file = crate::allowed_name(&format!("{name}.log"));
        self.cache.join("logs").join(file)
    }

    /// The database file.
    pub fn database(&self) -> PathBuf {
        self.home.join("parlour.db")
    }

    /// The folders of the home that a backup holds, beside the database. Plugins are not among them:
    /// they are programs, and nothing may install one without asking.
    pub fn backed_up(&self) -> Vec<PathBuf> {
        vec![self.content(), self.kept_pictures(), self.lessons()]
    }

    /// The plugins that the user installed.
    pub fn plugins(&self) -> PathBuf {
        self.home.join("plugins")
    }

    /// The marks that say which of those are confined.
    pub fn confined(&self) -> PathBuf {
        self.home.join("confined")
    }

    /// The user's layer of content.
    pub fn content(&self) -> PathBuf {
        self.home.join("content")
    }

    /// The lessons that were made here, with all that marks them.
    pub fn lessons(&self) -> PathBuf {
        self.home.join("lessons")
    }

    /// The work that pupils have done here in lessons.
    pub fn sittings(&self) -> PathBuf {
        self.home.join("sittings")
    }

    /// Pictures kept by hash. They are data, not cache: saved games need them.
    pub fn kept_pictures(&self) -> PathBuf {
        self.home.join("kept-pictures")
    }
}

fn system_folder() -> PathBuf {
    if cfg!(windows) {
        let shared = variable("ProgramData").unwrap_or_else(|| r"C:\ProgramData".into());
        shared.join("Parlour")
    } else if cfg!(target_os = "macos") {
        "/Library/Application Support/Parlour".into()
    } else {
        "/etc/parlour".into()
    }
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| absolute(value.into()))
}

fn portable_home() -> Option<PathBuf> {
    let mark = env::current_exe().ok()?.with_file_name(PORTABLE_MARK);
    mark.is_file().then(|| mark.with_file_name("data"))
}

fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

fn is_writable(folder: &Path) -> bool {
    fs::create_dir_all(folder).is_ok() && tempfile::tempfile_in(folder).is_ok()
}

/// Libraries are loaded from the cache, so it must be a folder that no other user can write.
#[cfg(unix)]
fn spare_cache() -> io::Result<PathBuf> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    let user = crate::process::user_id();
    let path = env::temp_dir().join(format!("parlour-cache-{user}"));
    let _ = fs::DirBuilder::new().mode(0o700).create(&path);
    match fs::symlink_metadata(&path) {
        Ok(found) if found.is_dir() && found.uid() == user && found.mode() & 0o077 == 0 => Ok(path),
        _ => Ok(tempfile::Builder::new()
            .prefix("parlour-cache-")
            .tempdir()?
            .keep()),
    }
}

/// On Windows the temporary folder is already the user's own.
#[cfg(not(unix))]
fn spare_cache() -> io::Result<PathBuf> {
    let path = env::temp_dir().join("parlour-cache");
    fs::create_dir_all(&path).map(|()| path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moving_the_cache_moves_nothing_else() {
        let folders = Folders::at("home").with_cache("elsewhere");
        assert_eq!(folders.cache(), Path::new("elsewhere"));
        assert_eq!(folders.plugins(), Path::new("home/plugins"));
        assert!(folders.kept_pictures().starts_with("home"));
    }

    #[test]
    fn a_cache_below_a_plain_file_is_not_writable() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join("file"), "").unwrap();
        assert!(!is_writable(&dir.path().join("file/cache")));
        assert!(is_writable(&dir.path().join("new/cache")));
    }
}
