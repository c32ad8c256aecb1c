//! Why a drawing cannot be parsed, for someone who wrote it by hand.

use crate::error::damaged;
use crate::{Cause, Error, excerpt, text, xml};
use parlour_protocol::phrase;
use resvg::usvg::{self, roxmltree};

/// What the parser said of `source`, which it was given without the space at its start.
pub fn refusal(error: usvg::Error, source: &str) -> Error {
    use roxmltree::Error::{AttributesLimitReached, NamespacesLimitReached, NodesLimitReached};
    use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
    let first_line = text::line_at(source, source.len() - source.trim_start().len());
    let last_line = text::line_at(source, source.trim_end().len());
    match error {
        usvg::Error::ElementsLimitReached
        | usvg::Error::ParsingFailed(
            NodesLimitReached | AttributesLimitReached | NamespacesLimitReached,
        ) => {
            let reason = phrase!(
                "fault-svg-too-complex",
                "the drawing has too many parts, or too many inside one another"
            );
            Error::worded(Cause::Other, reason)
        }
        usvg::Error::InvalidSize => {
            let reason = phrase!(
                "fault-svg-size",
                "the drawing needs a `width` and a `height` above 0"
            );
            Error::worded(Cause::Syntax, reason)
        }
        usvg::Error::ParsingFailed(UnclosedRootNode) => {
            Error::worded(Cause::Syntax, xml::never_closed("svg")).at(last_line)
        }
        usvg::Error::ParsingFailed(UnexpectedEndOfStream) => xml::bad_tag().at(last_line),
        usvg::Error::ParsingFailed(error) => {
            mistyped(&error).at(first_line + error.pos().row as usize - 1)
        }
        _ => damaged(error),
    }
}

fn mistyped(error: &roxmltree::Error) -> Error {
    use roxmltree::Error::*;
    let reason = match error {
        UnexpectedCloseTag(open, ..) => xml::never_closed(open),
        DuplicatedAttribute(name, _) => phrase!(
            "fault-svg-twice",
            "the tag has `{name}` twice",
            name = excerpt(name)
        ),
        InvalidChar2("a quote", ..) => phrase!(
            "fault-svg-unquoted",
            "put straight quotes (\") round each value in a tag"
        ),
        UnknownEntityReference(..) | MalformedEntityReference(_) => phrase!(
            "fault-svg-ampersand",
            "write & as `&amp;`, and any other sign as itself"
        ),
        UnknownNamespace(prefix, _) => phrase!(
            "fault-svg-prefix",
            "`{prefix}:` needs `xmlns:{prefix}` in the <svg> tag",
            prefix = excerpt(prefix)
        ),
        NoRootNode => phrase!(
            "fault-svg-root",
            "the first tag must be `{tag}`",
            tag = r#"<svg xmlns="http://www.w3.org/2000/svg">"#
        ),
        _ => return xml::bad_tag(),
    };
    Error::worded(Cause::Syntax, reason)
}
