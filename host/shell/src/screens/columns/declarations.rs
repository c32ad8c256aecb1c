//! What the screen may touch, and its controls.

use crate::controls::controls;
use crate::services::{Formulas, Imports, Notices, Window, Words, uses};
use parlour_content::Content;
use parlour_platform::Tasks;

uses! {
    content: Content,
    formulas: Formulas,
    imports: Imports,
    notices: Notices,
    tasks: Tasks,
    window: Window,
    words: Words,
}

// Columns and sheets are numbered from 1, and a row goes by its line.
controls! {
    pub(super) enum Control {
        Confirm = "host-columns-confirm",
        NextUnseen = "host-columns-next-sheet",
        Cancel = "host-columns-cancel",
        SkipAll = "host-columns-skip-all",
        Previous = "host-columns-previous",
        Next = "host-columns-next",
        CloseMenu = "host-menu-cancel",
        HeaderUp = "host-header-up",
        HeaderDown = "host-header-down",
        PreviousSheet = "host-sheet-previous",
        NextSheet = "host-sheet-next",
        UseSheet = "host-sheet-used",
        LinkSheets = "host-sheets-alike",
        Separators = "host-separator",
        KeyText = "host-keys-text",
        KeyLetter = "host-keys-letter",
        ;
        KeysFrom(usize) = "host-keys-",
        Column(usize) = "host-column-",
        Part(String) = "host-role-",
        HeaderAt(usize) = "host-header-row-",
        Sheet(usize) = "host-sheet-",
        Separator(String) = "host-separator-",
    }
}
