//! Results as CSV for a spreadsheet.

use crate::results::local_time;
use crate::{Options, Result, Store};
use parlour_protocol::{Answer, GameId};
use std::collections::BTreeMap;
use std::fmt::Display;

const COLUMNS: [&str; 15] = [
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

/// A user's text. An apostrophe in front keeps a spreadsheet from running it as a formula.
fn text(cell: &str) -> String {
    let formula =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    if formula {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}

fn pairs(map: BTreeMap<impl Display, impl Display>) -> String {
    let pairs = map.into_iter().map(|(key, value)| format!("{key}={value}"));
    text(&pairs.collect::<Vec<_>>().join(" "))
}

impl Store {
    /// The results of one game or of all: a row for each profile's result, or one for each of its
    /// quiz answers. It is UTF-8 with the byte order mark that Excel needs.
    pub fn results_csv(&self, game: Option<&GameId>) -> Result<Vec<u8>> {
        let mut query = self.db.prepare(
            "SELECT r.rowid, r.ended, r.game, p.name, v.verdict, r.unranked, r.score, r.running, r.seed, r.options, \
             r.measures, r.answers FROM results r JOIN verdicts v ON v.result = r.id JOIN profiles p ON p.id = v.profile \
             WHERE ?1 IS NULL OR r.game = ?1 ORDER BY r.rowid, v.seat",
        )?;
        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        csv.write_record(COLUMNS).map_err(std::io::Error::from)?;
        let mut rows = query.query([game.map(GameId::as_str)])?;
        while let Some(row) = rows.next()? {
            let string = |column| {
                row.get::<_, Option<String>>(column)
                    .map(Option::unwrap_or_default)
            };
            let result = [
                row.get::<_, i64>(0)?.to_string(),
                local_time(row.get(1)?),
                text(&string(2)?),
                text(&string(3)?),
                string(4)?,
                string(5)?,
                row.get::<_, Option<i64>>(6)?
                    .map(|score| score.to_string())
                    .unwrap_or_default(),
                (row.get::<_, i64>(7)? / 1000).to_string(),
                string(8)?,
                pairs(serde_json::from_str::<Options>(&string(9)?)?),
                pairs(serde_json::from_str::<BTreeMap<String, i64>>(&string(10)?)?),
            ];
            let answers: Vec<Answer> = serde_json::from_str(&string(11)?)?;
            let cells = |answer: &Answer| {
                [
                    text(&answer.question),
                    text(&answer.given),
                    text(&answer.expected),
                    u8::from(answer.right).to_string(),
                ]
            };
            for answer in answers
                .iter()
                .map(cells)
                .chain(answers.is_empty().then(Default::default))
            {
                csv.write_record(result.iter().chain(&answer))
                    .map_err(std::io::Error::from)?;
            }
        }
        Ok(csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}
