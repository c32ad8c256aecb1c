//! The screens of Parlour, with no window and no GPU.
//!
//! A front end makes a [`Shell`], gives it input and the time, and draws its [`Ui`](parlour_ui::Ui).
//! Inside is a stack of screens. Each builds a scene of the same types that a game uses, handles the
//! events of its own controls, and holds only the services that it names. A screen asks for another
//! by a route, so none imports another.

mod board;
mod challenge_code;
mod controls;
mod cover;
mod delivery;
mod dialogs;
mod drops;
mod flows;
mod front;
mod gate;
mod idle;
mod later;
mod opening;
mod parts;
mod purpose;
mod ranking_table;
mod route;
mod router;
mod rules_card;
mod screen;
mod screens;
mod seating;
mod services;
mod shell;
mod shortcut;
mod stack;
mod staying;
mod wording;

pub use front::{
    Appearance, Browse, ClipboardReader, Config, EventSender, Pasted, ShellEvent, WindowCommand,
    WindowSize,
};
pub use opening::{FirstScreen, Opening};
pub use screen::GameStatus;
pub use services::Art;
pub use shell::Shell;
