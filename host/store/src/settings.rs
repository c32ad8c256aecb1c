//! The program's settings, and what each profile last chose at set-up.

use crate::{Options, ProfileId, Result, Store};
use parlour_protocol::GameId;
use rusqlite::{OptionalExtension, params};
use serde::{Serialize, de::DeserializeOwned};

impl Store {
    /// The setting `key`, if it is there and can be read as a `T`.
    pub fn setting<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let json: String = self
            .db
            .query_row("SELECT value FROM settings WHERE key = ?", [key], |row| {
                row.get(0)
            })
            .ok()?;
        serde_json::from_str(&json).ok()
    }

    /// Keeps a setting.
    pub fn set_setting(&self, key: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(value)?;
        let insert = "INSERT OR REPLACE INTO settings VALUES (?, ?)";
        self.write(false, |db| {
            Ok(db.execute(insert, [key, &json]).map(drop)?)
        })
    }

    /// The options that a profile last started `game` with.
    pub fn choices(&self, profile: ProfileId, game: &GameId) -> Result<Options> {
        let query = "SELECT options FROM choices WHERE profile = ? AND game = ?";
        let json: Option<String> = self
            .db
            .query_row(query, params![profile.0, game.as_str()], |row| row.get(0))
            .optional()?;
        Ok(json
            .map(|json| serde_json::from_str(&json))
            .transpose()?
            .unwrap_or_default())
    }

    /// Remembers a profile's options for `game`.
    pub fn set_choices(&self, profile: ProfileId, game: &GameId, options: &Options) -> Result<()> {
        let json = serde_json::to_string(options)?;
        let insert = "INSERT OR REPLACE INTO choices VALUES (?, ?, ?)";
        self.write(false, |db| {
            Ok(db
                .execute(insert, params![profile.0, game.as_str(), json])
                .map(drop)?)
        })
    }
}
