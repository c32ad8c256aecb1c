//! The stored results and answers as rows of cells.

use crate::results::local;
use crate::{Options, Result, Store};
use parlour_protocol::{Answer, GameId};
use rusqlite::types::ValueRef;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

pub(super) const COLUMNS: [&str; 15] = [
    "result",
    "ended",
    "game",
    "profile",
    "verdict",
    "not_ranked",
    "score",
    "seconds",
    "seed",
    "options",
    "measures",
    "question",
    "given",
    "expected",
    "right",
];

/// Both queries give the first eleven columns, and then the answers as JSON.
const RESULTS: &str = "SELECT r.rowid, r.ended, r.game, p.name, v.verdict, v.unranked, r.score, r.running / 1000, \
    r.seed, r.options, r.measures, r.answers \
    FROM results r JOIN verdicts v ON v.result = r.id JOIN profiles p ON p.id = v.profile \
    WHERE ?1 IS NULL OR r.game = ?1 ORDER BY r.rowid, v.seat";
const WITHOUT_RESULT: &str = "SELECT NULL, a.time, g.game, p.name, 'unfinished', 'unfinished', NULL, g.running / 1000, \
    g.seed, g.options, '{}', json_array(json_object('question', a.question, 'given', a.given, \
    'expected', a.expected, 'right', json(iif(a.is_right, 'true', 'false')))) \
    FROM answers a JOIN plays g ON g.id = a.play JOIN profiles p ON p.id = a.profile \
    WHERE (?1 IS NULL OR g.game = ?1) AND g.id NOT IN (SELECT id FROM results) ORDER BY g.number, a.number";

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Cell {
    #[default]
    Empty,
    Number(i64),
    /// Local time.
    Time(jiff::civil::DateTime),
    Text(String),
}

/// A row for each profile's result, or for each quiz answer in it; and then one for each answer in a
/// game that has no result.
#[derive(Debug, Default)]
pub struct Sheet {
    pub(super) rows: Vec<Vec<Cell>>,
    /// The numbers of the results of which a part could not be read. The rest of each is there.
    pub damaged: BTreeSet<i64>,
}

impl Store {
    /// The results of one game, or of all.
    pub fn sheet(&self, game: Option<&GameId>) -> Result<Sheet> {
        let snapshot = self.db.unchecked_transaction()?;
        let mut sheet = Sheet::default();
        for query in [RESULTS, WITHOUT_RESULT] {
            let mut query = snapshot.prepare(query)?;
            let mut rows = query.query([game.map(GameId::as_str)])?;
            while let Some(row) = rows.next()? {
                sheet.add(row);
            }
        }
        Ok(sheet)
    }
}

impl Sheet {
    fn add(&mut self, row: &rusqlite::Row) {
        let mut reader = Reader {
            row,
            is_damaged: false,
        };
        let mut cells: Vec<_> = (0..9).map(|column| reader.cell(column)).collect();
        if let Cell::Number(time) = cells[1] {
            cells[1] = Cell::Time(local(time).datetime());
        }
        cells.push(pairs(reader.json::<Options>(9)));
        cells.push(pairs(reader.json::<BTreeMap<String, i64>>(10)));
        let answers: Vec<Answer> = reader.json(11);
        if let (true, Cell::Number(number)) = (reader.is_damaged, &cells[0]) {
            self.damaged.insert(*number);
        }
        let none = answers.is_empty().then(Default::default);
        let answers = answers.into_iter().map(|answer| {
            [
                Cell::Text(answer.question),
                Cell::Text(answer.given),
                Cell::Text(answer.expected),
                Cell::Number(answer.right.into()),
            ]
        });
        for answer in answers.chain(none) {
            self.rows.push([&cells[..], &answer].concat());
        }
    }
}

/// Makes what it can of each cell of a stored row.
struct Reader<'a> {
    row: &'a rusqlite::Row<'a>,
    is_damaged: bool,
}

impl Reader<'_> {
    fn cell(&mut self, column: usize) -> Cell {
        match self.row.get_ref(column) {
            Ok(ValueRef::Null) => Cell::Empty,
            Ok(ValueRef::Integer(number)) => Cell::Number(number),
            Ok(ValueRef::Text(bytes)) => {
                self.is_damaged |= str::from_utf8(bytes).is_err();
                Cell::Text(String::from_utf8_lossy(bytes).into())
            }
            _ => {
                self.is_damaged = true;
                Cell::Empty
            }
        }
    }

    fn json<T: DeserializeOwned + Default>(&mut self, column: usize) -> T {
        let value = match self.cell(column) {
            Cell::Text(text) => serde_json::from_str(&text).ok(),
            _ => None,
        };
        self.is_damaged |= value.is_none();
        value.unwrap_or_default()
    }
}

fn pairs(map: BTreeMap<impl Display, impl Display>) -> Cell {
    let pairs = map.into_iter().map(|(key, value)| format!("{key}={value}"));
    Cell::Text(pairs.collect::<Vec<_>>().join(" "))
}
