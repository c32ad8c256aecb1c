//! The SQLite database inside a package, which anyone may have written.
//!
//! It is opened read-only from memory, and only plain scans of ordinary tables are run, each
//! within a limit of rows and bytes. So nothing that its schema says is ever evaluated.

use super::note::{Budget, Deck, Note, NoteType};
use crate::damage::Damage;
use crate::error::damaged;
use crate::quiz::pack::MAX_QUESTIONS;
use crate::{Cause, Error};
use prost::Message;
use rusqlite::config::DbConfig;
use rusqlite::limits::Limit;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, MAIN_DB, Row};
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};

/// The longest value in the database.
const MAX_VALUE: i32 = 32 << 20;
/// The most fields, and the most templates, of one note type.
const MAX_FIELDS: usize = 500;

/// Note types by their ids.
type Types = BTreeMap<i64, NoteType>;

pub fn read(database: Vec<u8>) -> Result<Deck, Error> {
    let connection = open(database).map_err(damaged)?;
    let mut database = Database {
        connection,
        budget: Budget::default(),
    };
    let types = if database.has("notetypes")? {
        database.tabled_types()?
    } else {
        database.json_types()?
    };
    let size = |kind: &NoteType| kind.fields.len().max(kind.templates.len());
    if types.values().any(|kind| size(kind) > MAX_FIELDS) {
        return Err(Error::new(Cause::TooMany, MAX_FIELDS));
    }
    let places: HashMap<i64, usize> = types.keys().copied().zip(0..).collect();
    let mut notes = Vec::new();
    database.scan("notes", "mid, flds", |row| {
        let fields = text(row, 1);
        let fields = fields.split('\x1f').take(MAX_FIELDS);
        notes.push(Note {
            line: notes.len() + 1,
            kind: places.get(&number(row, 0)).copied(),
            fields: fields.map(str::to_owned).collect(),
        });
        Ok(())
    })?;
    Ok(Deck {
        types: types.into_values().collect(),
        notes,
    })
}

fn open(mut database: Vec<u8>) -> rusqlite::Result<Connection> {
    // These two bytes ask for a write-ahead log, which a database in memory cannot have.
    if let Some(versions @ [2, 2]) = database.get_mut(18..20) {
        versions.fill(1);
    }
    let mut connection = Connection::open_in_memory()?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_VALUE)?;
    connection.pragma_update(None, "cell_size_check", true)?;
    // A long sort would otherwise use a temporary file, which the helper may not make.
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    // Anki's tables name this collation, and cannot be opened without one.
    connection.create_collation("unicase", |a, b| a.to_lowercase().cmp(&b.to_lowercase()))?;
    connection.deserialize_read_exact(MAIN_DB, &database[..], database.len(), true)?;
    Ok(connection)
}

struct Database {
    connection: Connection,
    budget: Budget,
}

impl Database {
    /// Whether there is a table of this name whose values are stored, and not computed.
    fn has(&self, table: &str) -> Result<bool, Error> {
        const STORED: &str = "SELECT 1 FROM sqlite_schema
            WHERE name = ?1 COLLATE NOCASE AND type = 'table' AND rootpage > 0
            AND sql LIKE 'CREATE TABLE%'
            AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden)";
        let statement = self.connection.prepare(STORED);
        statement
            .and_then(|mut statement| statement.exists([table]))
            .map_err(damaged)
    }

    fn scan(
        &mut self,
        table: &str,
        columns: &str,
        mut visit: impl FnMut(&Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if !self.has(table)? {
            return Err(Damage::NoTable(table).into());
        }
        let query = format!("SELECT {columns} FROM {table} NOT INDEXED");
        let mut statement = self.connection.prepare(&query).map_err(damaged)?;
        let width = statement.column_count();
        let mut rows = statement.query([]).map_err(damaged)?;
        for _ in 0..=MAX_QUESTIONS {
            let Some(row) = rows.next().map_err(damaged)? else {
                return Ok(());
            };
            // A damaged table can give the same long value in every row.
            let size = (0..width).map(|column| bytes(row, column).len()).sum();
            self.budget.spend(size)?;
            visit(row)?;
        }
        Err(Error::new(Cause::TooMany, MAX_QUESTIONS))
    }

    /// Since schema 15, fields and templates have tables of their own.
    fn tabled_types(&mut self) -> Result<Types, Error> {
        #[derive(Message)]
        struct Template {
            #[prost(string, tag = "1")]
            front: String,
            #[prost(string, tag = "2")]
            back: String,
        }

        let mut fields = BTreeMap::new();
        self.scan("fields", "ntid, ord, name", |row| {
            fields.insert((number(row, 0), number(row, 1)), text(row, 2));
            Ok(())
        })?;
        let mut templates = BTreeMap::new();
        self.scan("templates", "ntid, ord, config", |row| {
            let template = Template::decode(bytes(row, 2)).map_err(damaged)?;
            templates.insert((number(row, 0), number(row, 1)), template);
            Ok(())
        })?;
        let mut types = Types::new();
        for ((id, _), name) in fields {
            types.entry(id).or_default().fields.push(name);
        }
        for ((id, _), Template { front, back }) in templates {
            types.entry(id).or_default().templates.push((front, back));
        }
        Ok(types)
    }

    /// Before that, all the types are one JSON object.
    fn json_types(&mut self) -> Result<Types, Error> {
        #[derive(Deserialize)]
        struct Model {
            flds: Vec<Field>,
            tmpls: Vec<Template>,
        }
        #[derive(Deserialize)]
        struct Field {
            name: String,
        }
        #[derive(Deserialize)]
        struct Template {
            qfmt: String,
            afmt: String,
        }

        let mut models: BTreeMap<i64, Model> = BTreeMap::new();
        self.scan("col", "models", |row| {
            models = serde_json::from_slice(bytes(row, 0)).map_err(damaged)?;
            Ok(())
        })?;
        let types = models.into_iter().map(|(id, Model { flds, tmpls })| {
            let kind = NoteType {
                fields: flds.into_iter().map(|field| field.name).collect(),
                is_unnamed: false,
                templates: tmpls.into_iter().map(|it| (it.qfmt, it.afmt)).collect(),
            };
            (id, kind)
        });
        Ok(types.collect())
    }
}

fn bytes<'a>(row: &'a Row, column: usize) -> &'a [u8] {
    match row.get_ref(column) {
        Ok(ValueRef::Text(bytes) | ValueRef::Blob(bytes)) => bytes,
        _ => &[],
    }
}

fn text(row: &Row, column: usize) -> String {
    String::from_utf8_lossy(bytes(row, column)).into_owned()
}

fn number(row: &Row, column: usize) -> i64 {
    row.get(column).unwrap_or(-1)
}
