//! From a pack to its editor and its export.

use super::declarations::Control;
use crate::parts;
use crate::route::Route;
use crate::wording::name_of;
use parlour_content::{Origin, Pack};
use parlour_protocol::prelude::*;

/// A script has no list of questions to edit. A pack with none that can be asked may have some to mend.
pub(super) fn buttons(pack: &Pack) -> Vec<Node> {
    let export = Node::button(Control::Export, tr!("editor-export")).with_icon("share");
    let edit = Node::button(Control::EditPack, tr!("editor-edit")).with_icon("pencil");
    let is_toml = pack.path.extension().is_some_and(|it| it == "toml");
    // A copy of an administrator's pack would lose its pictures, and miss every later correction.
    let is_editable = pack.origin != Origin::System && (pack.count.is_some() || is_toml);
    let buttons = [
        is_editable.then_some(edit),
        pack.count.is_some_and(|count| count > 0).then_some(export),
    ];
    buttons.into_iter().flatten().collect()
}

pub(super) fn route(control: &Control, pack: &Pack) -> Route {
    match control {
        Control::Export => Route::Export(pack.path.clone()),
        _ => Route::EditPack(Some(Box::new(pack.clone()))),
    }
}

/// Says that the pack stands in for an imported file.
pub(super) fn about_copy(pack: &Pack) -> Option<Node> {
    let original = pack.original.as_ref()?;
    let file = name_of(&original.path);
    Some(match original.is_newer {
        true => {
            let text = Node::text(tr!("editor-original-newer", file = file));
            parts::banner(text.id("host-content-copy")).radius(12.0)
        }
        false => parts::caption(tr!("editor-is-copy", file = file)).id("host-content-copy"),
    })
}
