//! The part of a question's form that holds its answers.

use super::declarations::{Control, Place};
use super::pictures::Pictures;
use crate::parts;
use parlour_content::editing::{Form, Item, Row, kind_name};
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Kind;

/// `unfolded` is the number of the row whose picture and remark are on offer.
pub(super) fn view(form: &Form, unfolded: Option<usize>, pictures: &Pictures) -> Node {
    let (_, most) = form.row_limits();
    // What another kind has left behind is kept, unseen, for a change back.
    let rows = form
        .rows
        .iter()
        .take(if most < 2 { most } else { usize::MAX });
    let rows = (1..).zip(rows).map(|(number, row)| {
        let line = Line {
            form,
            row,
            number,
            is_unfolded: unfolded == Some(number),
            pictures,
        };
        line.view()
    });
    let truth = Node::row().gap(4.0).children([
        Node::choice(Control::True, tr!("question-true"), form.truth),
        Node::choice(Control::False, tr!("question-false"), !form.truth),
    ]);
    let may_grow = form.rows.len() < most && form.kind != Kind::Gaps;
    let add = Node::button(Control::AddRow, tr!("editor-add-answer")).with_icon("plus");
    let keep_order = Node::toggle(
        Control::KeepOrder,
        tr!("editor-keep-order"),
        form.keep_order,
    );
    let match_case = Node::toggle(
        Control::MatchCase,
        tr!("editor-match-case"),
        form.match_case,
    );
    let is_typed = matches!(form.kind, Kind::Typed | Kind::Gaps);
    parts::section(tr!(if form.kind == Kind::Card {
        "editor-back"
    } else {
        "editor-answers"
    }))
    .gap(8.0)
    .child(parts::caption(tr!(format!(
        "editor-how-{}",
        kind_name(form.kind)
    ))))
    .children((form.kind == Kind::TrueFalse).then_some(truth))
    .children(rows)
    .children(may_grow.then(|| Node::row().child(add.quiet())))
    .children(form.has_choices().then_some(keep_order))
    .children(is_typed.then_some(match_case))
}

struct Line<'a> {
    form: &'a Form,
    row: &'a Row,
    number: usize,
    is_unfolded: bool,
    pictures: &'a Pictures,
}

impl Line<'_> {
    fn label(&self, message: &str) -> Text {
        tr!(message, number = self.number)
    }

    /// Enter leads on from a field of one line, so only a text that needs more gets them.
    fn field(&self, place: Place, message: &str, item: &Item) -> Node {
        let has_lines =
            item.text.contains('\n') || matches!(self.form.kind, Kind::Card | Kind::Gaps);
        let needs_room = has_lines || (self.is_unfolded && self.form.shows_rows());
        let field = Node::field(Control::Text(place), self.label(message), &item.text);
        field
            .when(needs_room, |it| it.lines(1))
            .width(0.0)
            .grow(1.0)
    }

    fn tolerance(&self) -> Node {
        let control = Control::Tolerance(self.number);
        Node::field(control, tr!("editor-tolerance"), &self.row.tolerance)
            .width(0.0)
            .grow(1.0)
    }

    fn fields(&self) -> Vec<Node> {
        let own = |message| self.field(Place::Row(self.number), message, &self.row.item);
        match self.form.kind {
            Kind::Choice | Kind::Several => vec![self.tick(), own("editor-choice")],
            Kind::Number => vec![
                own("editor-number"),
                Node::text("±").decorative(),
                self.tolerance(),
            ],
            Kind::Match => vec![
                own("editor-left"),
                Node::icon("arrow-right")
                    .text_size(16.0)
                    .color(Color::MUTED),
                self.field(
                    Place::Partner(self.number),
                    "editor-right",
                    &self.row.partner,
                ),
            ],
            Kind::Order => vec![own("editor-item"), self.raise()],
            Kind::Gaps => vec![own("editor-gap")],
            Kind::Card => vec![own("editor-back")],
            _ => vec![own("editor-accepted")],
        }
    }

    fn tick(&self) -> Node {
        let is_right = self.row.is_right;
        let (icon, ink) = match (self.form.kind, is_right) {
            (Kind::Several, true) => ("square-check-big", Color::GOOD),
            (Kind::Several, false) => ("square", Color::MUTED),
            (_, true) => ("circle-check-big", Color::GOOD),
            (_, false) => ("circle", Color::MUTED),
        };
        let label = self.label("editor-is-right");
        Node::stack()
            .pressable(Control::Right(self.number), label)
            .role(Role::Checkbox)
            .selected(is_right)
            .padding(8.0)
            .radius(12.0)
            .when(is_right, |it| it.fill(Color::GOOD.alpha(0.12)))
            .child(Node::icon(icon).text_size(22.0).color(ink))
    }

    fn raise(&self) -> Node {
        let label = self.label("editor-raise");
        Node::icon_button(Control::Raise(self.number), "arrow-up", label).enabled(self.number > 1)
    }

    fn view(&self) -> Node {
        let form = self.form;
        let has_more = form.shows_rows() || form.kind == Kind::Gaps;
        let more = Node::icon_button(
            Control::More(self.number),
            "ellipsis",
            self.label("editor-more"),
        );
        let (fewest, most) = form.row_limits();
        let remove = Node::icon_button(
            Control::Remove(self.number),
            "x",
            self.label("editor-remove"),
        );
        let main = Node::row()
            .gap(4.0)
            .children(self.fields())
            .children(has_more.then(|| more.selected(self.is_unfolded)))
            .children((most > 1).then(|| remove.enabled(form.rows.len() > fewest)));
        let details = self.details();
        let inset = Node::column()
            .padding(8.0)
            .gap(8.0)
            .radius(12.0)
            .fill(Color::SUNKEN);
        let details = (!details.is_empty()).then(|| inset.children(details));
        Node::column().gap(4.0).child(main).children(details)
    }

    /// What has been filled in always shows, and the rest while the row is unfolded.
    fn details(&self) -> Vec<Node> {
        let row = self.row;
        let shows = |text: &str| self.is_unfolded || !text.is_empty();
        let mut details = Vec::new();
        if self.form.kind == Kind::Gaps {
            let words = Node::field(Control::Words(self.number), tr!("editor-words"), &row.words);
            details.extend(shows(&row.words).then(|| words.lines(2)));
            let is_typed = row.words.is_empty();
            details.extend(
                (is_typed && shows(&row.tolerance)).then(|| Node::row().child(self.tolerance())),
            );
        }
        if self.form.shows_rows() {
            details.extend(self.item(Place::Row(self.number), &row.item));
        }
        if self.form.kind == Kind::Match {
            details.extend(self.is_unfolded.then(parts::rule));
            details.extend(self.item(Place::Partner(self.number), &row.partner));
        }
        if self.form.has_choices() && shows(&row.remark) {
            let remark = Node::field(
                Control::Remark(self.number),
                tr!("editor-remark"),
                &row.remark,
            );
            details.push(remark.lines(1));
        }
        details
    }

    fn item(&self, place: Place, item: &Item) -> impl Iterator<Item = Node> {
        let code = Node::field(Control::Code(place), tr!("editor-code"), &item.code);
        let side = match (self.form.kind, place) {
            (Kind::Match, Place::Row(_)) => Some(parts::caption(self.label("editor-left"))),
            (Kind::Match, _) => Some(parts::caption(self.label("editor-right"))),
            _ => None,
        };
        let tools = Node::row()
            .gap(4.0)
            .wrap()
            .children(side)
            .children(self.pictures.offers(place, item))
            .children(self.form.has_choices().then(|| self.raise()));
        let parts = [
            (!item.code.is_empty()).then(|| code.lines(1).mono()),
            self.pictures.shown(place, item),
            self.is_unfolded.then_some(tools),
        ];
        parts.into_iter().flatten()
    }
}
