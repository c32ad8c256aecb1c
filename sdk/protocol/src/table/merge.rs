//! Merges the layers of a table key by key, leaving out and reporting each key that is at fault.

use crate::Text;
use crate::wire::{Layer, Problem};
use crate::wording::syntax::Mistake;
use crate::wording::{table as words, value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The version of the table format that this SDK reads.
const VERSION: i64 = 1;

/// A layer with more faulty keys than this is left out whole.
const MAX_FAULTS: usize = 32;

/// What is wrong with a merged table, and where.
pub(super) struct Fault {
    pub place: Place,
    pub cause: Box<Text>,
}

impl Fault {
    pub fn new(place: Place, cause: Text) -> Self {
        Self {
            place,
            cause: Box::new(cause),
        }
    }
}

pub(super) enum Place {
    /// In the padded text of a layer.
    Offset(usize),
    Key(Vec<String>),
}

impl Place {
    pub fn key(level: &str, dotted: &str) -> Self {
        Self::Key(
            [level]
                .into_iter()
                .chain(dotted.split('.'))
                .filter(|part| !part.is_empty())
                .map(String::from)
                .collect(),
        )
    }
}

impl From<&toml::de::Error> for Place {
    fn from(error: &toml::de::Error) -> Self {
        let span = error.span();
        span.map_or(Self::Key(Vec::new()), |span| Self::Offset(span.start))
    }
}

/// A value does not fit its type.
impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        let message = error.message().trim();
        let cause = value::reword(message).unwrap_or_else(|| message.into());
        Self::new(Place::from(&error), cause)
    }
}

/// Takes a merged table and gives its warnings, or refuses it.
type Accept<'a> = dyn FnMut(Spanned<DeTable>) -> Result<Vec<Fault>, Fault> + 'a;

/// Offers `accept` the table as each layer is added; the last one that it took is the result.
pub(super) fn merge(layers: &[Layer], accept: &mut Accept) -> Vec<Problem> {
    // Each text is padded past the ones before it, so an offset belongs to one layer only.
    let mut texts: Vec<String> = Vec::new();
    for layer in layers {
        texts.push(" ".repeat(texts.last().map_or(0, String::len) + 1) + &layer.text);
    }
    let mut merged = DeTable::new();
    let mut problems = Vec::new();
    for (layer, text) in layers.iter().zip(&texts) {
        let mut report = |offset: Option<usize>, cause: Text, warning: bool| {
            let line = offset.map(|offset| lines_before(text, offset) as u32 + 1);
            problems.push(Problem {
                warning,
                ..Problem::new(&layer.file, line, cause)
            });
        };
        match parse(text) {
            Ok(table) => add_layer(&mut merged, table, accept, &mut report),
            Err(Fault {
                place: Place::Offset(offset),
                cause,
            }) => report(Some(offset), *cause, false),
            Err(fault) => report(None, *fault.cause, false),
        }
    }
    problems
}

fn lines_before(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    before.filter(|byte| *byte == b'\n').count()
}

fn mistyped(text: &str, error: &toml::de::Error) -> Fault {
    let offset = error.span().map_or(0, |span| span.start);
    let line = text.lines().nth(lines_before(text, offset));
    let mistake = Mistake::in_toml(error.message(), line.unwrap_or_default());
    Fault::new(Place::from(error), mistake.text())
}

fn parse(text: &str) -> Result<DeTable<'_>, Fault> {
    let parsed = DeTable::parse(text).map_err(|error| mistyped(text, &error))?;
    let mut table = parsed.into_inner();
    let Some(version) = table.remove("version") else {
        return Ok(table);
    };
    let place = Place::Offset(version.span().start);
    match version
        .get_ref()
        .as_integer()
        .and_then(|number| number.as_str().parse().ok())
    {
        Some(VERSION) => Ok(table),
        Some(newer) if newer > VERSION => Err(Fault::new(place, words::newer(&newer.to_string()))),
        _ => {
            let cause = words::must_be(&VERSION.to_string());
            Err(Fault::new(place, words::key_is("version", cause)))
        }
    }
}

fn add_layer<'i>(
    merged: &mut DeTable<'i>,
    mut layer: DeTable<'i>,
    accept: &mut Accept,
    report: &mut dyn FnMut(Option<usize>, Text, bool),
) {
    let mut last_removed: Vec<String> = Vec::new();
    for _ in 0..MAX_FAULTS {
        let mut candidate = merged.clone();
        overlay(&mut candidate, layer.clone());
        let fault = match accept(Spanned::new(0..0, candidate.clone())) {
            Ok(warnings) => {
                for warning in warnings {
                    if let Some((_, offset)) = locate(&layer, &warning.place) {
                        report(Some(offset), *warning.cause, true);
                    }
                }
                *merged = candidate;
                return;
            }
            Err(fault) => fault,
        };
        let found = locate(&layer, &fault.place);
        let path = found.as_ref().map_or(&[][..], |found| &found.0);
        // A key that was left out and has nothing below it goes missing; that is no second fault.
        if !(value::is_missing(&fault.cause)
            && last_removed.len() > path.len()
            && last_removed.starts_with(path))
        {
            let named = match (&fault.place, path.last()) {
                (Place::Offset(_), Some(key))
                    if !fault.cause.plain.contains(&format!("`{key}`")) =>
                {
                    words::at_key(key, *fault.cause)
                }
                _ => *fault.cause,
            };
            report(
                Some(found.as_ref().map_or(0, |found| found.1)),
                named,
                false,
            );
        }
        let Some((path, _)) = found else { return };
        remove(&mut layer, &path);
        last_removed = path;
    }
}

fn overlay<'i>(base: &mut DeTable<'i>, layer: DeTable<'i>) {
    for (key, value) in layer {
        let span = value.span();
        match (
            base.get_mut(key.get_ref().as_ref()).map(Spanned::get_mut),
            value.into_inner(),
        ) {
            (Some(DeValue::Table(below)), DeValue::Table(above)) => overlay(below, above),
            (_, value) => {
                base.insert(key, Spanned::new(span, value));
            }
        }
    }
}

/// The deepest key of `table` that holds the place or leads to it, and the offset to report.
fn locate(table: &DeTable, place: &Place) -> Option<(Vec<String>, usize)> {
    table.iter().find_map(|(key, value)| {
        let (inner, here) = match place {
            Place::Offset(offset) => (
                Place::Offset(*offset),
                (key.span().contains(offset) || holds(value, *offset)).then_some(*offset),
            ),
            Place::Key(path) if path.first().is_some_and(|first| first == key.get_ref()) => {
                (Place::Key(path[1..].to_vec()), Some(key.span().start))
            }
            Place::Key(_) => return None,
        };
        let deeper = value
            .get_ref()
            .as_table()
            .and_then(|table| locate(table, &inner));
        let (mut path, offset) = deeper.or(here.map(|offset| (Vec::new(), offset)))?;
        path.insert(0, key.get_ref().to_string());
        Some((path, offset))
    })
}

fn holds(value: &Spanned<DeValue>, offset: usize) -> bool {
    value.span().contains(&offset)
        || match value.get_ref() {
            DeValue::Array(items) => items.iter().any(|item| holds(item, offset)),
            DeValue::Table(table) => table
                .iter()
                .any(|(key, item)| key.span().contains(&offset) || holds(item, offset)),
            _ => false,
        }
}

fn remove(table: &mut DeTable, path: &[String]) {
    match path {
        [] => {}
        [key] => {
            table.remove(key.as_str());
        }
        [key, rest @ ..] => {
            if let Some(DeValue::Table(inner)) = table.get_mut(key.as_str()).map(Spanned::get_mut) {
                remove(inner, rest);
            }
        }
    }
}
