//! Pictures at the sizes lately drawn, kept on disk: rasterising the covers anew would take longer
//! than all the rest of a launch. A file is the pixels, a trailer and a checksum.

use parlour_import::picture::{Pixels, Room};
use parlour_platform::{content_hash, is_content_hash, write_cache};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};
use std::{fs, io};

/// A read renews the time of a file older than this, so that most launches write nothing.
const RENEW_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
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
    limit: u64,
    unpruned: Arc<AtomicU64>,
}

impl DrawnCache {
    /// The files longest unused go once `folder` holds more than `limit` bytes.
    pub fn new(folder: PathBuf, limit: u64) -> Self {
        Self {
            folder,
            limit,
            unpruned: Arc::new(PRUNE_EVERY.into()),
        }
    }

    /// The name of the picture made from these bytes for this room.
    pub fn key(bytes: &[u8], room: Room) -> String {
        let made_by = env!("CARGO_PKG_VERSION");
        let how = content_hash(format!("{made_by} {room:?}").as_bytes());
        format!("{}-{how}", content_hash(bytes))
    }

    /// Deletes what was drawn from any file whose hash `stays` refuses.
    pub fn retain(&self, stays: impl Fn(&str) -> bool) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let hash = name.split_once('-').map(|(hash, _)| hash);
            if hash.is_some_and(|hash| is_content_hash(hash) && !stays(hash)) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The picture, unless it is missing or damaged.
    pub fn read(&self, key: &str) -> Option<Pixels> {
        let path = self.folder.join(key);
        let mut file = fs::read(&path).ok()?;
        let _ = renew(&path);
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
            prune(&self.folder, self.limit);
        }
    }
}

fn renew(path: &Path) -> io::Result<()> {
    let age = fs::metadata(path)?.modified()?.elapsed();
    if age.is_ok_and(|age| age > RENEW_AFTER) {
        let file = fs::File::options().append(true).open(path)?;
        file.set_modified(SystemTime::now())?;
    }
    Ok(())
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
    use std::time::UNIX_EPOCH;

    #[test]
    fn a_kept_picture_comes_back_and_a_damaged_one_does_not() {
        let folder = tempfile::tempdir().unwrap();
        let cache = DrawnCache::new(folder.path().join("new"), 1 << 20);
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
    fn a_read_renews_a_files_time_at_most_once_a_day() {
        let folder = tempfile::tempdir().unwrap();
        let cache = DrawnCache::new(folder.path().into(), 1 << 20);
        let pixels = Pixels {
            width: 1,
            height: 1,
            rgba: vec![7; 4],
            opaque: false,
            largest: false,
        };
        cache.write("picture", &pixels);
        let file = fs::File::options()
            .append(true)
            .open(folder.path().join("picture"))
            .unwrap();
        let time = || file.metadata().unwrap().modified().unwrap();
        for (hours, is_renewed) in [(23, false), (25, true)] {
            file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600))
                .unwrap();
            let before = time();
            assert!(cache.read("picture").is_some());
            assert_eq!(time() > before, is_renewed, "{hours}");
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
