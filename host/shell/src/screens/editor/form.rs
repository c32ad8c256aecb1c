//! The form of one question, and that of the pack's title.

use super::declarations::{Control, Place};
use super::edits::FORMULAS;
use super::list::kind_text;
use super::pictures::Pictures;
use super::rows;
use crate::parts;
use parlour_content::editing::{Form, Heading, Written, kind_name};
use parlour_content::error_text;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Kind;

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

/// Which parts of the open question's form have been unfolded.
#[derive(Default)]
pub(super) struct Unfolded {
    pub source: bool,
    pub code: bool,
    pub formulas: bool,
    /// The number of a row.
    pub row: Option<usize>,
    /// What has been typed as the question's new number.
    pub position: Option<String>,
}

pub(super) fn heading(heading: &Heading, is_new: bool) -> Vec<Node> {
    let title = Node::field(Control::Title, tr!("editor-title"), &heading.title);
    let about = tr!("editor-description");
    let description = Node::field(Control::Description, about, &heading.description);
    let card = parts::section(tr!("editor-about"))
        .child(title.when(is_new, Node::autofocus))
        .child(description.lines(2));
    let begin = Node::button(Control::Question(1), tr!("editor-begin"));
    let begin = is_new.then(|| Node::row().child(begin.with_icon("arrow-right").primary()));
    let help = parts::caption(tr!("editor-saves-itself"));
    [card].into_iter().chain(begin).chain([help]).collect()
}

/// What is done to a question as a whole.
pub(super) fn tools(number: usize, count: usize, unfolded: &Unfolded) -> Node {
    let typed = unfolded.position.clone();
    let position = typed.unwrap_or_else(|| number.to_string());
    let position = Node::field(Control::Position, tr!("editor-position"), position);
    let button = |control, icon, label| Node::icon_button(control, icon, tr!(label));
    let source = button(Control::ShowSource, "file-code", "editor-show-source");
    Node::row().gap(4.0).wrap().children([
        position.width(76.0).mono(),
        parts::caption(format!(" / {count}")).decorative().grow(1.0),
        button(Control::Up, "arrow-up", "editor-move-up").enabled(number > 1),
        button(Control::Down, "arrow-down", "editor-move-down").enabled(number < count),
        button(Control::Duplicate, "copy", "editor-duplicate"),
        source.selected(unfolded.source),
        button(Control::Delete, "trash-2", "editor-delete"),
    ])
}

pub(super) fn question(written: &Written, unfolded: &Unfolded, pictures: &Pictures) -> Vec<Node> {
    let Some(form) = written.form().filter(|_| !unfolded.source) else {
        let text = written.text().unwrap_or_default();
        let field = Node::field(Control::Source, tr!("editor-source"), text);
        return vec![parts::section(tr!("editor-source")).child(field.lines(8).mono())];
    };
    let kind = |kind| {
        parts::chip(
            Control::Kind(kind_name(kind).into()),
            kind_text(kind),
            form.kind == kind,
        )
    };
    let kinds = Node::row().gap(4.0).wrap().children(Form::KINDS.map(kind));
    let cards = [
        kinds,
        prompt(form, unfolded, pictures),
        rows::view(form, unfolded.row, pictures),
        extras(form),
    ];
    left_out(form).into_iter().chain(cards).collect()
}

fn left_out(form: &Form) -> Option<Node> {
    let left_out = form.left_out.as_ref()?;
    let fault = Node::text(error_text(&left_out.fault)).id("host-edit-left-out-why");
    let source = Node::field(Control::LeftOut, tr!("editor-left-out"), &left_out.text);
    let again = Node::button(Control::ReadAgain, tr!("editor-read-again")).with_icon("refresh-cw");
    let card = parts::section(tr!("editor-left-out"))
        .fill(Color::WARNING.alpha(0.12))
        .shadow(0.0)
        .child(fault.text_size(TextSize::Small))
        .child(source.lines(2).mono())
        .child(parts::caption(tr!("editor-left-out-help")))
        .child(Node::row().child(again));
    Some(card)
}

fn prompt(form: &Form, unfolded: &Unfolded, pictures: &Pictures) -> Node {
    let place = Place::Prompt;
    let title = tr!(match form.kind {
        Kind::Card => "editor-front",
        Kind::TrueFalse => "editor-statement",
        _ => "editor-prompt",
    });
    let text = Node::field(Control::Text(place), &title, &form.prompt.text);
    let has_code = unfolded.code || !form.prompt.code.is_empty();
    let code = Node::field(Control::Code(place), tr!("editor-code"), &form.prompt.code);
    let tool = |control, icon, label| Node::button(control, tr!(label)).with_icon(icon).quiet();
    let gap = tool(Control::AddGap, "text-cursor-input", "editor-add-gap");
    let tools = Node::row()
        .gap(4.0)
        .wrap()
        .children((form.kind == Kind::Gaps).then_some(gap))
        .children(pictures.offers(place, &form.prompt))
        .child(tool(Control::ShowFormulas, "sigma", "editor-formula").selected(unfolded.formulas))
        .children((!has_code).then(|| tool(Control::AddCode, "code", "editor-code")));
    parts::section(title)
        .child(text.lines(2))
        .children(has_code.then(|| code.lines(3).mono()))
        .children(pictures.shown(place, &form.prompt))
        .child(tools)
        .children(unfolded.formulas.then(formulas))
}

fn formulas() -> Node {
    let buttons = (1..).zip(FORMULAS);
    let buttons = buttons.map(|(number, it)| Node::button(Control::Formula(number), tr!(it.0)));
    Node::column()
        .padding(12.0)
        .gap(8.0)
        .radius(12.0)
        .fill(Color::SUNKEN)
        .child(parts::caption(tr!("editor-formula-help")))
        .child(Node::row().gap(4.0).wrap().children(buttons))
}

fn extras(form: &Form) -> Node {
    let help = tr!("editor-explanation-help");
    let explanation = Node::field(Control::Explanation, help, &form.explanation);
    let level = |name: &str| {
        let is_on = form
            .difficulty
            .iter()
            .any(|it| it.eq_ignore_ascii_case(name));
        parts::chip(
            Control::Level(name.into()),
            tr!(format!("editor-level-{name}")),
            is_on,
        )
    };
    parts::section(tr!("editor-explanation"))
        .child(explanation.lines(1))
        .child(parts::caption(tr!("editor-levels")))
        .child(Node::row().gap(4.0).wrap().children(LEVELS.map(level)))
}
