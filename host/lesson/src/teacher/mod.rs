//! A lesson on a teacher's computer: making it, and marking what comes back.

mod collecting;
mod corrections;
mod key;
mod making;
mod markbook;
mod misses;
mod report;
mod shelf;
mod workbook;

pub use collecting::Found;
pub use corrections::{Correction, Place};
pub use making::{Made, Plan, Prepared};
pub use markbook::Markbook;
pub use report::{GivenAnswer, Marks, QuestionReport, Report, Row, Standing};
pub use shelf::{Shelf, Shelved};
