//! Squares the rows that were carried over with one another.

use super::table::readable;
use crate::profiles::fold;
use crate::{AVATARS, Header, Occupant, Result};
use rusqlite::{Connection, params};
use std::collections::BTreeMap;

/// Makes again each lost profile that anything still tells of, so that its results and games stay.
/// Gives how many of them have their names back.
pub(super) fn remake_profiles(damaged: &Connection, sound: &Connection) -> Result<usize> {
    // The index has every name in lower case, and a game has its players' as they were typed.
    let in_index =
        "SELECT id, folded FROM profiles INDEXED BY sqlite_autoindex_profiles_1 ORDER BY folded";
    let folded = readable(damaged, in_index, |row| <(i64, String)>::try_from(row)).0;
    let mut names: BTreeMap<_, _> = (folded.into_iter())
        .map(|(id, name)| (id, (name, None)))
        .collect();
    let headers = "SELECT header FROM journals ORDER BY touched";
    let headers = readable(sound, headers, |row| row.get::<_, String>(0)).0;
    let headers = (headers.iter()).filter_map(|json| serde_json::from_str::<Header>(json).ok());
    for seat in headers.flat_map(|header| header.seats) {
        if let Occupant::Person {
            profile: Some(id),
            name,
            avatar,
        } = seat
            && let Some(known) = names.get_mut(&id.0)
            && fold(&known.0) == fold(&name)
        {
            *known = (name, Some(avatar));
        }
    }
    let remake = |id: i64, name: &str, avatar: Option<&str>| {
        let avatar = avatar.unwrap_or(AVATARS[id.unsigned_abs() as usize % AVATARS.len()]);
        let insert =
            "INSERT OR IGNORE INTO profiles (id, name, folded, avatar) VALUES (?, ?, ?, ?)";
        sound.execute(insert, params![id, name, fold(name), avatar])
    };
    let mut named = 0;
    for (id, (name, avatar)) in &names {
        named += remake(*id, name, avatar.as_deref())?;
    }
    let owners = "SELECT profile FROM verdicts UNION SELECT profile FROM journals";
    for id in readable(sound, owners, |row| row.get(0)).0 {
        remake(id, &format!("#{id}"), None)?;
    }
    Ok(named)
}

/// Deletes the rows that refer to one that is lost.
pub(super) fn drop_orphans(db: &Connection) -> Result<()> {
    let orphans = r#"SELECT "table", rowid FROM pragma_foreign_key_check"#;
    for (table, rowid) in readable(db, orphans, |row| <(String, i64)>::try_from(row)).0 {
        db.execute(&format!("DELETE FROM {table} WHERE rowid = ?"), [rowid])?;
    }
    Ok(())
}

/// Makes again the record of each game that still has a journal or a result. Its answers hang on that,
/// and it keeps the deal from being played afresh for a rank.
pub(super) fn remake_plays(db: &Connection) -> Result<()> {
    let remake = "
        INSERT OR IGNORE INTO plays (id, profile, game, seed, furthest, assisted)
        SELECT id, profile, game, seed, 1, 0 FROM results JOIN verdicts ON result = id AND seat = 0
        UNION ALL
        SELECT id, profile, game, header -> 'seed', cursor + 1, assisted FROM journals WHERE json_valid(header)";
    Ok(db.execute_batch(remake)?)
}

/// Gives each record that was made again the game that it is a copy of, or else itself.
pub(super) fn find_families(db: &Connection) -> Result<()> {
    let find = "
        UPDATE plays SET family = coalesce(
            (SELECT header ->> 'original' FROM journals WHERE id = plays.id AND json_valid(header)), id)
        WHERE family = ''";
    Ok(db.execute_batch(find)?)
}
