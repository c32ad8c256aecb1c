//! The gallery: wall, floor and the lamp over the picture.

use parlour_sdk::prelude::*;

const WALL_TOP: Color = Color::themed(0x7f9a8a, 0x16211f);
const WALL_BOTTOM: Color = Color::themed(0xa3b7a2, 0x22322e);
const STRIPE: Color = Color::themed(0xffffff, 0x6f9488).alpha(0.07);
const LIGHT: Color = Color::themed(0xfffbea, 0xc9a35c);
const SKIRTING: Color = Color::themed(0xf6f1e6, 0x39423d);
const SKIRTING_SHADE: Color = Color::themed(0xddd5c4, 0x262d2a);
const FLOOR_FAR: Color = Color::themed(0x96683f, 0x2b1d13);
const FLOOR_NEAR: Color = Color::themed(0xc0905c, 0x47301e);

/// The room above the picture, for its lamp.
pub fn headroom(height: f32) -> f32 {
    (height * 0.065).round()
}

/// The floor and the skirting board together.
pub fn floor_height(height: f32) -> f32 {
    (height * 0.06).round()
}

/// The empty room, lit around `frame`.
pub fn wall(view: &View, frame: Rect) -> Node {
    let width = view.width;
    let height = view.height;
    let period = (width.max(height) / 20.0).max(64.0).round();
    let stripe = |index: u8| {
        Node::rect()
            .at(f32::from(index) * period, 0.0, period / 2.0, height)
            .fill(STRIPE)
    };
    let glow = Node::rect()
        .id("lamplight")
        .around(
            frame.center().x,
            frame.y + frame.h * 0.3,
            frame.w * 2.1,
            frame.h * 2.1,
        )
        .fill(Paint::radial(
            LIGHT.alpha(0.6),
            LIGHT.alpha(0.0),
            (0.5, 0.5),
        ));
    let room = Node::stack()
        .decorative()
        .children((0..=20).map(stripe))
        .child(glow)
        .children(floor(width, height));
    Node::stack()
        .clip()
        .fill(Paint::vertical(WALL_TOP, WALL_BOTTOM))
        .child(room)
}

fn floor(width: f32, height: f32) -> Vec<Node> {
    let top = height - floor_height(height);
    let skirting = (floor_height(height) * 0.45).round();
    let edge = top + skirting;
    let mut nodes = vec![
        Node::rect()
            .at(0.0, edge, width, height - edge)
            .fill(Paint::vertical(FLOOR_FAR, FLOOR_NEAR)),
        Node::rect()
            .at(0.0, top, width, skirting)
            .fill(Paint::vertical(SKIRTING, SKIRTING_SHADE)),
        Node::rect()
            .at(0.0, top + (skirting / 4.0).round(), width, 1.0)
            .fill(Color::BLACK.alpha(0.14)),
        Node::rect()
            .at(0.0, edge, width, 2.0)
            .fill(Color::BLACK.alpha(0.25)),
    ];
    // The boards run towards the viewer, so their joints fan out.
    nodes.extend((-11..=11i8).map(|joint| {
        let offset = f32::from(joint) * width / 23.0;
        let line = Path::through([
            (width / 2.0 + offset, edge + 1.0),
            (width / 2.0 + offset * 1.09 + 0.5, height),
        ]);
        Node::path(line).border(1.0, Color::BLACK.alpha(0.18))
    }));
    nodes
}

/// The brass picture light above `frame`.
pub fn lamp(view: &View, frame: Rect) -> Node {
    let height = (headroom(view.height) * 0.8).round();
    let lamp = Node::image(Image::art("lamp")).id("lamp").decorative();
    lamp.around(
        frame.center().x,
        frame.y - height * 0.55,
        height * 7.0,
        height,
    )
}
