//! Pictures at the sizes lately drawn, kept on disk: rasterising the covers anew would take longer
//! than all the rest of a launch. A file is the pixels, a trailer and a checksum.

use parlour_import::picture::{Pixels, Room};
use parlour_platform::{content_hash, write_cache};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// The oldest files go once the folder holds more than this.
const FOLDER_LIMIT: u64 = 96 << 20;
/// A smaller file counts as this large, which bounds their number too.
const LEAST_BYTES: u64 = 32 << 10;
/// Nothing larger is kept.
const MOST_BYTES: usize = 8 << 20;
/// The folder is pruned by a program's first write, and then each time that this much is added.
const PRUNE_EVERY: u64 = 4 << 20;
/// Width, height and two flags.
const TRAILER: usize = 10;
const CHECKSUM: usize = 32;

#[derive(Clone)]
pub(crate) struct DrawnCache {
    folder: PathBuf,
    unpruned: Arc<AtomicU64>,
}

impl DrawnCache {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            unpruned: Arc::new(PRUNE_EVERY.into()),
        }
    }

    /// The name of the picture made from these bytes for this room.
    pub fn key(bytes: &[u8], room: Room) -> String {
        let made_by = env!("CARGO_PKG_VERSION");
        content_hash(format!("{made_by} {} {room:?}", content_hash(bytes)).as_bytes())
    }

    /// The picture, unless it is missing or damaged.
    pub fn read(&self, key: &str) -> Option<Pixels> {
        let mut file = fs::read(self.folder.join(key)).ok()?;
        let (body, checksum) = file.split_last_chunk::<CHECKSUM>()?;
        let (rgba, &[w0, w1, w2, w3, h0, h1, h2, h3, opaque, largest]) =
            body.split_last_chunk::<TRAILER>()?;
        let width = u32::from_le_bytes([w0, w1, w2, w3]);
        let height = u32::from_le_bytes([h0, h1, h2, h3]);
        let is_whole = checksum == content_hash(body).as_bytes()
            && rgba.len() as u64 / 4 == u64::from(width) * u64::from(height);
        file.truncate(rgba.len());
        is_whole.then_some(Pixels {
            width,
            height,
            rgba: file,
            opaque: opaque != 0,
            largest: largest != 0,
        })
    }

    /// Keeps the picture if it can. Nothing depends on that, so a failure is not reported.
    pub fn write(&self, key: &str, pixels: &Pixels) {
        if pixels.rgba.len() > MOST_BYTES {
            return;
        }
        let mut file = Vec::with_capacity(pixels.rgba.len() + TRAILER + CHECKSUM);
        file.extend(&pixels.rgba);
        file.extend(pixels.width.to_le_bytes());
        file.extend(pixels.height.to_le_bytes());
        file.extend([pixels.opaque, pixels.largest].map(u8::from));
        file.extend(content_hash(&file).into_bytes());
        let _ = write_cache(&self.folder.join(key), &file);

        let added = LEAST_BYTES.max(file.len() as u64);
        if self.unpruned.fetch_add(added, Ordering::Relaxed) + added > PRUNE_EVERY {
            self.unpruned.store(0, Ordering::Relaxed);
            prune(&self.folder, FOLDER_LIMIT);
        }
    }
}

fn prune(folder: &Path, limit: u64) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter_map(|entry| {
            let file = entry.metadata().ok()?;
            Some((file.modified().ok()?, file.len(), entry.path()))
        })
        .collect();
    files.sort_unstable();
    let mut total = 0;
    for (_, length, path) in files.into_iter().rev() {
        total += length.max(LEAST_BYTES);
        if total > limit {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::{Duration, UNIX_EPOCH};

    #[test]
    fn a_kept_picture_comes_back_and_a_damaged_one_does_not() {
        let folder = tempfile::tempdir().unwrap();
        let cache = DrawnCache::new(folder.path().join("new"));
        let pixels = Pixels {
            width: 300,
            height: 20,
            rgba: vec![7; 24_000],
            opaque: false,
            largest: true,
        };
        cache.write("picture", &pixels);
        assert!(cache.read("picture") == Some(pixels));

        let place = folder.path().join("new/picture");
        let mut bytes = fs::read(&place).unwrap();
        bytes[5000] = 0;
        for damaged in [&bytes[..], &bytes[..35], &[]] {
            fs::write(&place, damaged).unwrap();
            assert!(cache.read("picture").is_none());
        }
    }

    #[test]
    fn the_oldest_files_go_first_however_small_they_are() {
        let folder = tempfile::tempdir().unwrap();
        for (name, second) in [("b", 1), ("c", 2), ("a", 3)] {
            let file = fs::File::create(folder.path().join(name)).unwrap();
            file.set_len(10).unwrap();
            file.set_modified(UNIX_EPOCH + Duration::from_secs(second))
                .unwrap();
        }
        prune(folder.path(), LEAST_BYTES * 5 / 2);
        assert_eq!(
            ["a", "b", "c"].map(|name| folder.path().join(name).exists()),
            [true, false, true]
        );
    }
}
