//! A challenge code with a button that copies it.

use crate::WindowCommand;
use crate::controls::Common;
use crate::parts::caption;
use crate::services::{Notices, Window};
use parlour_protocol::prelude::*;

pub(crate) fn view(code: Option<&str>) -> Node {
    let shown = Node::text(code.unwrap_or("…"))
        .mono()
        .text_size(TextSize::Small)
        .decorative();
    let text = Node::column()
        .id("host-challenge")
        .role(Role::Status)
        .label(tr!("challenge-code"))
        .grow(1.0);
    let text = text.when(code.is_some(), |text| text.value(code.unwrap_or_default()));
    let copy = Node::icon_button(Common::CopyChallenge, "copy", tr!("challenge-copy"))
        .enabled(code.is_some());
    Node::row().gap(4.0).child(copy).child(
        text.child(caption(tr!("challenge-code")).decorative())
            .child(shown),
    )
}

/// Acts on the button.
pub(crate) fn copy(code: Option<&str>, window: &Window, notices: &Notices) {
    if let Some(code) = code {
        window.command(WindowCommand::Copy(code.into()));
        notices.inform(tr!("challenge-copied"));
    }
}
