//! One picture, large, with the frame of its crop.

use super::declarations::{Control, Uses};
use super::grip::{self, Grip};
use crate::parts;
use crate::wording::in_file;
use parlour_content::PictureFile;
use parlour_content::library::Error;
use parlour_import::picture::Crop;
use parlour_platform::Task;
use parlour_protocol::prelude::*;

/// The canvas is in about logical pixels. This much room round the picture is for the handles.
const MARGIN: f32 = 24.0;
/// How near an edge a press takes hold of it.
const REACH: f32 = 16.0;
const HANDLE: f32 = 14.0;
/// About what the bar and the hints take of the window's height.
const CHROME: f32 = 128.0;

const BACKDROP: Color = Color::rgb(0x1f1c1a);

pub(super) struct Cropper {
    pub file: PictureFile,
    picture: Option<Result<Picture, Error>>,
    loading: Option<Task<Result<Picture, Error>>>,
    /// With the crop as it would be if the pointer let go now.
    drag: Option<(Grip, Crop)>,
}

impl Cropper {
    pub fn new(file: &PictureFile, uses: &Uses) -> Self {
        let store = uses.content.pictures.clone();
        let path = file.path.clone();
        Self {
            file: file.clone(),
            picture: None,
            loading: Some(uses.tasks.spawn(move || store.preview(&path))),
            drag: None,
        }
    }

    pub fn update(&mut self, uses: &Uses) {
        if let Some(picture) = Task::finished(&mut self.loading) {
            self.picture = Some(picture);
            uses.window.redraw();
        }
    }

    /// The picture's width and height on the canvas.
    fn size(&self, uses: &Uses) -> Option<Point> {
        let picture = self.picture.as_ref()?.as_ref().ok()?;
        let across = (uses.window.width() - 2.0 * MARGIN).max(100.0);
        let down = (uses.window.height() - 2.0 * MARGIN - CHROME).max(100.0);
        let width = picture.width as f32;
        let height = picture.height as f32;
        let scale = (across / width).min(down / height);
        Some(Point::new(width * scale, height * scale))
    }

    pub fn cancel_drag(&mut self) {
        self.drag = None;
    }

    /// The crop to save, if the event has settled on one.
    pub fn event(&mut self, event: &Event, crop: Crop, uses: &Uses) -> Option<Crop> {
        let (phase, at) = match event {
            Event::Pointer { phase, at, .. } => (phase, at),
            Event::KeyDown {
                key: Key::Backspace | Key::Delete,
                ..
            } => return Some(Crop::WHOLE),
            Event::KeyDown { key, .. } => {
                return grip::keyed(crop.shares(), *key).map(Crop::nearest);
            }
            _ => return (Control::clicked(event)? == Control::Reset).then_some(Crop::WHOLE),
        };
        let size = self.size(uses)?;
        let at = Point::new(at.x / size.x, at.y / size.y);
        let reach = Point::new(REACH / size.x, REACH / size.y);
        match (phase, &mut self.drag) {
            (Phase::Press, drag) => *drag = Some((Grip::new(crop.shares(), at, reach), crop)),
            (Phase::Drag, Some((grip, dragged))) => *dragged = Crop::nearest(grip.dragged(at)),
            (Phase::Release, drag) => return drag.take().map(|(_, dragged)| dragged),
            _ => {}
        }
        None
    }

    /// The whole screen, with `warnings` under its bar.
    pub fn view(&self, crop: Crop, warnings: Vec<Node>, uses: &Uses) -> Node {
        let crop = self.drag.map_or(crop, |(_, dragged)| dragged);
        let reset = Node::button(Control::Reset, tr!("album-crop-reset")).with_icon("rotate-ccw");
        let done = Node::button(Control::Done, tr!("album-crop-done")).with_icon("check");
        let stage = match (&self.picture, self.size(uses)) {
            (Some(Ok(picture)), Some(size)) => {
                let canvas = canvas(picture, size, crop);
                Node::stack().fill(BACKDROP).child(canvas)
            }
            (Some(Err(error)), _) => parts::empty("image-off", in_file(&self.file.path, error)),
            _ => parts::spinner(),
        };
        let hints = [tr!("album-crop-hint"), tr!("album-crop-keys")];
        let hints = Node::column()
            .padding_xy(16.0, 10.0)
            .gap(2.0)
            .fill(Color::SURFACE)
            .children(hints.map(|hint| parts::caption(hint).centered()));
        let body = Node::column()
            .children(warnings)
            .children([stage.grow(1.0), hints]);
        let actions = [reset.enabled(crop != Crop::WHOLE), done.primary()];
        parts::page(&self.file.title, actions, body)
    }
}

fn canvas(picture: &Picture, size: Point, crop: Crop) -> Node {
    let part = crop.shares();
    let at = Rect::new(
        part.x * size.x,
        part.y * size.y,
        part.w * size.x,
        part.h * size.y,
    );
    let right = at.x + at.w;
    let bottom = at.y + at.h;
    let shade = |[x, y, w, h]: [f32; 4]| Node::rect().at(x, y, w, h).fill(BACKDROP.alpha(0.7));
    let outside = [
        [0.0, 0.0, size.x, at.y],
        [0.0, bottom, size.x, size.y - bottom],
        [0.0, at.y, at.x, at.h],
        [right, at.y, size.x - right, at.h],
    ];
    let outside = outside.into_iter().filter(|[.., w, h]| w.min(*h) > 0.25);
    let thirds = [1.0 / 3.0, 2.0 / 3.0].into_iter().flat_map(|share| {
        let line = || Node::rect().fill(Color::WHITE.alpha(0.35));
        [
            line().at(at.x + at.w * share, at.y, 1.0, at.h),
            line().at(at.x, at.y + at.h * share, at.w, 1.0),
        ]
    });
    let places = (0..9u8).filter(|&place| place != 4);
    let handles = places.map(|place| {
        let x = at.x + at.w * f32::from(place % 3) / 2.0;
        let y = at.y + at.h * f32::from(place / 3) / 2.0;
        let handle = Node::circle(x, y, HANDLE / 2.0).fill(Color::WHITE);
        handle.border(1.5, BACKDROP)
    });
    let [left, top, width, height] = crop.percent().map(f64::round);
    let value = tr!(
        "album-crop-value",
        left = left as i64,
        top = top as i64,
        width = width as i64,
        height = height as i64
    );
    let frame = Node::rect()
        .at(at.x, at.y, at.w, at.h)
        .border(2.0, Color::WHITE)
        .id("host-crop")
        .role(Role::Status)
        .label(tr!("album-crop-frame"))
        .value(value)
        .motion(Motion::over(0));
    let view = Rect::new(
        -MARGIN,
        -MARGIN,
        size.x + 2.0 * MARGIN,
        size.y + 2.0 * MARGIN,
    );
    Node::canvas(view)
        .id(Control::Canvas)
        .tracks_pointer()
        .motion(Motion::over(0))
        .child(
            Node::image(picture)
                .at(0.0, 0.0, size.x, size.y)
                .decorative(),
        )
        .children(outside.map(shade))
        .children(thirds)
        .child(frame)
        .children(handles)
}
