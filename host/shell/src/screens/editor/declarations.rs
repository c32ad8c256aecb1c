//! What the quiz editor may touch, and its controls.

use crate::controls::controls;
use crate::services::{Formulas, Imports, Notices, Window, Words, uses};
use parlour_content::Content;
use parlour_content::editing::{Form, Item};
use parlour_platform::{Folders, Tasks};
use std::fmt;
use std::str::FromStr;

uses! {
    content: Content,
    folders: Folders,
    formulas: Formulas,
    imports: Imports,
    notices: Notices,
    tasks: Tasks,
    window: Window,
    words: Words,
}

// Every number counts from 1.
controls! {
    pub(super) enum Control {
        Undo = "host-edit-undo",
        Redo = "host-edit-redo",
        Export = "host-edit-export",
        SaveAgain = "host-edit-save-again",
        ShowList = "host-edit-show-list",

        About = "host-edit-about",
        Title = "host-edit-title",
        Description = "host-edit-description",
        Search = "host-edit-search",
        OnlyFaults = "host-edit-only-faults",
        PreviousPage = "host-edit-previous-page",
        NextPage = "host-edit-next-page",
        Add = "host-edit-add",
        PasteMany = "host-edit-paste-many",

        Position = "host-edit-position",
        Up = "host-edit-up",
        Down = "host-edit-down",
        Duplicate = "host-edit-duplicate",
        Delete = "host-edit-delete",
        ShowSource = "host-edit-show-source",
        Source = "host-edit-source",
        LeftOut = "host-edit-left-out",
        ReadAgain = "host-edit-read-again",

        AddCode = "host-edit-add-code",
        ShowFormulas = "host-edit-formulas",
        AddGap = "host-edit-add-gap",
        AddRow = "host-edit-add-answer",
        True = "host-edit-true",
        False = "host-edit-false",
        Explanation = "host-edit-explanation",
        KeepOrder = "host-edit-keep-order",
        MatchCase = "host-edit-match-case",
        TryAgain = "host-edit-try-again",
        ;
        Question(usize) = "host-edit-question-",
        Kind(String) = "host-edit-kind=",
        Level(String) = "host-edit-level=",
        Formula(usize) = "host-edit-formula-",

        Text(Place) = "host-edit-text-",
        Code(Place) = "host-edit-code-",
        Describe(Place) = "host-edit-describe-",
        ChoosePicture(Place) = "host-edit-choose-picture-",
        PastePicture(Place) = "host-edit-paste-picture-",
        RemovePicture(Place) = "host-edit-remove-picture-",

        Right(usize) = "host-edit-right-",
        Remark(usize) = "host-edit-remark-",
        Words(usize) = "host-edit-words-",
        Tolerance(usize) = "host-edit-tolerance-",
        More(usize) = "host-edit-more-",
        Raise(usize) = "host-edit-raise-",
        Remove(usize) = "host-edit-remove-",
    }
}

/// A part of a form that has a text and may have a picture. In an id it is `prompt`, `2` or `partner-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Prompt,
    Row(usize),
    Partner(usize),
}

impl Place {
    pub fn within(self, form: &mut Form) -> Option<&mut Item> {
        Some(match self {
            Self::Prompt => &mut form.prompt,
            Self::Row(number) => &mut form.rows.get_mut(number.checked_sub(1)?)?.item,
            Self::Partner(number) => &mut form.rows.get_mut(number.checked_sub(1)?)?.partner,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Prompt => f.write_str("prompt"),
            Self::Row(number) => write!(f, "{number}"),
            Self::Partner(number) => write!(f, "partner-{number}"),
        }
    }
}

impl FromStr for Place {
    type Err = std::num::ParseIntError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.strip_prefix("partner-") {
            _ if name == "prompt" => Ok(Self::Prompt),
            Some(number) => number.parse().map(Self::Partner),
            None => name.parse().map(Self::Row),
        }
    }
}
