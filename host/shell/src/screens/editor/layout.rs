//! The editor's panes: the list, the form and the preview, or as many of them as fit.

use super::declarations::Control;
use super::form;
use super::state::Editor;
use crate::parts;
use crate::wording::name_of;
use parlour_content::error_text;
use parlour_protocol::prelude::*;

/// The widths, at the usual text size, from which the list and then the preview stand beside the form.
const TWO_PANES: f32 = 720.0;
const THREE_PANES: f32 = 1160.0;
const FORM_WIDTH: f32 = 760.0;
const PADDING: f32 = 16.0;

pub(super) fn page(editor: &Editor) -> Node {
    let window = &editor.uses.window;
    let scale = window.text_scale();
    let room = window.width() / scale;
    let list_width = (room * 0.22).clamp(240.0, 320.0) * scale;
    let document = &editor.document;
    let list = || {
        editor
            .list
            .view(&document.state, document.file.path().map(name_of))
    };
    let line = || Node::rect().width(1.0).fill(Color::LINE);

    let panes = Node::row().align(Align::Stretch).grow(1.0);
    let panes = if room >= THREE_PANES {
        let width = (window.width() - list_width) * 0.42;
        let preview = editor.document.state.question();
        let preview = preview.map(|_| editor.preview.view(width - 2.0 * PADDING, &editor.uses));
        let pane = Node::list("host-edit-preview")
            .padding(PADDING)
            .width(width);
        let pane = preview.map(|it| pane.fill(Color::SUNKEN).child(it));
        panes
            .children([list().width(list_width), line(), middle(editor, None)])
            .children(pane)
    } else if room >= TWO_PANES {
        let middle = middle(editor, Some(window.width() - list_width));
        panes.children([list().width(list_width), line(), middle])
    } else if editor.shows_list {
        panes.child(list().width(0.0).grow(1.0))
    } else {
        panes.child(middle(editor, Some(window.width())))
    };
    let body = Node::column().children(failure(editor)).child(panes);
    let page = parts::page(
        tr!("editor-heading"),
        actions(editor, room < TWO_PANES),
        body,
    );
    Node::stack().child(page).children(editor.preview.dialog())
}

fn actions(editor: &Editor, is_narrow: bool) -> Vec<Node> {
    let document = &editor.document;
    let status = match document.file.path() {
        _ if document.failure.is_some() => Some(tr!("editor-unsaved")),
        _ if document.is_pending() => Some(tr!("editor-saving")),
        Some(path) if document.file.latest() == Some(path) => {
            Some(tr!("editor-saved", file = name_of(path)))
        }
        Some(_) => Some(tr!("editor-will-copy")),
        None => None,
    };
    let status = status.map(|it| parts::caption(it).id("host-edit-status").single_line());
    let list = Node::icon_button(Control::ShowList, "list", tr!("editor-show-list"));
    let export = match is_narrow {
        true => Node::icon_button(Control::Export, "share", tr!("editor-export")),
        false => Node::button(Control::Export, tr!("editor-export")).with_icon("share"),
    };
    let history = &document.history;
    let first = if is_narrow {
        Some(list.selected(editor.shows_list))
    } else {
        status
    };
    let rest = [
        Node::icon_button(Control::Undo, "undo-2", tr!("editor-undo")).enabled(history.can_undo()),
        Node::icon_button(Control::Redo, "redo-2", tr!("editor-redo")).enabled(history.can_redo()),
        export.enabled(!document.state.manuscript.is_blank()),
    ];
    first.into_iter().chain(rest).collect()
}

fn failure(editor: &Editor) -> Option<Node> {
    let reason = error_text(editor.document.failure.as_ref()?);
    let text = Node::text(tr!("editor-not-saved", reason = reason));
    let banner = parts::banner(text.id("host-edit-unsaved").role(Role::Alert));
    Some(banner.child(Node::button(Control::SaveAgain, tr!("editor-try-again"))))
}

/// The form. Given its pane's `width`, it has the preview under it.
fn middle(editor: &Editor, width: Option<f32>) -> Node {
    let document = &editor.document;
    let state = &document.state;
    let count = state.manuscript.questions.len();
    let mut faults = None;
    let cards = match state.chosen.zip(state.question()) {
        Some((place, written)) => {
            let unfolded = &editor.unfolded;
            faults = editor
                .preview
                .faults(written.form().is_some() && !unfolded.source);
            let width = width.map(|it| it.min(FORM_WIDTH) - 2.0 * PADDING);
            let mut cards = vec![form::tools(place + 1, count, unfolded)];
            cards.extend(form::question(written, unfolded, &editor.pictures));
            cards.extend(width.map(|it| editor.preview.view(it, &editor.uses)));
            cards
        }
        None => {
            let is_new = count > 0 && state.manuscript.is_blank();
            form::heading(&state.manuscript.heading, is_new)
        }
    };
    let column = Node::column().up_to(FORM_WIDTH).padding(PADDING).gap(12.0);
    // Each question opens at its top.
    let scroller = Node::list(format!("host-edit-form-{}", editor.openings))
        .align(Align::Center)
        .grow(1.0)
        .child(column.children(cards));
    // Below, so that the form does not jump when it comes and goes.
    Node::column()
        .width(0.0)
        .grow(1.0)
        .child(scroller)
        .children(faults)
}
