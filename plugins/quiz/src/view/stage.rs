//! The projector's screen. All of it is drawn on canvases, and so grows with the window.

use super::{scores, teams};
use crate::input::asking_id;
use crate::rules::{Quiz, Show, Stage};
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::Response;

/// The stage's height, in its own units.
const HEIGHT: f32 = 540.0;
const MARGIN: f32 = 16.0;
const HEAD: f32 = 44.0;
const TEAM_ROW: f32 = 48.0;
const CARD_PADDING: f32 = 20.0;

pub fn scene(quiz: &Quiz, show: &Show, view: &View) -> Scene {
    let width = (HEIGHT * view.width / view.height.max(1.0)).clamp(640.0, 1280.0);
    let inner = width - 2.0 * MARGIN;
    let room = Rect::new(MARGIN, HEAD, inner, HEIGHT - HEAD - MARGIN);
    let mut parts =
        Vec::from_iter((!show.is_over()).then(|| head(show).at(MARGIN, 0.0, inner, HEAD)));
    match show.stage {
        Stage::Asking | Stage::Revealed(_) => {
            let card = Rect::new(room.x, room.y, room.w, room.h - TEAM_ROW - 6.0);
            parts.push(question(quiz, show, card));
            parts.push(teams::row(show, inner).at(
                MARGIN,
                HEIGHT - TEAM_ROW - 10.0,
                inner,
                TEAM_ROW,
            ));
        }
        Stage::Scores => parts.extend(scores::bars(show, room)),
        Stage::Podium => parts.extend(scores::podium(show, room)),
    }
    let backdrop = Paint::radial(Color::rgb(0x3b2f86), Color::rgb(0x141034), (0.5, 0.2));
    let board = Node::stack()
        .fill(backdrop)
        .child(Node::image(Image::art("lights")).fit(Fit::Cover))
        .child(Node::canvas(Rect::new(0.0, 0.0, width, HEIGHT)).children(parts));
    let scene = Scene::new(board);
    if show.is_over() {
        scene
    } else {
        scene.takes_keys()
    }
}

fn head(show: &Show) -> Node {
    let number = show.number + 1;
    let (title, help, next) = match show.stage {
        Stage::Asking => ("question-of", None, "reveal"),
        Stage::Revealed(_) => ("question-of", Some("give-points"), "scores"),
        _ if number == show.count() => ("scores-after", None, "to-podium"),
        _ => ("scores-after", None, "next"),
    };
    let title = Node::text(tr!(title, number = number, count = show.count()))
        .id("number")
        .value(number.to_string())
        .role(Role::Heading);
    let help = help.map_or_else(Node::row, |help| {
        let help = Node::text(tr!(help)).text_size(11.0).text_align(Align::End);
        help.color(Color::WHITE.alpha(0.8))
    });
    let button = |id: &str, label: Text, face: Node| {
        Node::row()
            .pressable(id, label)
            .unfocusable()
            .height(28.0)
            .padding_xy(12.0, 0.0)
            .radius(14.0)
            .fill(Color::WHITE.alpha(0.16))
            .child(face.text_size(14.0).color(Color::WHITE).decorative())
    };
    let can_go_back = show.number > 0 || show.stage != Stage::Asking;
    Node::row()
        .gap(10.0)
        .child(
            title
                .text_size(20.0)
                .bold()
                .single_line()
                .color(Color::WHITE),
        )
        .child(help.grow(1.0))
        .children(
            can_go_back.then(|| button("previous", tr!("previous"), Node::icon("chevron-left"))),
        )
        .child(button(
            "continue",
            tr!(next),
            Node::text(tr!(next)).bold().single_line(),
        ))
}

fn question(quiz: &Quiz, show: &Show, card: Rect) -> Node {
    let asking = quiz.asking(show.number).projected();
    let asking = match show.stage {
        Stage::Asking => asking,
        _ => asking.judged(&Response::default()),
    };
    let asking = asking.filling(card.w - 2.0 * CARD_PADDING, card.h - 2.0 * CARD_PADDING);
    Node::column()
        .at(card.x, card.y, card.w, card.h)
        .padding(CARD_PADDING)
        .radius(16.0)
        .fill(Color::SURFACE)
        .child(Node::question(asking_id(show.number), asking))
}
