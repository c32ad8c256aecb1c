//! The kinds of value that tables and scripts hold.

use crate::{Text, phrase};

/// A kind of value, as its user would think of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's words say it")]
pub enum Kind {
    Nothing,
    Flag,
    Whole,
    Number,
    Text,
    List,
    Keys,
    Function,
    Other,
}

impl Kind {
    /// Its name, in the nominative.
    pub fn text(self) -> Text {
        match self {
            Self::Nothing => phrase!("fault-kind-nothing", "an empty value"),
            Self::Flag => phrase!("fault-kind-flag", "`true` or `false`"),
            Self::Whole => phrase!("fault-kind-whole", "a whole number"),
            Self::Number => phrase!("fault-kind-number", "a number"),
            Self::Text => phrase!("fault-kind-text", "a string of text"),
            Self::List => phrase!("fault-kind-list", "a list"),
            Self::Keys => phrase!("fault-kind-keys", "a group of keys"),
            Self::Function => phrase!("fault-kind-function", "a function"),
            Self::Other => phrase!("fault-kind-other", "a value of another kind"),
        }
    }
}
