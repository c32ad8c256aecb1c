//! The fields in a text with gaps, the words on offer for them, and the gaps once they are closed.

use super::pen::{Pen, Style};
use super::text;
use crate::attempt::Filling;
use crate::control::Control;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Gap;

/// The field for the gap at `place`. All are as wide as each other, or a width would be a hint.
pub(super) fn field(gaps: &[Gap], filling: &Filling, place: usize, style: Style) -> Option<Node> {
    let words = gaps
        .iter()
        .flat_map(|gap| gap.accepted.iter().take(1).chain(&gap.choices));
    let longest = words.map(|word| word.chars().count()).max().unwrap_or(0);
    let is_sealed = |gap: &Gap| gap.accepted.is_empty() && gap.choices.is_empty();
    let longest = match gaps.iter().any(is_sealed) {
        true => longest.max(12),
        false => longest,
    };
    let ems = 2.0 + style.spacing.letter * longest.next_multiple_of(4).clamp(4, 24) as f32;
    let number = place + 1;
    let is_offered = !gaps.get(place)?.choices.is_empty();
    let field = Node::field(
        Control::Gap(place).id(),
        format!("({number})"),
        filling.texts.get(place)?,
    )
    .label(tr!("question-gap", number = number))
    .text_size(style.size)
    .size((ems * style.em).min(style.width - 32.0), 1.8 * style.em)
    .radius(8.0)
    .when(is_offered, Node::drop_target)
    .when(filling.current == place, Node::autofocus);
    Some(Node::row().padding(2.0).child(field))
}

/// A gap with its right answer in it.
pub(super) fn solved(pen: &Pen, gap: &Gap, style: Style) -> Node {
    let word = gap.accepted.first().map_or("", String::as_str);
    Node::row()
        .child(text::word(pen, word, style).bold())
        .color(Color::GOOD)
        .padding_xy(6.0, 0.0)
        .radius(6.0)
        .fill(Color::SURFACE)
        .border(1.0, Color::GOOD.alpha(0.5))
}

/// A row of words for each set of gaps that offers the same ones.
pub(super) fn banks(pen: &Pen, filling: &Filling) -> Option<Node> {
    let style = pen.style(TextSize::Body, pen.page.room.0);
    let rows = filling.banks.iter().map(|bank| {
        let is_for_all = bank.gaps.len() == filling.texts.len();
        let numbers = bank.gaps.iter().map(|gap| (gap + 1).to_string());
        let keycaps = numbers
            .clone()
            .filter(|_| !is_for_all)
            .map(|it| pen.keycap(it));
        let words = bank.words.clone().map(|place| {
            let word = &filling.words[place];
            let is_used = bank.gaps.iter().any(|gap| filling.texts[*gap] == *word);
            Node::row()
                .pressable(Control::Word(place).id(), word)
                .draggable()
                .selected(is_used)
                .padding_xy(14.0, 7.0)
                .radius(18.0)
                .fill(if is_used {
                    Color::ACCENT.alpha(0.12)
                } else {
                    Color::SUNKEN
                })
                .border(1.0, if is_used { Color::ACCENT } else { Color::LINE })
                .child(text::word(pen, word, style))
        });
        pen.row()
            .label(tr!(
                "question-words",
                numbers = numbers.collect::<Vec<_>>().join(", ")
            ))
            .wrap()
            .gap(8.0)
            .children(keycaps)
            .children(words)
    });
    (!filling.banks.is_empty()).then(|| Node::column().gap(8.0).children(rows))
}
