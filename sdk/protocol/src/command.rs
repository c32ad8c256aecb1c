//! What a game can ask of the host.

use serde::{Deserialize, Serialize};

/// Something that only the host can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Command {
    /// Start again with the same options and a new seed.
    NewDeal,
    /// Give a hint, if the manifest allows it.
    Hint,
    #[doc(hidden)]
    #[serde(other)]
    Unknown,
}
