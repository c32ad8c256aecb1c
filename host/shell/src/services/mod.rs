//! What screens work with. Each service is a handle that is cheap to clone.

mod all;
mod art;
mod content_watch;
mod formulas;
mod games;
mod hand_ins;
mod imports;
mod legibility;
mod notices;
mod pin;
mod practice;
mod preferences;
mod profiles;
mod speech;
mod storage;
mod upkeep;
mod window;
mod words;

pub(crate) use all::{Services, uses};
pub use art::Art;
pub(crate) use content_watch::ContentWatch;
pub(crate) use formulas::Formulas;
pub(crate) use games::{Games, Lending};
pub(crate) use hand_ins::HandIns;
pub(crate) use imports::Imports;
pub(crate) use legibility::{Eyesight, TEXT_SIZES, TextStep};
pub(crate) use notices::Notices;
pub(crate) use pin::{Pass, TeachersPin};
pub(crate) use practice::{Practice, tally_text};
pub(crate) use preferences::Preferences;
pub(crate) use profiles::Profiles;
pub(crate) use speech::Speech;
pub(crate) use storage::Storage;
pub(crate) use upkeep::{Place, Upkeep};
pub(crate) use window::{Cue, Window};
pub(crate) use words::Words;
