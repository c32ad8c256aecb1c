//! Adds libraries to the user's `plugins/` folder and takes them out. Results and saves are not touched.

use crate::confinement::{Confinement, Marks};
use crate::{Installed, Plugin, Reason, Runners, is_reserved_id};
use parlour_platform::confinement::{Strength, strength};
use parlour_platform::{allowed_name, write_atomic};
use std::path::{Path, PathBuf};
use std::{fs, io};

impl Runners {
    /// Installs an [inspected](Self::inspect) library, in place of any earlier version of its game,
    /// and gives its new path. The original stays where it is.
    pub fn install(&self, plugin: &Plugin, installed: &Installed) -> Result<PathBuf, Reason> {
        let id = &plugin.manifest.id;
        let ending = crate::packing::ending(&plugin.library);
        let users = installed.get(id).filter(|earlier| !earlier.bundled);
        let path = match installed.get(id) {
            // It may be the only copy of somebody's work.
            Some(earlier) if !earlier.bundled && earlier.path.is_dir() => {
                return Err(Reason::Duplicate(id.clone()));
            }
            Some(earlier)
                if !earlier.bundled && crate::packing::ending(&earlier.path) == ending =>
            {
                earlier.path.clone()
            }
            Some(earlier) if earlier.bundled && is_reserved_id(id) => {
                return Err(Reason::Duplicate(id.clone()));
            }
            _ => {
                let names = std::iter::once(id.to_string())
                    .chain((2..).map(|number| format!("{id}-{number}")));
                let mut paths = names.map(|name| {
                    self.folders
                        .plugins()
                        .join(allowed_name(&format!("{name}.{ending}")))
                });
                paths
                    .find(|path| !path.exists())
                    .expect("the names have no end")
            }
        };
        // Before the file is there for any window to find.
        let marks = Marks(&self.folders);
        let marked = match plugin.confinement {
            Confinement::Always => marks.hold(&plugin.hash),
            // No question is asked there, so an earlier choice stands.
            Confinement::Off if strength() != Strength::Full => Ok(()),
            confinement => marks.choose(&path, confinement == Confinement::Chosen),
        };
        marked.map_err(|error| Reason::Unwritable(error.to_string()))?;
        // From the copy, which is what was inspected whatever has become of the original.
        let copied = fs::read(&plugin.library).and_then(|bytes| write_atomic(&path, &bytes));
        // A library gives way to a script game with its id, and the other way round.
        let replaced = users.filter(|earlier| earlier.path != path);
        copied
            .and_then(|()| replaced.map_or(Ok(()), |earlier| self.uninstall(&earlier.path)))
            .map(|()| path)
            .map_err(|error| Reason::Unwritable(error.to_string()))
    }

    /// Deletes a library from the user's `plugins/` folder, be it a game or a refused one.
    pub fn uninstall(&self, path: &Path) -> io::Result<()> {
        if path.parent() != Some(&self.folders.plugins()) {
            return Err(io::Error::other(
                "only a library in the plugins folder can be removed",
            ));
        }
        match path.is_dir() {
            true => fs::remove_dir_all(path)?,
            false => fs::remove_file(path)?,
        }
        let _ = Marks(&self.folders).choose(path, false);
        Ok(())
    }
}
