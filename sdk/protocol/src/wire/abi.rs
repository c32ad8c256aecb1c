//! The frozen table of functions.
//!
//! **Nothing in `Module` or `Callback` may ever change**, their names included: `abi_stable` would
//! refuse every plugin built before. All that grows travels inside the bytes.
#![allow(unsafe_code, reason = "abi_stable's derive implements unsafe traits")]

use abi_stable::library::RootModule;
use abi_stable::sabi_types::VersionStrings;
use abi_stable::std_types::{RSlice, RVec};
use abi_stable::{StableAbi, declare_root_module_statics, package_version_strings};

/// Takes an encoded `Ask` and gives an encoded `Answer`. It may be called from any thread, at once
/// from several, for as long as the process lives.
#[repr(transparent)]
#[derive(Clone, Copy, StableAbi)]
pub struct Callback(pub extern "C" fn(RSlice<'_, u8>) -> RVec<u8>);

/// What a plugin exports.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = ModuleRef)))]
#[sabi(missing_field(panic))]
pub struct Module {
    /// Gives an encoded `Description`.
    pub describe: extern "C" fn() -> RVec<u8>,
    /// Makes an instance, and gives its handle.
    pub create: extern "C" fn(Callback) -> u64,
    /// Takes an encoded `Request` and gives an encoded `Reply`. One call at a time.
    pub call: extern "C" fn(u64, RSlice<'_, u8>) -> RVec<u8>,
    /// Ends an instance, and cancels its thoughts.
    #[sabi(last_prefix_field)]
    pub destroy: extern "C" fn(u64),
}

impl RootModule for ModuleRef {
    declare_root_module_statics! {ModuleRef}
    const BASE_NAME: &'static str = "parlour_game";
    const NAME: &'static str = "parlour_game";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}
