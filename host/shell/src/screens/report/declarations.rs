//! What the class report may touch, and its controls.

use crate::controls::controls;
use crate::services::{Formulas, Games, Notices, Window, Words, uses};
use parlour_platform::{Folders, Tasks, content_hash};
use parlour_plugin::Runners;

uses! {
    folders: Folders,
    formulas: Formulas,
    games: Games,
    notices: Notices,
    runners: Runners,
    tasks: Tasks,
    window: Window,
    words: Words,
}

controls! {
    pub(super) enum Control {
        Marks = "host-report-marks",
        Questions = "host-report-questions",
        Files = "host-report-files",
        Export = "host-report-export",
        ExportKey = "host-report-export-key",
        AddFolder = "host-report-add-folder",
        AddFiles = "host-report-add-files",
        Misses = "host-report-misses",
        Previous = "host-report-previous",
        Next = "host-report-next",
        Grid = "host-report-grid",
        Down = "host-report-down",
        Across = "host-report-across",
        Move = "host-report-move",
        ConfirmMove = "host-confirm",
        OtherName = "host-report-other-name",
        SetAside = "host-report-set-aside",
        ;
        Game(usize) = "host-report-game-",
        Row(usize) = "host-report-row-",
        Replay(usize) = "host-report-replay-",
        Column(usize) = "host-report-column-",
        AllAnswers(usize) = "host-report-answers-",
        Drop(usize) = "host-report-drop-",
        Accept(AnswerAt) = "host-report-accept-",
        MoveTo(usize) = "host-report-move-to-",
        MissedBy(usize) = "host-report-missed-by-",
        Forget(usize) = "host-report-forget-",
    }
}

/// A question's number, and a hash of an answer to it, which stays the same as hand-ins come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct AnswerAt(pub usize, u32);

impl AnswerAt {
    pub fn new(number: usize, parts: &[String]) -> Self {
        let hash = content_hash(parts.join("\0").as_bytes());
        Self(
            number,
            u32::from_str_radix(&hash[..8], 16).unwrap_or_default(),
        )
    }
}

impl std::fmt::Display for AnswerAt {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl std::str::FromStr for AnswerAt {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (question, answer) = text.split_once('-').unwrap_or((text, ""));
        Ok(Self(question.parse()?, answer.parse()?))
    }
}
