//! The ways in which our own readers find a file damaged.

use crate::{Cause, Error};
use parlour_protocol::phrase;

#[derive(Clone, Copy)]
pub(crate) enum Damage<'a> {
    /// A package lacks the file of this name.
    NoPart(&'a str),
    /// An Anki collection lacks the table of this name.
    NoTable(&'a str),
    NoNoteType,
    NoSheet,
    NoCellText,
    NoPixels,
    CutPart,
    CutRecord,
    CutSheet,
    CutPicture,
    OverlongEntry,
}

impl From<Damage<'_>> for Error {
    fn from(damage: Damage) -> Self {
        use Damage::*;
        let reason = match damage {
            NoPart(name) => phrase!("fault-no-part", "{name} is missing", name = name),
            NoTable(name) => phrase!(
                "fault-no-anki-table",
                "the collection has no table of {name}",
                name = name
            ),
            NoNoteType => phrase!("fault-no-note-type", "the note's type is missing"),
            NoSheet => phrase!("fault-no-sheet", "a sheet is missing"),
            NoCellText => phrase!("fault-no-cell-text", "a cell's text is missing"),
            NoPixels => phrase!("fault-no-pixels", "it has no pixels"),
            CutPart => phrase!("fault-cut-part", "a part of it is cut short"),
            CutRecord => phrase!("fault-cut-record", "a record is cut short"),
            CutSheet => phrase!("fault-cut-sheet", "it ends in the middle of a sheet"),
            CutPicture => phrase!("fault-cut-picture", "it ends in the middle of the picture"),
            OverlongEntry => phrase!(
                "fault-overlong-entry",
                "an entry expands beyond its declared size"
            ),
        };
        Self::worded(Cause::Damaged, reason)
    }
}
