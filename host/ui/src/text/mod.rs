//! Shaping, wrapping and fitting text. Each string is shaped once, at one size, and measured in
//! ems, so that a change of size or scale costs nothing.

mod fonts;

pub use fonts::Fonts;
pub(crate) use fonts::{Face, Hinting};

use crate::keyed::{Keyed, digest};
use cosmic_text::{Align, Buffer, Ellipsize, EllipsizeHeightLimit, FontSystem, Metrics, Wrap};
use fonts::Shaper;
use glam::{Vec2, vec2};

use std::sync::Arc;

/// The size at which all text is shaped.
pub(crate) const EM: f32 = 32.0;
/// The height of a line in ems, as a rule and with wide spacing.
const LINE: f32 = 1.35;
const WIDE_LINE: f32 = 1.65;
/// Larger glyphs than this, in pixels, would crowd everything else out of the atlas.
const LARGEST: f32 = 512.0;
/// A node shows no more bytes of text than this.
const MAX_TEXT: usize = 32 << 10;
/// Text is weighed by its bytes and this much for each string.
const OVERHEAD: usize = 16;
/// A scene shapes no more than this weight; further text is left blank.
const SCENE_WEIGHT: usize = 384 << 10;
/// Text that is no longer shown is dropped once it weighs more than this.
const SPARE_WEIGHT: usize = 12 << 10;
/// Rounding must not make a line wrap that was measured to fit.
const SLACK: f32 = 0.02;

/// Names a shaped string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TextKey(u64);

/// The room that text has, and how it may adapt.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Room {
    pub size: Vec2,
    /// The type size wanted, and the least to shrink to.
    pub em: f32,
    pub least_em: f32,
    pub single_line: bool,
    /// 0 for the left, 0.5 for the middle, 1 for the right.
    pub align: f32,
}

/// Text that is ready to draw.
#[derive(Clone)]
pub(crate) struct Block {
    pub buffer: Arc<Buffer>,
    /// The type size.
    pub em: f32,
    /// Width and height in ems.
    pub extent: Vec2,
}

struct Paragraph {
    /// Unwrapped.
    plain: Arc<Buffer>,
    natural: Vec2,
    /// The same text, wrapped at whatever width was last asked about.
    scratch: Option<Buffer>,
    longest_word: Option<f32>,
    /// Extents at the widths last asked about.
    wrapped: Vec<(f32, Vec2)>,
    fitted: Vec<(Room, Block)>,
    weight: usize,
    scene: u64,
}

pub(crate) struct Typesetter {
    shaper: Shaper,
    paragraphs: Keyed<TextKey, Paragraph>,
    /// Counts scenes.
    scene: u64,
    scene_weight: usize,
    weight: usize,
}

impl Typesetter {
    pub fn new() -> Self {
        Self {
            shaper: Shaper::new(),
            paragraphs: Keyed::default(),
            scene: 0,
            scene_weight: 0,
            weight: 0,
        }
    }

    pub fn fonts(&self) -> Fonts {
        self.shaper.fonts.clone()
    }

    /// Chooses wide spacing. True if that is a change, after which all text must be shaped again.
    pub fn set_wide(&mut self, is_wide: bool) -> bool {
        std::mem::replace(&mut self.shaper.is_wide, is_wide) != is_wide
    }

    /// The height of a line, in ems.
    pub fn line(&self) -> f32 {
        if self.shaper.is_wide { WIDE_LINE } else { LINE }
    }

    fn metrics(&self, face: Face) -> Metrics {
        Metrics::relative(
            EM,
            if face == Face::Icons {
                1.0
            } else {
                self.line()
            },
        )
    }

    /// Starts a new scene; keys from earlier ones may stop working.
    pub fn begin_scene(&mut self) {
        if self.weight > self.scene_weight + SPARE_WEIGHT {
            self.paragraphs
                .retain(|_, paragraph| paragraph.scene == self.scene);
            self.weight = self.scene_weight;
        }
        self.scene += 1;
        self.scene_weight = 0;
    }

    pub fn shape(&mut self, text: &str, face: Face, hinting: Hinting) -> Option<TextKey> {
        let text = &text[..text.floor_char_boundary(MAX_TEXT)];
        if text.is_empty() || self.scene_weight > SCENE_WEIGHT {
            return None;
        }
        let key = TextKey(digest((text, face, hinting, self.shaper.is_wide)));
        let metrics = self.metrics(face);
        let paragraph = self.paragraphs.entry(key).or_insert_with(|| {
            let plain = self.shaper.shape(&printable(text), face, hinting, metrics);
            let natural = extent(&plain);
            let weight = text.len() + OVERHEAD;
            self.weight += weight;
            Paragraph {
                plain: Arc::new(plain),
                natural,
                scratch: None,
                longest_word: None,
                wrapped: Default::default(),
                fitted: Default::default(),
                weight,
                scene: 0,
            }
        });
        if paragraph.scene != self.scene {
            paragraph.scene = self.scene;
            self.scene_weight += paragraph.weight;
        }
        Some(key)
    }

    /// A paragraph that is not remembered, such as one in a field, wrapped at `width` ems if given.
    pub fn paragraph(&mut self, text: &str, face: Face, width: Option<f32>) -> Block {
        let mut buffer = self
            .shaper
            .shape(text, face, Hinting::On, self.metrics(face));
        if let Some(width) = width {
            buffer.set_wrap(Wrap::WordOrGlyph);
            buffer.set_size(Some(width * EM), None);
            buffer.shape_until_scroll(&mut self.shaper.fonts.lock(), false);
        }
        Block {
            extent: extent(&buffer).max(vec2(width.unwrap_or(0.0), 0.0)),
            buffer: Arc::new(buffer),
            em: 1.0,
        }
    }

    /// The text unwrapped.
    pub fn natural(&self, key: TextKey, em: f32) -> Option<Block> {
        let paragraph = self.paragraphs.get(&key)?;
        Some(Block {
            buffer: paragraph.plain.clone(),
            em,
            extent: paragraph.natural,
        })
    }

    /// The extent, in ems, of the text wrapped at `width` ems.
    pub fn measure(&mut self, key: TextKey, width: f32) -> Vec2 {
        self.paragraphs
            .get_mut(&key)
            .map_or(Vec2::ZERO, |paragraph| {
                paragraph.measure(&self.shaper.fonts, width)
            })
    }

    /// The width, in ems, below which a word would have to be broken.
    pub fn longest_word(&mut self, key: TextKey) -> f32 {
        self.paragraphs
            .get_mut(&key)
            .map_or(0.0, |paragraph| paragraph.longest_word(&self.shaper.fonts))
    }

    /// The text wrapped, shrunk and, as a last resort, cut short, to fit the room.
    pub fn fit(&mut self, key: TextKey, room: Room) -> Option<Block> {
        let paragraph = self
            .paragraphs
            .get_mut(&key)
            .filter(|_| room.em > 0.0 && room.size.min_element() > 0.0)?;
        if let Some((_, block)) = paragraph.fitted.iter().find(|(known, _)| *known == room) {
            return Some(block.clone());
        }
        let block = paragraph.fit(&self.shaper.fonts, room);
        remember(&mut paragraph.fitted, (room, block.clone()), 4);
        Some(block)
    }
}

/// The size in pixels at which text is drawn. Sizes come in steps, so that zooming and resizing reuse glyphs.
pub(crate) fn stepped(em: f32) -> f32 {
    let em = em.min(LARGEST);
    let step = match em {
        ..32.0 => 0.25,
        ..96.0 => 1.0,
        _ => 4.0,
    };
    (em / step + 0.01).floor() * step
}

impl Paragraph {
    fn arrange(&mut self, system: &mut FontSystem, wrap: Wrap, width: f32) -> Vec2 {
        let scratch = self
            .scratch
            .get_or_insert_with(|| Buffer::clone(&self.plain));
        scratch.set_wrap(wrap);
        scratch.set_size(Some((width + SLACK) * EM), None);
        scratch.shape_until_scroll(system, false);
        extent(scratch)
    }

    fn measure(&mut self, fonts: &Fonts, width: f32) -> Vec2 {
        if width + SLACK >= self.natural.x {
            return self.natural;
        }
        if let Some((_, extent)) = self.wrapped.iter().find(|(known, _)| *known == width) {
            return *extent;
        }
        let extent = self.arrange(&mut fonts.lock(), Wrap::WordOrGlyph, width);
        remember(&mut self.wrapped, (width, extent), 12);
        extent
    }

    fn longest_word(&mut self, fonts: &Fonts) -> f32 {
        let unbroken =
            self.plain.lines.iter().all(|line| {
                line.text().chars().all(char::is_alphanumeric) && line.text().is_ascii()
            });
        let width = match self.longest_word {
            Some(width) => width,
            None if unbroken => self.natural.x,
            None => self.arrange(&mut fonts.lock(), Wrap::Word, 0.0).x,
        };
        *self.longest_word.insert(width)
    }

    fn fit(&mut self, fonts: &Fonts, room: Room) -> Block {
        // The room above the first line and below the last may be given up.
        let line = self.plain.metrics().line_height / EM;
        let leading = line - 1.0;
        let least = room.least_em.min(room.em).min(room.size.y);
        let unbreakable = if room.single_line || self.natural.x * room.em <= room.size.x {
            self.natural.x
        } else {
            self.longest_word(fonts)
        };
        let mut em = room
            .em
            .min(room.size.y)
            .min(room.size.x / (unbreakable - SLACK / 2.0).max(0.01))
            .max(least);
        let (width, extent, fits) = loop {
            let width = room.size.x / em;
            let extent = if room.single_line {
                self.natural
            } else {
                self.measure(fonts, width)
            };
            let fits =
                extent.x <= width + 2.0 * SLACK && (extent.y - leading - SLACK) * em <= room.size.y;
            if fits || em <= least || em < room.em * 1e-3 {
                break (width, extent, fits);
            }
            em = (em * 0.93).max(least);
        };
        if fits && extent == self.natural && (room.align == 0.0 || self.plain.lines.len() == 1) {
            return Block {
                buffer: self.plain.clone(),
                em,
                extent,
            };
        }

        let mut buffer = Buffer::clone(&self.plain);
        let align = [Align::Left, Align::Center, Align::Right][(room.align * 2.0) as usize];
        for paragraph in &mut buffer.lines {
            paragraph.set_align(Some(align));
        }
        buffer.set_size(Some((width + SLACK) * EM), None);
        if !fits {
            let lines = if room.single_line {
                1
            } else {
                ((room.size.y / em + leading) / line).max(1.0) as usize
            };
            buffer.lines.truncate(lines);
            buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(lines)));
            buffer.set_size(Some(width * EM), Some((lines as f32 * line - 0.3) * EM));
        }
        buffer.shape_until_scroll(&mut fonts.lock(), false);
        Block {
            em,
            extent: vec2(width, self::extent(&buffer).y),
            buffer: Arc::new(buffer),
        }
    }
}

fn extent(buffer: &Buffer) -> Vec2 {
    buffer.layout_runs().fold(Vec2::ZERO, |most, run| {
        most.max(vec2(run.line_w, run.line_top + run.line_height))
    }) / EM
}

fn remember<T>(recent: &mut Vec<T>, item: T, most: usize) {
    recent.truncate(most - 1);
    recent.insert(0, item);
}

/// Without control characters, which have no glyph, and with every kind of line end as `\n`.
fn printable(text: &str) -> String {
    let visible = text.chars().filter_map(|c| match c {
        '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(c),
        _ => Some(c).filter(|c| !c.is_control()),
    });
    visible.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room(width: f32, height: f32) -> Room {
        Room {
            size: vec2(width, height),
            em: 20.0,
            least_em: 10.0,
            single_line: false,
            align: 0.0,
        }
    }

    fn fitted(text: &str, face: Face, room: Room) -> Block {
        let mut setter = Typesetter::new();
        let key = setter.shape(text, face, Hinting::On).unwrap();
        setter.fit(key, room).unwrap()
    }

    /// DejaVu Sans Mono advances 1233 units of 2048.
    const MONO: f32 = 1233.0 / 2048.0;

    #[test]
    fn text_wraps_between_words_before_it_shrinks() {
        let block = fitted("aaaa bbbb cccc", Face::Mono, room(9.5 * MONO * 20.0, 100.0));
        assert_eq!((block.em, block.buffer.layout_runs().count()), (20.0, 2));
    }

    #[test]
    fn a_word_shrinks_rather_than_breaks() {
        let block = fitted("abcdefghij", Face::Mono, room(10.0 * MONO * 15.0, 100.0));
        assert_eq!(block.buffer.layout_runs().count(), 1);
        assert!((block.em - 15.0).abs() < 0.1, "{}", block.em);
    }

    #[test]
    fn a_line_that_cannot_shrink_further_is_cut_short() {
        let block = fitted(
            &"word ".repeat(40),
            Face::Mono,
            Room {
                single_line: true,
                ..room(120.0, 100.0)
            },
        );
        let runs: Vec<_> = block.buffer.layout_runs().collect();
        assert_eq!((block.em, runs.len()), (10.0, 1));
        assert!(runs[0].line_w / EM * block.em <= 120.5);
    }

    #[test]
    fn the_bundled_typeface_covers_all_four_languages_in_every_weight() {
        for face in [Face::Regular, Face::Medium, Face::Bold] {
            let mut setter = Typesetter::new();
            let block = setter.paragraph("Zażółć ľúbostný ЃѓЌќЅѕЏџ", face, None);
            let fonts = setter.fonts();
            for glyph in block.buffer.layout_runs().flat_map(|run| run.glyphs) {
                assert_ne!(glyph.glyph_id, 0);
                assert_eq!(
                    fonts.lock().db().face(glyph.font_id).unwrap().families[0].0,
                    "Inter Variable"
                );
            }
        }
    }

    #[test]
    fn text_that_is_no_longer_shown_is_forgotten() {
        let mut setter = Typesetter::new();
        for second in 0..3000 {
            setter.begin_scene();
            setter.shape(&second.to_string(), Face::Regular, Hinting::On);
        }
        assert!(
            setter.paragraphs.len() < 1000,
            "{}",
            setter.paragraphs.len()
        );
    }
}
