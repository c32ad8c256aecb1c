//! The copies of pictures that games and screens show: making them, and deleting them again.

mod drawn;
mod holds;
mod notes;
mod store;
mod sweep;

pub use store::{PLAY_SIDE, PictureStore, THUMBNAIL_SIDE};
pub use sweep::Spared;
