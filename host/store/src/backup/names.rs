//! Finds each restored file a name that this system allows, and that no other has.

use crate::layout::{is_free, numbered};
use parlour_platform::allowed_name;
use std::path::{Path, PathBuf};

/// A restored file that could not keep its name. Both are from the data folder on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renamed {
    /// Its name in the backup.
    pub from: String,
    /// Its name now.
    pub to: PathBuf,
}

/// Where under `root` the file `name` can be made. The disk itself is asked which names are taken,
/// since it alone knows whether it tells cases and accents apart.
pub(super) fn place_in(root: &Path, name: &str) -> PathBuf {
    let mut place = root.to_owned();
    let mut parts = name.split('/').peekable();
    while let Some(part) = parts.next() {
        place.push(allowed_name(part));
        let is_folder = parts.peek().is_some();
        place = numbered(&place, |it| is_free(it) || (is_folder && it.is_dir()));
    }
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_the_disk_has_already_gets_a_number() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        std::fs::create_dir(root.join("birds")).unwrap();
        std::fs::write(root.join("birds/owl.png"), "").unwrap();
        let place = place_in(root, "birds/owl.png");
        assert_eq!(place, root.join("birds/owl-2.png"));
        assert_eq!(place_in(root, "birds"), root.join("birds-2"));
    }
}
