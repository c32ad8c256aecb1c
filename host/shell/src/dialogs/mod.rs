//! Dialogs that any screen can put up.

mod confirm;
mod file_prompt;

pub(crate) use confirm::Confirm;
pub(crate) use file_prompt::FilePrompt;
