//! How a process gives up files, the network and new processes, for good.
#![allow(unsafe_code)]

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(
    all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ),
    path = "linux/mod.rs"
)]
#[cfg_attr(
    not(any(
        windows,
        all(
            target_os = "linux",
            any(target_arch = "x86_64", target_arch = "aarch64")
        )
    )),
    path = "elsewhere.rs"
)]
mod os;
mod terms;

pub use terms::{Access, Strength};

use std::io;
use std::sync::LazyLock;

/// What this computer can do. It never blocks.
pub fn strength() -> Strength {
    static STRENGTH: LazyLock<Strength> = LazyLock::new(|| {
        match std::env::var_os("PARLOUR_CONFINEMENT").is_some_and(|it| it == "off") {
            true => Strength::Nothing,
            false => os::strength(),
        }
    });
    *STRENGTH
}

/// Gives up all that [`strength`] says, except `access`. After an error the process must not go on.
///
/// Call it before any other thread starts: on Linux one that runs already would keep its files.
pub fn confine(access: &Access) -> io::Result<()> {
    match strength() {
        Strength::Nothing => Ok(()),
        Strength::Full | Strength::Processes => os::confine(access),
    }
}
