//! The tile on which any answer stands, and the answers that are picked among tiles.

use super::arrangement::Arrangement;
use super::pen::{Pen, Style};
use super::{pictures, text};
use crate::attempt::{Ordering, Pairing, Picked};
use crate::control::Control;
use crate::names::{self, Named, letter};
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Task;

/// A colour for each pair. Red and green are left to the verdict, and a letter says the same.
const HUES: [Color; 6] = [
    Color::themed(0x1d6390, 0x86c3ea),
    Color::themed(0x7a4aa0, 0xc9a6ee),
    Color::themed(0x865a00, 0xe9bb5c),
    Color::themed(0x116b68, 0x72d0c8),
    Color::themed(0xa03268, 0xf09cc4),
    Color::themed(0x4650a5, 0xa8b0f5),
];

const FIGURE_HEIGHT: f32 = 132.0;

/// An answer's picture, if it has one, over its words.
pub(super) fn answer(
    pen: &Pen,
    words: &str,
    style: Style,
    figure_height: f32,
    is_live: bool,
) -> Node {
    let figure = pictures::figure(
        pen,
        words,
        (style.width, figure_height * pen.page.scale),
        is_live,
    );
    let is_unnamed = names::is_only_a_picture(pen.question, words);
    let words = match pen.question.is_true_false() {
        true => Node::text(pen.wording(words))
            .text_size(style.size)
            .decorative(),
        false => text::text(pen, words, style),
    };
    let words = words.when(figure.is_some(), |words| words.align(Align::Center));
    Node::column()
        .gap(6.0)
        .children(figure)
        .children((!is_unnamed).then_some(words))
}

/// What a screen reader calls a choice. It ends with the choice's text, on which scripts rely.
pub(super) fn name(pen: &Pen, letter: Option<&String>, words: &str) -> Text {
    let described = names::described(pen.question, words);
    match letter {
        Some(letter) => format!("{letter}) {described}").into(),
        None => pen.wording(&described),
    }
}

pub(super) struct Tiles<'a> {
    pub pen: &'a Pen<'a>,
    pub look: Arrangement,
}

impl Tiles<'_> {
    fn gap(&self) -> f32 {
        if self.look.crowded { 4.0 } else { 8.0 }
    }

    /// `tint` is the colour of one that is joined.
    fn tile(&self, lead: Node, words: &str, width: f32, tint: Option<Color>) -> Node {
        let (size, across, down) = match (self.look.crowded, self.look.dense) {
            (true, _) => (TextSize::Small, 8.0, 3.0),
            (_, true) => (TextSize::Body, 12.0, 6.0),
            _ => (TextSize::Body, 12.0, 10.0),
        };
        let style = self.pen.style(size, width - 72.0);
        let height = if self.look.dense { 0.75 } else { 1.0 } * FIGURE_HEIGHT;
        self.pen
            .row()
            .gap(across)
            .padding_xy(across, down)
            .min_height(36.0)
            .radius(10.0)
            .fill(tint.map_or(Color::SUNKEN, |tint| tint.alpha(0.12)))
            .border(1.0, tint.unwrap_or(Color::LINE))
            .child(lead)
            .child(answer(self.pen, words, style, height, true).grow(1.0))
    }

    pub fn choices(&self, order: &[usize], ticked: &[bool]) -> Node {
        let question = self.pen.question;
        let width = self.look.answers_width();
        let is_gallery = !question.figures.is_empty() && width > 400.0;
        let columns = match order.len() {
            _ if !is_gallery => 1.0,
            3 | 5.. if width > 600.0 => 3.0,
            _ => 2.0,
        };
        let tiles = order
            .iter()
            .zip(ticked)
            .enumerate()
            .map(|(place, (&at, &ticked))| {
                let choice = &question.choices[at];
                let letter = question.labels.get(at);
                let lead = match letter {
                    // Round, since it is a name and no key.
                    Some(letter) => self.pen.keycap(letter).radius(99.0),
                    None => self.pen.keycap((place + 1).to_string()),
                };
                self.tile(lead, choice, width / columns, None)
                    .pressable(Control::Choice(place).id(), name(self.pen, letter, choice))
                    .when(ticked, chosen)
                    .when(ticked && question.task != Task::Several, |tile| {
                        let mark = Node::icon("circle-dot").color(Color::ACCENT);
                        tile.selected(true).child(mark)
                    })
                    .when(question.task == Task::Several, |tile| {
                        tile.role(Role::Checkbox)
                            .selected(ticked)
                            .child(self.tick_box(ticked))
                    })
            });
        let holder = match is_gallery {
            true => Node::grid(width / (columns + 0.5)),
            false => Node::column(),
        };
        holder.gap(self.gap()).children(tiles)
    }

    fn tick_box(&self, ticked: bool) -> Node {
        let side = 22.0 * self.pen.page.scale;
        let square = Node::stack().size(side, side).radius(6.0).centered();
        match ticked {
            true => square
                .fill(Color::ACCENT)
                .child(Node::icon("check").color(Color::ON_ACCENT)),
            false => square.fill(Color::SURFACE).border(1.5, Color::MUTED),
        }
    }

    pub fn pairs(&self, pairing: &Pairing) -> Node {
        let width = self.look.width / 2.0 - 12.0;
        let hue = |right: usize| HUES[right % HUES.len()];
        let token = |right: usize| {
            self.pen
                .badge(letter(right), Color::ON_ACCENT)
                .fill(hue(right))
        };
        let finish = |tile: Node, control: Control, side: &Named, picked: Picked| {
            let is_picked = pairing.picked == Some(picked);
            tile.pressable(control.id(), &side.name)
                .draggable()
                .drop_target()
                .selected(is_picked)
                .when(is_picked, chosen)
        };
        let lefts = pairing.lefts.iter().zip(&pairing.links).enumerate();
        let lefts = lefts.map(|(place, (left, &link))| {
            let socket = || {
                self.pen
                    .badge("?", Color::MUTED)
                    .border(1.0, Color::MUTED.alpha(0.5))
            };
            let number = self.pen.keycap((place + 1).to_string());
            let mut tile = self.tile(number, &left.text, width - 36.0, link.map(hue));
            tile.props.value = link.map(|right| pairing.rights[right].name.clone());
            let tile = tile.child(link.map_or_else(socket, token).radius(99.0));
            finish(tile, Control::Left(place), left, Picked::Left(place))
        });
        let rights = pairing.rights.iter().enumerate().map(|(place, right)| {
            let is_joined = pairing.links.contains(&Some(place));
            let lead = if is_joined {
                token(place)
            } else {
                self.pen.keycap(letter(place))
            };
            let tile = self.tile(
                lead.radius(99.0),
                &right.text,
                width,
                is_joined.then(|| hue(place)),
            );
            finish(tile, Control::Right(place), right, Picked::Right(place))
        });
        let side = || Node::column().grow(1.0).gap(self.gap());
        self.pen
            .row()
            .gap(24.0)
            .align(Align::Start)
            .child(side().children(lefts))
            .child(side().children(rights))
    }

    pub fn order(&self, ordering: &Ordering) -> Node {
        let tiles = ordering
            .items
            .iter()
            .enumerate()
            .map(|(place, (dealt, item))| {
                let is_carried = ordering.carried == Some(place);
                let number = self.pen.keycap((place + 1).to_string());
                let grip = match is_carried {
                    true => Node::icon("chevrons-up-down").color(Color::ACCENT),
                    false => Node::icon("grip-vertical").color(Color::MUTED),
                };
                let tile = self
                    .tile(number, &item.text, self.look.answers_width() - 32.0, None)
                    .child(grip)
                    .pressable(Control::Item(place).id(), &item.name)
                    .motion(Motion::over(0))
                    .draggable()
                    .drop_target()
                    .when(is_carried, |tile| {
                        chosen(tile).shadow(6.0).selected(true).autofocus()
                    });
                // A tile's id is its place, so this is what follows the item and slides.
                Node::column()
                    .id(format!("host-item-{dealt}"))
                    .motion(Motion::over(140))
                    .child(tile)
            });
        Node::column().gap(self.gap()).children(tiles)
    }
}

fn chosen(tile: Node) -> Node {
    tile.fill(Color::SURFACE).border(2.0, Color::ACCENT)
}
