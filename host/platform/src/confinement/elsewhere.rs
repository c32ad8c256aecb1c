//! Systems on which nothing is confined.

use super::{Access, Strength};
use std::io;

pub fn strength() -> Strength {
    Strength::Nothing
}

pub fn confine(_: &Access) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
