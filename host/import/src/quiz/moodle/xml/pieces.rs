//! A file whose tags do not pair up, cut into its questions so that a fault costs only its own.

use crate::text::line_at;
use crate::xml::{never_closed, never_opened};
use crate::{Cause, Error};
use quick_xml::events::Event;

/// Where each `<question>` starts, outside comments and literal text.
pub fn starts(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut at = 0;
    while let Some(found) = text[at..].find('<') {
        at += found;
        let rest = &text[at..];
        let name_ends = |it: &str| it.starts_with(|c: char| c.is_whitespace() || c == '>');
        if rest.strip_prefix("<question").is_some_and(name_ends) {
            starts.push(at);
        }
        let literal = [("<!--", "-->"), ("<![CDATA[", "]]>")];
        at += match literal.iter().find(|(open, _)| rest.starts_with(open)) {
            Some((_, close)) => rest.find(close).unwrap_or(rest.len()),
            None => 1,
        };
    }
    starts
}

/// The first tag in `piece` that has no partner, with its own line. A parser blames the next one.
pub fn stray_tag(piece: &str) -> Option<Error> {
    let mut reader = quick_xml::Reader::from_str(piece);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;
    let fault =
        |detail, at: usize| Some(Error::worded(Cause::Syntax, detail).at(line_at(piece, at)));
    let mut open: Vec<(String, usize)> = Vec::new();
    loop {
        let at = reader.buffer_position() as usize;
        match reader.read_event().ok()? {
            Event::Start(tag) => open.push((tag.name().0.to_owned(), at)),
            Event::End(tag) => {
                let name = tag.name().0;
                let Some(place) = open.iter().rposition(|(own, _)| own == name) else {
                    return fault(never_opened(name), at);
                };
                if let Some((inner, at)) = open.drain(place..).skip(1).next_back() {
                    return fault(never_closed(&inner), at);
                }
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}
