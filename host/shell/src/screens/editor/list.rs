//! The list of a pack's questions, a page at a time, with its search.

use super::declarations::Control;
use super::document::State;
use crate::parts;
use parlour_content::editing::{Written, kind_name};
use parlour_import::excerpt;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Kind;

const PAGE: usize = 40;

#[derive(Default)]
pub(super) struct List {
    pub query: String,
    pub only_faults: bool,
    /// The places of the questions that the search and the filter let through.
    shown: Vec<usize>,
    page: usize,
}

pub(super) fn kind_text(kind: Kind) -> Text {
    tr!(format!("editor-kind-{}", kind_name(kind)))
}

impl List {
    /// Searches again. Call it when the query or the questions' order has changed; a question that
    /// is being mended does not leave the list meanwhile.
    pub fn search(&mut self, state: &State) {
        let questions = &state.manuscript.questions;
        self.only_faults &= state.manuscript.fault_count() > 0;
        self.shown = state.manuscript.search(&self.query);
        if self.only_faults {
            self.shown
                .retain(|&place| questions[place].fault().is_some());
        }
        let chosen = self.shown.iter().position(|it| Some(*it) == state.chosen);
        self.page = chosen.unwrap_or(0) / PAGE;
    }

    /// The same, but drops a search that would hide the open question.
    pub fn follow(&mut self, state: &State) {
        self.search(state);
        if state.chosen.is_some_and(|it| !self.shown.contains(&it)) {
            *self = Self::default();
            self.search(state);
        }
    }

    /// The next of the questions on show, after the one at `place` has gone.
    pub fn nearest(&self, place: usize) -> Option<usize> {
        let later = self.shown.iter().find(|it| **it >= place);
        later.or(self.shown.last()).copied()
    }

    pub fn turn(&mut self, pages: isize) {
        let last = self.shown.len().saturating_sub(1) / PAGE;
        self.page = self.page.saturating_add_signed(pages).min(last);
    }

    /// `name` stands in for a missing title.
    pub fn view(&self, state: &State, name: Option<String>) -> Node {
        let manuscript = &state.manuscript;
        let title = match manuscript.heading.title.trim() {
            "" => name.map_or_else(|| tr!("editor-untitled"), Text::from),
            title => title.into(),
        };
        let count = tr!("content-question-count", count = manuscript.questions.len());
        let badge = Node::icon("notebook-pen").text_size(18.0);
        let about = line(Control::About, badge, title, count, state.chosen.is_none());

        let faults = manuscript.fault_count();
        // The question that is being written is unfinished as a matter of course.
        let own = usize::from(state.question().is_some_and(|it| it.fault().is_some()));
        let filter = (faults > own || self.only_faults).then(|| {
            let label = tr!("editor-only-faults", count = faults);
            Node::row().child(parts::chip(Control::OnlyFaults, label, self.only_faults))
        });
        let search = Node::field(Control::Search, tr!("editor-search"), &self.query);
        let top = Node::column().padding(8.0).gap(8.0);

        let places = self.shown.chunks(PAGE).nth(self.page).unwrap_or_default();
        let questions = places.iter().filter_map(|&place| {
            let written = manuscript.questions.get(place)?;
            Some(question(place + 1, written, state.chosen == Some(place)))
        });
        let nothing = match manuscript.questions.is_empty() {
            true => parts::empty("list-plus", tr!("editor-no-questions")),
            false => parts::empty("search-x", tr!("editor-nothing-found")),
        };
        let questions = Node::list(format!("host-edit-list-{}", self.page))
            .padding_xy(8.0, 4.0)
            .gap(2.0)
            .grow(1.0)
            .children(questions)
            .children(places.is_empty().then_some(nothing));

        let add = Node::button(Control::Add, tr!("editor-add")).with_icon("plus");
        let paste = Node::button(Control::PasteMany, tr!("editor-paste-many"));
        let buttons = [add.primary(), paste.with_icon("clipboard-list").quiet()];
        Node::column()
            .fill(Color::SURFACE)
            .child(top.child(about).child(search).children(filter))
            .child(questions)
            .children(self.pager())
            .child(parts::rule())
            .child(Node::column().padding(8.0).gap(4.0).children(buttons))
    }

    fn pager(&self) -> Option<Node> {
        let total = self.shown.len();
        let shown = self.page * PAGE..total.min((self.page + 1) * PAGE);
        let turns = (Control::PreviousPage.into(), Control::NextPage.into());
        (total > PAGE).then(|| parts::pager("host-edit-page", turns, shown, total))
    }
}

fn question(number: usize, written: &Written, is_chosen: bool) -> Node {
    let form = written.form();
    let prompt = form.map(|form| [&form.prompt.text, &form.prompt.description]);
    let source = form
        .and_then(|form| form.left_out.as_ref())
        .map(|it| &it.text);
    let mut words = prompt.into_iter().flatten().chain(source);
    let title = match words.find(|it| !it.trim().is_empty()) {
        Some(words) => excerpt(words.trim()).into(),
        None if form.is_none() => excerpt(written.text().unwrap_or_default().trim()).into(),
        None => tr!("editor-empty-question"),
    };
    let has_fault = written.fault().is_some();
    let about = match form.filter(|_| !has_fault) {
        Some(form) => kind_text(form.kind),
        None => tr!("editor-not-asked"),
    };
    let badge = Node::text(number.to_string())
        .text_size(TextSize::Small)
        .bold();
    let warning = Node::icon("triangle-alert").text_size(16.0);
    line(Control::Question(number), badge, title, about, is_chosen)
        .draggable()
        .drop_target()
        .children(has_fault.then(|| warning.color(Color::WARNING)))
}

fn line(control: Control, badge: Node, title: Text, about: Text, is_chosen: bool) -> Node {
    let ink = if is_chosen {
        Color::ACCENT
    } else {
        Color::MUTED
    };
    let badge = Node::stack()
        .centered()
        .decorative()
        .child(badge.color(ink));
    let words = [
        Node::text(&title)
            .text_size(TextSize::Small)
            .single_line()
            .bold(),
        parts::caption(&about).single_line(),
    ];
    Node::row()
        .pressable(control, title)
        .value(about)
        .selected(is_chosen)
        .padding_xy(8.0, 6.0)
        .gap(12.0)
        .radius(12.0)
        .when(is_chosen, |line| line.fill(Color::ACCENT.alpha(0.1)))
        .child(badge.padding_xy(4.0, 0.0))
        .child(Node::column().grow(1.0).decorative().children(words))
}
