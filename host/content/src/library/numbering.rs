//! Other names for a file whose own is taken.

use std::path::{Path, PathBuf};

/// `a.jpg`, `a 2.jpg`, `a 3.jpg` and so on.
pub(super) fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let path = path.to_owned();
    (1..).map(move |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        if number > 1 {
            name.push(format!(" {number}"));
        }
        path.with_file_name(name)
            .with_added_extension(path.extension().unwrap_or_default())
    })
}
