//! Scenes drawn on whatever driver there is, and their pixels looked at.

mod flat;
mod pictures;
mod solids;
mod upkeep;

use parlour_import::picture;
use parlour_protocol::prelude::*;
use parlour_render::{
    Gpu, ImageLoader, ImageSource, LoadError, Pixels, Renderer, Room, Screenshot,
};
use parlour_ui::{Frame, Ui};
use std::sync::Arc;

const RED: Color = Color::rgb(0xff0000);
const BLUE: Color = Color::rgb(0x0000ff);
const WHITE: [u8; 3] = [255; 3];

/// Serves SVG text as it is, and makes up raster pictures by name.
struct Pictures;

impl ImageSource for Pictures {
    fn load(&self, image: &Image, room: Room) -> std::result::Result<Pixels, LoadError> {
        let png = |picture: image::GrayImage| {
            let mut bytes = std::io::Cursor::new(Vec::new());
            image::DynamicImage::from(picture)
                .write_to(&mut bytes, image::ImageFormat::Png)
                .unwrap();
            bytes.into_inner()
        };
        let checks = |width, height| {
            png(image::GrayImage::from_fn(width, height, |x, y| {
                [(x + y) as u8 % 2 * 255].into()
            }))
        };
        let bytes = match image {
            Image::Svg { source } => source.clone().into_bytes(),
            Image::Art { name } if name == "checks" || name == "short" => checks(400, 400),
            Image::Art { name } if name == "panorama" => checks(20_000, 4),
            Image::Art { name } if name == "cut" => checks(400, 400)[..60].to_vec(),
            Image::Art { name } if name == "panic" => panic!("a decoder's bug"),
            _ => return Err("there is no such picture".into()),
        };
        let room = picture::Room {
            width: room.size.x,
            height: room.size.y,
            cover: room.cover,
            max_side: Room::MAX_SIDE,
        };
        let mut made = picture::render(&bytes, room)?;
        if *image == Image::art("short") {
            made.rgba.pop();
        }
        Ok(Pixels {
            size: [made.width, made.height].into(),
            rgba: made.rgba,
            opaque: made.opaque,
            largest: made.largest,
        })
    }
}

fn renderer() -> Renderer {
    Renderer::new(
        Gpu::open().unwrap(),
        ImageLoader::new(Arc::new(Pictures), || {}),
    )
}

/// The nodes on white, in a window of 200×200 logical pixels.
fn frame_at(scale: f32, nodes: impl IntoIterator<Item = Node>) -> Frame {
    let mut ui = Ui::new();
    ui.set_viewport(200.0, 200.0, scale);
    ui.set_scene(
        Node::stack().fill(Color::WHITE).children(nodes),
        Duration::ZERO,
    );
    ui.finish_transitions();
    ui.frame(Duration::ZERO)
}

fn shot(nodes: impl IntoIterator<Item = Node>) -> Screenshot {
    renderer().screenshot(&frame_at(1.0, nodes)).unwrap()
}

/// How much of each pixel is covered by something with no green in it.
fn coverage(shot: &Screenshot) -> impl Iterator<Item = f32> {
    shot.rgb
        .chunks(3)
        .map(|pixel| 1.0 - f32::from(pixel[1]) / 255.0)
}

fn partly_covered(shot: &Screenshot) -> usize {
    coverage(shot)
        .filter(|share| (0.15..0.85).contains(share))
        .count()
}

#[track_caller]
fn assert_near(pixel: [u8; 3], expected: [u8; 3]) {
    assert!(
        pixel.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 3),
        "{pixel:?} is not {expected:?}"
    );
}
