//! What each kind of runner may still reach, and the giving up of all else.

use super::supplier::{Started, Supplier};
use crate::confinement::Marks;
use crate::launch::Assignment;
use crate::mode::{CONFINED, Mode};
use parlour_platform::confinement::{Access, Strength, confine, strength};
use std::ffi::OsString;
use std::io;
use std::path::Path;

/// Confines this runner if its `args` say so, and gives the supplier that a confined game needs.
/// Call it before any thread starts.
pub fn enter(mode: Mode, args: &[OsString]) -> io::Result<Option<Supplier>> {
    match (mode, args) {
        (Mode::Decoder, folders) => confine(&Access::reading(folders))?,
        (Mode::Describe, [library, how]) if how == CONFINED => {
            confine(&to_load(library.as_ref()))?;
        }
        (Mode::Game | Mode::Tool, _)
            if let Some((mut assignment, _)) = Assignment::from_args(args)
                && (assignment.is_confined || is_chosen_since(&assignment)) =>
        {
            assignment.is_confined = true;
            let supplier = Started::new(&assignment)?;
            let mut access = to_load(&assignment.library);
            access.write.extend(supplier.cache.clone());
            if mode == Mode::Tool {
                grant_translations(&assignment, &mut access);
            }
            confine(&access)?;
            return supplier.listen().map(Some);
        }
        (Mode::Describe | Mode::Game | Mode::Tool | Mode::Supplier, _) => {}
    }
    Ok(None)
}

/// The user may have switched confinement on elsewhere since the window looked at the game.
fn is_chosen_since(assignment: &Assignment) -> bool {
    let is_chosen = |path| Marks(&assignment.folders).is_chosen(path);
    strength() != Strength::Nothing && assignment.original.as_deref().is_some_and(is_chosen)
}

/// A game's code lies in a folder of the cache. A right to the file alone would be lost if another
/// window mended it meanwhile.
fn to_load(code: &Path) -> Access {
    match code.is_dir() {
        true => Access::reading([code]),
        false => Access::reading(code.parent()),
    }
}

/// A tool has no host to word its failure.
fn grant_translations(assignment: &Assignment, access: &mut Access) {
    let own = format!("games/{}/lang/en.ftl", assignment.game);
    for (_, root) in assignment.layers().roots() {
        access.read.extend([root.join("lang"), root.join(&own)]);
    }
}
