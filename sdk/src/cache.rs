//! Files that a game computes once and keeps: checksummed, and written whole or not at all.

use crate::wire::Ask;
use crate::{Host, Result};
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

impl Host {
    /// What [`cache`](Self::cache) kept under `name`, unless it is missing or damaged.
    pub fn cached(&self, name: &str) -> Option<Vec<u8>> {
        let mut bytes = std::fs::read(self.cache_path(name).ok()?).ok()?;
        let (content, sum) = bytes.split_last_chunk::<8>()?;
        let whole = checksum(content) == u64::from_le_bytes(*sum);
        let length = content.len();
        bytes.truncate(length);
        whole.then_some(bytes)
    }

    /// Keeps `bytes` under `name`, a plain file name. The user may delete the cache at any time.
    /// Put a version in the name if the format may change.
    pub fn cache(&self, name: &str, bytes: &[u8]) -> Result<()> {
        static WRITES: AtomicU32 = AtomicU32::new(0);
        let path = self.cache_path(name)?;
        let draft = path.with_file_name(format!(
            ".{name}.{}-{}",
            std::process::id(),
            WRITES.fetch_add(1, Ordering::Relaxed)
        ));
        let written = std::fs::File::create(&draft)
            .and_then(|mut file| {
                file.write_all(bytes)
                    .and_then(|()| file.write_all(&checksum(bytes).to_le_bytes()))
            })
            .and_then(|()| std::fs::rename(&draft, path));
        if written.is_err() {
            let _ = std::fs::remove_file(draft);
        }
        Ok(written?)
    }

    fn cache_path(&self, name: &str) -> Result<PathBuf> {
        if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\', ':']) {
            return Err(format!("`{name}` is no plain file name").into());
        }
        Ok(self
            .ask(Ask::CacheFolder)?
            .folder
            .ok_or("There is no cache folder.")?
            .join(name))
    }
}

/// Eight bytes at a time, since tables run to a hundred megabytes.
fn checksum(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks::<8>();
    let words = words
        .iter()
        .map(|word| u64::from_le_bytes(*word))
        .chain(rest.iter().map(|byte| u64::from(*byte)));
    words.fold(bytes.len() as u64 + 1, |sum, word| {
        (sum.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
