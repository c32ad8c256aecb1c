//! Tells which stored games have changed, without reading any of them.

use crate::{PlayId, Result, Store};
use std::collections::HashMap;

/// Differs whenever a stored game has been played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    /// Whether the game has ended.
    pub is_over: bool,
    touched: i64,
    running: i64,
    cursor: i64,
}

impl Store {
    /// The revision of every stored game.
    pub fn revisions(&self) -> Result<HashMap<PlayId, Revision>> {
        let query = "SELECT id, over, touched, running, cursor FROM journals";
        let mut query = self.db.prepare(query)?;
        let rows = query.query_and_then([], |row| {
            let (id, is_over, touched, running, cursor): (String, _, _, _, _) = row.try_into()?;
            let revision = Revision {
                is_over,
                touched,
                running,
                cursor,
            };
            Ok((id.try_into()?, revision))
        })?;
        rows.collect()
    }
}
