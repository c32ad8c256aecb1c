//! The games, content and SDK source that the binary carries, and their unpacking.

use parlour_platform::{folder_stamp, is_part_whole, restore_folder, write_cache};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

include!(concat!(env!("OUT_DIR"), "/packed.rs"));

/// Within the cache.
const FOLDER: &str = "bundle";

/// Where the carried files lie once unpacked.
#[derive(Clone, Debug)]
pub struct Bundle {
    /// The games' libraries, and then the folders of those that are scripts.
    pub libraries: Vec<PathBuf>,
    /// The bundled layer of content.
    pub content: PathBuf,
}

/// Unpacks into content-hashed folders of `cache`, or mends what an earlier start left there.
pub fn unpack(cache: &Path) -> io::Result<Bundle> {
    let root = cache.join(FOLDER);
    GAMES.unpack(&root)?;
    CONTENT.unpack(&root)?;
    let games = root.join(GAMES.folder);
    let content = root.join(CONTENT.folder);
    let libraries = GAMES.files().map(|(name, _)| games.join(name));
    let scripts = CONTENT.files().filter_map(|(name, _)| {
        let folder = name.strip_suffix("/game.toml")?;
        Some(
            folder
                .split('/')
                .fold(content.clone(), |path, it| path.join(it)),
        )
    });
    Ok(Bundle {
        libraries: libraries.chain(scripts).collect(),
        content,
    })
}

/// Undoes whatever has been done to the unpacked files at or below `path`, and says whether anything
/// had. No others are looked at unless those are harmed.
pub fn mend(cache: &Path, path: &Path) -> io::Result<bool> {
    let root = cache.join(FOLDER);
    Ok(GAMES.mend(&root, path)? | CONTENT.mend(&root, path)?)
}

/// Whether these are the bytes of one of the games' libraries.
pub fn is_game(bytes: &[u8]) -> bool {
    GAMES.files().any(|(_, own)| own == bytes)
}

/// The SDK crate's files by relative path. Its `Cargo.lock` is the one this program was built with.
pub fn sdk_source() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    SDK.files()
}

/// A bundled content file, such as `icon.svg`, without touching the disk.
pub fn content_file(path: &str) -> Option<&'static [u8]> {
    CONTENT
        .files()
        .find_map(|(name, bytes)| (name == path).then_some(bytes))
}

/// Files laid end to end by the build script.
struct Packed {
    /// The kind of files, a dash and their hash.
    folder: &'static str,
    index: &'static [(&'static str, Range<usize>)],
    bytes: &'static [u8],
}

impl Packed {
    fn files(&self) -> impl DoubleEndedIterator<Item = (&'static str, &'static [u8])> {
        self.index
            .iter()
            .map(|(name, range)| (*name, &self.bytes[range.clone()]))
    }

    fn mend(&self, root: &Path, path: &Path) -> io::Result<bool> {
        let folder = root.join(self.folder);
        let is_harmed = |part| !is_part_whole(&folder, part, self.files());
        let is_doubtful =
            folder.starts_with(path) || path.strip_prefix(&folder).is_ok_and(is_harmed);
        Ok(is_doubtful && self.unpack(root)?)
    }

    /// True if anything had to be written. The bytes are compared only when a file has been touched
    /// since they last were, which a stamp beside the folder tells.
    fn unpack(&self, root: &Path) -> io::Result<bool> {
        let folder = root.join(self.folder);
        let note = stamp_of(&folder);
        let mut stamp = folder_stamp(&folder);
        if fs::read(&note).is_ok_and(|noted| noted == stamp.as_bytes()) {
            return Ok(false);
        }
        let has_changed = restore_folder(&folder, &self.files().collect::<Vec<_>>())?;
        if has_changed {
            stamp = folder_stamp(&folder);
            self.prune(root);
        }
        // Without it, the next start only compares again.
        let _ = write_cache(&note, stamp.as_bytes());
        Ok(has_changed)
    }

    /// Removes what other releases unpacked, but for the latest, which may still be running.
    fn prune(&self, root: &Path) {
        const KEPT: usize = 3;
        const GRACE: Duration = Duration::from_secs(24 * 60 * 60);
        let kind = self.folder.split('-').next().unwrap_or_default();
        let mut others: Vec<_> = (fs::read_dir(root).into_iter().flatten().flatten())
            .filter(|entry| {
                entry
                    .file_name()
                    .to_str()
                    .is_some_and(|n| n.starts_with(kind) && n != self.folder)
            })
            .filter_map(|entry| {
                Some((
                    entry.metadata().ok()?.modified().ok()?.elapsed().ok()?,
                    entry.path(),
                ))
            })
            .collect();
        others.sort();
        for (_, path) in others.iter().skip(KEPT).filter(|(age, _)| *age > GRACE) {
            let _ = fs::remove_dir_all(path);
            let _ = fs::remove_file(stamp_of(path));
        }
    }
}

fn stamp_of(folder: &Path) -> PathBuf {
    let name = folder.file_name().unwrap_or_default();
    folder.with_file_name("stamps").join(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacked_content_equals_the_checkouts_and_is_mended_when_spoilt() {
        let cache = tempfile::tempdir().unwrap();
        let (last, _) = CONTENT.files().next_back().unwrap();
        let original = fs::read(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("../../content")
                .join(last),
        );
        let unpacked = unpack(cache.path()).unwrap().content.join(last);
        assert_eq!(fs::read(&unpacked).unwrap(), *original.as_ref().unwrap());

        fs::write(&unpacked, "").unwrap();
        unpack(cache.path()).unwrap();
        assert_eq!(fs::read(&unpacked).unwrap(), original.unwrap());
    }

    #[test]
    fn harm_is_looked_for_only_in_the_part_that_is_asked_for() {
        let cache = tempfile::tempdir().unwrap();
        let bundle = unpack(cache.path()).unwrap();
        let hex = bundle.content.join("games/hex");
        let mend = |path: &Path| mend(cache.path(), path).unwrap();
        let others = ["classic.rhai", "lang", "levels/none.toml"].map(|it| hex.join(it));
        for (file, asked) in [
            ("levels/easy.toml", "levels/easy.toml"),
            ("levels/easy.toml", "levels"),
            ("levels/added.toml", "levels/added.toml"),
            ("levels/added.toml", "levels"),
        ] {
            let whole = fs::read(hex.join(file)).ok();
            fs::write(hex.join(file), "").unwrap();
            assert!(!others.iter().any(|path| mend(path)));
            assert!(!mend(bundle.libraries[0].parent().unwrap()));
            assert!(mend(&hex.join(asked)), "{file}, {asked}");
            assert_eq!(fs::read(hex.join(file)).ok(), whole);
        }
    }

    #[test]
    fn the_sdk_source_is_a_crate() {
        for needed in ["Cargo.toml", "Cargo.lock", "src/lib.rs"] {
            assert!(sdk_source().any(|(name, _)| name == needed), "{needed}");
        }
    }
}
