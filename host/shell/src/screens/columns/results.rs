//! The questions that the reading gives, what it leaves out, and why the user is being asked.

use super::declarations::Uses;
use super::draft::Draft;
use super::outcome::{Count, Outcome};
use crate::parts;
use crate::wording::{questions_and_cards, reading_fault};
use parlour_content::Trial;
use parlour_content::library::{Cause, Error};
use parlour_import::quiz::excerpt::{Doubt, Tab};
use parlour_protocol::prelude::*;

/// How many kinds of fault are listed.
const REASONS: usize = 3;
/// Of the list and of a card in it, on both sides.
const MARGINS: f32 = 48.0;

pub(super) fn doubt(draft: &Draft) -> Option<Node> {
    let tab = draft.tab();
    let text = match tab.doubt.filter(|_| tab.is_used)? {
        Doubt::TwoReadings => tr!("columns-doubt-two-readings"),
        Doubt::Base => tr!("columns-doubt-base"),
        Doubt::NoKey => tr!("columns-doubt-no-key"),
        Doubt::Outdated => tr!("columns-doubt-outdated"),
        Doubt::LeftOut => tr!("columns-doubt-left-out"),
    };
    let alert = |id: &str, text: Text| {
        Node::text(text)
            .id(id)
            .role(Role::Alert)
            .text_size(TextSize::Small)
    };
    let base = tab
        .has_base_doubt
        .then(|| alert("host-columns-doubt-base", tr!("columns-doubt-base-too")));
    let alerts = Node::column()
        .gap(4.0)
        .child(alert("host-columns-doubt", text))
        .children(base);
    Some(parts::banner(alerts))
}

/// Of the whole file, or until that is known of the rows that are here.
fn count(outcome: &Outcome) -> Count {
    match (&outcome.count.value, &outcome.trial.value) {
        (Some(count), _) => count.clone().unwrap_or_default(),
        (None, Some(Ok(trial))) => Count::of(trial),
        _ => Count::default(),
    }
}

pub(super) fn summary(outcome: &Outcome) -> Text {
    let count = count(outcome);
    let questions = questions_and_cards(count.questions, count.cards);
    let left_out = tr!("columns-left-out", count = count.left_out);
    let what = match count.left_out {
        0 => questions,
        _ => tr!("content-and", first = questions, second = left_out),
    };
    match (&outcome.count.value, &outcome.trial.value) {
        (Some(_), _) => what,
        (None, Some(_)) => tr!("columns-so-far", what = what),
        (None, None) => tr!("loading"),
    }
}

pub(super) fn view(draft: &Draft, outcome: &Outcome, width: f32, uses: &Uses) -> Node {
    let tab = draft.tab();
    let summary = Node::text(summary(outcome))
        .id("host-columns-summary")
        .role(Role::Heading)
        .bold();
    let body = match &outcome.trial.value {
        _ if !tab.is_used => vec![parts::empty("eye-off", tr!("columns-sheet-unused"))],
        Some(Ok(trial)) if trial.count > 0 => samples(tab, trial, width, uses),
        Some(Ok(trial)) => vec![remedy(tab, trial.skipped.first())],
        Some(Err(error)) => vec![remedy(tab, Some(error))],
        None => Vec::new(),
    };
    // The rows that are here may be read, though the file is not.
    let is_tried = matches!(outcome.trial.value, Some(Ok(_))) && tab.is_used;
    let refusal = outcome
        .count
        .value
        .as_ref()
        .and_then(|it| it.as_ref().err());
    let reasons = match refusal.filter(|_| is_tried) {
        Some(error) => vec![(error.clone(), 1)],
        None => count(outcome).reasons,
    };
    let list = Node::list("host-columns-questions")
        .padding(12.0)
        .gap(8.0)
        .grow(1.0)
        .children(left_out(&reasons))
        .children(body);
    let head = Node::column().padding_xy(16.0, 12.0).fill(Color::SURFACE);
    Node::column().children([head.child(summary), parts::rule(), list])
}

/// What to do about a reading that gives nothing.
fn remedy(tab: &Tab, fault: Option<&Error>) -> Node {
    let text = match fault.map(|fault| (fault.cause, fault)) {
        _ if !tab.plan.has_question() => tr!("columns-need-question"),
        Some((Cause::CountsFrom | Cause::AmbiguousKey, _)) => tr!("columns-need-keys"),
        _ if !tab.plan.has_answer() => tr!("columns-need-answer"),
        Some((Cause::NoKey, _)) => tr!("columns-need-filled-answer"),
        Some((Cause::BadKey, _)) => tr!("columns-need-fitting-answer"),
        Some((Cause::NoColumn, _)) | None => tr!("columns-need-header"),
        Some((_, fault)) => reading_fault(fault),
    };
    let empty = parts::empty("table", &text).padding(12.0).decorative();
    Node::column()
        .id("host-columns-fault")
        .role(Role::Text)
        .label(text)
        .child(empty)
}

fn left_out(reasons: &[(Error, usize)]) -> Option<Node> {
    let line = |(number, (first, count)): (usize, &(Error, usize))| {
        let reason = reading_fault(first);
        let text = match count - 1 {
            0 => reason,
            more => tr!("columns-and-more", reason = reason, count = more),
        };
        Node::text(text)
            .id(format!("host-left-out-{number}"))
            .text_size(TextSize::Small)
    };
    let others: usize = reasons.iter().skip(REASONS).map(|(_, count)| count).sum();
    let card = Node::column()
        .gap(6.0)
        .padding(12.0)
        .radius(12.0)
        .fill(Color::WARNING.alpha(0.12))
        .children((1..).zip(reasons.iter().take(REASONS)).map(line))
        .children((others > 0).then(|| parts::caption(tr!("content-more", count = others))));
    (!reasons.is_empty()).then_some(card)
}

fn samples(tab: &Tab, trial: &Trial, width: f32, uses: &Uses) -> Vec<Node> {
    let room = (width - MARGINS, uses.window.height());
    let cards = (1..).zip(&trial.samples).map(|(number, sample)| {
        let id = format!("host-question-{number}");
        let question = uses.formulas.with_page(room, |page| {
            parlour_quiz::answer_key(&id, &sample.question, page)
        });
        let row = tab.row_on(sample.line).map(|row| tab.row_number(row));
        let picture = sample.picture.as_ref().map(|name| {
            let icon = Node::icon("image").text_size(16.0).color(Color::MUTED);
            Node::row()
                .gap(8.0)
                .children([icon, parts::caption(name).grow(1.0)])
        });
        Node::column()
            .card()
            .padding(12.0)
            .gap(4.0)
            .children(row.map(|it| parts::caption(tr!("columns-row", line = it.to_string()))))
            .child(question)
            .children(picture)
    });
    cards.collect()
}
