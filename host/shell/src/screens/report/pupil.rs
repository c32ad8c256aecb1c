//! One pupil's try: what they answered, and whose it is to be.

use super::declarations::{Control, Uses};
use super::figures;
use crate::controls::Common;
use crate::parts;
use parlour_lesson::teacher::{QuestionReport, Report, Row, Standing};
use parlour_protocol::prelude::*;

/// `place` is that of its row.
pub(super) fn dialog(report: &Report, place: usize, part: usize, uses: &Uses) -> Node {
    let row = &report.rows[place];
    let words = &uses.words;
    let game = row.game(part).map(|it| it.0);
    let started = row.work.start().strftime("%Y-%m-%d %H:%M").to_string();
    let facts = [
        Some(figures::result(report, row, part, words)),
        game.map(|it| clock(it.time())),
        game.map(|it| figures::scores(it, &report.lesson.parts[part], uses))
            .filter(|_| !report.lesson.parts[part].kit.is_deck),
        Some(words.say(&tr!("report-started-at", time = started))),
    ];
    let facts: Vec<_> = facts
        .into_iter()
        .flatten()
        .filter(|it| !it.is_empty())
        .chain(row.notes().iter().map(|note| words.say(note)))
        .collect();
    let answers = report.questions[part]
        .iter()
        .filter_map(|it| answer(report, row, it, uses));
    let aside = match row.standing {
        Standing::SetAside => tr!("report-count-again"),
        _ => tr!("report-set-aside"),
    };
    let replay = Node::button(Control::Replay(place + 1), tr!("replay")).with_icon("play");
    let buttons = Node::row()
        .gap(8.0)
        .justify(Align::End)
        .wrap()
        .children(game.is_some_and(|it| it.has_replay()).then_some(replay))
        .child(Node::button(Control::Move, tr!("report-move")).with_icon("arrow-right-left"))
        .child(Node::button(Control::SetAside, aside))
        .child(Node::button(Common::Back, tr!("report-close")).autofocus());
    parts::dialog("host-report-dialog", figures::name(row), 720.0)
        .child(
            Node::text(facts.join(" · "))
                .id("host-report-facts")
                .color(Color::MUTED),
        )
        .child(Node::list("host-report-given").gap(8.0).children(answers))
        .child(buttons)
}

fn answer(report: &Report, row: &Row, question: &QuestionReport, uses: &Uses) -> Option<Node> {
    let answer = row.answer_to(question)?;
    let number = report.number_of(question.place);
    let (icon, color) = figures::sign(answer);
    let prompt = format!("{number}. {}", figures::gist(question));
    let given = figures::given(question, answer);
    let mark = match answer.is_right {
        true => tr!("report-is-right", answer = &given),
        false => tr!("report-is-wrong", answer = &given),
    };
    let words = match question.question.formulas.is_empty() {
        true => [parts::caption(&prompt).single_line(), Node::text(given)],
        false => {
            let width = uses.window.width().min(720.0) - 128.0;
            let set = |text: &str, size| figures::typeset(question, text, size, width, uses);
            let prompt = format!("{number}. {}", question.question.prompt);
            [
                set(&prompt, TextSize::Small).color(Color::MUTED),
                set(&uses.words.say(&given), TextSize::Body),
            ]
        }
    };
    Some(
        Node::row()
            .id(format!("host-report-given-{number}"))
            .role(Role::Text)
            .label(prompt)
            .value(mark)
            .gap(12.0)
            .opacity(if question.is_dropped { 0.5 } else { 1.0 })
            .child(Node::icon(icon).text_size(20.0).color(color))
            .child(Node::column().grow(1.0).decorative().children(words)),
    )
}

/// Asks whose the result is. Those who have none come first, since it is most likely theirs.
pub(super) fn moving(report: &Report, row: &Row, typed: &str, uses: &Uses) -> Node {
    let mut class: Vec<_> = (1..).zip(&report.lesson.class).collect();
    class.sort_by_cached_key(|(_, name)| !report.missing.contains(name));
    let names = class.into_iter().filter(|(_, name)| **name != row.name);
    let names = names.map(|(number, name)| {
        let button = Node::choice(Control::MoveTo(number), name, name == typed);
        button.when(report.missing.contains(name), |it| {
            it.child(parts::caption(tr!("report-not-handed-in")))
        })
    });
    let names = Node::grid(190.0 * uses.window.text_scale())
        .gap(8.0)
        .children(names);
    let other = Node::field(Control::OtherName, tr!("report-other-name"), typed);
    let confirm = Node::button(Control::ConfirmMove, tr!("report-move-here")).primary();
    parts::dialog(
        "host-report-move-dialog",
        tr!("report-move-title", name = figures::name(row)),
        720.0,
    )
    .child(Node::list("host-report-names").child(names))
    .child(other)
    .child(parts::cancel_or(confirm.enabled(!typed.trim().is_empty())))
}
