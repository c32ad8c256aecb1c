//! Text through glyphon: one of its renderers for each layer of text, over one atlas.

use crate::Gpu;
use crate::gpu::FORMAT;
use glyphon::{
    Buffer, Cache, ColorMode, ContentType, CustomGlyph, FontSystem, Metrics, RasterizedCustomGlyph,
    Resolution, SwashCache, TextArea, TextAtlas, TextBounds, TextRenderer, Viewport,
};
use parlour_ui::{Bounds, Draw, Frame, Item};
use std::collections::HashSet;

/// glyphon's atlas grows when it is fragmented and never shrinks, so it is replaced once about
/// this many pixels have been drawn into it.
const ATLAS_PIXELS: usize = 24 << 20;

pub(crate) struct Glyphs {
    cache: Cache,
    viewport: Viewport,
    atlas: TextAtlas,
    rasteriser: SwashCache,
    layers: Vec<TextRenderer>,
    /// The type sizes that the atlas has seen, by their bits, and what they may have cost it.
    sizes: HashSet<u32>,
    pixels: usize,
}

impl Glyphs {
    pub fn new(gpu: &Gpu) -> Self {
        let cache = Cache::new(&gpu.device);
        Self {
            viewport: Viewport::new(&gpu.device, &cache),
            atlas: new_atlas(gpu, &cache),
            rasteriser: SwashCache::new(),
            layers: Vec::new(),
            sizes: HashSet::new(),
            pixels: 0,
            cache,
        }
    }

    pub fn pixels(&self) -> usize {
        self.pixels
    }

    /// Rasterises and uploads the text items of each layer.
    pub fn prepare<'a>(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        layers: impl Iterator<Item = &'a [&'a Item]>,
    ) {
        if self.pixels > ATLAS_PIXELS {
            self.atlas = new_atlas(gpu, &self.cache);
            self.sizes.clear();
            self.pixels = 0;
        }
        self.atlas.trim();
        self.viewport.update(
            &gpu.queue,
            Resolution {
                width: frame.size.x,
                height: frame.size.y,
            },
        );
        let mut fonts = frame.fonts.lock();
        let mut used = 0;
        for items in layers {
            if used == self.layers.len() {
                self.layers.push(TextRenderer::new(
                    &mut self.atlas,
                    &gpu.device,
                    Default::default(),
                    None,
                ));
            }
            let areas = items.iter().filter_map(|item| area(item)).inspect(|area| {
                let size = area.buffer.metrics().font_size * area.scale;
                if self.sizes.insert(size.to_bits()) {
                    // A size is reckoned as a few dozen glyphs.
                    self.pixels += (size * size) as usize * 32;
                }
            });
            let layer = &mut self.layers[used];
            let atlas = &mut self.atlas;
            let rasteriser = &mut self.rasteriser;
            if layer
                .prepare(
                    &gpu.device,
                    &gpu.queue,
                    &mut fonts,
                    atlas,
                    &self.viewport,
                    areas,
                    rasteriser,
                )
                .is_err()
            {
                // More glyphs than any atlas holds: this layer goes without, and the atlas is renewed.
                *layer = TextRenderer::new(atlas, &gpu.device, Default::default(), None);
                self.pixels = ATLAS_PIXELS + 1;
            }
            used += 1;
        }
        self.layers.truncate(used.max(16));
    }

    /// Makes the first layer a single dot, which needs no font: something to warm the driver with.
    pub fn prepare_dot(&mut self, gpu: &Gpu) {
        let resolution = Resolution {
            width: 1,
            height: 1,
        };
        self.viewport.update(&gpu.queue, resolution);
        let dot = CustomGlyph {
            width: 1.0,
            height: 1.0,
            ..CustomGlyph::default()
        };
        let area = TextArea {
            buffer: &Buffer::new_empty(Metrics::new(1.0, 1.0)),
            left: 0.0,
            top: 0.0,
            scale: 1.0,
            bounds: TextBounds::default(),
            default_color: glyphon::Color(0),
            custom_glyphs: &[dot],
        };
        let pixel = RasterizedCustomGlyph {
            data: vec![0],
            content_type: ContentType::Mask,
        };
        let mut layer = TextRenderer::new(&mut self.atlas, &gpu.device, Default::default(), None);
        // It fails only when the atlas is full.
        let _ = layer.prepare_with_custom(
            &gpu.device,
            &gpu.queue,
            &mut FontSystem::new_with_locale_and_db("en".into(), Default::default()),
            &mut self.atlas,
            &self.viewport,
            [area],
            &mut self.rasteriser,
            |_| Some(pixel.clone()),
        );
        self.layers = vec![layer];
    }

    pub fn draw(&self, layer: usize, pass: &mut wgpu::RenderPass) {
        // Its errors are for a `prepare` that is out of date, and ours was for this frame.
        let _ = self.layers[layer].render(&self.atlas, &self.viewport, pass);
    }
}

fn new_atlas(gpu: &Gpu, cache: &Cache) -> TextAtlas {
    TextAtlas::with_color_mode(&gpu.device, &gpu.queue, cache, FORMAT, ColorMode::Web)
}

fn area(item: &Item) -> Option<TextArea<'_>> {
    let Draw::Text(text) = &item.draw else {
        return None;
    };
    let Bounds { min, max } = item.extent();
    let [r, g, b, a] = text.color.to_bytes();
    Some(TextArea {
        buffer: &text.buffer,
        left: text.bounds.min.x,
        top: text.bounds.min.y,
        scale: text.scale,
        bounds: TextBounds {
            left: min.x as i32,
            top: min.y as i32,
            right: max.x as i32,
            bottom: max.y as i32,
        },
        default_color: glyphon::Color::rgba(r, g, b, a),
        custom_glyphs: &[],
    })
}
