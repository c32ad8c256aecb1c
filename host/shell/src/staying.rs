//! Says which copies of removed pictures are still there, and why.

use crate::parts;
use parlour_games::pictures::Staying;
use parlour_protocol::prelude::*;

/// Where else the pictures may be is said only `after_removal`.
pub(crate) fn banner(staying: &Staying, after_removal: bool) -> Option<Node> {
    let doubts = staying.doubts().filter(|_| after_removal);
    let line = |(number, sentence): (usize, Text)| {
        Node::text(sentence)
            .id(format!("host-staying-{number}"))
            .role(Role::Alert)
            .text_size(TextSize::Small)
    };
    let lines: Vec<_> = (1..)
        .zip(staying.sentences().chain(doubts))
        .map(line)
        .collect();
    (!lines.is_empty()).then(|| parts::banner(Node::column().gap(4.0).children(lines)))
}
