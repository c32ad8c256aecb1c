//! Scenes to layout, hit tests, focus, animation and an accessibility tree. No GPU.
//!
//! [`Ui`] is the whole of it. A scene is flattened (`tree`) and laid out (`layout`) once. For each
//! moment in time its nodes are then posed (`motion`) and put on screen (`stage`), and that one
//! result serves drawing (`paint`), the pointer and keys (`input`) and screen readers (`access`).

mod access;
mod field;
mod frame;
mod geometry;
mod inline;
mod input;
mod keyed;
mod layout;
mod motion;
mod paint;
mod perceive;
mod scroll;
mod space;
mod stage;
mod text;
mod theme;
mod tree;
mod ui;

pub use field::Clipboard;
pub use frame::{Brush, Clip, Corners, Draw, Form, Frame, ImageDraw, Item, Stroke, TextDraw};
pub use geometry::{Bounds, Rgba};
pub use inline::inline_drawing;
pub use input::{Button, Contact, Cursor, Input, Modifiers};
pub use perceive::Perceived;
pub use space::{Body, Figure, Finish, Lens, Space};
pub use text::Fonts;
pub use theme::{Palette, Theme, TypeSizes};
pub use tree::{Graft, Prepared};
pub use ui::Ui;
