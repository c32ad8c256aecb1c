//! What is wrong with a file or one of its questions, in a form that can be translated.

use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! causes {
    ($($name:ident $key:literal $english:literal,)*) => {
        /// The kind of a fault. Each has a sentence, in which `{}` stands for [`Error::detail`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Cause {
            $(#[doc = $english] $name,)*
        }

        impl Cause {
            /// Every cause, so that translations can be checked.
            pub const ALL: &[Cause] = &[$(Cause::$name,)*];

            /// A stable name, used in the id of the cause's translation.
            pub fn key(self) -> &'static str {
                match self { $(Cause::$name => $key,)* }
            }

            fn sentence(self) -> &'static str {
                match self { $(Cause::$name => $english,)* }
            }
        }
    };
}

causes! {
    Other "other" "{}",
    Unreadable "unreadable" "cannot be read: {}",
}

/// A fault in a file: the whole file is refused, or one part of it is skipped.
///
/// It does not hold the path, which the caller has. It displays as `line 7: the reason`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    /// The line, or the row of a sheet, counted from 1.
    pub line: Option<usize>,
    /// The kind of fault.
    pub cause: Cause,
    /// The value, name or limit that the cause's sentence mentions.
    pub detail: String,
}

impl Error {
    /// A fault with no line.
    pub fn new(cause: Cause, detail: impl fmt::Display) -> Self {
        Self { line: None, cause, detail: detail.to_string() }
    }

    /// The same fault at `line`, unless it already has one.
    pub fn at(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }

    /// The reason in English, without the line.
    pub fn reason(&self) -> String {
        self.cause.sentence().replacen("{}", &self.detail, 1)
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::new(cause, "")
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(Cause::Unreadable, error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.reason())
    }
}

impl std::error::Error for Error {}
