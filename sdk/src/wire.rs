//! What `export_game!` and tests of the boundary need. Games do not use this.
#![allow(missing_docs)]

pub use crate::runtime::Runtime;
pub use parlour_protocol::checker;
pub use parlour_protocol::wire::*;

pub mod abi {
    pub use crate::export::{description, load};
    pub use abi_stable::library::{CheckTypeLayout, LibHeader};
    pub use parlour_protocol::wire::abi::*;
}
