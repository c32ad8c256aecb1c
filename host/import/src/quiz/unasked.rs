//! Kinds of question that cannot be asked, and for which their format has no name to quote.

use crate::{Cause, Error};
use parlour_protocol::phrase;

/// Why a question is left out.
#[derive(Clone, Copy)]
pub enum Unasked {
    Adaptive,
    Audio,
    Calculated,
    Composite,
    Hotspot,
    NestedOrdering,
    OpenRange,
    Pattern,
}

impl From<Unasked> for Error {
    fn from(kind: Unasked) -> Self {
        let name = match kind {
            Unasked::Adaptive => phrase!("fault-unasked-adaptive", "adaptive"),
            Unasked::Audio => phrase!("fault-unasked-audio", "audio"),
            Unasked::Calculated => phrase!("fault-unasked-calculated", "calculated"),
            Unasked::Composite => phrase!("fault-unasked-composite", "composite"),
            Unasked::Hotspot => phrase!("fault-unasked-hotspot", "hotspot"),
            Unasked::NestedOrdering => phrase!("fault-unasked-nested-ordering", "nested ordering"),
            Unasked::OpenRange => phrase!("fault-unasked-open-range", "open range"),
            Unasked::Pattern => phrase!("fault-unasked-pattern", "regular expression"),
        };
        Self::worded(Cause::Kind, name)
    }
}
