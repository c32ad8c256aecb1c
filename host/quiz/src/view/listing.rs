//! A question as one of many in a list, with no controls.

use super::pen::{Page, Pen, Style, sign};
use super::prompt::{Prompt, prompt};
use super::{lines, pictures, text, tiles, verdict};
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Question, Task};

/// The prompt and, once it is judged, the answers, in small type.
pub(crate) fn brief(asking: &Asking, page: Page) -> Node {
    let pen = &Pen::new(&asking.question, page);
    let (width, _) = asking.room.unwrap_or(page.room);
    let style = pen.style(TextSize::Small, width);
    let Prompt { words, code } = prompt(pen, (style, style), None, false);
    let responses = asking.response.iter();
    Node::column()
        .gap(4.0)
        .child(words)
        .children(code.map(|code| code.color(Color::MUTED)))
        .children(responses.flat_map(|response| verdict::summary(pen, response, style)))
        .children(pen.formula_note())
}

/// One of the question's texts, or an answer to it, with its formulas set.
pub fn typeset(question: &Question, words: &str, size: TextSize, page: Page) -> Node {
    let pen = &Pen::new(question, page);
    text::text(pen, words, pen.style(size, page.room.0))
}

/// A question with its key and all its remarks, as a teacher checks it. The prompt gets `id`, and
/// each line of the key that with its number from 1.
pub fn answer_key(id: &str, question: &Question, page: Page) -> Node {
    let pen = &Pen::new(question, page);
    let style = pen.style(TextSize::Body, page.room.0 - 32.0);
    let small = pen.style(TextSize::Small, page.room.0 - 32.0);
    let panelled = |style| Style {
        panels: true,
        ..style
    };
    let Prompt { words, code } = prompt(pen, (panelled(style), panelled(small)), None, true);
    let aside = |words: &str| {
        let aside = text::text(pen, words, small).color(Color::MUTED);
        aside.label(words).role(Role::Text)
    };

    let texts = match question.choices.is_empty() {
        true => lines::key_texts(question),
        false => question.choices.clone(),
    };
    let key = texts.iter().enumerate().map(|(place, words)| {
        let is_right = question.choices.is_empty() || question.correct.contains(words);
        let label = match &question.task {
            Task::Match { pairs, .. } if place < pairs.len() => {
                format!("{} → {words}", pairs[place].0).into()
            }
            _ => tiles::name(pen, question.labels.get(place), words),
        };
        let line = pen
            .row()
            .id(format!("{id}-{}", place + 1))
            .label(label)
            .role(Role::Text)
            .gap(8.0)
            .color(if is_right { Color::GOOD } else { Color::MUTED })
            .when(is_right, |line| line.value(tr!("question-expected-title")))
            .children(icon(question, is_right))
            .child(lines::line(pen, place, words, style).grow(1.0));
        let remarks = question.feedback.iter().filter(|it| it.answer == *words);
        let remarks = remarks.map(|it| aside(&it.text).padding_xy(24.0, 0.0));
        Node::column().child(line).children(remarks)
    });
    let others = question
        .feedback
        .iter()
        .filter(|it| !texts.contains(&it.answer));
    let others = others.map(|it| aside(&format!("{}: {}", it.answer, it.text)));
    let unused = wrong_offers(question);
    let unused = (!unused.is_empty()).then(|| {
        let words = aside(&unused.join(" · ")).grow(1.0);
        pen.row()
            .gap(8.0)
            .child(sign(false).color(Color::MUTED))
            .child(words)
    });
    Node::column()
        .gap(8.0)
        .child(words.id(id).label(&question.prompt))
        .children(pictures::picture(pen, (style.width, 160.0), false))
        .children(
            code.zip(question.code.as_ref())
                .map(|(code, words)| code.label(words).role(Role::Text)),
        )
        .child(Node::column().gap(4.0).children(key).children(unused))
        .children(others)
        .children(question.explanation.as_deref().map(aside))
        .children(pen.formula_note())
}

/// Says how the question is answered.
fn icon(question: &Question, is_right: bool) -> Option<Node> {
    let name = match (&question.task, is_right) {
        (Task::Order { .. } | Task::Gaps { .. } | Task::Match { .. }, _) => return None,
        (Task::Several, true) => "square-check",
        (Task::Several, false) => "square",
        (Task::Card, _) => "rotate-cw",
        _ if question.choices.is_empty() => "keyboard",
        (_, true) => "circle-check",
        (_, false) => "circle",
    };
    Some(Node::icon(name))
}

/// The spare texts of a matching question, or the words that are right in no gap.
fn wrong_offers(question: &Question) -> Vec<&str> {
    let mut offers: Vec<&str> = match &question.task {
        Task::Match { spare, .. } => spare.iter().map(String::as_str).collect(),
        Task::Gaps { gaps } => {
            let is_wrong = |word: &&String| gaps.iter().all(|gap| !gap.accepted.contains(word));
            let words = gaps.iter().flat_map(|gap| &gap.choices);
            words.filter(is_wrong).map(String::as_str).collect()
        }
        _ => Vec::new(),
    };
    offers.sort_unstable();
    offers.dedup();
    offers
}
