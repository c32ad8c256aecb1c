//! Each team's animal and colour, and the row of them under a question.

use crate::rules::{Show, Stage, TEAMS};
use parlour_sdk::prelude::*;

/// White reads on each.
const LOOKS: [(&str, u32); TEAMS] = [
    ("fox", 0xb9481c),
    ("owl", 0x6b4bb8),
    ("frog", 0x22773c),
    ("penguin", 0x1f68b0),
    ("lion", 0x8f6400),
    ("pig", 0xb3366f),
    ("koala", 0x0f7478),
    ("bear", 0x7a5238),
];

pub const GOLD: Color = Color::rgb(0xffd45e);

pub fn team_name(team: usize) -> Text {
    tr!(format!("team-{}", LOOKS[team].0))
}

pub fn color(team: usize) -> Color {
    Color::rgb(LOOKS[team].1)
}

pub fn face(team: usize, side: f32) -> Node {
    Node::image(Image::art(format!("/avatars/{}", LOOKS[team].0)))
        .size(side, side)
        .decorative()
}

/// Once the answer is revealed, each is a button that gives its team the point.
pub fn row(show: &Show, width: f32) -> Node {
    let each = width / show.teams as f32;
    let badge = |team: usize| {
        let is_open = matches!(show.stage, Stage::Revealed(_));
        let has_scored = is_open && show.has_scored(team);
        let words = |text: Text, size: f32| {
            Node::text(text)
                .text_size(size)
                .color(Color::WHITE)
                .bold()
                .single_line()
                .decorative()
        };
        let key = words((team + 1).to_string().into(), 14.0).opacity(0.8);
        let name = match each > 190.0 {
            true => words(team_name(team), 18.0),
            false => Node::row(),
        };
        let points = show.points(team).to_string();
        let star = Node::icon("star").text_size(18.0).color(GOLD).decorative();
        let badge = Node::row()
            .grow(1.0)
            .padding_xy(6.0, 4.0)
            .gap(3.0)
            .radius(14.0)
            .fill(color(team).alpha(if has_scored || !is_open { 1.0 } else { 0.4 }))
            .when(show.stage == Stage::Revealed(team), |it| {
                it.border(3.0, GOLD)
            })
            .children([key, face(team, (0.26 * each).min(32.0)), name.grow(1.0)])
            .children((has_scored && each > 130.0).then_some(star))
            .child(
                words((&points).into(), (0.22 * each).min(24.0))
                    .when(has_scored, |it| it.color(GOLD)),
            );
        let id = format!("team-{}", team + 1);
        let badge = badge.pressable(id, team_name(team)).value(points);
        badge.selected(has_scored).unfocusable()
    };
    Node::row()
        .gap(6.0)
        .align(Align::Stretch)
        .children((0..show.teams).map(badge))
}
