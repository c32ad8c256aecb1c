//! The list of a profile's unfinished games.

use super::declarations::{Control, Uses};
use crate::parts;
use parlour_games::practice::is_practice;
use parlour_games::replacing::Summary;
use parlour_protocol::Manifest;
use parlour_protocol::prelude::*;

/// A row for each, which continues it.
pub(super) fn view(games: &[Summary], manifest: &Manifest, uses: &Uses) -> Option<Node> {
    let row = |(game, number): (&Summary, usize)| {
        let kind = if game.is_copy {
            "unfinished-copy"
        } else if is_practice(manifest, &game.options) {
            "unfinished-practice"
        } else {
            "unfinished-game"
        };
        let progress = tr!(kind, moves = game.moves, time = clock(game.running));
        let progress = uses.words.say(&progress);
        let lines = Node::column()
            .grow(1.0)
            .decorative()
            .child(Node::text(&progress).single_line())
            .child(parts::caption(&game.touched).single_line());
        let icon = Node::icon(if game.is_copy { "copy" } else { "play" });
        Node::row()
            .pressable(
                Control::Unfinished(number),
                format!("{progress}, {}", game.touched),
            )
            .padding_xy(12.0, 6.0)
            .gap(12.0)
            .radius(10.0)
            .fill(Color::SUNKEN)
            .child(icon.text_size(18.0).color(Color::MUTED).decorative())
            .child(lines)
    };
    let rows = games.iter().zip(1..).map(row);
    (!games.is_empty()).then(|| Node::column().gap(4.0).children(rows))
}
