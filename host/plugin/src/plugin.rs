//! A game whose library has been looked at.

use crate::Confinement;
use parlour_protocol::Manifest;
use parlour_protocol::wire::Capabilities;
use std::path::PathBuf;

/// Whether no user's game may have this id. These are the ones that Parlour 1.0 came with. The list
/// never grows: somebody may have released a game under any other.
pub fn is_reserved_id(id: &str) -> bool {
    [
        "code-maze",
        "fruity-match",
        "hex",
        "mastermind",
        "sliding-puzzle",
    ]
    .contains(&id)
}

/// A game that can be started.
#[derive(Clone, Debug, PartialEq)]
pub struct Plugin {
    /// What it says of itself. Its id is safe as a file name.
    pub manifest: Manifest,
    /// The library as it was found.
    pub path: PathBuf,
    /// Whether it came with Parlour.
    pub bundled: bool,
    /// The version of the SDK that it was built with.
    pub sdk: String,
    /// The hash of the library.
    pub hash: String,
    /// Whether it runs confined, where the computer can do that.
    pub confinement: Confinement,
    pub(crate) capabilities: Capabilities,
    /// The copy that is loaded, which nothing overwrites.
    pub(crate) library: PathBuf,
    /// Its own layer of content.
    pub(crate) carried: Option<PathBuf>,
}

impl Plugin {
    /// Whether it is written in Rhai, and so has no native code.
    pub fn is_script(&self) -> bool {
        parlour_script::folder::is_script(&self.library)
    }
}
