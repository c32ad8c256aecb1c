//! Draws every widget and kind of drawing, light and dark, and times them.
//!
//! `cargo run -p parlour-render --example gallery -- DIR [SCALE]` writes the pictures into DIR;
//! with `--time` instead it prints what a frame of each costs.

mod scenes;

use parlour_import::picture;
use parlour_protocol::prelude::*;
use parlour_render::{Gpu, ImageLoader, ImageSource, LoadError, Pixels, Renderer, Room};
use parlour_ui::{Input, Modifiers, Ui};
use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;
use std::time::Instant;

type Outcome = std::result::Result<(), Box<dyn std::error::Error>>;

/// A scene at a step of its animation.
type Page = fn(u32) -> Node;

const PAGES: [(&str, Page); 5] = [
    ("widgets", scenes::widgets),
    ("dialog", scenes::dialog),
    ("board", scenes::board),
    ("solids", scenes::solids),
    ("thousand", scenes::thousand),
];

struct Content;

impl ImageSource for Content {
    fn load(&self, image: &Image, room: Room) -> std::result::Result<Pixels, LoadError> {
        let Image::Art { name } = image else {
            return Err("the gallery shows only art".into());
        };
        let file =
            FilePath::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../content/{name}.svg"));
        let room = picture::Room {
            width: room.size.x,
            height: room.size.y,
            cover: room.cover,
            max_side: Room::MAX_SIDE,
        };
        let made = picture::render(&std::fs::read(file)?, room)?;
        Ok(Pixels {
            size: [made.width, made.height].into(),
            rgba: made.rgba,
            opaque: made.opaque,
            largest: made.largest,
        })
    }
}

fn main() -> Outcome {
    let mut arguments = std::env::args().skip(1);
    let target = arguments.next().ok_or("give a folder, or --time")?;
    let scale = arguments.next().map_or(Ok(1.0), |scale| scale.parse())?;
    let mut renderer = Renderer::new(Gpu::open()?, ImageLoader::new(Arc::new(Content), || {}));
    if target == "--time" {
        time(&mut renderer, scale)
    } else {
        draw(&mut renderer, target.into(), scale)
    }
}

fn draw(renderer: &mut Renderer, folder: PathBuf, scale: f32) -> Outcome {
    std::fs::create_dir_all(&folder)?;
    for (name, page) in PAGES {
        for (dark, theme) in [(false, "light"), (true, "dark")] {
            let mut ui = Ui::new();
            ui.set_viewport(1280.0, 800.0, scale);
            ui.set_dark(dark);
            ui.set_scene(page(0), Duration::ZERO);
            if let Some(point) = ui.reach("hovered") {
                ui.input(Input::PointerMove(point), Duration::ZERO);
            }
            ui.input(
                Input::KeyDown {
                    key: Key::Tab,
                    modifiers: Modifiers::default(),
                    repeat: false,
                },
                Duration::ZERO,
            );
            let frame = ui.frame(Duration::from_millis(900));
            renderer
                .screenshot(&frame)?
                .save(&folder.join(format!("{name}-{theme}.png")))?;
        }
    }
    Ok(())
}

/// Every frame is drawn whole, with a new scene, which is the worst that a game can ask for.
fn time(renderer: &mut Renderer, scale: f32) -> Outcome {
    println!(
        "{}, median ms of 40 frames\nscene      layout  submit  driver",
        renderer.gpu().name()
    );
    for (name, page) in PAGES {
        let mut ui = Ui::new();
        ui.set_viewport(1280.0, 800.0, scale);
        let mut times: [Vec<Duration>; 3] = Default::default();
        for step in 0..40 {
            let scene = page(step);
            let now = Duration::from_millis(50) * step;
            let start = Instant::now();
            ui.set_scene(scene, now);
            let mut frame = ui.frame(now);
            frame.backdrop.0[0] += (step % 2) as f32 / 255.0;
            let laid_out = Instant::now();
            let mut submitted = start;
            renderer.rehearse(&frame, || submitted = Instant::now())?;
            for (list, time) in
                times
                    .iter_mut()
                    .zip([laid_out - start, submitted - laid_out, submitted.elapsed()])
            {
                list.push(time);
            }
        }
        let [layout, submit, driver] = times.map(|mut list| {
            list.sort();
            list[list.len() / 2].as_secs_f64() * 1000.0
        });
        println!("{name:<9}{layout:>8.2}{submit:>8.2}{driver:>8.2}");
    }
    Ok(())
}
