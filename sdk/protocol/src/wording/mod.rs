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

#[cfg(test)]
mod authors_words {
    use super::syntax::Mistake;
    use super::value::reword;

    #[test]
    fn a_games_own_io_error_keeps_its_words() {
        let error = std::io::Error::new(std::io::ErrorKind::InvalidData, "line 3: unknown word");
        assert_eq!(
            crate::Error::from(error).to_string(),
            "line 3: unknown word"
        );
    }

    #[test]
    fn only_serdes_lengths_are_called_exact() {
        assert!(reword("invalid length 3, expected an array of length 4").is_some());
        assert!(reword("invalid length 3, expected at least 4 colours").is_none());
    }

    #[test]
    fn curly_quotes_in_a_comment_are_no_mistake() {
        let line = "size = 4 # the “big” board";
        assert_eq!(Mistake::in_toml("duplicate key", line), Mistake::Twice);
    }
}
