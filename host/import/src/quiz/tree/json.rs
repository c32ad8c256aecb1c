//! JSON as people write it: with comments, trailing commas, or several documents in a row.

use super::node::{MAX_DEPTH, Node, Value};
use crate::text::Lines;
use crate::{Cause, Error};
use jsonc_parser::ParseStringErrorKind;
use jsonc_parser::ast::{self, ObjectPropName};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use parlour_protocol::phrase;
use parlour_protocol::wording::syntax::Mistake;

/// Whether a text is JSON, though `[[question]]`, `[html]` and `{=answer}` start with the same brackets.
pub fn is_json(top: &str) -> bool {
    let text = &top[start(top)..];
    let inner = text.trim_start_matches(['[', ' ', '\n', '\t']);
    match inner.strip_prefix('{').map(str::trim_start) {
        Some(object) => {
            let after_name = object.trim_start_matches(|c: char| c.is_alphabetic() || c == '_');
            let has_bare_name = after_name.len() < object.len() && after_name.starts_with(':');
            object.starts_with(['"', '\'']) || object.trim() == "}" || has_bare_name
        }
        None => {
            let first = inner.split(']').next().unwrap_or_default();
            let is_row = first.starts_with(|c: char| c == '"' || c.is_ascii_digit())
                && first.contains("\",");
            text.starts_with("[[[") || (text.starts_with('[') && (inner.starts_with(']') || is_row))
        }
    }
}

/// Where the data starts, after comments and a script's `const questions =`.
fn start(text: &str) -> usize {
    let after_comment = |rest: &'_ str| -> Option<usize> {
        let end = if rest.starts_with("//") {
            "\n"
        } else {
            rest.starts_with("/*").then_some("*/")?
        };
        Some(rest.find(end)? + end.len())
    };
    let mut rest = text.trim_start();
    while let Some(end) = after_comment(rest) {
        rest = rest[end..].trim_start();
    }
    let words = [
        "const ",
        "let ",
        "var ",
        "export ",
        "module.exports",
        "window.",
    ];
    if words.iter().any(|word| rest.starts_with(word)) {
        let line = rest.lines().next().unwrap_or_default();
        let name = line.split_once('=').map(|(name, _)| name.len() + 1);
        let name = name.or(line
            .starts_with("export default")
            .then_some("export default".len()));
        rest = rest[name.unwrap_or(0)..].trim_start();
    }
    text.len() - rest.len()
}

/// The text as one list, so that JSON Lines and joined replies parse as its items. Lines keep their numbers.
pub fn as_list(text: &str) -> String {
    let (before, data) = text.split_at(start(text));
    let lines = "\n".repeat(before.matches('\n').count());
    let ending = data
        .trim_end()
        .rsplit_once('\n')
        .filter(|(_, last)| last.starts_with("export ") || last.starts_with("module.exports"));
    let data = ending
        .map_or(data, |(data, _)| data)
        .trim_end()
        .trim_end_matches(';');
    format!("[{lines}{data}\n]")
}

/// The documents in what [`as_list`] gave.
pub fn parse(list: &str) -> Result<Node<'_>, Error> {
    let lines = Lines::new(list);
    let parsed = jsonc_parser::parse_to_ast(list, &Default::default(), &Default::default());
    let value = parsed.map_err(|error| syntax(&error, list, &lines))?.value;
    value.map_or(Ok(Node::default()), |value| node(value, &lines, 0))
}

fn syntax(error: &ParseError, list: &str, lines: &Lines) -> Error {
    use ParseErrorKind::{NestingDepthExceeded, UnterminatedArray, UnterminatedObject};
    let end = list.len() - "\n]".len();
    let ends_soon =
        matches!(error.kind(), UnterminatedArray | UnterminatedObject) || error.range().end >= end;
    match error.kind() {
        NestingDepthExceeded => {
            Error::new(Cause::TooDeep, MAX_DEPTH).at(lines.at(error.range().start))
        }
        _ if ends_soon => Error::worded(
            Cause::Damaged,
            phrase!(
                "fault-ends-too-soon",
                "it ends before its brackets are closed"
            ),
        )
        .at(lines.at(list[..end].trim_end().len())),
        kind => {
            let start = error.range().start;
            let next: String = list
                .get(start..)
                .unwrap_or_default()
                .chars()
                .take(1)
                .collect();
            let mistake = Mistake::of_word_processor(&next).unwrap_or(mistake(kind));
            Error::from(mistake).at(lines.at(start))
        }
    }
}

fn mistake(kind: &ParseErrorKind) -> Mistake {
    match kind {
        ParseErrorKind::ExpectedComma | ParseErrorKind::UnexpectedComma => Mistake::Comma,
        ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral) => {
            Mistake::OpenQuote
        }
        ParseErrorKind::String(_) => Mistake::Backslash,
        ParseErrorKind::UnexpectedWord => Mistake::Unquoted,
        _ => Mistake::Other,
    }
}

fn node<'a>(value: ast::Value<'a>, lines: &Lines, depth: usize) -> Result<Node<'a>, Error> {
    let line = lines.at(value.start());
    if depth > MAX_DEPTH {
        return Err(Error::new(Cause::TooDeep, MAX_DEPTH).at(line));
    }
    let field = |property: ast::ObjectProp<'a>| {
        let name = match property.name {
            ObjectPropName::String(name) => name.value,
            ObjectPropName::Word(name) => name.value.into(),
        };
        Ok((name, node(property.value, lines, depth + 1)?))
    };
    let item = |item| node(item, lines, depth + 1);
    let value = match value {
        ast::Value::StringLit(text) => Value::Text(text.value),
        ast::Value::NumberLit(number) if number.value == "NaN" => Value::Null,
        ast::Value::NumberLit(number) => Value::Text(number.value.into()),
        ast::Value::BooleanLit(truth) => {
            Value::Text(if truth.value { "true" } else { "false" }.into())
        }
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::Array(list) => Value::List(
            list.elements
                .into_iter()
                .map(item)
                .collect::<Result<_, _>>()?,
        ),
        ast::Value::Object(map) => Value::Map(
            map.properties
                .into_iter()
                .map(field)
                .collect::<Result<_, Error>>()?,
        ),
    };
    Ok(Node { line, value })
}
