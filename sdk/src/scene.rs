//! What a game shows: a tree of plain data that the host lays out, animates and draws.
//!
//! A [`Node`] is a container, a widget, a shape or a picture. Outside a canvas, lengths are logical
//! pixels and children flow in rows and columns. Under a [canvas](Node::canvas) every length, text
//! sizes included, is in the canvas's own units, and the whole is scaled to fit.
//!
//! A node with an [id](Node::id) is animated when it moves or changes. One with a
//! [label](Node::label), and any text or widget, is also read by screen readers and `parlour drive`.
//!
//! ```
//! use parlour_sdk::prelude::*;
//!
//! let tile = Node::rect().at(0.0, 0.0, 1.0, 1.0).fill(Color::ACCENT).radius(0.1);
//! let board = Node::canvas(Rect::new(0.0, 0.0, 3.0, 3.0)).child(tile.pressable("tile-1", "Tile 1"));
//! let scene = Scene::new(board).status(Node::stat("moves", "Moves", "12"));
//! ```

pub use parlour_protocol::scene::{
    Align, Camera, Color, Easing, Entrance, Fit, Image, Length, Looping, Material, Motion, Node,
    Paint, Path, Role, Scene, Solid, TextSize,
};
