//! The files and folders that only a teacher may touch while a PIN is set.

use parlour_platform::Folders;
use std::path::{Component, Path, PathBuf};

/// In the data folder, beside the database. A save in the place of one, or under it, would stop it working.
const OWN: [&str; 13] = [
    "pin",
    "pin-tries",
    "hidden-games",
    "content",
    "plugins",
    "confined",
    "lessons",
    "sittings",
    "kept-pictures",
    "picture-records",
    "backups",
    "locks",
    "set-aside",
];
const FOR_ALL: [&str; 3] = ["pin", "settings.toml", "content"];

/// Where `path` leads, as far as it exists, in a form that is the same however a disk lets it be spelt.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut real = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            Component::Normal(name) => {
                real.push(name);
                real = real.canonicalize().unwrap_or(real);
            }
            _ => real.push(part),
        }
    }
    real.to_string_lossy().to_lowercase().into()
}

/// Each folder on the way to `path`, and itself. Writing makes them all, also one that `..` leaves again.
fn steps(path: &Path) -> Vec<PathBuf> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    path.ancestors().map(resolved).collect()
}

/// Whether `path` is `place` or leads through it, whether or not they exist. It blocks.
pub fn leads_into(path: &Path, place: &Path) -> bool {
    let place = resolved(place);
    steps(path).iter().any(|step| step.starts_with(&place))
}

/// Whether `path` leads into what Parlour keeps for itself.
pub(super) fn is_reserved(path: &Path, folders: &Folders) -> bool {
    let own = OWN.map(|name| folders.home().join(name));
    let for_all = folders.system().map(|it| FOR_ALL.map(|name| it.join(name)));
    let mut places = own.into_iter().chain(for_all.into_iter().flatten());
    // The files beside the database have its name and some more.
    let database = resolved(&folders.database());
    let is_database = |step: &PathBuf| {
        let step = step.to_string_lossy();
        step.starts_with(&*database.to_string_lossy())
    };
    steps(path).iter().any(is_database) || places.any(|place| leads_into(path, &place))
}
