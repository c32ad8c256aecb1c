//! Makes a sound database of all that can be read in a damaged one.

mod journals;
mod links;
mod rows;
mod strays;
mod table;

use crate::connection::{open_at_rest, open_somehow};
use crate::{Error, Result, Store, schema};
use rows::Carried;
use rusqlite::Connection;
use std::collections::BTreeMap;
use std::path::Path;

/// What could not be carried over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// Results.
    pub results: usize,
    /// Unfinished games and replays.
    pub games: usize,
    /// Unfinished games that go on from an earlier move.
    pub shortened: usize,
    /// Answers to questions, as they were stored during play.
    pub answers: usize,
    /// Profiles. The results of one stay, under a name with its number.
    pub profiles: usize,
    /// Whether the damage may hide more than these.
    pub is_uncertain: bool,
}

/// A store in memory with all that can be read at `path`, which stays as it is. It fails if not even
/// the list of tables can be read. Only a caller who `is_alone` with the file may read it unlocked.
pub(crate) fn salvage(path: &Path, is_alone: bool) -> Result<(Store, Losses)> {
    let damaged = match is_alone {
        true => open_at_rest(path)?,
        false => open_somehow(path)?,
    };
    // SQLite then reads on past a file that is cut short, and takes no garbled cell on trust.
    damaged.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON")?;
    let version = schema::stated_version(&damaged)?;
    if schema::tables(&damaged)?.is_empty() {
        return Err(Error::Damaged);
    }
    let mut sound = Connection::open_in_memory()?;
    schema::migrate(&mut sound, version)?;
    sound.pragma_update(None, "foreign_keys", false)?;
    let mut tables = BTreeMap::new();
    for name in schema::tables(&sound)? {
        tables.insert(name.clone(), rows::carry(&damaged, &sound, &name)?);
    }
    let of = |name: &str| tables.get(name).copied().unwrap_or_default();

    let found_again = match of("profiles").is_whole() {
        true => 0,
        false => links::remake_profiles(&damaged, &sound)?,
    };
    if !of("plays").is_whole() {
        links::remake_plays(&sound)?;
    }
    let store = Store::from_memory(sound)?;
    let sound = &store.db;
    links::find_families(sound)?;
    let games = count(sound, "journals")?;
    let answers = count(sound, "answers")?;
    links::drop_orphans(sound)?;
    let shortened = journals::mend(&store)?;
    let ownerless = match of("verdicts").is_whole() {
        true => 0,
        false => count(
            sound,
            "results WHERE id NOT IN (SELECT result FROM verdicts)",
        )?,
    };
    let counted = ["results", "verdicts", "journals", "profiles"].map(of);
    let losses = Losses {
        results: of("results").lost + ownerless,
        games: of("journals").lost + games - count(sound, "journals")?,
        answers: of("answers").lost + answers - count(sound, "answers")?,
        shortened,
        profiles: of("profiles").lost.saturating_sub(found_again),
        is_uncertain: counted.iter().any(Carried::is_uncertain),
    };
    Ok((store, losses))
}

fn count(db: &Connection, rows: &str) -> Result<usize> {
    let query = format!("SELECT count(*) FROM {rows}");
    Ok(db.query_row(&query, [], |row| row.get::<_, u32>(0))? as usize)
}
