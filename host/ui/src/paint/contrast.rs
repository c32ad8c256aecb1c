//! High contrast for text in a game's own colours, which the theme does not reach.

use crate::{Rgba, Ui};
use parlour_protocol::wire::node::Kind;

/// WCAG's enhanced contrast.
const WANTED: f32 = 7.0;

/// The colour of a node's text. In high contrast it is darkened or lightened until it stands out.
pub(super) fn ink(ui: &Ui, index: usize) -> Rgba {
    let own = ui.stage.spots[index].pose.ink;
    let paper = ui.style.high_contrast.then(|| paper(ui, index)).flatten();
    let Some(paper) = paper.filter(|_| own.alpha() > 0.0) else {
        return own;
    };
    let solid = own.fade(1.0 / own.alpha());
    let extreme = match Rgba::BLACK.contrast(paper) > Rgba::WHITE.contrast(paper) {
        true => Rgba::BLACK,
        false => Rgba::WHITE,
    };
    let mut steps = (0..8_u8).map(|step| solid.mix(extreme, f32::from(step) / 8.0));
    steps
        .find(|ink| ink.contrast(paper) >= WANTED)
        .unwrap_or(extreme)
}

/// The colour behind a node, unless a picture or another node may lie there.
fn paper(ui: &Ui, index: usize) -> Option<Rgba> {
    let mut tints = Vec::new();
    for above in ui.tree.lineage(index) {
        let element = &ui.tree[above];
        if matches!(element.kind(), Kind::Image { .. } | Kind::Space { .. }) {
            return None;
        }
        let [from, to] = ui.stage.spots[above].pose.fill;
        let fill = from.mix(to, 0.5);
        if fill.alpha() > 0.99 {
            let lay =
                |paper: Rgba, tint: Rgba| paper.mix(tint.fade(1.0 / tint.alpha()), tint.alpha());
            return Some(tints.into_iter().rev().fold(fill, lay));
        }
        tints.extend((fill.alpha() > 0.0).then_some(fill));
        let parent = element.parent?;
        let is_layered =
            matches!(ui.tree[parent].kind(), Kind::Stack | Kind::Canvas { .. }) || !element.flows();
        if is_layered && above != parent + 1 {
            return None;
        }
    }
    None
}
