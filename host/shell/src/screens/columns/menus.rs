//! The dialogs in which a column's part, or a text's separator, is chosen.

use super::declarations::Control;
use super::draft::Draft;
use crate::parts;
use parlour_import::excerpt;
use parlour_import::quiz::Separator;
use parlour_import::quiz::excerpt::{Part, Tab};
use parlour_protocol::prelude::*;

#[derive(Clone, Copy)]
pub(super) enum Menu {
    /// Of this column.
    Parts(usize),
    Separators,
}

pub(super) fn part_name(part: Part) -> Text {
    tr!(format!("columns-part-{}", part.key()))
}

pub(super) fn separator_name(separator: Separator) -> Text {
    tr!(format!("columns-separator-{}", separator.key()))
}

/// A column as it is spoken of: by its letter or name, and its header.
pub(super) fn column_name(tab: &Tab, column: usize) -> Text {
    let label = excerpt(&tab.label(column));
    let header = tab.header_row().map(|row| excerpt(&tab.text(row, column)));
    match header.filter(|it| !it.is_empty()) {
        Some(header) => tr!("columns-column-headed", name = label, header = header),
        None if tab.may_have_header() => tr!("columns-column", name = label),
        None => tr!("columns-field", name = label),
    }
}

impl Menu {
    pub fn view(self, draft: &Draft) -> Node {
        let dialog = match self {
            Self::Parts(column) => parts_of(draft.tab(), column),
            Self::Separators => {
                let choice = |separator: Separator| {
                    let is_chosen = draft.excerpt.separator == Some(separator);
                    let control = Control::Separator(separator.key().into());
                    Node::choice(control, separator_name(separator), is_chosen)
                        .when(is_chosen, Node::autofocus)
                };
                parts::dialog("host-menu", tr!("columns-separator"), 420.0)
                    .child(Node::column().gap(8.0).children(Separator::ALL.map(choice)))
            }
        };
        let cancel = Node::button(Control::CloseMenu, tr!("cancel"));
        dialog.child(Node::row().justify(Align::End).child(cancel))
    }
}

fn parts_of(tab: &Tab, column: usize) -> Node {
    let below = tab.header_row().map_or(0, |row| row + 1)..tab.lines().len();
    let values = below.map(|row| excerpt(&tab.text(row, column)));
    let values: Vec<String> = values.filter(|it| !it.is_empty()).take(3).collect();
    let choice = |part: Part| {
        let is_chosen = tab.plan.part(column) == part;
        let about = tr!(format!("columns-about-{}", part.key()));
        Node::choice(Control::Part(part.key().into()), part_name(part), is_chosen)
            .when(is_chosen, Node::autofocus)
            .child(parts::caption(about))
    };
    let values = (!values.is_empty()).then(|| parts::caption(values.join("  ·  ")));
    parts::dialog("host-menu", column_name(tab, column), 680.0)
        .gap(12.0)
        .children(values)
        .child(Node::grid(260.0).gap(8.0).children(Part::ALL.map(choice)))
}
