//! A table's rows or objects, in a form that can be kept and sent to another process.

use crate::Error;
use crate::quiz::columns::Columns;
use crate::quiz::records::{self, Cell, Item, Record, Source, Table};
use crate::quiz::table::header::{self, Origin, Understood};
use crate::quiz::table::rows::Row;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Body {
    /// Among which a header may be.
    Rows(Vec<Row>, Origin),
    /// Of JSON or YAML, with the names of their fields.
    Objects(Vec<Object>, Vec<String>, Source),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Object {
    line: usize,
    fields: Vec<Field>,
}

/// A [`Cell`] that owns its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Field {
    Text(String),
    List(Vec<Member>),
}

/// An [`Item`] that owns its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Member {
    text: String,
    label: String,
    right: Option<bool>,
    remark: String,
    picture: String,
    partner: String,
}

impl Field {
    fn of(cell: &Cell) -> Self {
        let member = |item: &Item| Member {
            text: item.text.to_string(),
            label: item.label.into(),
            right: item.right,
            remark: item.remark.into(),
            picture: item.picture.into(),
            partner: item.partner.into(),
        };
        match cell {
            Cell::Text(text) => Self::Text((*text).into()),
            Cell::List(items) => Self::List(items.iter().map(member).collect()),
        }
    }

    fn cell(&self) -> Cell<'_> {
        match self {
            Self::Text(text) => Cell::Text(text),
            Self::List(members) => Cell::List(members.iter().map(Member::item).collect()),
        }
    }
}

impl Member {
    fn item(&self) -> Item<'_> {
        Item {
            text: Cow::Borrowed(&self.text),
            label: &self.label,
            right: self.right,
            remark: &self.remark,
            picture: &self.picture,
            partner: &self.partner,
        }
    }
}

impl Object {
    fn record(&self) -> Record<'_> {
        Record {
            line: self.line,
            cells: self.fields.iter().map(Field::cell).collect(),
            ..Record::default()
        }
    }
}

impl Body {
    pub fn of(table: &Table) -> Self {
        let object = |record: &Record| Object {
            line: record.line,
            fields: record.cells.iter().map(Field::of).collect(),
        };
        let objects = table.records.iter().map(object).collect();
        Self::Objects(objects, table.names.clone(), table.source)
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Rows(rows, _) => rows.len(),
            Self::Objects(objects, ..) => objects.len(),
        }
    }

    pub fn width(&self) -> usize {
        match self {
            Self::Rows(rows, _) => rows.iter().map(|it| it.cells.len()).max().unwrap_or(0),
            Self::Objects(_, names, _) => names.len(),
        }
    }

    pub fn truncate(&mut self, len: usize) {
        match self {
            Self::Rows(rows, _) => rows.truncate(len),
            Self::Objects(objects, ..) => objects.truncate(len),
        }
    }

    pub fn line(&self, row: usize) -> usize {
        match self {
            Self::Rows(rows, _) => rows[row].line,
            Self::Objects(objects, ..) => objects[row].line,
        }
    }

    /// A list is its members, with a dot between them.
    pub fn text(&self, row: usize, column: usize) -> Cow<'_, str> {
        match self {
            Self::Rows(rows, _) => rows[row].cells.get(column).map_or("", |it| it).into(),
            Self::Objects(objects, ..) => match objects[row].fields.get(column) {
                Some(Field::Text(text)) => text.into(),
                Some(list) => list.cell().joined(" · ").into_owned().into(),
                None => "".into(),
            },
        }
    }

    /// The records, and the line of their header, with no reading to go by.
    pub fn likeliest(&self) -> (Table<'_>, Option<usize>) {
        match self {
            Self::Rows(rows, origin) => header::likeliest(rows, *origin),
            Self::Objects(objects, names, source) => {
                let table = Table {
                    source: *source,
                    names: names.clone(),
                    records: objects.iter().map(Object::record).collect(),
                    ..Table::default()
                };
                (table, None)
            }
        }
    }

    /// The records and their reading, as an importer finds them.
    pub fn understand(&self, stated: &Columns) -> Result<Understood<'_>, Error> {
        if let Self::Rows(rows, origin) = self {
            return header::find(rows, *origin, stated);
        }
        let (mut table, header) = self.likeliest();
        records::hold_out(&mut table, stated)?;
        let layout = records::infer_layout(&table, stated)?;
        Ok(Understood {
            table,
            layout,
            header,
            is_aligned: false,
        })
    }
}
