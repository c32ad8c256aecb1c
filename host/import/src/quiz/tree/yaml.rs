//! YAML: tells it from prose, and builds its tree within limits.

use super::node::{MAX_DEPTH, Node, Value};
use crate::{Cause, Error};
use parlour_protocol::wording::syntax::Mistake;
use parlour_protocol::{Text, phrase};
use saphyr_parser::{Event, Parser, ScalarStyle};
use std::collections::HashMap;

/// How many bytes' worth anchors and aliases may copy, which keeps a small file from filling memory.
const MAX_COPIED: usize = 64 << 20;

/// Whether a text is YAML with fields inside fields or lists. "Question: …" and "Answer: …" lines
/// are YAML too, but are better read as prose.
pub fn is_yaml(top: &str) -> bool {
    let lines = top
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    let mut nested = 0;
    let mut outer = 0;
    let mut foreign = 0;
    let mut documents = 0;
    let mut questions = 0;
    // The indentation beyond which a field lies inside the line before.
    let mut opened = None;
    let mut follows_dash = false;
    for line in lines.take(2000) {
        let content = line.trim_start();
        let indent = line.len() - content.len();
        let item = content
            .strip_prefix('-')
            .filter(|rest| rest.is_empty() || rest.starts_with(' '));
        let value = field_value(item.unwrap_or(content).trim_start());
        let is_marker = matches!(content.trim_end(), "---" | "...") || content.starts_with('%');
        nested +=
            usize::from(value.is_some() && item.is_none() && opened.is_some_and(|it| indent > it));
        nested += usize::from(
            item.is_some_and(|it| it.trim_start().starts_with('{') && it.contains(": ")),
        );
        // A list of lists.
        nested += usize::from(item.is_some() && follows_dash && indent > 0);
        nested += usize::from(opened.is_some() && content.starts_with("- - "));
        follows_dash = indent == 0 && content.trim_end() == "-";
        documents += usize::from(is_marker);
        questions += usize::from(indent == 0 && (line.contains("?:") || line.contains("?\":")));
        outer += usize::from(indent == 0);
        foreign += usize::from(indent == 0 && value.is_none() && item.is_none() && !is_marker);
        let opens =
            value == Some("") || item.is_some_and(|it| value.is_some() || it.trim().is_empty());
        opened = match opened {
            Some(outer) if indent > outer => Some(outer),
            _ => opens.then_some(indent),
        };
    }
    (nested > 0
        || (questions > 1 && questions * 3 > outer)
        || (documents > 2 && outer > documents * 2))
        && foreign * 20 <= outer
}

/// What follows `key:` on a line.
fn field_value(line: &str) -> Option<&str> {
    let (key, value) = line
        .split_once(": ")
        .or(line.trim_end().strip_suffix(':').map(|key| (key, "")))?;
    let value = if value.trim_start().starts_with(['#', '&']) {
        ""
    } else {
        value.trim()
    };
    let is_quoted = key.starts_with(['"', '\'']);
    let is_name = key.ends_with('?')
        || key.split(' ').count() <= 3 && !key.contains(['*', '`', ')', '.', '[']);
    (!key.is_empty()
        && (is_quoted
            || is_name
            || value.is_empty() && !key.starts_with(|c: char| c.is_ascii_digit())))
    .then_some(value)
}

/// The parser has no kinds of error, only sentences.
fn reword(message: &str) -> Text {
    let says = |words| message.contains(words);
    if says("tab") && !says("printable") {
        phrase!("fault-yaml-tab", "indent with spaces, not with the Tab key")
    } else if says("escape") || says("hexadecimal") {
        Mistake::Backslash.text()
    } else if says("a quoted scalar") || says("in quoted scalar") {
        Mistake::OpenQuote.text()
    } else if says("flow") {
        Mistake::Other.text()
    } else {
        phrase!(
            "fault-yaml-layout",
            "indent the line like its neighbours, and put quotes round text that has a colon or starts with a sign"
        )
    }
}

/// The documents of a text, as a list.
pub fn parse(text: &str) -> Result<Node<'_>, Error> {
    let mut builder = Builder::default();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| match error.info() {
            "recursion limit exceeded" => {
                Error::new(Cause::TooDeep, MAX_DEPTH).at(error.marker().line())
            }
            info => Error::worded(Cause::Syntax, reword(info)).at(error.marker().line()),
        })?;
        let line = span.start.line();
        builder.take(event, line).map_err(|error| error.at(line))?;
    }
    Ok(Node {
        line: 1,
        value: Value::List(builder.documents),
    })
}

#[derive(Default)]
struct Builder<'a> {
    documents: Vec<Node<'a>>,
    open: Vec<Open<'a>>,
    anchors: HashMap<usize, Node<'a>>,
    copied: usize,
}

/// A list or a map that has not ended. A map's keys and values alternate.
struct Open<'a> {
    line: usize,
    anchor: usize,
    children: Vec<Node<'a>>,
}

impl<'a> Builder<'a> {
    fn take(&mut self, event: Event<'a>, line: usize) -> Result<(), Error> {
        match event {
            Event::Scalar(text, style, anchor, _) => {
                // `null` may be a choice, and is judged with its column.
                let is_null = style == ScalarStyle::Plain && matches!(&*text, "" | "~");
                let value = if is_null {
                    Value::Null
                } else {
                    Value::Text(text)
                };
                self.add(Node { line, value }, anchor)
            }
            Event::Alias(anchor) => {
                let node = self.anchors.get(&anchor).cloned().unwrap_or_default();
                self.count_copy(&node)?;
                self.add(node, 0)
            }
            Event::SequenceStart(..) | Event::MappingStart(..) if self.open.len() >= MAX_DEPTH => {
                Err(Error::new(Cause::TooDeep, MAX_DEPTH))
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                self.open.push(Open {
                    line,
                    anchor,
                    children: Vec::new(),
                });
                Ok(())
            }
            Event::SequenceEnd => self.close(Value::List),
            Event::MappingEnd => self.close(map),
            _ => Ok(()),
        }
    }

    fn close(&mut self, value: fn(Vec<Node<'a>>) -> Value<'a>) -> Result<(), Error> {
        let Some(open) = self.open.pop() else {
            return Ok(());
        };
        let node = Node {
            line: open.line,
            value: value(open.children),
        };
        self.add(node, open.anchor)
    }

    fn add(&mut self, node: Node<'a>, anchor: usize) -> Result<(), Error> {
        if anchor != 0 {
            self.count_copy(&node)?;
            self.anchors.insert(anchor, node.clone());
        }
        match self.open.last_mut() {
            Some(open) => open.children.push(node),
            None => self.documents.push(node),
        }
        Ok(())
    }

    fn count_copy(&mut self, node: &Node) -> Result<(), Error> {
        let (size, depth) = measure(node);
        self.copied += size;
        if self.open.len() + depth > MAX_DEPTH {
            return Err(Error::new(Cause::TooDeep, MAX_DEPTH));
        }
        if self.copied > MAX_COPIED {
            return Err(Error::new(Cause::TooLarge, MAX_COPIED >> 20));
        }
        Ok(())
    }
}

/// About how many bytes a node takes, and how deep it is.
fn measure(node: &Node) -> (usize, usize) {
    let names: usize = node.fields().iter().map(|(name, _)| name.len()).sum();
    let own = size_of::<Node>() + node.text().map_or(names, str::len);
    let children = node.children().map(measure);
    children.fold((own, 0), |(size, depth), child| {
        (size + child.0, depth.max(child.1 + 1))
    })
}

/// Pairs keys with values. `<<` brings in another map's fields, where this has none of that name.
fn map(children: Vec<Node>) -> Value {
    let mut fields = Vec::new();
    let mut merged = Vec::new();
    let mut children = children.into_iter();
    while let (Some(key), Some(node)) = (children.next(), children.next()) {
        match (key.value, node) {
            (
                Value::Text(name),
                Node {
                    value: Value::Map(others),
                    ..
                },
            ) if name == "<<" => merged.extend(others),
            (Value::Text(name), node) => fields.push((name, node)),
            (_, node) => fields.push(("".into(), node)),
        }
    }
    if !merged.is_empty() {
        let own: std::collections::HashSet<_> =
            fields.iter().map(|(name, _)| name.clone()).collect();
        fields.extend(merged.into_iter().filter(|(name, _)| !own.contains(name)));
    }
    Value::Map(fields)
}
