//! The bundled typefaces, and the system's for scripts that those lack.

use cosmic_text::{
    Attrs, Buffer, CacheKeyFlags, Family, FeatureTag, FontFeatures, FontSystem, Metrics, Shaping,
    Weight, fontdb,
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What wide spacing adds to each letter, in ems. WCAG asks that pages bear this much.
const WIDE_LETTERS: f32 = 0.12;

/// The fonts that text is shaped with, shared with the renderer, which rasterises them.
#[derive(Clone, Debug)]
pub struct Fonts(Arc<Mutex<FontSystem>>);

impl Fonts {
    /// The file of the interface's typeface.
    pub fn sans() -> &'static [u8] {
        damascene_fonts_inter::INTER_VARIABLE
    }

    /// The font system.
    pub fn lock(&self) -> MutexGuard<'_, FontSystem> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A typeface and weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    /// For the labels of controls.
    Medium,
    Bold,
    Mono,
    MonoBold,
    Icons,
}

/// Whether glyphs are fitted to the pixel grid. That makes small text crisp, but is slow to set up
/// for each size, so it is not for text that zooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hinting {
    On,
    Off,
}

pub(super) struct Shaper {
    pub fonts: Fonts,
    /// Whether letters and lines stand further apart.
    pub is_wide: bool,
    has_system_fonts: bool,
}

impl Shaper {
    pub fn new() -> Self {
        let mut database = fontdb::Database::new();
        let files = [
            Fonts::sans(),
            dejavu::sans_mono::regular(),
            dejavu::sans_mono::bold(),
            dejavu::sans::regular(),
            lucide_icons::LUCIDE_FONT_BYTES,
        ];
        for file in files {
            database.load_font_source(fontdb::Source::Binary(Arc::new(file)));
        }
        let system = FontSystem::new_with_locale_and_db("en".into(), database);
        Self {
            fonts: Fonts(Arc::new(Mutex::new(system))),
            is_wide: false,
            has_system_fonts: false,
        }
    }

    pub fn shape(&mut self, text: &str, face: Face, hinting: Hinting, metrics: Metrics) -> Buffer {
        let (family, weight) = match face {
            Face::Regular => ("Inter Variable", 400),
            Face::Medium => ("Inter Variable", 560),
            Face::Bold => ("Inter Variable", 700),
            Face::Mono => ("DejaVu Sans Mono", 400),
            Face::MonoBold => ("DejaVu Sans Mono", 700),
            Face::Icons => ("lucide", 400),
        };
        let mut features = FontFeatures::new();
        // These would turn `->` into an arrow, in questions about code too.
        features
            .disable(FeatureTag::CONTEXTUAL_ALTERNATES)
            .disable(FeatureTag::STANDARD_LIGATURES);
        if !text.contains(char::is_alphabetic) {
            // Figures of equal width keep a running clock from jittering.
            features.enable(FeatureTag::new(b"tnum"));
        }
        let mut attributes = Attrs::new()
            .family(Family::Name(family))
            .weight(Weight(weight))
            .font_features(features);
        // Arabic and the scripts of India join their letters, which spacing would tear apart.
        let is_joined = || text.contains(|letter| ('\u{600}'..'\u{e00}').contains(&letter));
        if self.is_wide && face != Face::Icons && !is_joined() {
            attributes = attributes.letter_spacing(WIDE_LETTERS);
        }
        if hinting == Hinting::Off {
            attributes = attributes.cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        }

        let mut system = self.fonts.lock();
        loop {
            let mut buffer = Buffer::new_empty(metrics);
            buffer.set_tab_width(4);
            buffer.set_text(text, &attributes, Shaping::Advanced, None);
            buffer.shape_until_scroll(&mut system, false);
            let complete = buffer
                .layout_runs()
                .flat_map(|run| run.glyphs)
                .all(|glyph| glyph.glyph_id != 0);
            if complete || self.has_system_fonts {
                return buffer;
            }
            // Listing the system's fonts is slow, so it waits until a glyph is missing.
            system.db_mut().load_system_fonts();
            self.has_system_fonts = true;
        }
    }
}
