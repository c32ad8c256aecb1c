//! A pack's TOML as an editor needs it: a heading, and a block of text for each question.
//!
//! A block that is not edited keeps its bytes. An edited one changes only in the keys whose values
//! differ, so comments, order and keys that the editor does not show all stay.

mod block;
mod convert;
mod form;
mod heading;
mod left_out;
mod read;
mod split;
mod write;

pub use super::native::kind::name as kind_name;
pub use super::native::parts::Item;
pub use block::{Block, unfinished_pictures};
pub use convert::{Attachment, Converted, PICTURES, convert, convert_text};
pub use form::{Form, LeftOut, Row};
pub use heading::Heading;
pub use split::{join, loose_comments, split};

/// The most that a pack's TOML may hold.
pub const MAX_BYTES: u64 = super::native::MAX_BYTES;
