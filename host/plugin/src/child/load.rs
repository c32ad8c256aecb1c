//! Opens a library and checks it against the frozen table.
#![allow(unsafe_code)]

use crate::Reason;
use abi_stable::library::{AbiHeaderRef, LibraryError, ROOT_MODULE_LOADER_NAME_WITH_NUL};
use parlour_protocol::wire::abi::ModuleRef;
use std::error::Error;
use std::path::Path;
use std::sync::OnceLock;

/// Whether these are the bytes of a bundled game's library.
type Recogniser = fn(&[u8]) -> bool;

static RECOGNISER: OnceLock<Recogniser> = OnceLock::new();

/// Says what recognises the bundled games, which only the binary has. Call it before
/// [`runner_main`](crate::runner_main).
pub fn recognise_bundle_with(recogniser: Recogniser) {
    RECOGNISER.get_or_init(|| recogniser);
}

fn is_bundled_game(bytes: &[u8]) -> bool {
    RECOGNISER.get().is_some_and(|recognises| recognises(bytes))
}

/// `RootModule::load_from_file` is not used: it returns the first plugin for every later path.
pub fn load(path: &Path) -> Result<ModuleRef, Reason> {
    if parlour_script::folder::is_script(path) {
        return super::script::load(path);
    }
    let long = parlour_platform::long_path(path);
    let loadable = parlour_platform::loadable(&long, is_bundled_game).ok_or(Reason::Forbidden)?;
    // SAFETY: nothing can make a stranger's initialisers safe, which is why this is a runner.
    let library = unsafe { libloading::Library::new(&loadable) }.map_err(|error| {
        let cause = error
            .source()
            .map_or_else(|| error.to_string(), ToString::to_string);
        Reason::Unloadable(cause.replace(&format!("{}: ", loadable.display()), ""))
    })?;
    // The module's functions must outlive every thread.
    let library = Box::leak(Box::new(library));
    // SAFETY: a symbol of this name is an abi_stable header, and `upgrade` checks that before use.
    let header =
        unsafe { library.get::<AbiHeaderRef>(ROOT_MODULE_LOADER_NAME_WITH_NUL.as_bytes()) };
    let header = *header.map_err(|_| Reason::NotAPlugin)?;
    header
        .upgrade()
        .and_then(|header| header.init_root_module())
        .map_err(|error| {
            // A layout error runs to a thousand lines: those are for the log.
            eprintln!("{}: {error}", path.display());
            match error {
                LibraryError::IncompatibleVersionNumber {
                    expected_version,
                    actual_version,
                    ..
                } if actual_version.major > expected_version.major => Reason::TooNew,
                _ => Reason::Stale,
            }
        })
}
