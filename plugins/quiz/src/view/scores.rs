//! The scores between questions, and the podium.

use super::teams::{GOLD, color, face, team_name};
use crate::rules::{Show, Standing};
use parlour_sdk::prelude::*;

const MEDALS: [Color; 3] = [GOLD, Color::rgb(0xdfe3ea), Color::rgb(0xe8a877)];

fn words(text: impl Into<Text>, size: f32) -> Node {
    Node::text(text)
        .text_size(size)
        .bold()
        .single_line()
        .color(Color::WHITE)
        .decorative()
}

/// Names a team's node, with its points as its value.
fn as_team(node: Node, standing: &Standing) -> Node {
    node.id(format!("team-{}", standing.team + 1))
        .label(tr!(
            "standing",
            place = standing.place,
            team = team_name(standing.team)
        ))
        .value(standing.points.to_string())
        .role(Role::Text)
}

/// A bar for each team, the best at the top.
pub fn bars(show: &Show, room: Rect) -> Vec<Node> {
    let standings = show.standings();
    let pitch = (room.h / show.teams as f32).min(96.0);
    let top = room.y + (room.h - pitch * show.teams as f32) / 2.0;
    let height = 0.84 * pitch;
    let left = room.x + 0.06 * room.w;
    let longest = 0.88 * room.w;
    let shortest = (5.6 * height).min(0.6 * longest);
    let best = standings[0].points.max(1) as f32;
    let bar = |(row, standing): (usize, &Standing)| {
        let length = shortest + (longest - shortest) * standing.points as f32 / best;
        let gain = show
            .has_scored(standing.team)
            .then(|| words("+1", 0.34 * height).color(GOLD));
        let bar = Node::row()
            .at(left, top + pitch * row as f32, length, height)
            .motion(
                Motion::over(200)
                    .enter_from(-40.0, 0.0)
                    .after(40 * row as u32),
            )
            .padding_xy(0.25 * height, 0.0)
            .gap(0.2 * height)
            .radius(0.3 * height)
            .fill(color(standing.team))
            .child(face(standing.team, 0.76 * height))
            .child(words(team_name(standing.team), 0.42 * height).grow(1.0))
            .children(gain)
            .child(words(standing.points.to_string(), 0.6 * height));
        as_team(bar, standing)
    };
    standings.iter().enumerate().map(bar).collect()
}

/// Every team on a step as high as its place, the best in the middle.
pub fn podium(show: &Show, room: Rect) -> Vec<Node> {
    let standings = show.standings();
    let (left, right): (Vec<_>, Vec<_>) = (0..show.teams).partition(|rank| rank % 2 == 1);
    let pitch = (room.w / show.teams as f32).min(180.0);
    let start = room.x + (room.w - pitch * show.teams as f32) / 2.0;
    let step = |(column, rank): (usize, usize)| {
        let standing = &standings[rank];
        let medal = MEDALS.get(standing.place - 1).copied();
        let height = [280.0, 220.0, 170.0]
            .get(standing.place - 1)
            .copied()
            .unwrap_or(120.0);
        let place = words(standing.place.to_string(), 56.0).color(medal.unwrap_or(Color::WHITE));
        let points = words(
            tr!("points", count = standing.points),
            (0.16 * pitch).min(22.0),
        );
        let block = Node::column()
            .size(pitch - 8.0, height)
            .padding(6.0)
            .align(Align::Center)
            .radius(14.0)
            .fill(color(standing.team))
            .when(standing.place == 1, |it| it.border(4.0, GOLD))
            .children([place, points]);
        let crown = (standing.place == 1).then(|| Node::icon("crown").text_size(44.0).color(GOLD));
        let step = Node::column()
            .at(start + pitch * column as f32, 0.0, pitch, room.y + room.h)
            .motion(
                Motion::over(320)
                    .enter_from(0.0, 120.0)
                    .after(120 * (show.teams - rank) as u32),
            )
            .gap(6.0)
            .align(Align::Center)
            .justify(Align::End)
            .children(crown.map(Node::decorative))
            .child(face(standing.team, 0.62 * pitch))
            .child(words(team_name(standing.team), (0.17 * pitch).min(28.0)))
            .child(block);
        as_team(step, standing)
    };
    left.into_iter()
        .rev()
        .chain(right)
        .enumerate()
        .map(step)
        .collect()
}
