//! Solutions, as the tiles to slide in order: shortest ones up to 4×4 and 5×2, short ones for any board.

mod beam;
mod ida;
mod pattern;
mod staged;
mod tables;
#[cfg(test)]
mod tests;

pub use tables::Tables;

use crate::rules::{Board, Size, Tile};

/// Whether a shortest solution takes a millisecond or so, without tables.
pub fn is_small(size: Size) -> bool {
    size.cells() <= 9
}

/// Whether [`plain`] finds one in a moment. On 6×2 it can take half a minute: tiles in two rows must
/// go far round each other, of which the Manhattan distance knows nothing.
pub fn is_modest(size: Size) -> bool {
    size.cells() <= 10 || size.columns().max(size.rows()) <= 4 && size.cells() <= 12
}

/// Whether one is to be had at all.
pub fn has_optimum(size: Size) -> bool {
    is_modest(size) || size == Tables::SIZE
}

/// Asked now and then during long work; true ends it.
pub type Stop<'a> = &'a dyn Fn() -> bool;

/// A shortest solution by IDA* on the Manhattan distance: at once for a small board, up to minutes
/// for 4×4. None if there is none, or when stopped.
pub fn plain(board: &Board, stop: Stop) -> Option<Vec<Tile>> {
    ida::solve(board, &ida::Manhattan::new(board.size()), stop)
}

/// Some solution, at once; a shortest one for a small board. None if there is none.
pub fn quick(board: &Board) -> Option<Vec<Tile>> {
    if is_small(board.size()) {
        plain(board, &|| false)
    } else {
        staged::solve(board)
    }
}

/// A short solution, in a moment; a shortest one for a small board. None if there is none.
pub fn short(board: &Board, stop: Stop) -> Option<Vec<Tile>> {
    let sure = quick(board)?;
    if is_small(board.size()) {
        return Some(sure);
    }
    Some(beam::solve(board, sure.len(), stop).unwrap_or(sure))
}
