//! Faults in a teacher's words. Each is a [`Text`](crate::Text): a message of the host's
//! `faults.ftl` with its arguments, and the same in English for the command line and older hosts.
//!
//! Serde, TOML and the operating system describe a fault only in English prose. This module is the
//! one place that reads such prose.

pub mod game;
pub mod kind;
pub mod syntax;
pub mod system;
pub mod table;
pub mod value;

/// One of the host's messages with its English:
/// `phrase!("fault-must-be", "must be {value}", value = value)`.
///
/// A test holds each use to the message in `content/lang/en/`.
#[macro_export]
macro_rules! phrase {
    ($id:literal, $english:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $(let $name = $crate::Arg::from($value);)*
        $crate::Text::message($id)
            .or(format!($english $(, $name = $name)*))
            $(.arg(stringify!($name), $name))*
    }};
}
