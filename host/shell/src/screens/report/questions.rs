//! The hardest questions, each with a bar chart of the answers that were given.

use super::declarations::{AnswerAt, Control, Uses};
use super::figures;
use crate::controls::Common;
use crate::parts;
use parlour_lesson::teacher::{GivenAnswer, QuestionReport, Report};
use parlour_protocol::prelude::*;

/// How many questions a page has.
pub(super) const PAGE: usize = 10;
/// How many bars a question has on a page, and in its own dialog.
const FEW: usize = 6;
const ALL: usize = 200;
const WIDTH: f32 = 880.0;

/// The shares of a class, in percent, by which the misses can be chosen.
const MISSED_BY: [(usize, &str); 3] = [
    (50, "report-missed-by-half"),
    (25, "report-missed-by-quarter"),
    (0, "report-missed-by-anyone"),
];

/// `order` holds the places of one game's questions.
pub(super) fn page(
    report: &Report,
    part: usize,
    order: &[usize],
    first: usize,
    uses: &Uses,
) -> Node {
    let shown = first..order.len().min(first + PAGE);
    let cards = order[shown.clone()].iter().map(|place| {
        question(report, &report.questions[part][*place], FEW, uses)
            .card()
            .padding(16.0)
    });
    let misses = Node::button(Control::Misses, tr!("report-misses")).with_icon("repeat");
    let top = Node::row()
        .gap(12.0)
        .child(Node::text(tr!("report-hardest")).heading().grow(1.0))
        .child(misses.enabled(report.all_questions().any(|it| it.is_missed_by(0))));
    let list = parts::scrolling(
        &format!("host-report-page-{first}"),
        WIDTH,
        [top].into_iter().chain(cards),
    );
    let turns = (Control::Previous.into(), Control::Next.into());
    let pager =
        (order.len() > PAGE).then(|| parts::pager("host-report-page", turns, shown, order.len()));
    Node::column().child(list.grow(1.0)).children(pager)
}

pub(super) fn dialog(report: &Report, shown: &QuestionReport, uses: &Uses) -> Node {
    let title = tr!("report-question");
    let close = Node::button(Common::Back, tr!("report-close"));
    parts::dialog("host-report-dialog", title, WIDTH - 48.0)
        .child(Node::list("host-report-chart").child(question(report, shown, ALL, uses)))
        .child(Node::row().justify(Align::End).child(close))
}

fn question(report: &Report, question: &QuestionReport, most: usize, uses: &Uses) -> Node {
    let number = report.number_of(question.place);
    let width = uses.window.width().min(WIDTH) - 96.0;
    let id = format!("host-question-{number}");
    let key = uses
        .formulas
        .with_page((width, uses.window.height()), |page| {
            // A key that grew with each accepted answer would move the bars under the pointer.
            parlour_quiz::answer_key(&id, &question.as_written, page)
        });
    let (icon, label) = match question.is_dropped {
        true => ("undo-2", tr!("report-count-again")),
        false => ("ban", tr!("report-drop")),
    };
    let state =
        Node::text(figures::question_state(question)).id(format!("host-report-share-{number}"));
    let head = Node::row().gap(12.0).children([
        Node::text(tr!("report-numbered", number = number))
            .bold()
            .color(Color::ACCENT)
            .decorative(),
        state.bold().grow(1.0),
        Node::button(Control::Drop(number), label)
            .with_icon(icon)
            .quiet(),
    ]);
    let answers = question.commonest();
    let bars = answers.iter().take(most);
    let bars = bars.map(|it| bar(AnswerAt::new(number, &it.parts), question, it, width, uses));
    let more = (answers.len() > most && most == FEW).then(|| {
        let label = tr!("report-all-answers", count = answers.len());
        Node::row().child(Node::button(Control::AllAnswers(number), label).quiet())
    });
    Node::column()
        .gap(8.0)
        .child(head)
        .child(key.opacity(if question.is_dropped { 0.5 } else { 1.0 }))
        .child(parts::rule())
        .children(bars)
        .children(more)
}

fn bar(
    at: AnswerAt,
    question: &QuestionReport,
    answer: &GivenAnswer,
    width: f32,
    uses: &Uses,
) -> Node {
    let (icon, color) = figures::sign(answer);
    let given = figures::given(question, answer);
    let length = 0.26 * width;
    let share = answer.count as f32 / question.asked.max(1) as f32;
    let filled = Node::rect()
        .size((share * length).max(4.0), 16.0)
        .radius(4.0)
        .fill(color);
    let count = Node::text(answer.count.to_string()).bold().single_line();
    let figures = question.question.figures.iter();
    let mut figures = figures.filter(|it| answer.parts == [it.beside.as_str()]);
    let picture = figures
        .next()
        .map(|it| Node::image(&it.picture).size(48.0, 36.0));
    let button = match answer {
        GivenAnswer {
            is_accepted: true, ..
        } => Some(tr!("report-unaccept")),
        _ if answer.is_right || answer.parts.is_empty() => None,
        _ => Some(tr!("report-accept")),
    };
    let button = button.map(|label| {
        Node::button(Control::Accept(at), label)
            .value(&given)
            .quiet()
    });
    let words = match question.question.formulas.is_empty() {
        true => Node::text(given),
        false => {
            let text = uses.words.say(&given);
            let set = figures::typeset(question, &text, TextSize::Body, 0.4 * width, uses);
            set.label(given).role(Role::Text)
        }
    };
    let words = words.id(format!("host-report-answer-{at}"));
    Node::row()
        .gap(8.0)
        .min_height(40.0)
        .child(Node::icon(icon).color(color))
        .children(picture)
        .child(words.value(answer.count.to_string()).grow(1.0))
        .children(button)
        .child(
            Node::row()
                .width(length + 40.0)
                .gap(8.0)
                .decorative()
                .children([filled, count]),
        )
}

/// Asks which of the misses the next lesson is to have.
pub(super) fn misses(report: &Report) -> Node {
    let choices = MISSED_BY.map(|(percent, name)| {
        let count = report
            .all_questions()
            .filter(|it| it.is_missed_by(percent))
            .count();
        Node::button(Control::MissedBy(percent), tr!(name, count = count)).enabled(count > 0)
    });
    let cancel = Node::button(Common::Back, tr!("cancel"));
    parts::dialog("host-report-dialog", tr!("report-misses"), 480.0)
        .child(Node::column().gap(8.0).children(choices))
        .child(Node::row().justify(Align::End).child(cancel))
}
