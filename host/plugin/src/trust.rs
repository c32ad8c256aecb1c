//! Looking at a stranger's library before the user has agreed to anything, and the user's switch.

use crate::confinement::{Confinement, Marks};
use crate::{Installed, Plugin, Reason, Runners};
use parlour_platform::confinement::{Strength, strength};
use std::path::Path;

impl Runners {
    /// The game in a library, as installing it would leave it. None of its code runs unconfined, so there
    /// is none where the computer cannot confine, or if the library does not load that way. It blocks.
    pub fn preview(&self, path: &Path, installed: &Installed) -> Option<Plugin> {
        if strength() != Strength::Full {
            return None;
        }
        let path = std::path::absolute(path).ok()?;
        let mut plugin = self.wary().look_at(&path).ok()?;
        if plugin.confinement == Confinement::Off && self.replaces_chosen(&plugin, installed) {
            plugin.confinement = Confinement::Chosen;
        }
        Some(plugin)
    }

    /// Whether the user has confined the game whose place `plugin` would take.
    fn replaces_chosen(&self, plugin: &Plugin, installed: &Installed) -> bool {
        let earlier = installed.get(&plugin.manifest.id);
        earlier.is_some_and(|earlier| Marks(&self.folders).is_chosen(&earlier.path))
    }

    /// Installs the library at `path`, to which the user has agreed after seeing its [`preview`](Self::preview).
    /// If that is confined, it is those very bytes that are installed. It blocks.
    pub fn add(
        &self,
        path: &Path,
        preview: Option<Plugin>,
        installed: &Installed,
    ) -> Result<Plugin, Reason> {
        let had_switch = preview.is_some();
        let promised = preview.filter(|plugin| plugin.confinement != Confinement::Off);
        let mut plugin = promised.map_or_else(|| self.inspect(path), Ok)?;
        // Only the user ends their choice. A version that does not load under it is refused.
        if !had_switch && strength() == Strength::Full && self.replaces_chosen(&plugin, installed) {
            plugin = self.wary().look_at(&plugin.path)?;
            plugin.confinement = Confinement::Chosen;
        }
        // Looked at in its new place, so that its card comes at once.
        self.inspect(&self.install(&plugin, installed)?)
    }

    /// Confines an installed game that does not ask for it, or frees it again. It blocks.
    pub fn set_confined(&self, plugin: &Plugin, is_confined: bool) -> Result<Plugin, Reason> {
        if is_confined {
            // One that cannot load like that would be refused from then on, and have no switch.
            self.wary().look_at(&plugin.path)?;
        }
        let chosen = Marks(&self.folders).choose(&plugin.path, is_confined);
        chosen.map_err(|error| Reason::Unwritable(error.to_string()))?;
        self.examine(&plugin.path, false, &mut || {})
    }
}
