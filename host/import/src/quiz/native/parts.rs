//! The parts of a question that may be tables of their own: choices, items, pairs and gaps.

use crate::keys::{self, Value};
use crate::quiz::draft::Draft;
use crate::quiz::entry::Illustration;
use crate::quiz::pictures::{Found, find_picture, is_on_the_web};
use crate::quiz::rich::{Media, Rich};
use crate::{Cause, Error, paths, text};
use parlour_protocol::quiz::Gap;
use std::path::Path;

const ITEM_KEYS: [&str; 4] = ["text", "picture", "description", "code"];
const GAP_KEYS: [&str; 3] = ["answer", "choices", "tolerance"];
/// No question can use a longer list, and some of the work on one is quadratic.
const MAX_LISTED: usize = 100;

/// A picture that the author names. Unlike in an imported file, a missing one is an error.
pub fn picture(folder: Option<&Path>, address: &str) -> Found {
    if is_on_the_web(address) {
        return find_picture(folder, address);
    }
    let folder = folder.ok_or_else(|| Error::quoting(Cause::Missing, address))?;
    Ok(Some(Illustration::File(paths::inside(folder, address)?)))
}

/// A choice, an item, a card's back or one side of a pair, as it is written.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Item {
    /// Its words.
    pub text: String,
    /// The address of its picture, or nothing.
    pub picture: String,
    /// What the picture shows.
    pub description: String,
    /// A block of code under its words.
    pub code: String,
}

impl Item {
    /// Reads a text or a table that stands under `key`.
    pub(crate) fn read(value: Value, key: &str) -> Result<Self, Error> {
        let mut item = Self::default();
        let Value::Table(table) = value else {
            item.text = value.text(key)?.trim().into();
            return Ok(item);
        };
        for (name, value) in table {
            match name.as_str() {
                "text" => item.text = value.text(&name)?.trim().into(),
                "picture" => item.picture = value.text(&name)?,
                "description" => item.description = value.text(&name)?.trim().into(),
                "code" => item.code = value.text(&name)?,
                _ => return Err(keys::unknown(&name, text::nearest(&name, ITEM_KEYS))),
            }
        }
        Ok(item)
    }

    /// Whether `answer` or `feedback` may mean this item by `name`.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        let names = [&self.text, &self.picture, &self.code];
        !name.is_empty() && names.iter().any(|own| own.trim() == name)
    }

    /// Its text, once its picture and code are noted in `draft`.
    pub(crate) fn note(&self, draft: &mut Draft, folder: Option<&Path>) -> Result<String, Error> {
        let mut rich = Rich::plain(self.text.clone());
        rich.push_code(&self.code);
        if !self.picture.is_empty() {
            rich.media.push(Media {
                address: self.picture.clone(),
                description: self.description.clone(),
            });
        }
        draft.item(rich, |address| picture(folder, address))
    }
}

fn listed(value: Value) -> Result<Vec<Value>, Error> {
    let list = value.list();
    if list.len() > MAX_LISTED {
        return Err(Error::new(Cause::TooMany, MAX_LISTED));
    }
    Ok(list)
}

/// The texts of a list of items.
pub fn items(
    value: Value,
    key: &str,
    draft: &mut Draft,
    folder: Option<&Path>,
) -> Result<Vec<String>, Error> {
    let values = listed(value)?.into_iter();
    values
        .map(|value| Item::read(value, key)?.note(draft, folder))
        .collect()
}

pub fn pairs(
    value: Value,
    draft: &mut Draft,
    folder: Option<&Path>,
) -> Result<Vec<(String, String)>, Error> {
    let pair = |value| {
        let sides = <[String; 2]>::try_from(items(value, "pairs", draft, folder)?);
        sides
            .map(Into::into)
            .map_err(|sides| Error::quoting(Cause::NotAPair, &sides.join(", ")))
    };
    listed(value)?.into_iter().map(pair).collect()
}

pub fn gaps(value: Value) -> Result<Vec<Gap>, Error> {
    listed(value)?.into_iter().map(gap).collect()
}

fn gap(value: Value) -> Result<Gap, Error> {
    let Value::Table(table) = value else {
        return Ok(Gap::new(value.texts("gaps")?));
    };
    let mut gap = Gap::default();
    for (name, value) in table {
        match name.as_str() {
            "answer" => gap.accepted = value.texts(&name)?,
            "choices" => gap.choices = value.texts(&name)?,
            "tolerance" => gap.tolerance = Some(value.number(&name)?.abs()),
            _ => return Err(keys::unknown(&name, text::nearest(&name, GAP_KEYS))),
        }
    }
    if gap.accepted.is_empty() {
        return Err(Error::new(Cause::MissingKey, "answer"));
    }
    if gap.tolerance.is_some() {
        if !gap.choices.is_empty() {
            return Err(Error::new(Cause::Unfit, "tolerance"));
        }
        for answer in &mut gap.accepted {
            *answer = keys::number(answer)?.to_string();
        }
    }
    Ok(gap)
}
