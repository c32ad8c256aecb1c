//! Sheets that go on under one header are one table, so that they share what their keys prove.

use super::header::Understood;
use crate::quiz::columns::Columns;

/// A table, and the sheets that it is made of. `T` is what the caller keeps of a sheet.
pub struct Chapters<'a, T> {
    pub found: Understood<'a>,
    pub stated: &'a Columns,
    /// Never empty.
    pub sheets: Vec<T>,
}

impl<'a, T> Chapters<'a, T> {
    pub fn new(sheet: T, found: Understood<'a>, stated: &'a Columns) -> Self {
        Self {
            found,
            stated,
            sheets: vec![sheet],
        }
    }

    /// Adds these to the last of `all` if they go on from it, and else after it.
    pub fn add_to(self, all: &mut Vec<Self>) {
        match all.last_mut().filter(|last| last.goes_on_in(&self)) {
            Some(last) => {
                last.sheets.extend(self.sheets);
                last.found.table.records.extend(self.found.table.records);
            }
            None => all.push(self),
        }
    }

    fn goes_on_in(&self, next: &Self) -> bool {
        let Understood { table, layout, .. } = &self.found;
        table.has_names()
            && table.names == next.found.table.names
            && *layout == next.found.layout
            && self.stated == next.stated
    }
}
