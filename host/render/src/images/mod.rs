//! Pictures as textures, each made at the size that it has on screen, within a memory budget.

mod cache;
mod decode;
mod worker;

use crate::Gpu;
use crate::flat::Pipelines;
use decode::Pixels;
use glam::{UVec2, Vec2};
use parlour_protocol::Image;
use parlour_ui::{Draw, Frame, ImageDraw};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use worker::Worker;

/// Textures that are off screen are dropped, oldest first, while all take more than this.
const BUDGET: usize = 32 << 20;
/// No more is loaded for a frame whose own pictures take this much.
const FRAME_LIMIT: usize = 512 << 20;
/// How many textures are kept off screen at most, however small.
const MAX_TEXTURES: usize = 1024;
/// How many failures are remembered: more than a scene has nodes, so none is retried in a loop.
const MAX_FAILURES: usize = 1 << 16;

/// Finds the pictures that scenes name. It is called on the loading thread.
pub trait ImageSource: Send + Sync {
    /// Where the picture is, or `None` if there is no such picture.
    fn locate(&self, image: &Image) -> Option<ImageData>;

    /// A folder of the renderer's own, where it keeps pictures at the sizes that it has drawn them.
    fn cache(&self) -> Option<&Path> {
        None
    }
}

/// A picture's bytes, or where they are.
#[derive(Clone, Debug)]
pub enum ImageData {
    /// An SVG, PNG, JPEG, GIF, WebP, BMP or TIFF file, told apart by content.
    File(PathBuf),
    /// The content of such a file.
    Bytes(Vec<u8>),
    /// SVG text.
    Svg(String),
}

/// A picture that is drawn as a placeholder.
#[derive(Clone, Debug, PartialEq)]
pub struct ImageFailure {
    /// The picture.
    pub image: Image,
    /// Why it cannot be shown.
    pub cause: String,
}

/// Whether a frame waits for its pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Patience {
    Wait,
    Later,
}

/// The room that a whole picture needs so that the part of it on screen is sharp.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Room {
    size: Vec2,
    cover: bool,
}

impl Room {
    fn of(image: &ImageDraw) -> Self {
        let size = (image.resting_size / image.crop.size()).round();
        Self {
            size: size.max(Vec2::ONE).min(Vec2::splat(1e6)),
            cover: image.cover,
        }
    }

    /// By how much a picture of this size must be scaled.
    fn scale(self, size: Vec2) -> f32 {
        let scales = self.size / size;
        if self.cover {
            scales.max_element()
        } else {
            scales.min_element()
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Request {
    image: Image,
    room: Room,
    max_side: u32,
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
    source: Arc<dyn ImageSource>,
    worker: Worker,
    failures: Vec<ImageFailure>,
    /// Counts frames.
    clock: u64,
    changed: bool,
}

impl Images {
    pub fn new(source: Arc<dyn ImageSource>, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let worker = Worker::new(source.clone(), wake);
        Self {
            entries: HashMap::new(),
            source,
            worker,
            failures: Vec::new(),
            clock: 0,
            changed: false,
        }
    }

    pub fn take_failures(&mut self) -> Vec<ImageFailure> {
        std::mem::take(&mut self.failures)
    }

    pub fn forget(&mut self) {
        self.entries.clear();
        self.worker.forget();
        self.changed = true;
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

    /// Takes in what has loaded and asks for what `frame` lacks. True if any picture has changed.
    pub fn provide(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        frame: &Frame,
        patience: Patience,
    ) -> bool {
        self.clock += 1;
        for (request, outcome) in self.worker.take_finished() {
            self.store(gpu, pipelines, request, outcome);
        }
        let max_side = gpu.max_side().min(4096);
        let mut wanted: Vec<Request> = Vec::new();
        let mut held = None;
        for item in &frame.items {
            let Draw::Image(image) = &item.draw else {
                continue;
            };
            let room = Room::of(image);
            if self.touch(&image.source, room) {
                continue;
            }
            let held = held.get_or_insert_with(|| self.bytes());
            let request = Request {
                image: image.source.clone(),
                room,
                max_side,
            };
            if *held > FRAME_LIMIT || wanted.contains(&request) {
                continue;
            }
            if patience == Patience::Wait {
                let outcome = decode::load(self.source.as_ref(), &request);
                *held += outcome.as_ref().map_or(0, |pixels| pixels.rgba.len());
                self.store(gpu, pipelines, request, outcome);
            } else if wanted.len() < 64 {
                wanted.push(request);
            }
        }
        self.worker.want(wanted);
        if self.changed {
            self.evict();
        }
        std::mem::take(&mut self.changed)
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
        outcome: Result<Pixels, String>,
    ) {
        self.changed = true;
        let entry = self.entries.entry(request.image.clone()).or_default();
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
