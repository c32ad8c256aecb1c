//! One table, whichever it is: its rows in the damaged database, and their way into the sound one.

use crate::{Result, schema};
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Row, params_from_iter};

pub(super) struct Table<'a> {
    pub name: &'a str,
    sound: &'a Connection,
    /// Gives the row with a rowid.
    select: String,
    insert: String,
}

/// One of a table's indexes.
pub(super) struct Index {
    /// An expression that spells out a row's key.
    key: String,
    /// Gives each entry's rowid and key, without touching the table.
    pub entries: String,
    pub is_unique: bool,
}

impl<'a> Table<'a> {
    /// Its shape is taken from the sound database.
    pub fn new(name: &'a str, sound: &'a Connection) -> Result<Self> {
        let columns = schema::columns(sound, name)?;
        let places = ", ?".repeat(columns.len());
        // The rowid is kept, since it is the order of results.
        let columns = format!("rowid, {}", columns.join(", "));
        Ok(Self {
            name,
            sound,
            select: format!("SELECT {columns} FROM {name} WHERE rowid = ?"),
            insert: format!("INSERT INTO {name} ({columns}) VALUES (?{places})"),
        })
    }

    pub fn indexes(&self) -> Result<Vec<Index>> {
        let mut query = self.sound.prepare(
            r#"SELECT list.name, list."unique", group_concat(printf('"%w"', info.name), ', '),
                      group_concat(printf('quote("%w")', info.name), ' || ')
               FROM pragma_index_list(?) list, pragma_index_info(list.name) info GROUP BY list.name"#,
        )?;
        let indexes = query.query_map([self.name], |row| {
            let (index, is_unique, order, key): (String, bool, String, String) = row.try_into()?;
            let table = self.name;
            Ok(Index {
                entries: format!(
                    "SELECT rowid, {key} FROM {table} INDEXED BY {index} ORDER BY {order}"
                ),
                key,
                is_unique,
            })
        })?;
        Ok(indexes.collect::<rusqlite::Result<_>>()?)
    }

    /// A query for each row's rowid and its key in `index`, read from the table itself.
    pub fn keys(&self, index: &Index) -> String {
        format!("SELECT rowid, {} FROM {} NOT INDEXED", index.key, self.name)
    }

    /// False if the row cannot be read, or if the table's types and constraints refuse it.
    pub fn carry(&self, from: &Connection, rowid: i64) -> bool {
        let carrying = || {
            let values = from
                .prepare_cached(&self.select)?
                .query_row([rowid], values)?;
            let mut insert = self.sound.prepare_cached(&self.insert)?;
            insert.execute(params_from_iter(values))
        };
        carrying().is_ok()
    }
}

/// The rows that `query` gives before it meets damage, and whether that was all of them.
pub(super) fn readable<T>(
    db: &Connection,
    query: &str,
    read: impl Fn(&Row) -> rusqlite::Result<T>,
) -> (Vec<T>, bool) {
    let mut found = Vec::new();
    let mut reading = || -> rusqlite::Result<()> {
        let mut query = db.prepare(query)?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            found.extend(read(row));
        }
        Ok(())
    };
    let is_all = reading().is_ok();
    (found, is_all)
}

/// A bad byte in a text costs one character, and not the row.
fn values(row: &Row) -> rusqlite::Result<Vec<Value>> {
    let value = |column| match row.get_ref(column)? {
        ValueRef::Text(bytes) => Ok(String::from_utf8_lossy(bytes).into_owned().into()),
        _ => row.get(column),
    };
    (0..row.as_ref().column_count()).map(value).collect()
}
