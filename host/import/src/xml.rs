//! A small XML tree, built within limits of depth and size and with no entity expansion.

use crate::excerpt;
use crate::text::{self, Lines};
use crate::{Cause, Error};
use parlour_protocol::{Text, phrase};
use quick_xml::errors::IllFormedError;
use quick_xml::events::{BytesStart, Event};

const MAX_DEPTH: usize = 64;
/// The most elements under one child of the root.
const MAX_ELEMENTS: usize = 200_000;

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub line: usize,
    pub attributes: Vec<(String, String)>,
    /// Its own text and that of the markup inside a `<text>`.
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// How many elements and attributes it is made of.
    pub fn size(&self) -> usize {
        1 + self.attributes.len() + self.children.iter().map(Self::size).sum::<usize>()
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.name == name)
    }
}

/// Hands each child of the root to `visit` as it ends, so that a long file is never held whole.
pub fn children_of_root(
    source: &str,
    mut visit: impl FnMut(Element) -> Result<(), Error>,
) -> Result<(), Error> {
    let lines = Lines::new(source);
    let mut reader = quick_xml::Reader::from_str(source);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut open: Vec<Element> = Vec::new();
    let mut count = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| {
            let line = text::line_at(source, reader.error_position() as usize);
            mistyped(&error).at(line)
        })?;
        // Hand-written files put HTML straight inside <text>, where it is kept as it is written.
        let holder = open.iter().position(|element| element.name == "text");
        let depth = open.len() + usize::from(matches!(event, Event::Start(_)));
        if let Some(at) = holder.filter(|at| depth > at + 1) {
            open[at].text += match &event {
                Event::CData(text) => text,
                _ => &source[start..reader.buffer_position() as usize],
            };
        }
        match event {
            Event::Start(tag) => {
                let line = lines.at(start);
                count += 1;
                if open.len() >= MAX_DEPTH {
                    return Err(Error::new(Cause::TooDeep, MAX_DEPTH).at(line));
                }
                if count > MAX_ELEMENTS {
                    return Err(Error::new(Cause::TooMany, MAX_ELEMENTS).at(line));
                }
                open.push(element(&tag, line));
            }
            Event::End(_) => {
                let Some(done) = open.pop() else { continue };
                match open.as_mut_slice() {
                    [] => {}
                    [_root] => {
                        count = 0;
                        visit(done)?;
                    }
                    [.., parent] => parent.children.push(done),
                }
            }
            Event::Text(text) => append(&mut open, &text),
            Event::CData(text) => append(&mut open, &text),
            Event::GeneralRef(name) => {
                append(
                    &mut open,
                    &html_escape::decode_html_entities(&format!("&{};", &*name)),
                );
            }
            Event::Eof => {
                let Some(unclosed) = open.last() else {
                    return Ok(());
                };
                let detail = never_closed(&unclosed.name);
                return Err(Error::worded(Cause::Damaged, detail).at(unclosed.line));
            }
            _ => {}
        }
    }
}

fn element(tag: &BytesStart, line: usize) -> Element {
    let mut attributes = tag.attributes();
    let attributes = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .map(|attribute| {
            let name = attribute.key.0.rsplit(':').next().unwrap_or_default();
            (
                name.to_owned(),
                html_escape::decode_html_entities(&attribute.value).into_owned(),
            )
        });
    let name = tag
        .name()
        .0
        .rsplit(':')
        .next()
        .unwrap_or_default()
        .to_owned();
    Element {
        name,
        line,
        attributes: attributes.collect(),
        ..Element::default()
    }
}

fn append(open: &mut [Element], text: &str) {
    if let [_root, .., element] = open {
        element.text.push_str(text);
    }
}

/// Parses a whole document, for formats in which the order of text and elements matters.
pub fn document(source: &str) -> Result<roxmltree::Document<'_>, Error> {
    const MAX_NODES: u32 = 20_000_000;
    check_depth_and_entities(source)?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_NODES,
        ..Default::default()
    };
    roxmltree::Document::parse_with_options(source, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => Error::new(Cause::TooMany, MAX_NODES),
        _ => bad_tag().at(error.pos().row as usize),
    })
}

/// The tree's parser recurses, and would expand entities.
fn check_depth_and_entities(source: &str) -> Result<(), Error> {
    let mut reader = quick_xml::Reader::from_str(source);
    reader.config_mut().check_end_names = false;
    let mut depth = 0usize;
    loop {
        let start = reader.buffer_position() as usize;
        let refusal = |error: Error| Err(error.at(text::line_at(source, start)));
        match reader.read_event() {
            Ok(Event::Start(_)) if depth >= MAX_DEPTH => {
                return refusal(Error::new(Cause::TooDeep, MAX_DEPTH));
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::DocType(declared)) if declared.contains("<!ENTITY") => {
                return refusal(Cause::Entities.into());
            }
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(error) => return refusal(mistyped(&error)),
        }
    }
}

/// An element has no end tag.
pub fn never_closed(name: &str) -> Text {
    phrase!(
        "fault-tag-not-closed",
        "<{name}> has no </{name}> after it",
        name = excerpt(name)
    )
}

/// An end tag has no element.
pub fn never_opened(name: &str) -> Text {
    phrase!(
        "fault-tag-not-opened",
        "</{name}> has no <{name}> before it",
        name = excerpt(name)
    )
}

fn mistyped(error: &quick_xml::Error) -> Error {
    let detail = match error {
        quick_xml::Error::IllFormed(IllFormedError::UnmatchedEndTag(name)) => never_opened(name),
        quick_xml::Error::IllFormed(
            IllFormedError::MissingEndTag(name)
            | IllFormedError::MismatchedEndTag { expected: name, .. },
        ) => never_closed(name),
        _ => return bad_tag(),
    };
    Error::worded(Cause::Syntax, detail)
}

/// A tag is wrong in some other way.
pub fn bad_tag() -> Error {
    let detail = phrase!(
        "fault-bad-tag",
        "a tag here is mistyped or has no partner; in text, write < as `&lt;`"
    );
    Error::worded(Cause::Syntax, detail)
}
