//! What a profile should practise. Nothing is kept for it but the answers themselves: they are traced to
//! the packs' questions as those are now, and played through FSRS.

mod memory;
mod progress;
mod slips;
mod tracing;

pub use progress::{Progress, Tally, is_practice, practised_packs, practising};
