//! Lessons: one file out to a class, a hand-in back from each pupil, and the report on them.
//!
//! There is no scene and no screen here. Nearly all of it touches a disk, perhaps a distant one, and so
//! belongs on a task's thread.

mod envelope;
mod error;
mod hand_in;
mod ids;
mod lesson;
pub mod pupil;
mod results_folder;
pub mod teacher;

pub use envelope::FileKind;
pub use error::{Error, Result};
pub use hand_in::{GameResult, Work};
pub use ids::{LessonId, SittingId};
pub use lesson::{Lesson, MAX_GAMES, MAX_TITLE, MAX_TRIES, Outline, Part, Seal};
pub use results_folder::{Destination, ResultsFolder};

#[cfg(test)]
mod tests;
