//! The values of keys in TOML files and scripts, with errors that name the key.

use crate::{Cause, Error, Localised, text};
use parlour_protocol::wording::syntax::Mistake;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Where the TOML parser stops.
const MAX_DEPTH: usize = 80;

/// A value as far as packs care: a number is the text that it is written as.
#[derive(Clone)]
pub enum Value {
    Text(String),
    Flag(bool),
    List(Vec<Value>),
    Table(Vec<(String, Value)>),
}

impl From<&DeValue<'_>> for Value {
    fn from(value: &DeValue) -> Self {
        match value {
            DeValue::String(text) => Self::Text(text.to_string()),
            DeValue::Integer(number) => Self::Text(number.to_string()),
            DeValue::Float(number) => Self::Text(number.as_str().into()),
            DeValue::Datetime(date) => Self::Text(date.to_string()),
            DeValue::Boolean(flag) => Self::Flag(*flag),
            DeValue::Array(items) => Self::List(items.iter().map(|v| v.get_ref().into()).collect()),
            DeValue::Table(table) => Self::Table(
                table
                    .iter()
                    .map(|(k, v)| (k.get_ref().to_string(), v.get_ref().into()))
                    .collect(),
            ),
        }
    }
}

impl From<&serde_json::Value> for Value {
    fn from(value: &serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match value {
            Json::String(text) => Self::Text(text.clone()),
            Json::Number(number) => Self::Text(number.to_string()),
            Json::Bool(flag) => Self::Flag(*flag),
            Json::Array(items) => Self::List(items.iter().map(Into::into).collect()),
            Json::Object(keys) => Self::Table(
                keys.iter()
                    .filter(|(_, value)| !value.is_null())
                    .map(|(name, value)| (name.clone(), value.into()))
                    .collect(),
            ),
            Json::Null => Self::Table(Vec::new()),
        }
    }
}

impl Value {
    pub fn text(self, key: &str) -> Result<String, Error> {
        match self {
            Self::Text(text) => Ok(text),
            Self::Flag(flag) => Ok(flag.to_string()),
            _ => Err(Error::new(Cause::WrongType, key)),
        }
    }

    /// One text or a list of them, trimmed.
    pub fn texts(self, key: &str) -> Result<Vec<String>, Error> {
        let trimmed = |value: Self| Ok(value.text(key)?.trim().to_owned());
        self.list().into_iter().map(trimmed).collect()
    }

    /// The items of a list. Any other value is a list of one.
    pub fn list(self) -> Vec<Self> {
        match self {
            Self::List(items) => items,
            one => vec![one],
        }
    }

    pub fn is_empty_list(&self) -> bool {
        matches!(self, Self::List(items) if items.is_empty())
    }

    pub fn flag(self, key: &str) -> Result<bool, Error> {
        match self {
            Self::Flag(flag) => Ok(flag),
            _ => Err(Error::new(Cause::WrongType, key)),
        }
    }

    pub fn number(self, key: &str) -> Result<f64, Error> {
        number(&self.text(key)?)
    }

    pub fn localised(self, key: &str) -> Result<Localised, Error> {
        match self {
            Self::Table(texts) => {
                let texts = texts
                    .into_iter()
                    .map(|(code, text)| Ok((code, text.text(key)?)));
                texts
                    .collect::<Result<_, Error>>()
                    .map(Localised::ByLanguage)
            }
            one => one.text(key).map(Localised::Plain),
        }
    }
}

/// Parses a TOML document, keeping where each key stands.
pub fn parse(text: &str) -> Result<DeTable<'_>, Error> {
    DeTable::parse(text)
        .map(Spanned::into_inner)
        .map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = text::line_at(text, offset);
            let written = text.lines().nth(line - 1).unwrap_or_default();
            match Mistake::in_toml(error.message(), written) {
                Mistake::TooDeep => Error::new(Cause::TooDeep, MAX_DEPTH).at(line),
                mistake => Error::from(mistake).at(line),
            }
        })
}

/// The tables of `[[key]]`, or the one of `[key]`, each with the offset where it starts.
pub fn tables<'a, 'i>(
    key: &str,
    value: &'a Spanned<DeValue<'i>>,
) -> Result<Vec<(usize, &'a DeTable<'i>)>, Error> {
    let table = |value: &'a Spanned<DeValue<'i>>| match value.get_ref() {
        DeValue::Table(table) => Ok((value.span().start, table)),
        _ => Err(Error::new(Cause::WrongType, key)),
    };
    match value.get_ref() {
        DeValue::Array(items) => items.iter().map(table).collect(),
        _ => Ok(vec![table(value)?]),
    }
}

/// Accepts the one version that exists.
pub fn version(value: &DeValue) -> Result<(), Error> {
    match Value::from(value).text("version")?.parse::<f64>() {
        Ok(1.0) => Ok(()),
        Ok(version) if version > 1.0 => Err(Error::new(Cause::Newer, version)),
        _ => Err(Error::new(Cause::WrongType, "version")),
    }
}

/// The fault of a key that nothing reads, with the key that was probably `meant`.
pub fn unknown(key: &str, meant: Option<&str>) -> Error {
    match meant {
        Some(meant) => Error::new(Cause::Misspelt, format!("“{key}” (“{meant}”?)")),
        None => Error::quoting(Cause::UnknownKey, key),
    }
}

/// A number with a decimal point or comma. `1,000` is refused, as it could be one or a thousand.
pub fn number(text: &str) -> Result<f64, Error> {
    let written = text.trim().replace('−', "-");
    let could_be_thousands = written.split_once(',').is_some_and(|(whole, rest)| {
        rest.len() == 3 && !whole.trim_start_matches(['-', '+', '0']).is_empty()
    });
    let number = written.replace(',', ".").parse::<f64>().ok();
    number
        .filter(|number| number.is_finite() && !could_be_thousands)
        .ok_or_else(|| Error::quoting(Cause::NotANumber, text.trim()))
}
