//! What stands over the pictures.

use super::declarations::{Control, Uses};
use super::details;
use super::draft::Draft;
use super::grid::Grid;
use crate::wording::in_file;
use crate::{parts, staying};
use parlour_content::Category;
use parlour_content::library::album::Field;
use parlour_protocol::prelude::*;

/// What keeps changes from being saved, and which copies of removed pictures stay.
pub(super) fn warnings(
    category: &Category,
    draft: &Draft,
    after_removal: bool,
    uses: &Uses,
) -> Vec<Node> {
    let banner = |text: Text| {
        let text = Node::text(text).id("host-album-warning").role(Role::Alert);
        parts::banner(text.text_size(TextSize::Small))
    };
    let warning = match (&category.unreadable, &draft.failure) {
        (Some((file, error)), _) => {
            let fault = parlour_content::problem(file, error).text();
            Some(banner(tr!("album-unreadable", fault = fault)))
        }
        (_, Some((file, error))) => {
            let retry = Node::button(Control::Retry, tr!("album-retry"));
            Some(banner(tr!("album-unsaved", fault = in_file(file, error))).child(retry))
        }
        _ => category
            .problems
            .first()
            .map(|it| banner(in_file(&it.0, &it.1))),
    };
    let staying = staying::banner(&uses.upkeep.staying(), after_removal);
    warning.into_iter().chain(staying).collect()
}

/// The name and the search, over a line on what there is and whether it is saved.
pub(super) fn view(category: &Category, draft: &Draft, grid: &Grid, uses: &Uses) -> Node {
    let entered = draft.entered(&Field::Name).map(String::from);
    let name = entered.unwrap_or_else(|| uses.words.say(&category.title));
    let name =
        Node::field(Control::Name, tr!("album-name"), name).enabled(category.unreadable.is_none());
    let name = details::labelled(tr!("album-name"), name)
        .width(0.0)
        .grow(3.0);
    let search = grid
        .search_field(category)
        .map(|it| it.width(0.0).grow(2.0));
    let count = tr!("content-picture-count", count = category.pictures.len());
    let state = match (&draft.failure, draft.is_saved()) {
        (Some(_), _) => tr!("album-not-saved"),
        (None, true) => tr!("album-saved"),
        (None, false) => tr!("album-saving"),
    };
    let restore = (!category.hidden.is_empty()).then(|| {
        let label = tr!("album-restore", count = category.hidden.len());
        Node::button(Control::Restore, label)
            .with_icon("eye")
            .quiet()
    });
    let facts = Node::row()
        .gap(8.0)
        .wrap()
        .child(parts::caption(count).id("host-album-count"))
        .child(parts::caption("·").decorative())
        .child(parts::caption(state).id("host-album-state").grow(1.0))
        .children(restore);
    let fields = Node::row()
        .gap(8.0)
        .align(Align::End)
        .child(name)
        .children(search);
    Node::column()
        .padding_xy(16.0, 12.0)
        .gap(8.0)
        .children([fields, facts])
}
