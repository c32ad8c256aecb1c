//! Quiz questions, as the host hands them to any game that asks.
//!
//! SDK 1.0 had [`Question`] and three kinds, which a game drew and marked itself. Since 1.1 a game
//! can name the [kinds](crate::GameOption::kinds) that it takes, and leave showing and marking to
//! [`Node::question`](crate::Node::question).

pub use parlour_protocol::quiz::{
    Asking, Deck, Feedback, Figure, Gap, Kind, Question, Response, Task,
};
