//! Sees to it that a game reads no file in the cache that has been harmed or edited.

use crate::launch::Assignment;
use crate::mending::{mend_part, unpack_carried};
use crate::{Reason, Runners, lock};
use parlour_platform::folder_stamp;
use parlour_protocol::wire::{Ask, Description};
use std::path::PathBuf;
use std::sync::Mutex;

/// Mends the library that is about to be loaded, and the files that it carries.
pub fn mend_library(assignment: &Assignment) {
    let folders = &assignment.folders;
    if let Some(original) = &assignment.original {
        assignment.runners().mend(original, &assignment.library);
    } else if let Some(libraries) = assignment.library.parent() {
        mend_part(folders.cache(), libraries);
    }
}

pub struct Upkeep {
    cache: PathBuf,
    bundled_content: PathBuf,
    game: String,
    runners: Runners,
    library: PathBuf,
    /// The game's own layer, and its stamp when it was last whole.
    carried: Option<(PathBuf, Mutex<String>)>,
}

impl Upkeep {
    /// Call it after [`mend_library`].
    pub fn new(assignment: &Assignment) -> Self {
        let stamped = |layer: &PathBuf| (layer.clone(), folder_stamp(layer).into());
        Self {
            cache: assignment.folders.cache().into(),
            bundled_content: assignment.bundled_content.clone(),
            game: assignment.game.clone(),
            runners: assignment.runners(),
            library: assignment.library.clone(),
            carried: assignment.carried.as_ref().map(stamped),
        }
    }

    /// Mends whatever the answer to `ask` may be read from.
    pub fn prepare_for(&self, ask: &Ask) {
        let game = &self.game;
        let part = match ask {
            Ask::Table { name } => format!("games/{game}/{name}.toml"),
            Ask::Folder { name } => format!("games/{game}/{name}"),
            Ask::Script { name, .. } | Ask::ScriptSource { name } => {
                format!("games/{game}/{name}.rhai")
            }
            Ask::Questions { .. } | Ask::Deck { .. } => "quizzes".into(),
            Ask::Artwork { .. } | Ask::Artworks { .. } => "pictures".into(),
            Ask::Sample { .. } | Ask::CacheFolder | Ask::Report { .. } => return,
            Ask::Wake | Ask::Unknown => return,
        };
        // The service refuses such a name, and no folder outside the bundle is to be walked for it.
        if part.split(['/', '\\']).any(|name| name == "..") {
            return;
        }
        mend_part(&self.cache, &self.bundled_content.join(part));
        if let Some((layer, stamp)) = &self.carried {
            let mut stamp = lock(stamp);
            if *stamp != folder_stamp(layer)
                && let Ok(description) = self.describe()
                && unpack_carried(&description, layer).is_ok()
            {
                *stamp = folder_stamp(layer);
            }
        }
    }

    /// In a runner of its own, since a supplier loads no library.
    fn describe(&self) -> Result<Description, Reason> {
        let is_confined = self.runners.is_wary;
        self.runners
            .describe(&self.library, is_confined, &mut || {})
    }
}
