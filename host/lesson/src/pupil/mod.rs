//! A lesson on a pupil's computer. Nothing of it goes into the database or the content folder.

mod desk;
mod keeper;
mod outbox;
mod record;
mod shared;

pub use desk::{Attendance, Desk, Recent, Turn};
pub use keeper::Keeper;
pub use outbox::{Delivery, Outbox, Parcel, save_hand_in};
