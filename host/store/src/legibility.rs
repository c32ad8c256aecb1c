//! How each profile wants text shown and read out.

use crate::{ProfileId, Result, Store};
use rusqlite::params;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The settings that belong to a profile and not to the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Legibility {
    /// In percent. None leaves it to the computer's setting.
    pub text_size: Option<u16>,
    /// Whether the theme's colours of high contrast are used.
    pub high_contrast: bool,
    /// Whether letters and lines stand further apart.
    pub wide_spacing: bool,
    /// Whether each question is read aloud as it appears.
    pub reads_aloud: bool,
}

impl Store {
    /// The settings of every profile that has chosen any. What cannot be understood counts as not chosen.
    pub fn legibility(&self) -> Result<BTreeMap<ProfileId, Legibility>> {
        let mut query = self
            .db
            .prepare_cached("SELECT profile, settings FROM legibility")?;
        let rows = query.query_map([], |row| {
            let json = row.get::<_, String>(1).unwrap_or_default();
            Ok((
                ProfileId(row.get(0)?),
                serde_json::from_str(&json).unwrap_or_default(),
            ))
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Keeps a profile's settings, unless it has been removed meanwhile.
    pub fn set_legibility(&self, profile: ProfileId, legibility: Legibility) -> Result<()> {
        let json = serde_json::to_string(&legibility)?;
        let insert = "INSERT OR REPLACE INTO legibility SELECT id, ? FROM profiles WHERE id = ?";
        self.write(false, |db| {
            Ok(db.execute(insert, params![json, profile.0]).map(drop)?)
        })
    }
}
