//! A workbook's XML as a stream of tags, since a tree of a large sheet would fill the memory.

use crate::archive::Package;
use crate::damage::Damage;
use crate::error::damaged;
use crate::{Cause, Error, text};
use html_escape::decode_html_entities;
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;
use std::str::FromStr;

const MAX_DEPTH: usize = 64;
/// The most elements in one part: a hundred for each of the most questions.
const MAX_ELEMENTS: usize = 20_000_000;

/// One step through a part. Names have no prefix.
pub enum Step<'a> {
    Open(&'a str, Tag<'a>),
    Text(&'a str),
    Close(&'a str),
}

/// The attributes of an opening tag.
#[derive(Clone, Copy)]
pub struct Tag<'a>(&'a BytesStart<'a>);

impl<'a> Tag<'a> {
    pub fn get(self, name: &str) -> Option<Cow<'a, str>> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        let found = attributes
            .map_while(Result::ok)
            .find(|attribute| local(attribute.key.0) == name)?;
        Some(match found.value.contains('&') {
            true => decode_html_entities(&found.value).into_owned().into(),
            false => found.value,
        })
    }

    pub fn number<T: FromStr>(self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn is(self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|it| values.contains(&&*it))
    }
}

fn local(name: &str) -> &str {
    let colon = name.bytes().position(|byte| byte == b':');
    colon.map_or(name, |at| &name[at + 1..])
}

/// Walks through the part called `name`, and tells whether there is one.
pub fn walk(
    package: &mut Package,
    name: &str,
    visit: impl FnMut(Step) -> Result<(), Error>,
) -> Result<bool, Error> {
    let Some(bytes) = package.read(name)? else {
        return Ok(false);
    };
    walk_bytes(&bytes, visit).map(|()| true)
}

pub fn walk_bytes(
    bytes: &[u8],
    mut visit: impl FnMut(Step) -> Result<(), Error>,
) -> Result<(), Error> {
    let source = match std::str::from_utf8(bytes) {
        Ok(source) => Cow::Borrowed(source),
        Err(_) => text::decode(bytes).into(),
    };
    let mut reader = quick_xml::Reader::from_str(&source);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().check_end_names = false;
    let mut depth = 0usize;
    let mut elements = 0;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(_) if depth >= MAX_DEPTH => {
                return Err(Error::new(Cause::TooDeep, MAX_DEPTH));
            }
            Event::Start(_) if elements >= MAX_ELEMENTS => {
                return Err(Error::new(Cause::TooMany, MAX_ELEMENTS));
            }
            Event::Start(tag) => {
                elements += 1;
                depth += 1;
                visit(Step::Open(local(tag.name().0), Tag(&tag)))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Step::Close(local(tag.name().0)))?;
            }
            Event::Text(text) => visit(Step::Text(&text))?,
            Event::CData(text) => visit(Step::Text(&text))?,
            Event::GeneralRef(name) => {
                visit(Step::Text(&decode_html_entities(&format!("&{};", &*name))))?;
            }
            Event::Eof if depth > 0 => return Err(Damage::CutPart.into()),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
