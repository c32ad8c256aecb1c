//! What passes between the host and a plugin. Games do not use this.
//!
//! Messages are MessagePack with named fields. They may only grow: a new field has a default, and
//! an enum has a variant that stands for all that it does not know.
#![allow(missing_docs)]

pub mod abi;
mod ask;
mod codec;
mod direction;
mod flat;
mod patch;
mod request;

pub use crate::manifest::{Column, OptionKind, RankingKind};
pub use crate::picture::listing_pictures;
pub use crate::table::read_table;
pub use ask::{Answer, Ask, Layer, Problem};
pub use codec::{CodecError, decode, encode};
pub use direction::{Allowed, Capabilities, Direction, Thought, Work};
pub use flat::{FlatNode, FlatScene, Kept, MAX_DEPTH, MAX_NODES, SceneFault, Slot, is_host_id};
pub use patch::{SharedNode, SharedScene};
pub use request::{
    Author, CarriedFile, Description, Failure, FailureKind, Reply, Request, ScriptCall, State,
    Status, Surroundings, Update,
};

/// The data behind a scene's nodes.
pub mod node {
    pub use crate::scene::data::*;
    pub use crate::scene::space::Form;
}

/// The version of the messages that this SDK speaks. Version 2 brought the question widget.
pub const PROTOCOL: u32 = 2;

/// The largest message either side sends or accepts.
pub const MAX_MESSAGE: usize = 16 << 20;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A struct that can grow: every field is public, has a default, and is sent only when it differs.
macro_rules! message {
    ($(#[$doc:meta])* pub struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct $name {
            $($(#[$field_doc])* #[serde(skip_serializing_if = "crate::wire::is_default")] pub $field: $type,)*
        }
    };
}
pub(crate) use message;
