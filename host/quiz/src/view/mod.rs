//! The nodes that show a question.

mod arrangement;
mod fit;
mod gaps;
mod key;
mod lines;
mod listing;
mod pen;
mod pictures;
mod prompt;
mod sheet;
mod slide;
mod text;
mod tiles;
mod verdict;

pub(crate) use fit::fitted_sheet;
pub(crate) use listing::brief;
pub use listing::{answer_key, typeset};
pub use pen::{Formula, Page};
pub(crate) use pictures::enlarged;
pub(crate) use slide::slide;
