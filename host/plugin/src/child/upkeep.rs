//! Sees to it that a game reads no file in the cache that has been harmed or edited.

use crate::launch::Assignment;
use crate::lock;
use crate::mending::{mend_bundle, unpack_carried};
use parlour_platform::folder_stamp;
use parlour_protocol::wire::abi::ModuleRef;
use parlour_protocol::wire::{Ask, decode};
use std::path::PathBuf;
use std::sync::Mutex;

pub struct Upkeep {
    cache: PathBuf,
    module: ModuleRef,
    /// The game's own layer, and its stamp when it was last whole.
    carried: Option<(PathBuf, Mutex<String>)>,
}

impl Upkeep {
    /// The host has just seen to what the game carries.
    pub fn new(assignment: &Assignment, module: ModuleRef) -> Self {
        let stamped = |layer: &PathBuf| (layer.clone(), folder_stamp(layer).into());
        Self {
            cache: assignment.folders.cache().into(),
            module,
            carried: assignment.carried.as_ref().map(stamped),
        }
    }

    /// Mends whatever the answer to `ask` may be read from.
    pub fn prepare_for(&self, ask: &Ask) {
        if matches!(
            ask,
            Ask::Wake | Ask::Report { .. } | Ask::CacheFolder | Ask::Sample { .. }
        ) {
            return;
        }
        mend_bundle(&self.cache);
        if let Some((layer, stamp)) = &self.carried {
            let mut stamp = lock(stamp);
            if *stamp != folder_stamp(layer)
                && let Ok(description) = decode(&self.module.describe()())
                && unpack_carried(&description, layer).is_ok()
            {
                *stamp = folder_stamp(layer);
            }
        }
    }
}
