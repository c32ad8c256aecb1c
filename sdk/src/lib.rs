//! Write a game for Parlour: implement [`Game`], call [`export_game!`], build a `cdylib`.
//!
//! A game supplies rules and a view. The host supplies the window, layout, animation, profiles,
//! rankings, saves, undo, replay, content, languages and accessibility.
//!
//! ```
//! use parlour_sdk::prelude::*;
//!
//! #[derive(Clone, Serialize, Deserialize)]
//! struct Countdown {
//!     left: u8,
//! }
//!
//! impl Game for Countdown {
//!     type Action = ();
//!     type Ui = ();
//!
//!     fn manifest() -> Manifest {
//!         Manifest::new("countdown", "1.0.0").title("Countdown")
//!     }
//!
//!     fn start(_: &Setup, _: &Host) -> Result<Self> {
//!         Ok(Self { left: 3 })
//!     }
//!
//!     fn input(&self, _: &mut (), event: &Event, _: &mut Context) -> Result<Option<()>> {
//!         Ok((event.clicked() == Some("press") && self.left > 0).then_some(()))
//!     }
//!
//!     fn apply(&mut self, _: ()) -> Change {
//!         self.left -= 1;
//!         Change::Step
//!     }
//!
//!     fn outcome(&self) -> Option<Outcome> {
//!         (self.left == 0).then(Outcome::won)
//!     }
//!
//!     fn view(&self, _: &(), _: &View) -> Scene {
//!         Node::stack().centered().child(Node::button("press", self.left.to_string())).into()
//!     }
//! }
//!
//! export_game!(Countdown);
//! # parlour_sdk::testing::Playtest::<Countdown>::new().check();
//! ```
//!
//! Whatever is hidden from this documentation is the host's, and may change in any release.

mod cache;
mod context;
mod export;
mod game;
mod host;
pub mod quiz;
mod runtime;
pub mod scene;
pub mod search;
pub mod testing;
#[doc(hidden)]
pub mod wire;

pub use context::{Context, Purpose, Thinking, View};
pub use game::{Background, Change, Game, OldState};
pub use host::Host;
pub use parlour_protocol::{
    Answer, Arg, Artwork, Choice, Color, Command, Error, Event, GameOption, Image, Invalid, Key,
    Manifest, Node, Outcome, Phase, Picture, Player, Point, Ranking, Rect, Result, Rng, Scene,
    Seat, Setup, Table, Text, Verdict, carry, clock, parse_id, tr,
};

/// All that a game usually needs: `use parlour_sdk::prelude::*;`.
pub mod prelude {
    pub use crate::scene::{
        Align, Camera, Color, Easing, Entrance, Fit, Image, Length, Looping, Material, Motion,
        Node, Paint, Path, Role, Scene, Solid, TextSize,
    };
    pub use crate::{
        Answer, Artwork, Background, Change, Choice, Command, Context, Error, Event, Game,
        GameOption, Host, Invalid, Key, Manifest, OldState, Outcome, Phase, Picture, Player, Point,
        Purpose, Ranking, Rect, Result, Rng, Seat, Setup, Table, Text, Thinking, View, carry,
        clock, export_game, parse_id, tr,
    };
    pub use serde::{Deserialize, Serialize};
    pub use std::time::Duration;
}
