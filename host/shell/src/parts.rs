//! Pieces that several screens are made of.

use crate::controls::Common;
use parlour_protocol::prelude::*;
use std::ops::Range;

/// The height of the bar at the top of every screen, unless large text needs more.
pub(crate) const BAR_HEIGHT: f32 = 56.0;
/// The id by which its real height is found.
pub(crate) const BAR: &str = "host-bar";

/// The bar at the top, with a line under it.
pub(crate) fn bar(children: impl IntoIterator<Item = Node>) -> Node {
    let row = Node::row()
        .min_height(BAR_HEIGHT - 1.0)
        .padding_xy(8.0, 4.0)
        .gap(8.0)
        .children(children);
    Node::column()
        .id(BAR)
        .fill(Color::SURFACE)
        .child(row)
        .child(rule())
}

/// A hairline across.
pub(crate) fn rule() -> Node {
    Node::rect().height(1.0).fill(Color::LINE)
}

/// The way back and a title, which takes the bar's spare room.
pub(crate) fn back_and_title(title: impl Into<Text>) -> [Node; 2] {
    let title = Node::text(title)
        .id("host-title")
        .heading()
        .single_line()
        .grow(1.0);
    [
        Node::icon_button(Common::Back, "arrow-left", tr!("back")),
        title,
    ]
}

/// A screen: a bar with `actions` on its right, over `body`.
pub(crate) fn page(
    title: impl Into<Text>,
    actions: impl IntoIterator<Item = Node>,
    body: Node,
) -> Node {
    Node::column()
        .child(bar(back_and_title(title).into_iter().chain(actions)))
        .child(body.grow(1.0))
}

/// A scrolling body: one centred column, at most `width` wide.
pub(crate) fn scrolling(id: &str, width: f32, children: impl IntoIterator<Item = Node>) -> Node {
    Node::list(id).align(Align::Center).child(
        Node::column()
            .up_to(width)
            .padding(24.0)
            .gap(16.0)
            .children(children),
    )
}

/// One of a bar's buttons. In a window that `is_cramped` it shows only its icon.
pub(crate) fn action(id: impl Into<String>, icon: &str, text: Text, is_cramped: bool) -> Node {
    match is_cramped {
        true => Node::icon_button(id, icon, text),
        false => Node::button(id, text).with_icon(icon),
    }
}

/// A card with a heading.
pub(crate) fn section(title: impl Into<Text>) -> Node {
    Node::column()
        .card()
        .padding(16.0)
        .gap(12.0)
        .child(Node::text(title).bold().role(Role::Heading))
}

/// A dialog with its title.
pub(crate) fn dialog(id: &str, title: impl Into<Text>, width: f32) -> Node {
    let title = title.into();
    Node::dialog(id, &title)
        .up_to(width)
        .padding(24.0)
        .gap(16.0)
        .child(Node::text(title).heading().decorative())
}

/// A dialog's last row: Cancel and `action`.
pub(crate) fn cancel_or(action: Node) -> Node {
    dialog_buttons([cancel(), action])
}

/// The same where Cancel has the focus, so that a stray Enter does no harm.
pub(crate) fn cancel_first_or(action: Node) -> Node {
    dialog_buttons([cancel().autofocus(), action])
}

fn cancel() -> Node {
    Node::button(Common::Back, tr!("cancel"))
}

fn dialog_buttons(buttons: [Node; 2]) -> Node {
    Node::row()
        .gap(8.0)
        .justify(Align::End)
        .wrap()
        .children(buttons)
}

/// A page's `body`, with a `foot` under it that stays in sight.
pub(crate) fn with_foot(body: Node, foot: Node) -> Node {
    let strip = Node::column().fill(Color::SURFACE).align(Align::Center);
    Node::column()
        .child(body.grow(1.0))
        .child(rule())
        .child(strip.child(foot))
}

/// Small, quiet text.
pub(crate) fn caption(text: impl Into<Text>) -> Node {
    Node::text(text)
        .text_size(TextSize::Small)
        .color(Color::MUTED)
}

/// A small choice among many, where [`Node::choice`] would crowd out what they are about.
pub(crate) fn chip(id: impl Into<String>, text: Text, is_chosen: bool) -> Node {
    let (paper, ink, edge) = match is_chosen {
        true => (Color::ACCENT, Color::ON_ACCENT, Color::ACCENT),
        false => (Color::SURFACE, Color::TEXT, Color::LINE),
    };
    let words = Node::text(&text)
        .text_size(TextSize::Small)
        .bold()
        .color(ink);
    Node::row()
        .pressable(id, text)
        .selected(is_chosen)
        .padding_xy(12.0, 7.0)
        .radius(16.0)
        .fill(paper)
        .border(1.0, edge)
        .child(words.decorative())
}

/// Why what was typed is refused.
pub(crate) fn objection(text: &Text) -> Node {
    Node::text(text)
        .id("host-error")
        .role(Role::Alert)
        .text_size(TextSize::Small)
        .color(Color::DANGER)
}

/// A warning across the whole width.
pub(crate) fn banner(content: Node) -> Node {
    let icon = Node::icon("triangle-alert")
        .text_size(20.0)
        .color(Color::WARNING);
    let row = Node::row()
        .gap(12.0)
        .padding_xy(16.0, 8.0)
        .fill(Color::WARNING.alpha(0.16));
    row.child(icon).child(content.grow(1.0))
}

/// What stands in an empty list: it says how to fill it.
pub(crate) fn empty(icon: &str, text: impl Into<Text>) -> Node {
    let icon = Node::icon(icon).text_size(40.0).color(Color::MUTED);
    Node::column()
        .padding(24.0)
        .gap(12.0)
        .align(Align::Center)
        .child(icon)
        .child(Node::text(text).color(Color::MUTED).centered())
}

/// The buttons with the ids `turns`, round a caption with the id `id`, for the `shown` of `total` things.
pub(crate) fn pager(id: &str, turns: (String, String), shown: Range<usize>, total: usize) -> Node {
    let words = tr!(
        "content-page",
        first = shown.start + 1,
        last = shown.end,
        total = total
    );
    let row = Node::row()
        .justify(Align::Center)
        .gap(8.0)
        .padding(4.0)
        .children([
            Node::icon_button(turns.0, "chevron-left", tr!("page-previous"))
                .enabled(shown.start > 0),
            caption(words).id(id),
            Node::icon_button(turns.1, "chevron-right", tr!("page-next"))
                .enabled(shown.end < total),
        ]);
    Node::column().child(rule()).child(row)
}

/// A spinner in the middle of its room.
pub(crate) fn spinner() -> Node {
    Node::stack().centered().padding(24.0).child(
        Node::progress(None)
            .size(32.0, 32.0)
            .id("host-loading")
            .label(tr!("loading")),
    )
}

pub(crate) fn avatar_image(avatar: &str) -> Image {
    Image::art(format!("/avatars/{avatar}"))
}

pub(crate) fn avatar(avatar: &str, size: f32) -> Node {
    Node::image(avatar_image(avatar)).size(size, size)
}
