//! The screens of Parlour, with no window and no GPU.
//!
//! A front end makes a [`Shell`], gives it input and the time, and draws its [`Ui`](parlour_ui::Ui).
//! Inside, a stack of screens shares one `App`. Each screen builds a scene of the same types that a
//! game uses, and handles the events of its own nodes.

mod app;
mod challenge;
mod entry;
mod form;
mod parts;
mod screen;
mod screens;
mod shell;
mod stage;

pub use app::{Appearance, Art, Browse, Config, Courier, DEFAULT_PROFILE, News, WindowSize, Wish};
pub use screen::GameStatus;
pub use screens::settings_problems;
pub use shell::Shell;
