//! The scene: an exercise book on a desk, or a stage.

mod marks;
mod paper;
mod results;
mod scores;
mod stage;
mod teams;

pub use teams::team_name;

use crate::input::Ui;
use crate::rules::{Quiz, Sitting};
use parlour_sdk::prelude::*;

pub fn scene(quiz: &Quiz, ui: &Ui, view: &View) -> Scene {
    match &quiz.sitting {
        Sitting::Paper(it) => paper::scene(quiz, it, ui, view),
        Sitting::Show(it) => stage::scene(quiz, it, view),
    }
}
