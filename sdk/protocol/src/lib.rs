//! What Parlour and its games say to each other: the messages, the data in them, and the ABI.
//!
//! The host depends on this crate, and games on `parlour-sdk`, which re-exports what an author uses.
//! A field that is hidden from the documentation is hidden for the SDK's sake: it is the host's to
//! read, and may change in any release.

pub mod checker;
mod command;
mod director;
mod error;
mod event;
mod geometry;
mod ids;
mod manifest;
mod outcome;
mod picture;
pub mod quiz;
mod rng;
pub mod scene;
mod setup;
pub mod table;
mod text;
pub mod wire;
pub mod wording;

pub use command::Command;
pub use director::Director;
pub use error::{Error, Result};
pub use event::{Event, Key, Phase, parse_id};
pub use geometry::{Point, Rect};
pub use ids::{GameId, OptionKey, PackId};
pub use manifest::{Choice, GameOption, Manifest, Ranking};
pub use outcome::{Answer, Outcome, Verdict};
pub use picture::{Artwork, Picture};
pub use rng::Rng;
pub use scene::{Color, Image, Node, Scene};
pub use setup::{Player, Seat, Setup};
pub use table::{Invalid, Table};
pub use text::{Arg, Text, clock};

/// What it takes to build a scene and handle its events.
pub mod prelude {
    pub use crate::scene::{
        Align, Camera, Color, Easing, Entrance, Fit, Image, Length, Looping, Material, Motion,
        Node, Paint, Path, Role, Scene, Solid, TextSize,
    };
    pub use crate::{
        Answer, Artwork, Choice, Command, Event, GameOption, Key, Manifest, Outcome, Phase,
        Picture, Player, Point, Rect, Rng, Seat, Setup, Text, clock, parse_id, tr,
    };
    pub use std::time::Duration;
}
