//! What a folder holds, and the places that a person would look in. All of it reads the disk.

use crate::wording::name_of;
use parlour_protocol::{Text, tr};
use std::ffi::OsString;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

pub(super) struct Entry {
    pub name: String,
    /// The name, unless that is not Unicode: two such names can read alike.
    pub key: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

pub(super) struct Listing {
    pub folder: PathBuf,
    /// Folders first, and then by name.
    pub entries: io::Result<Vec<Entry>>,
    pub places: Vec<(Text, PathBuf)>,
}

impl Listing {
    /// Of the nearest folder at or above `path`.
    pub fn near(path: &Path, with_files: bool) -> Self {
        let folder = path.ancestors().find(|it| it.is_dir()).unwrap_or(path);
        let entries = folder.read_dir().map(|found| {
            let shown = found.flatten().filter(|it| !is_hidden(it)).map(entry);
            let mut entries: Vec<_> = shown.filter(|it| with_files || it.is_folder).collect();
            entries.sort_by_cached_key(|it| (!it.is_folder, sort_key(&it.name)));
            entries
        });
        Self {
            folder: folder.into(),
            entries,
            places: places(),
        }
    }
}

fn entry(found: DirEntry) -> Entry {
    let path = found.path();
    // A link counts as what it leads to.
    let kind = found.file_type().ok().filter(|kind| !kind.is_symlink());
    // No name holds a slash.
    let escaped = |name: OsString| format!("/{}", name.as_encoded_bytes().escape_ascii());
    Entry {
        name: name_of(&path),
        key: found.file_name().into_string().unwrap_or_else(escaped),
        is_folder: kind.map_or_else(|| path.is_dir(), |kind| kind.is_dir()),
        path,
    }
}

fn is_hidden(found: &DirEntry) -> bool {
    found.file_name().as_encoded_bytes().starts_with(b".")
}

/// Capitals do not count, and `Test 2` comes before `Test 10`.
fn sort_key(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| match run[0].is_ascii_digit() {
        true => format!("{:0>20}", String::from_iter(run)),
        false => String::from_iter(run),
    })
    .collect()
}

/// The user's usual folders under the names that they have here, and then any memory sticks.
fn places() -> Vec<(Text, PathBuf)> {
    let Some(user) = directories::UserDirs::new() else {
        return Vec::new();
    };
    let home = user.home_dir();
    let usual = [
        user.desktop_dir(),
        user.document_dir(),
        user.download_dir(),
        user.picture_dir(),
    ];
    let login = std::env::var_os("USER").filter(|_| cfg!(target_os = "linux"));
    let mounted = ["/media", "/run/media"]
        .into_iter()
        .filter_map(|folder| Path::new(folder).join(login.as_ref()?).read_dir().ok())
        .flat_map(|disks| disks.flatten().map(|disk| disk.path()));
    let others = usual.into_iter().flatten().map(PathBuf::from);
    let others = others.chain(mounted).filter(|it| it != home && it.is_dir());
    let named = others.map(|folder| (name_of(&folder).into(), folder));
    [(tr!("files-home"), home.into())]
        .into_iter()
        .chain(named)
        .collect()
}
