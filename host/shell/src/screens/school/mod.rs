//! The part of Settings for a school computer: the PIN, and hidden games.

mod hiding;
mod new_pin;
mod section;

pub(crate) use hiding::HideGames;
pub(crate) use new_pin::NewPin;
pub(crate) use section::SchoolSection;
