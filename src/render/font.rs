//! The two embedded fonts: what they can write, and how wide it comes out.

use std::sync::LazyLock;

use resvg::usvg::{self, FontData, FontFamily, FontKey, FontResolver};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use crate::text::plain;

static FILES: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/FiraSans-ExtraBold.ttf"),
    include_bytes!("../../assets/fonts/Grenze-ExtraBold.ttf"),
];

static GLYPHS: LazyLock<[(Charmap<'static>, GlyphMetrics<'static>); 2]> = LazyLock::new(|| {
    FILES.map(|file| {
        let font = FontRef::new(file).expect("embedded fonts parse");
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        (font.charmap(), metrics)
    })
});

/// Both fonts measure in thousandths of their size.
const UNITS_PER_EM: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Text,
    /// Latin only, with old-style digits: never for numbers or for what users write.
    Title,
}

impl Font {
    pub fn family(self) -> &'static str {
        match self {
            Font::Text => "Fira Sans",
            Font::Title => "Grenze",
        }
    }

    /// Kerning is left out: it only tightens.
    pub fn width(self, text: &str, size: i32) -> i32 {
        let units: f32 = text.chars().filter_map(|c| self.advance(c)).sum();
        (units * size as f32 / UNITS_PER_EM).ceil() as i32
    }

    /// The text on one line if the font can write it all, if need be in its compatibility form.
    fn spell(self, text: &str) -> Option<String> {
        let writable = |text: &String| text.chars().all(|c| self.advance(c).is_some());
        let text = plain(text);
        if writable(&text) {
            return Some(text);
        }
        Some(text.nfkc().collect()).filter(writable)
    }

    /// As much of the text as the font can write.
    pub fn salvage(self, text: &str) -> String {
        self.spell(text).unwrap_or_else(|| {
            let known = |&c: &char| c.is_whitespace() || self.advance(c).is_some();
            plain(&text.nfkc().filter(known).collect::<String>())
        })
    }

    /// What a user wrote, less what the font lacks, unless too little is left to know it by.
    pub fn legible(self, text: &str) -> Option<String> {
        let letters = |text: &str| text.nfkc().filter(|c| c.is_alphanumeric()).count();
        let rest = || {
            let rest = self.salvage(text);
            (letters(&rest) > 0 && 2 * letters(&rest) >= letters(text)).then_some(rest)
        };
        self.spell(text).filter(|it| !it.is_empty()).or_else(rest)
    }

    /// The text, cut with an ellipsis if it is wider than `room`.
    pub fn truncate(self, text: &str, size: i32, room: i32) -> String {
        if self.width(text, size) <= room {
            return text.into();
        }
        let mut kept = String::new();
        for c in text.chars() {
            if self.width(&format!("{kept}{c}…"), size) > room {
                break;
            }
            kept.push(c);
        }
        format!("{}…", kept.trim_end())
    }

    /// Breaks the text between words into lines no wider than `room`.
    pub fn wrap(self, text: &str, size: i32, room: i32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}"), size) <= room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// Loose combining marks count as missing, because a pile of them would leave its line.
    fn advance(self, c: char) -> Option<f32> {
        let (charmap, metrics) = &GLYPHS[self as usize];
        let glyph = charmap.map(c).filter(|&glyph| glyph != GlyphId::NOTDEF)?;
        metrics.advance_width(glyph).filter(|&width| width > 0.0)
    }
}

/// Gives usvg the embedded fonts and no others.
pub struct Embedded;

impl FontResolver for Embedded {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        let font = match font.families() {
            [FontFamily::Named(name), ..] if name == Font::Title.family() => Font::Title,
            _ => Font::Text,
        };
        Some(FontKey(font as u64))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(*FILES.get(key.0 as usize)?, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_are_in_pixels() {
        for file in FILES {
            let font = FontRef::new(file).unwrap();
            let metrics = font.metrics(Size::unscaled(), LocationRef::default());
            assert_eq!(f32::from(metrics.units_per_em), UNITS_PER_EM);
        }
    }

    #[test]
    fn fancy_letters_are_spelled_plainly_and_missing_ones_not_at_all() {
        let spell = |text| Font::Text.spell(text);
        assert_eq!(spell("Ñandú Ωμέγα Жук").unwrap(), "Ñandú Ωμέγα Жук");
        assert_eq!(spell("𝓝𝓸𝓻𝓽𝓱 Ｏｎｅ").unwrap(), "North One");
        assert_eq!(spell("北 North"), None);
        assert_eq!(Font::Text.salvage("🔥 Fire 北\ndeck\u{ffff}"), "Fire deck");
        assert_eq!(Font::Text.salvage("x\u{301}\u{301}\u{301}"), "x");
    }

    #[test]
    fn truncated_text_fits_its_room() {
        let cut = Font::Text.truncate(&"W".repeat(40), 22, 200);
        assert!(cut.ends_with("W…"));
        assert!((180..=200).contains(&Font::Text.width(&cut, 22)));
        assert_eq!(Font::Text.truncate("North", 22, 200), "North");
    }
}
