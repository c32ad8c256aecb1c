//! What a teacher or an administrator decides for a computer: a PIN, hidden games and settings for all.
//!
//! None of it is in the database, so that no restore can take it away.

mod hidden;
mod pin;
mod places;
mod settings;
mod tries;

pub use hidden::HiddenGames;
pub use pin::{MAX_PIN, MIN_PIN, Pin, PinError, Scope};
pub use places::leads_into;
pub use settings::{Look, SystemSettings};
