//! An answer on its way to the database.

use crate::{ProfileId, Stamp, calendar};
use parlour_protocol::Answer;

#[derive(Debug, PartialEq)]
pub(crate) struct Given {
    pub id: Stamp,
    pub profile: ProfileId,
    pub time: i64,
    pub answer: Answer,
    /// The id of the question's node, if the answer can still be changed.
    pub provisional: Option<String>,
}

impl Given {
    pub fn now(profile: ProfileId, answer: Answer) -> Self {
        Self {
            id: Stamp::random(),
            profile,
            time: calendar::now(),
            answer,
            provisional: None,
        }
    }
}
