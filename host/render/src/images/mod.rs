//! Pictures as textures, each made at the size that it has on screen, within a memory budget.

mod loader;
mod source;

pub use loader::ImageLoader;
pub use source::{ImageSource, LoadError, Pixels, Room};

use crate::flat::Pipelines;
use crate::{Gpu, damage};
use glam::{UVec2, Vec2};
use loader::MAX_WANTED;
use parlour_protocol::Image;
use parlour_ui::{Bounds, Draw, Frame, ImageDraw};
use source::Request;
use std::collections::HashMap;

/// Textures that are off screen are dropped, oldest first, while all take more than this.
const BUDGET: usize = 32 << 20;
/// No more is loaded for a frame whose own pictures take this much.
const FRAME_LIMIT: usize = 512 << 20;
/// How many textures are kept off screen at most, however small.
const MAX_TEXTURES: usize = 1024;
/// How many failures are remembered: more than a scene has nodes, so none is retried in a loop.
const MAX_FAILURES: usize = 1 << 16;

/// A picture that is drawn as a placeholder.
#[derive(Debug)]
pub struct ImageFailure {
    /// The picture.
    pub image: Image,
    /// Why it cannot be shown.
    pub cause: LoadError,
}

/// Whether a frame waits for its pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Patience {
    Wait,
    Later,
}

pub(crate) struct Texture {
    pub binding: wgpu::BindGroup,
    pub size: Vec2,
    pub opaque: bool,
    /// Whether no larger one can be made.
    largest: bool,
    made_for: Room,
    last_used: u64,
}

impl Texture {
    fn bytes(&self) -> usize {
        self.size.element_product() as usize * 4
    }

    /// Whether it is near enough in size. Small pictures show resampling most, and cost least.
    fn suits(&self, room: Room) -> bool {
        let least = if self.size.max_element() < 200.0 {
            0.96
        } else {
            0.8
        };
        let scale = room.scale(self.size);
        room == self.made_for || scale >= least && (scale <= 1.02 || self.largest)
    }
}

pub(crate) enum Lookup<'a> {
    Ready(&'a Texture),
    Loading,
    Failed,
}

#[derive(Default)]
struct Entry {
    sizes: Vec<Texture>,
    failed: bool,
    /// The frame in which either last changed.
    changed: u64,
}

impl Entry {
    /// The index of the texture that comes nearest, a suitable one if there is any.
    fn best(&self, room: Room) -> Option<usize> {
        let misfit = |i: &usize| {
            let texture = &self.sizes[*i];
            room.scale(texture.size).ln().abs() + if texture.suits(room) { 0.0 } else { 100.0 }
        };
        (0..self.sizes.len()).min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
    }
}

pub(crate) struct Images {
    entries: HashMap<Image, Entry>,
    loader: ImageLoader,
    failures: Vec<ImageFailure>,
    /// Counts frames.
    clock: u64,
    /// Whether a picture has come, or all have been forgotten, since the last frame.
    grown: bool,
    forgotten: bool,
}

impl Images {
    pub fn new(loader: ImageLoader) -> Self {
        Self {
            entries: HashMap::new(),
            loader,
            failures: Vec::new(),
            clock: 0,
            grown: false,
            forgotten: false,
        }
    }

    pub fn take_failures(&mut self) -> Vec<ImageFailure> {
        std::mem::take(&mut self.failures)
    }

    pub fn forget(&mut self) {
        // A kept picture is named by its hash, so it cannot have changed, and would only flicker.
        let is_kept = |image: &Image| matches!(image, Image::Picture { .. });
        self.entries
            .retain(|image, entry| is_kept(image) && !entry.failed);
        self.loader.forget();
        self.forgotten = true;
    }

    pub fn bytes(&self) -> usize {
        self.textures().map(Texture::bytes).sum()
    }

    fn textures(&self) -> impl Iterator<Item = &Texture> {
        self.entries.values().flat_map(|entry| &entry.sizes)
    }

    pub fn lookup(&self, image: &ImageDraw) -> Lookup<'_> {
        let Some(entry) = self.entries.get(&image.source) else {
            return Lookup::Loading;
        };
        match entry.best(Room::of(image)) {
            Some(index) => Lookup::Ready(&entry.sizes[index]),
            None if entry.failed => Lookup::Failed,
            None => Lookup::Loading,
        }
    }

    /// Takes in what has loaded and asks for what `frame` lacks. Gives the parts of the frame
    /// whose pictures have changed.
    pub fn provide(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        frame: &Frame,
        patience: Patience,
    ) -> Vec<Bounds> {
        self.clock += 1;
        for (request, outcome) in self.loader.take_finished() {
            self.store(gpu, pipelines, request, outcome);
        }
        let mut wanted: Vec<Request> = Vec::new();
        let mut held = None;
        for item in &frame.items {
            let Draw::Image(image) = &item.draw else {
                continue;
            };
            if self.touch(&image.source, Room::of(image)) {
                continue;
            }
            let held = held.get_or_insert_with(|| self.bytes());
            let request = Request::of(image);
            if *held > FRAME_LIMIT || wanted.contains(&request) {
                continue;
            }
            if patience == Patience::Wait {
                let outcome = self.loader.load_now(&request);
                *held += outcome.as_ref().map_or(0, |pixels| pixels.rgba.len());
                self.store(gpu, pipelines, request, outcome);
            } else if wanted.len() < MAX_WANTED {
                wanted.push(request);
            }
        }
        self.loader.want(wanted);
        let mut changed = Vec::new();
        if std::mem::take(&mut self.grown) {
            self.evict();
            let items = frame.items.iter().filter(|item| self.is_new(&item.draw));
            changed.extend(items.map(|item| item.extent()));
        }
        if std::mem::take(&mut self.forgotten) {
            changed.push(damage::everything(frame));
        }
        changed
    }

    fn is_new(&self, draw: &Draw) -> bool {
        let Draw::Image(image) = draw else {
            return false;
        };
        let entry = self.entries.get(&image.source);
        entry.is_some_and(|entry| entry.changed == self.clock)
    }

    /// Marks the picture as in use. False if it should be loaded for this room.
    fn touch(&mut self, image: &Image, room: Room) -> bool {
        let Some(entry) = self.entries.get_mut(image) else {
            return false;
        };
        let Some(index) = entry.best(room) else {
            return entry.failed;
        };
        entry.sizes[index].last_used = self.clock;
        entry.failed || entry.sizes[index].suits(room)
    }

    fn store(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        request: Request,
        outcome: Result<Pixels, LoadError>,
    ) {
        self.grown = true;
        let entry = self.entries.entry(request.image.clone()).or_default();
        entry.changed = self.clock;
        match outcome {
            Ok(pixels) => entry.sizes.push(Texture {
                binding: pipelines.bind(gpu, &upload(gpu, pixels.size, &pixels.rgba)),
                size: pixels.size.as_vec2(),
                opaque: pixels.opaque,
                largest: pixels.largest,
                made_for: request.room,
                last_used: self.clock,
            }),
            Err(_) if entry.failed => {}
            Err(cause) => {
                entry.failed = true;
                if self.failures.len() < MAX_FAILURES {
                    self.failures.push(ImageFailure {
                        image: request.image,
                        cause,
                    });
                }
            }
        }
    }

    fn evict(&mut self) {
        let mut ages: Vec<(u64, usize)> = self
            .textures()
            .map(|texture| (texture.last_used, texture.bytes()))
            .collect();
        ages.sort_unstable_by(|a, b| b.cmp(a));
        let mut total = 0;
        let over = ages.iter().enumerate().find(|(count, (_, bytes))| {
            total += bytes;
            total > BUDGET || *count > MAX_TEXTURES
        });
        let oldest_kept = over.map_or(0, |(_, (last_used, _))| (last_used + 1).min(self.clock));
        let keep_failures = self.entries.len() <= MAX_FAILURES;
        self.entries.retain(|_, entry| {
            entry
                .sizes
                .retain(|texture| texture.last_used >= oldest_kept);
            !entry.sizes.is_empty() || entry.failed && keep_failures
        });
    }
}

fn upload(gpu: &Gpu, size: UVec2, rgba: &[u8]) -> wgpu::Texture {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let texture = gpu.texture(size, wgpu::TextureFormat::Rgba8Unorm, usage);
    let layout = wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(size.x * 4),
        rows_per_image: None,
    };
    gpu.queue
        .write_texture(texture.as_image_copy(), rgba, layout, texture.size());
    texture
}
