//! Dialogs that any screen can put up.

mod confirm;
mod file_list;
mod file_prompt;
mod folder_listing;
mod pin_prompt;
mod working;

pub(crate) use confirm::Confirm;
pub(crate) use file_prompt::FilePrompt;
pub(crate) use pin_prompt::PinPrompt;
pub(crate) use working::Working;
