//! The dialog, drawn by the processor: a graphics driver may be just what is missing.

use cosmic_text::{
    Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, SwashCache, Weight, fontdb,
};
use std::ops::Range;
use std::sync::Arc;

const WIDTH: i32 = 520;
const MARGIN: i32 = 24;
const BUTTON_HEIGHT: i32 = 40;
/// Longer text is cut, so that the button stays on the smallest screen.
const TALLEST_TEXT: f32 = 300.0;
const PAPER: [u8; 3] = [0xf6, 0xf0, 0xe6];
const INK: [u8; 3] = [0x2e, 0x26, 0x20];

pub struct Picture {
    pub width: i32,
    pub height: i32,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
    /// The columns and the rows that the button takes.
    pub button: (Range<i32>, Range<i32>),
}

pub fn draw(title: &str, message: &str, button: &str) -> Picture {
    let mut database = fontdb::Database::new();
    database.load_font_source(fontdb::Source::Binary(Arc::new(parlour_ui::Fonts::sans())));
    let mut fonts = FontSystem::new_with_locale_and_db("en".into(), database);
    let title = Paragraph::new(title, 20.0, Weight::BOLD, &mut fonts);
    let message = Paragraph::new(message, 15.0, Weight::NORMAL, &mut fonts);
    let label = Paragraph::new(button, 15.0, Weight::BOLD, &mut fonts);

    let message_top = MARGIN + title.height + MARGIN / 2;
    let button_top = message_top + message.height + MARGIN;
    let button_left = WIDTH - MARGIN - label.width - 2 * MARGIN;
    let label_top = button_top + (BUTTON_HEIGHT - label.height) / 2;
    let height = button_top + BUTTON_HEIGHT + MARGIN;
    let mut picture = Picture {
        width: WIDTH,
        height,
        pixels: vec![PAPER; (WIDTH * height) as usize],
        button: (button_left..WIDTH - MARGIN, button_top..height - MARGIN),
    };
    picture.fill_button();
    picture.write(title, (MARGIN, MARGIN), INK, &mut fonts);
    picture.write(message, (MARGIN, message_top), INK, &mut fonts);
    picture.write(label, (button_left + MARGIN, label_top), PAPER, &mut fonts);
    picture
}

struct Paragraph {
    buffer: Buffer,
    width: i32,
    height: i32,
}

impl Paragraph {
    fn new(text: &str, size: f32, weight: Weight, fonts: &mut FontSystem) -> Self {
        let mut buffer = Buffer::new_empty(Metrics::relative(size, 1.4));
        let face = Attrs::new().family(Family::Name("Inter Variable"));
        buffer.set_size(Some((WIDTH - 2 * MARGIN) as f32), Some(TALLEST_TEXT));
        buffer.set_text(text, &face.weight(weight), Shaping::Advanced, None);
        buffer.shape_until_scroll(fonts, false);
        let width = buffer.layout_runs().map(|it| it.line_w).fold(0.0, f32::max);
        let height: f32 = buffer.layout_runs().map(|it| it.line_height).sum();
        Self {
            width: width.ceil() as i32,
            height: height.ceil() as i32,
            buffer,
        }
    }
}

impl Picture {
    fn blend(&mut self, x: i32, y: i32, color: [u8; 3], cover: f32) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            let pixel = &mut self.pixels[(y * self.width + x) as usize];
            for (under, over) in pixel.iter_mut().zip(color) {
                *under = (f32::from(*under) * (1.0 - cover) + f32::from(over) * cover) as u8;
            }
        }
    }

    fn fill_button(&mut self) {
        const RADIUS: f32 = 10.0;
        let (columns, rows) = self.button.clone();
        let into_corner = |at: i32, side: &Range<i32>| {
            let from_edge = (at - side.start).min(side.end - 1 - at) as f32 + 0.5;
            (RADIUS - from_edge).max(0.0)
        };
        for y in rows.clone() {
            for x in columns.clone() {
                let distance = into_corner(x, &columns).hypot(into_corner(y, &rows));
                self.blend(x, y, INK, (RADIUS + 0.5 - distance).clamp(0.0, 1.0));
            }
        }
    }

    fn write(
        &mut self,
        mut text: Paragraph,
        at: (i32, i32),
        color: [u8; 3],
        fonts: &mut FontSystem,
    ) {
        let dot = |x, y, _, _, shade: Color| {
            self.blend(at.0 + x, at.1 + y, color, f32::from(shade.a()) / 255.0)
        };
        let opaque = Color::rgb(0, 0, 0);
        text.buffer.draw(fonts, &mut SwashCache::new(), opaque, dot);
    }
}
