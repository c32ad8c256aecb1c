//! The teacher's PIN: a file with its Argon2 hash. Whoever can delete that file can reset it.

use super::places;
use super::tries::Tries;
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{Error as HashError, PasswordHasher, PasswordVerifier};
use parlour_content::io_text;
use parlour_platform::{Folders, write_atomic};
use parlour_protocol::{Text, tr};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

/// The fewest characters in a PIN.
pub const MIN_PIN: usize = 4;
/// The most.
pub const MAX_PIN: usize = 64;

/// Whom a PIN is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Whoever uses this data folder.
    Home,
    /// All users of the computer. It takes the place of their own.
    System,
}

/// Why a PIN was not passed, set or removed. It displays in English, for a command.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's sentence says it")]
pub enum PinError {
    #[error("that is not the PIN")]
    Wrong,
    #[error("too many wrong PINs; try again in {} min", minutes(*.0))]
    Wait(Duration),
    #[error("a PIN has {MIN_PIN} to {MAX_PIN} characters")]
    Unfit,
    #[error(
        "the PIN is set for all users of this computer; an administrator changes it with --system"
    )]
    ForAll,
    #[error("PARLOUR_HOME is set, so there is no system folder unless PARLOUR_SYSTEM names one")]
    NoSystemFolder,
    #[error("{} is damaged; delete it, and set the PIN again", .0.display())]
    Damaged(PathBuf),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
}

fn minutes(time: Duration) -> usize {
    time.as_secs().div_ceil(60) as usize
}

impl PinError {
    /// A sentence, to be translated.
    pub fn text(&self) -> Text {
        let name = |file: &Path| file.display().to_string();
        match self {
            Self::Wrong => tr!("pin-wrong"),
            Self::Wait(time) => tr!("pin-wait", minutes = minutes(*time)),
            Self::Unfit => tr!("pin-unfit", least = MIN_PIN, most = MAX_PIN),
            Self::ForAll => tr!("pin-for-all"),
            Self::NoSystemFolder => self.to_string().into(),
            Self::Damaged(file) => tr!("pin-damaged", file = name(file)),
            Self::File(file, error) => {
                tr!("problem-in-file", file = name(file), cause = io_text(error))
            }
        }
    }
}

fn in_file(file: &Path) -> impl Fn(io::Error) -> PinError {
    move |error| PinError::File(file.into(), error)
}

fn is_absent(path: &Path) -> bool {
    use io::ErrorKind::{NotADirectory, NotFound};
    let found = path.symlink_metadata();
    found.is_err_and(|error| matches!(error.kind(), NotFound | NotADirectory))
}

/// Writes a file that all users can read, whatever the administrator's umask. A folder that exists keeps
/// its permissions.
#[cfg(unix)]
fn write_for_all(file: &Path, bytes: &[u8]) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let folders = file.ancestors().skip(1);
    let made: Vec<_> = folders.take_while(|folder| is_absent(folder)).collect();
    write_atomic(file, bytes)?;
    for folder in made {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o755))?;
    }
    fs::set_permissions(file, fs::Permissions::from_mode(0o644))
}

/// On Windows they take their permissions from the folder above.
#[cfg(not(unix))]
fn write_for_all(file: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomic(file, bytes)
}

/// Where the PIN is kept. Nothing is cached, so every call blocks, and a hash takes a tenth of a second.
#[derive(Clone, Debug)]
pub struct Pin {
    folders: Folders,
    own: PathBuf,
    for_all: Option<PathBuf>,
    tries: PathBuf,
}

impl Pin {
    /// The PIN of these folders, whether or not one is set.
    pub fn of(folders: &Folders) -> Self {
        Self {
            folders: folders.clone(),
            own: folders.home().join("pin"),
            for_all: folders.system().map(|folder| folder.join("pin")),
            tries: folders.home().join("pin-tries"),
        }
    }

    /// Whose PIN is asked for, and its file. A file that cannot be read, or looked for, still counts.
    pub fn in_force(&self) -> Option<(Scope, &Path)> {
        let for_all = self.for_all.as_deref().map(|file| (Scope::System, file));
        let mut files = for_all.into_iter().chain([(Scope::Home, &*self.own)]);
        files.find(|(_, file)| !is_absent(file))
    }

    /// Whether a PIN is asked for.
    pub fn is_set(&self) -> bool {
        self.in_force().is_some()
    }

    /// Whether one is set, and `path` leads into Parlour's own files, which need not exist yet.
    pub fn guards(&self, path: &Path) -> bool {
        self.is_set() && places::is_reserved(path, &self.folders)
    }

    /// Passes if `typed` is the PIN, or none is set. During a wait not even the right one passes.
    pub fn check(&self, typed: &str, now: SystemTime) -> Result<(), PinError> {
        let Some((_, file)) = self.in_force() else {
            return Ok(());
        };
        let stored = fs::read(file).map_err(in_file(file))?;
        let hash = PasswordHash::new(String::from_utf8_lossy(&stored).trim());
        let hash = hash.map_err(|_| PinError::Damaged(file.into()))?;
        let mut tries = Tries::open(&self.tries, now).map_err(in_file(&self.tries))?;
        if let Some(wait) = tries.wait() {
            return Err(PinError::Wait(wait));
        }
        // First, so that ending the program during the hash wins no try.
        tries.count().map_err(in_file(&self.tries))?;
        match Argon2::default().verify_password(typed.trim().as_bytes(), &hash) {
            Ok(()) => tries.clear().map_err(in_file(&self.tries)),
            Err(HashError::PasswordInvalid) => {
                Err(tries.wait().map_or(PinError::Wrong, PinError::Wait))
            }
            Err(_) => Err(PinError::Damaged(file.into())),
        }
    }

    /// Sets or changes it. The caller has [checked](Self::check) the one in force.
    pub fn set(&self, scope: Scope, pin: &str) -> Result<(), PinError> {
        let file = self.file(scope)?;
        let pin = pin.trim();
        if !(MIN_PIN..=MAX_PIN).contains(&pin.chars().count()) {
            return Err(PinError::Unfit);
        }
        let hash = Argon2::default().hash_password(pin.as_bytes());
        let hash = hash.map_err(|error| in_file(file)(io::Error::other(error.to_string())))?;
        // Guesses at a PIN that has been reset do not count against the new one.
        if scope == Scope::Home {
            let tries = Tries::open(&self.tries, SystemTime::now());
            let cleared = tries.and_then(|mut tries| tries.clear());
            cleared.map_err(in_file(&self.tries))?;
        }
        let write = match scope {
            Scope::Home => write_atomic,
            Scope::System => write_for_all,
        };
        write(file, format!("{hash}\n").as_bytes()).map_err(in_file(file))
    }

    /// Removes it, if it is set. The caller has [checked](Self::check) the one in force.
    pub fn remove(&self, scope: Scope) -> Result<(), PinError> {
        let file = self.file(scope)?;
        match fs::remove_file(file) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(in_file(file)(error)),
            _ => Ok(()),
        }
    }

    /// The file of `scope`'s PIN, if that may be changed.
    pub fn file(&self, scope: Scope) -> Result<&Path, PinError> {
        match (scope, self.in_force()) {
            (Scope::System, _) => self.for_all.as_deref().ok_or(PinError::NoSystemFolder),
            (Scope::Home, Some((Scope::System, _))) => Err(PinError::ForAll),
            (Scope::Home, _) => Ok(&self.own),
        }
    }
}
