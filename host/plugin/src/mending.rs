//! Mends, while the program runs, the files in the cache that games are loaded and dealt from.

use crate::{Plugin, Runners};
use parlour_platform::{content_hash, restore_folder};
use parlour_protocol::wire::Description;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

/// Restores the bundled files in `cache` that are at or below `path`, and says whether it had to.
type Mender = fn(cache: &Path, path: &Path) -> io::Result<bool>;

static MENDER: OnceLock<Mender> = OnceLock::new();

/// Says what restores the bundled files, which only the binary has. Call it before
/// [`runner_main`](crate::runner_main) too.
pub fn mend_bundle_with(mender: Mender) {
    MENDER.get_or_init(|| mender);
}

/// Restores all the bundled files, and says whether it had to.
pub(crate) fn mend_bundle(cache: &Path) -> bool {
    mend_part(cache, cache)
}

/// The same for those at or below `path`.
pub(crate) fn mend_part(cache: &Path, path: &Path) -> bool {
    let mended = MENDER.get().map_or(Ok(false), |mend| mend(cache, path));
    let warn = |error: &io::Error| tracing::warn!("cannot mend {}: {error}", cache.display());
    mended.inspect_err(warn).unwrap_or(false)
}

/// Makes `layer` hold the files that a library carries, and no others.
pub(crate) fn unpack_carried(description: &Description, layer: &Path) -> io::Result<()> {
    let Description {
        manifest, files, ..
    } = description;
    let names = files
        .iter()
        .map(|file| format!("games/{}/{}", manifest.id, file.path));
    let names: Vec<_> = names.collect();
    let named = names.iter().zip(files);
    let named: Vec<_> = named
        .map(|(name, file)| (&**name, &file.bytes[..]))
        .collect();
    restore_folder(layer, &named).map(drop)
}

impl Runners {
    /// Restores the bundled files and those of `plugins`, and says whether any needed it. It blocks.
    pub fn mend_cache(&self, plugins: &[Plugin]) -> bool {
        let is_mended = mend_bundle(self.folders.cache());
        let users = plugins.iter().filter(|plugin| !plugin.bundled);
        users.fold(is_mended, |is_mended, plugin| {
            self.mend(&plugin.path, &plugin.library) | is_mended
        })
    }

    /// Restores the `copy` of a user's library and what it carries, and says whether it had to. That
    /// takes the `original`, unchanged. It blocks.
    pub(crate) fn mend(&self, original: &Path, copy: &Path) -> bool {
        let is_its_copy = |bytes: Vec<u8>| copy.starts_with(self.home_of(&content_hash(&bytes)));
        self.recall(original, false).is_none()
            && crate::packing::read(original).is_ok_and(is_its_copy)
            && self.examine(original, false, &mut || {}).is_ok()
    }
}
