//! A game's picture, on its card and its set-up screen.

use crate::services::Art;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;

/// A game's cover at 8:5. One that has none gets a colour of its own and a die.
pub(crate) fn cover(plugin: &Plugin, art: &Art) -> Node {
    const TINTS: [(u32, u32); 4] = [
        (0xd9825b, 0x9c3d22),
        (0x5f9ea0, 0x2c5a66),
        (0x9b82c4, 0x54407f),
        (0x86a65c, 0x42622f),
    ];
    let id = &plugin.manifest.id;
    let mut image = plugin.manifest.cover.clone();
    image.iter_mut().for_each(|image| Art::qualify(image, id));
    let cover = match image
        .filter(|image| matches!(image, Image::Svg { .. }) || art.file(image).is_some())
    {
        Some(image) => Node::image(image).fit(Fit::Cover),
        None => {
            let (light, dark) = TINTS[id.bytes().map(usize::from).sum::<usize>() % TINTS.len()];
            let die = Node::icon("dices")
                .text_size(72.0)
                .color(Color::WHITE.alpha(0.9));
            // On a canvas, so that it shrinks with the cover.
            let die = Node::canvas(Rect::new(0.0, 0.0, 288.0, 180.0))
                .child(die.around(144.0, 90.0, 72.0, 72.0));
            Node::stack()
                .fill(Paint::linear(Color::rgb(light), Color::rgb(dark), -25.0))
                .child(die)
        }
    };
    cover.width(Length::Share(1.0)).aspect(1.6).radius(10.0)
}
