//! Text fields. An `editor` holds the text and its `history`, `rows` shapes the few rows that are needed,
//! a `view` shows some of them, and `all` keeps every field in step with the scene.

mod all;
mod editor;
mod history;
mod placement;
mod rows;
pub(crate) mod runs;
mod view;

pub use all::Clipboard;
pub(crate) use all::{Field, Fields};
pub(crate) use editor::{Caret, Editor, Unit};
pub(crate) use placement::{Grip, Placement};
pub(crate) use view::Motion;
