//! TOML tables, read into a game's own types.
#![allow(missing_docs)]

mod fingerprint;
mod merge;

pub use fingerprint::Fingerprint;

use crate::wire::{Layer, Problem};
use crate::wording::table as words;
use crate::{Choice, Text};
use merge::{Fault, Place};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A type that a TOML file, or one level in it, is read into. The host reports a wrong type or an
/// unknown key with its line, and uses the value from the layer below.
pub trait Table: DeserializeOwned {
    /// Whether the values change how hard the game is. Results rank apart when such values differ.
    const IS_RULES: bool = true;

    /// Refuses impossible values, which are then reported and replaced in the same way.
    fn check(&self) -> Result<(), Invalid> {
        Ok(())
    }

    /// Values that work but are probably not meant. `parlour content check` shows them.
    fn warnings(&self) -> Vec<Invalid> {
        Vec::new()
    }

    /// For the level `key`, what set-up says about it, unless the file has a `description`.
    fn describe(&self, _key: &str) -> Option<Text> {
        None
    }
}

/// A value that a [`Table`] objects to.
#[derive(Clone, Debug, PartialEq)]
pub struct Invalid {
    key: String,
    cause: Box<Text>,
}

impl Eq for Invalid {}

impl Invalid {
    /// Objects to `key` (`weights.block` for a nested one). The `cause` follows the key's name in the
    /// message: "must be at least 1".
    pub fn new(key: &str, cause: impl Into<String>) -> Self {
        Self::worded(key, Text::from(cause.into()))
    }

    /// Like [`new`](Self::new), with a cause that is translated. Give its English with
    /// [`Text::or`], for the command line: `tr!("odd").or("must be odd")`.
    pub fn worded(key: &str, cause: Text) -> Self {
        Self {
            key: key.into(),
            cause: Box::new(cause),
        }
    }

    /// Objects to `key` unless `value` is in `range`.
    pub fn unless_in<T>(key: &str, value: T, range: std::ops::RangeInclusive<T>) -> Result<(), Self>
    where
        T: PartialOrd + std::fmt::Display,
    {
        if range.contains(&value) {
            return Ok(());
        }
        let [least, most, value] = [range.start(), range.end(), &value].map(T::to_string);
        Err(Self::worded(
            key,
            words::out_of_range(&least, &most, &value),
        ))
    }

    fn fault(self, level: &str) -> Fault {
        let place = Place::key(level, &self.key);
        Fault::new(place, words::key_is(&self.key, *self.cause))
    }
}

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One value.
    Whole,
    /// One value, with a level's labels.
    Level,
    /// A level in each section.
    Levels,
}

/// A value that was read. Its key is empty unless it is a section.
pub struct Entry<T> {
    pub key: String,
    pub value: T,
    pub fingerprint: Fingerprint,
    labels: Labels,
}

#[derive(Default)]
struct Labels {
    title: Option<String>,
    description: Option<String>,
    order: Option<i64>,
}

/// Reads one of the host's own tables. There is no value if no layer gives a whole one.
pub fn read_table<T: Table>(layers: &[Layer]) -> (Option<T>, Vec<Problem>) {
    let (mut entries, problems) = read(layers, Shape::Whole);
    (entries.pop().map(|entry| entry.value), problems)
}

pub fn read<T: Table>(layers: &[Layer], shape: Shape) -> (Vec<Entry<T>>, Vec<Problem>) {
    let mut accepted = Vec::new();
    let problems = merge::merge(layers, &mut |table| {
        let entries: Vec<Entry<T>> = match shape {
            Shape::Whole | Shape::Level => vec![entry("", table, shape == Shape::Level)?],
            Shape::Levels => table
                .into_inner()
                .into_iter()
                .map(section)
                .collect::<Result<_, _>>()?,
        };
        let warnings = entries.iter().flat_map(|entry| {
            entry
                .value
                .warnings()
                .into_iter()
                .map(|it| it.fault(&entry.key))
        });
        let warnings = warnings.collect();
        accepted = entries;
        Ok(warnings)
    });
    (accepted, problems)
}

fn section<T: Table>(
    (key, value): (Spanned<toml::de::DeString>, Spanned<DeValue>),
) -> Result<Entry<T>, Fault> {
    let span = value.span();
    match value.into_inner() {
        DeValue::Table(table) => entry(key.get_ref(), Spanned::new(span, table), true),
        _ => Err(Fault::new(
            Place::Offset(key.span().start),
            words::key_is(key.get_ref(), words::outside_levels()),
        )),
    }
}

fn entry<T: Table>(
    key: &str,
    mut table: Spanned<DeTable>,
    labelled: bool,
) -> Result<Entry<T>, Fault> {
    let labels = if labelled {
        Labels::take(table.get_mut())?
    } else {
        Labels::default()
    };
    let fingerprint = Fingerprint::of(table.get_ref());
    let mut unknown = None;
    let value: Result<T, _> =
        serde_ignored::deserialize(toml::de::Deserializer::from(table), |path| {
            // `?` stands for an `Option` or a newtype on the way.
            unknown.get_or_insert(path.to_string().replace("?.", ""));
        });
    // A misspelt key comes first: it is the cause of any missing one.
    if let Some(name) = unknown {
        return Err(Invalid::worded(&name, words::unknown_key()).fault(key));
    }
    let value = value.map_err(Fault::from)?;
    value.check().map_err(|invalid| invalid.fault(key))?;
    Ok(Entry {
        key: key.into(),
        value,
        fingerprint,
        labels,
    })
}

impl Labels {
    fn take(table: &mut DeTable) -> Result<Self, Fault> {
        fn take<T: DeserializeOwned>(table: &mut DeTable, key: &str) -> Result<Option<T>, Fault> {
            let value = table.remove(key).map(toml::de::ValueDeserializer::from);
            Ok(value.map(T::deserialize).transpose()?)
        }
        Ok(Self {
            title: take(table, "title")?,
            description: take(table, "description")?,
            order: take(table, "order")?,
        })
    }
}

/// A level as set-up lists it.
pub struct Listed {
    pub order: Option<i64>,
    pub choice: Choice,
}

/// The option that lists the levels, and the file's name if that is the level's key.
pub type Naming<'a> = (&'a str, &'a str);

type List = fn(&[Layer], Shape, Naming) -> (Vec<Listed>, Vec<Problem>);

/// Reads a table as the type that the manifest named, for set-up and for checking.
#[derive(Clone, Copy, Debug)]
pub struct Reader(pub List);

/// Readers stay in the plugin, so they make no difference between manifests.
impl PartialEq for Reader {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Reader {
    pub fn of<T: Table>() -> Self {
        Self(|layers, shape, (option, file)| {
            let (entries, problems) = read::<T>(layers, shape);
            let listed = entries.into_iter().map(
                |Entry {
                     key, value, labels, ..
                 }| {
                    let key = if key.is_empty() { file } else { &key };
                    let mut choice = Choice::new(key).labelled_for(option);
                    choice.label = labels.title.map_or(choice.label, Text::from);
                    choice.about = labels
                        .description
                        .map(Text::from)
                        .or_else(|| value.describe(key));
                    Listed {
                        order: labels.order,
                        choice,
                    }
                },
            );
            (listed.collect(), problems)
        })
    }
}
