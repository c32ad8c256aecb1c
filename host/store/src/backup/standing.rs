//! A restore takes unfinished games back, as an earlier save does, and costs them their rank likewise.

use crate::connection::open_somehow;
use crate::{Result, schema};
use rusqlite::{Connection, OpenFlags};
use std::path::Path;

/// The unfinished games that could still rank, each with its position, as a JSON list.
pub(super) struct Standing(String);

impl Standing {
    /// A database that cannot be read vouches for nothing.
    pub fn in_database(database: &Path) -> Self {
        let query = "SELECT json_group_array(id || ' ' || stamp) FROM plays p \
             WHERE NOT assisted AND NOT told AND stamp IS NOT NULL AND id NOT IN (SELECT id FROM results) \
             AND NOT EXISTS (SELECT 1 FROM plays WHERE game = p.game AND seed = p.seed AND id != p.id AND played)";
        let db = open_somehow(database).ok();
        let list = db.and_then(|db| db.query_row(query, [], |row| row.get(0)).ok());
        Self(list.unwrap_or_else(|| "[]".into()))
    }

    /// Marks as helped each unfinished game of a restored database that does not stand as it did here.
    pub fn hold_against(&self, database: &Path) -> Result<()> {
        let mut db = Connection::open_with_flags(
            parlour_platform::long_path(database),
            OpenFlags::SQLITE_OPEN_READ_WRITE,
        )?;
        // Version 1 has no stamps, and no conduct but `assisted`.
        let (stamp, conduct) = match schema::version(&db)? {
            1 => ("''", ""),
            _ => (
                "ifnull(stamp, '')",
                ", conduct = json_insert(conduct, '$.helped[#]', 0)",
            ),
        };
        let standing = format!(
            "SELECT id FROM plays WHERE id || ' ' || {stamp} IN (SELECT value FROM json_each(?1))"
        );
        let changes = [
            format!(
                "UPDATE journals SET assisted = 1{conduct} WHERE NOT over AND id NOT IN ({standing})"
            ),
            format!(
                "UPDATE plays SET assisted = 1 WHERE id NOT IN ({standing} UNION SELECT id FROM results)"
            ),
        ];
        let transaction = db.transaction()?;
        for change in changes {
            transaction.execute(&change, [&self.0])?;
        }
        Ok(transaction.commit()?)
    }
}
