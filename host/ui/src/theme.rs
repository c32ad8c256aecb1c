//! The colours and type sizes of `content/theme.toml`.

use crate::Rgba;
use parlour_protocol::Color;
use parlour_protocol::scene::TextSize;
use serde::{Deserialize, Deserializer, de};

/// The look of every screen.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Theme {
    /// The four type sizes.
    #[serde(rename = "type")]
    pub sizes: TypeSizes,
    /// The colours by day.
    pub light: Palette,
    /// The colours by night.
    pub dark: Palette,
    /// The same two, for players who choose high contrast.
    pub contrast_light: Palette,
    /// By night.
    pub contrast_dark: Palette,
}

/// Type sizes in pixels, as [`TextSize`] names them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "`TextSize` describes them")]
pub struct TypeSizes {
    pub small: f32,
    pub body: f32,
    pub heading: f32,
    pub title: f32,
}

/// The theme's colours, as [`Color`] names them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "`Color` describes them")]
pub struct Palette {
    pub background: Rgba,
    pub surface: Rgba,
    pub sunken: Rgba,
    pub line: Rgba,
    pub text: Rgba,
    pub muted: Rgba,
    pub accent: Rgba,
    pub on_accent: Rgba,
    pub good: Rgba,
    pub warning: Rgba,
    pub danger: Rgba,
    /// Under floating things.
    pub shadow: Rgba,
    /// Over what a dialog shuts off.
    pub scrim: Rgba,
}

impl parlour_protocol::Table for Theme {}

/// The bundled theme.
impl Default for Theme {
    fn default() -> Self {
        toml::from_str(include_str!("../../../content/theme.toml"))
            .expect("the bundled theme is tested")
    }
}

impl<'de> Deserialize<'de> for Rgba {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let digits = text
            .strip_prefix('#')
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let value =
            digits.and_then(
                |digits| match (digits.len(), u32::from_str_radix(digits, 16).ok()?) {
                    (6, rgb) => Some(rgb << 8 | 0xff),
                    (8, rgba) => Some(rgba),
                    _ => None,
                },
            );
        let value = value.ok_or_else(|| {
            de::Error::custom(format!("`{text}` is no colour; write one like \"#ab4526\""))
        })?;
        Ok(Self::from_bytes(value.to_be_bytes()))
    }
}

/// The theme with the player's settings applied.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Style {
    pub theme: Theme,
    pub dark: bool,
    pub high_contrast: bool,
    /// What everything is enlarged by, and what text is enlarged by on top of that.
    pub zoom: f32,
    pub text_scale: f32,
    pub wide_spacing: bool,
    pub reduced_motion: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            dark: false,
            high_contrast: false,
            zoom: 1.0,
            text_scale: 1.0,
            wide_spacing: false,
            reduced_motion: false,
        }
    }
}

impl Style {
    pub fn palette(&self) -> &Palette {
        match (self.high_contrast, self.dark) {
            (false, false) => &self.theme.light,
            (false, true) => &self.theme.dark,
            (true, false) => &self.theme.contrast_light,
            (true, true) => &self.theme.contrast_dark,
        }
    }

    /// How many times its usual size text is.
    pub fn enlargement(&self) -> f32 {
        self.zoom * self.text_scale
    }

    pub fn color(&self, Color(light, dark, name): Color) -> Rgba {
        let own = Rgba::from_bytes(if self.dark { dark } else { light }.to_be_bytes());
        let palette = self.palette();
        let named = match name {
            1 => palette.background,
            2 => palette.surface,
            3 => palette.sunken,
            4 => palette.line,
            5 => palette.text,
            6 => palette.muted,
            7 => palette.accent,
            8 => palette.on_accent,
            9 => palette.good,
            10 => palette.warning,
            11 => palette.danger,
            _ => return own,
        };
        named.fade(own.alpha())
    }

    pub fn text_size(&self, size: TextSize) -> f32 {
        let sizes = &self.theme.sizes;
        let size = match size {
            TextSize::Exact(size) => return size,
            TextSize::Small => sizes.small,
            TextSize::Heading => sizes.heading,
            TextSize::Title => sizes.title,
            _ => sizes.body,
        };
        if size.is_finite() {
            size.clamp(6.0, 96.0) * self.text_scale
        } else {
            16.0
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_published_figures() {
        assert!((Rgba::BLACK.contrast(Rgba::WHITE) - 21.0).abs() < 0.01);
        let lightest_passing_grey = Rgba::from_bytes([0x76, 0x76, 0x76, 255]);
        assert!((lightest_passing_grey.contrast(Rgba::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        let theme = Theme::default();
        for p in [theme.light, theme.dark] {
            for ink in [p.text, p.muted, p.accent, p.good, p.warning, p.danger] {
                for paper in [p.background, p.surface, p.sunken] {
                    assert!(
                        ink.contrast(paper) >= 4.5,
                        "{ink:?} on {paper:?}: {}",
                        ink.contrast(paper)
                    );
                }
            }
            for paper in [p.accent, p.good, p.warning, p.danger] {
                assert!(p.on_accent.contrast(paper) >= 4.5, "{paper:?}");
            }
        }
    }

    #[test]
    fn high_contrast_gives_text_seven_to_one_and_edges_more_than_four_and_a_half() {
        let theme = Theme::default();
        for p in [theme.contrast_light, theme.contrast_dark] {
            let papers = [p.background, p.surface, p.sunken];
            for ink in [p.text, p.muted, p.accent, p.good, p.warning, p.danger] {
                // Verdicts and banners stand on a tint of their own ink.
                for paper in papers
                    .into_iter()
                    .chain([p.surface.mix(ink, 0.16), p.on_accent])
                {
                    let ratio = ink.contrast(paper);
                    assert!(ratio >= 7.0, "{ink:?} on {paper:?}: {ratio}");
                }
            }
            assert!(papers.iter().all(|paper| p.line.contrast(*paper) >= 4.5));
        }
    }

    #[test]
    fn each_named_colour_is_the_palette_s_own() {
        let style = Style {
            dark: true,
            ..Style::default()
        };
        let p = style.theme.dark;
        let pairs = [
            (Color::BACKGROUND, p.background),
            (Color::SURFACE, p.surface),
            (Color::SUNKEN, p.sunken),
            (Color::LINE, p.line),
            (Color::TEXT, p.text),
            (Color::MUTED, p.muted),
            (Color::ACCENT, p.accent),
            (Color::ON_ACCENT, p.on_accent),
            (Color::GOOD, p.good),
            (Color::WARNING, p.warning),
            (Color::DANGER, p.danger),
        ];
        for (name, color) in pairs {
            assert_eq!(style.color(name), color);
        }
    }

    #[test]
    fn a_colour_that_is_not_hexadecimal_is_refused_by_name() {
        let text = include_str!("../../../content/theme.toml").replace("#f6f0e6", "beige");
        let error = toml::from_str::<Theme>(&text).unwrap_err().to_string();
        assert!(error.contains("`beige` is no colour"), "{error}");
    }
}
