//! Finds each restored file a name that this system allows, and that no other has.

use crate::layout::{is_free, numbered};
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
        place.push(match cfg!(windows) {
            true => for_windows(part),
            false => part.into(),
        });
        let is_folder = parts.peek().is_some();
        place = numbered(&place, |it| is_free(it) || (is_folder && it.is_dir()));
    }
    place
}

fn for_windows(name: &str) -> String {
    let mut name = name.replace(|it| it < ' ' || r#"<>:"\|?*"#.contains(it), "_");
    if name.ends_with(['.', ' ']) {
        name.push('_');
    }
    let stem = name.split('.').next().unwrap_or_default();
    let stem = stem.trim_end().to_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    let is_digit = |it: char| it.is_ascii_digit() || "¹²³".contains(it);
    let is_port = port.is_some_and(|number| number.parse().is_ok_and(is_digit));
    if is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*stem) {
        name.insert(0, '_');
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_a_plain_name_for_each_that_it_forbids() {
        for (name, expected) in [
            ("Who? 10:30.png", "Who_ 10_30.png"),
            (r"..\..\a", ".._.._a"),
            ("<a>|\"*\n", "_a_____"),
            ("etc.", "etc._"),
            (".. ", ".. _"),
            ("nul.gift", "_nul.gift"),
            ("Com1", "_Com1"),
            ("com10.png", "com10.png"),
            ("реки 1.txt", "реки 1.txt"),
        ] {
            assert_eq!(for_windows(name), expected);
        }
    }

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
