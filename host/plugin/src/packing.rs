//! A game as one file: a library as it is, and a script game as a zip, whether it came as one or not.

use crate::{Reason, format};
use parlour_protocol::{Text, phrase};
use parlour_script::folder::{is_script, packed};
use std::env::consts::DLL_EXTENSION;
use std::path::Path;

const MAX_LIBRARY: u64 = 1 << 30;

/// The ending of that file. A runner goes by it, so what was taken for a script is never loaded as a library.
pub(crate) fn ending(path: &Path) -> &'static str {
    if is_script(path) {
        "zip"
    } else {
        DLL_EXTENSION
    }
}

/// What holds of a script game on any computer, whether or not that can confine its runner.
pub fn script_verdict() -> Text {
    phrase!(
        "script-verdict",
        "This game is a script: Parlour gives it no way to open your files, use the network or start programs."
    )
}

/// Its bytes, if they could be a game's.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Reason> {
    if is_script(path) {
        // An editor or a scanner may only have it open for now, which is no fault of the game's.
        return packed(path).map_err(|error| match parlour_script::folder::is_passing(&error) {
            true => Reason::Unreadable(error.to_string()),
            false => parlour_script::LoadError::from(error).into(),
        });
    }
    let unreadable = |error: std::io::Error| Reason::Unreadable(error.to_string());
    if !path.is_file() || path.metadata().map_err(unreadable)?.len() > MAX_LIBRARY {
        return Err(Reason::NotALibrary);
    }
    let bytes = std::fs::read(path).map_err(unreadable)?;
    format::check(&bytes)?;
    Ok(bytes)
}
