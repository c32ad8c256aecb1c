//! The people who play.

use crate::{Error, MAX_NAME, Result, Store};
use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// The pictures that a profile can have.
pub const AVATARS: [&str; 12] = [
    "fox", "owl", "cat", "bear", "rabbit", "frog", "panda", "lion", "penguin", "dog", "pig",
    "koala",
];

/// Stays the same through renaming, and is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProfileId(pub i64);

/// A person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Its identity in this database.
    pub id: ProfileId,
    /// As typed, trimmed.
    pub name: String,
    /// One of [`AVATARS`].
    pub avatar: String,
}

impl Profile {
    /// Reads `id, name, avatar` from the first three columns.
    pub(crate) fn from_row(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: ProfileId(row.get(0)?),
            name: row.get(1)?,
            avatar: row.get(2)?,
        })
    }
}

/// Names that would look the same on a class list count as one.
pub fn fold(name: &str) -> String {
    name.trim().nfc().collect::<String>().to_lowercase()
}

fn checked(name: &str) -> Result<&str> {
    match name.trim() {
        "" => Err(Error::NameEmpty),
        name if name.chars().count() > MAX_NAME || name.chars().any(char::is_control) => {
            Err(Error::NameUnfit)
        }
        name => Ok(name),
    }
}

fn name_clash(error: rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        Some(rusqlite::ErrorCode::ConstraintViolation) => Error::NameTaken,
        _ => error.into(),
    }
}

impl Store {
    /// Every profile, the oldest first.
    pub fn profiles(&self) -> Result<Vec<Profile>> {
        let mut query = self
            .db
            .prepare_cached("SELECT id, name, avatar FROM profiles ORDER BY id")?;
        Ok(query
            .query_map([], Profile::from_row)?
            .collect::<rusqlite::Result<_>>()?)
    }

    /// The profile with this name, in any case.
    pub fn profile_named(&self, name: &str) -> Result<Option<Profile>> {
        let query = "SELECT id, name, avatar FROM profiles WHERE folded = ?";
        Ok(self
            .db
            .query_row(query, [fold(name)], Profile::from_row)
            .optional()?)
    }

    /// Makes a profile.
    pub fn add_profile(&self, name: &str, avatar: &str) -> Result<Profile> {
        let name = checked(name)?;
        self.write(true, |db| {
            db.execute(
                "INSERT INTO profiles (name, folded, avatar) VALUES (?, ?, ?)",
                [name, &fold(name), avatar],
            )
            .map_err(name_clash)?;
            Ok(Profile {
                id: ProfileId(db.last_insert_rowid()),
                name: name.into(),
                avatar: avatar.into(),
            })
        })
    }

    /// The profile with this name, made if there is none.
    pub fn ensure_profile(&self, name: &str) -> Result<Profile> {
        if let Some(profile) = self.profile_named(name)? {
            return Ok(profile);
        }
        match self.add_profile(name, AVATARS[self.profiles()?.len() % AVATARS.len()]) {
            // Another copy of the program has just made it.
            Err(Error::NameTaken) => self.profile_named(name)?.ok_or(Error::NameTaken),
            result => result,
        }
    }

    /// Renames and re-pictures a profile. Its results follow it.
    pub fn change_profile(&self, id: ProfileId, name: &str, avatar: &str) -> Result<()> {
        let name = checked(name)?;
        let update = "UPDATE profiles SET name = ?, folded = ?, avatar = ? WHERE id = ?";
        self.write(true, |db| {
            let changed = db.execute(update, params![name, fold(name), avatar, id.0]);
            match changed.map_err(name_clash)? {
                0 => Err(Error::Removed),
                _ => Ok(()),
            }
        })
    }

    /// Removes a profile with its games and results. Its opponents keep theirs.
    pub fn remove_profile(&self, id: ProfileId) -> Result<()> {
        self.write(true, |db| {
            let others: u32 = db.query_row(
                "SELECT count(*) FROM profiles WHERE id != ?",
                [id.0],
                |row| row.get(0),
            )?;
            if others == 0 {
                return Err(Error::LastProfile);
            }
            db.execute("DELETE FROM profiles WHERE id = ?", [id.0])?;
            db.execute(
                "DELETE FROM results WHERE id NOT IN (SELECT result FROM verdicts)",
                [],
            )?;
            Ok(())
        })
    }
}
