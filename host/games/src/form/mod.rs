//! A game's options: what each may be, what each is now, and the deal that they make.

mod dealing;
mod loading;
mod missing;
mod options;
mod seats;
mod settings;

pub use dealing::values_of;
pub use missing::{MissingPacks, chosen_packs, has_packs};
pub use options::{CROP, Domain, Form, PICTURE};
pub use seats::{EMPTY_SEAT, PERSON, SeatChoice};
pub use settings::Setting;
