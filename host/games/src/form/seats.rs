//! Who can be chosen for a seat.

use parlour_store::ProfileId;

/// What a game is told of a seat with a person in it.
pub const PERSON: &str = "profile";

/// What it is told of a seat that stays empty.
pub const EMPTY_SEAT: &str = "none";

/// The value of a seat's option. As text, it is what a form remembers and what ids hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChoice<'a> {
    /// The seat stays empty.
    Nobody,
    /// A profile.
    Person(ProfileId),
    /// A computer level, by its key.
    Computer(&'a str),
}

impl<'a> From<&'a str> for SeatChoice<'a> {
    fn from(value: &'a str) -> Self {
        let id = value
            .strip_prefix(PERSON)
            .and_then(|rest| rest.strip_prefix(':')?.parse().ok());
        match id {
            Some(id) => Self::Person(ProfileId(id)),
            None if value == EMPTY_SEAT => Self::Nobody,
            None => Self::Computer(value),
        }
    }
}

impl std::fmt::Display for SeatChoice<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Nobody => f.write_str(EMPTY_SEAT),
            Self::Person(profile) => write!(f, "{PERSON}:{}", profile.0),
            Self::Computer(level) => f.write_str(level),
        }
    }
}
