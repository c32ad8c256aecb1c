//! Opens a library and checks it against the frozen table.
#![allow(unsafe_code)]

use crate::Reason;
use abi_stable::library::{AbiHeaderRef, LibraryError, ROOT_MODULE_LOADER_NAME_WITH_NUL};
use parlour_protocol::wire::abi::ModuleRef;
use std::error::Error;
use std::path::Path;

/// `RootModule::load_from_file` is not used: it returns the first plugin for every later path.
pub fn load(path: &Path) -> Result<ModuleRef, Reason> {
    let loadable = parlour_platform::loadable(&parlour_platform::long_path(path));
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
