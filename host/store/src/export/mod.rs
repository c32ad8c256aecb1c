//! Results for a spreadsheet.

mod csv;
mod sheet;
mod xlsx;

pub use sheet::Sheet;
pub use xlsx::fit_to_cell;
