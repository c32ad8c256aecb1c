//! What the editor of a picture category may touch, and its controls.

use crate::controls::controls;
use crate::services::{Imports, Notices, Upkeep, Window, Words, uses};
use parlour_content::Content;
use parlour_platform::{Folders, Tasks};

uses! {
    content: Content,
    folders: Folders,
    imports: Imports,
    notices: Notices,
    tasks: Tasks,
    upkeep: Upkeep,
    window: Window,
    words: Words,
}

controls! {
    pub(super) enum Control {
        Name = "host-album-name",
        Create = "host-album-create",
        Search = "host-album-search",
        Add = "host-album-add",
        AddFolder = "host-album-add-folder",
        Paste = "host-album-paste",
        StopAdding = "host-album-cancel",
        Restore = "host-album-restore",
        Retry = "host-album-retry",
        Previous = "host-album-previous",
        Next = "host-album-next",
        Title = "host-album-title",
        Credit = "host-album-credit",
        Licence = "host-album-licence",
        Remove = "host-album-remove",
        Crop = "host-album-crop",
        Canvas = "host-crop-picture",
        Reset = "host-crop-reset",
        Done = "host-crop-done",
        ;
        Picture(String) = "host-album-picture-",
    }
}
