//! The names and paths that Windows does not take as they are.

use std::io;
use std::path::{Path, PathBuf};

/// The name of one file or folder, changed only if this system forbids it, as Windows does `CON` and `a:b`.
pub fn allowed_name(name: &str) -> String {
    match cfg!(windows) {
        true => for_windows(name),
        false => name.into(),
    }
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

/// `path` for code that hands it to the system as it is, such as SQLite or the loader of libraries.
/// Windows takes a long one only after `\\?\`, which `std::fs` adds by itself.
pub fn long_path(path: &Path) -> PathBuf {
    let whole = cfg!(windows).then(|| std::path::absolute(path).ok());
    let marked = whole.flatten().and_then(|it| marked_as_long(it.to_str()?));
    marked.map_or_else(|| path.into(), PathBuf::from)
}

fn marked_as_long(whole: &str) -> Option<String> {
    // The limit is 260, and SQLite adds endings such as `-journal`.
    const LONG: usize = 240;
    if whole.len() < LONG || whole.starts_with(r"\\?\") {
        return None;
    }
    Some(match whole.strip_prefix(r"\\") {
        Some(share) => format!(r"\\?\UNC\{share}"),
        None => format!(r"\\?\{whole}"),
    })
}

/// As `canonicalize`, but on Windows in the form that people and other programs know, without `\\?\`. Some
/// drives there cannot tell a real path, and then it is the absolute one.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Ok(real) if cfg!(windows) => Ok(real.to_str().and_then(unmarked).map_or(real, Into::into)),
        Err(_) if cfg!(windows) && path.exists() => std::path::absolute(path),
        real => real,
    }
}

/// None if the mark is needed, for a name that Windows would otherwise misread.
fn unmarked(real: &str) -> Option<String> {
    let rest = real.strip_prefix(r"\\?\")?;
    let (start, names) = rest.split_once('\\')?;
    let is_plain = names.split('\\').all(|name| for_windows(name) == name);
    match start {
        "UNC" if is_plain => Some(format!(r"\\{names}")),
        _ => (is_plain && start.ends_with(':')).then(|| rest.into()),
    }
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
    fn a_real_path_loses_its_mark_unless_it_needs_it() {
        assert_eq!(unmarked(r"\\?\C:\Ана\a.b").unwrap(), r"C:\Ана\a.b");
        assert_eq!(
            unmarked(r"\\?\UNC\school\homes").unwrap(),
            r"\\school\homes"
        );
        assert_eq!(unmarked(r"\\?\C:\etc.\a"), None);
        assert_eq!(unmarked(r"\\?\Volume{1}\a"), None);
    }

    #[test]
    fn a_long_path_is_marked_once_and_a_short_one_not_at_all() {
        let deep = r"folder\".repeat(40);
        let on_drive = format!(r"\\?\C:\{deep}");
        assert_eq!(
            marked_as_long(&format!(r"C:\{deep}")),
            Some(on_drive.clone())
        );
        assert_eq!(marked_as_long(&on_drive), None);
        assert_eq!(
            marked_as_long(&format!(r"\\school\homes\{deep}")),
            Some(format!(r"\\?\UNC\school\homes\{deep}"))
        );
        assert_eq!(marked_as_long(r"C:\Users\Ана"), None);
    }
}
