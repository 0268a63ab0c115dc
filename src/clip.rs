//! Cutting text to a length. Discord does not say how it counts, and UTF-16 units are the strictest reading.

use unicode_segmentation::UnicodeSegmentation;

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// As many whole characters as fit in `limit`.
pub fn start_of(text: &str, limit: usize) -> &str {
    if length(text) <= limit {
        return text;
    }
    let mut used = 0;
    let first_over = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += length(grapheme);
        used > limit
    });
    first_over.map_or(text, |(end, _)| &text[..end])
}

/// For people to read: it ends in "…" if it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    match limit.checked_sub(1) {
        _ if length(text) <= limit => text.into(),
        Some(room) => format!("{}…", start_of(text, room)),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_counts_utf16_units_and_keeps_characters_whole() {
        assert_eq!(clip("abcd", 4), "abcd");
        assert_eq!(clip("ñandú", 5), "ñandú");
        assert_eq!(clip("a😀😀", 4), "a😀…");
        assert_eq!(clip("😀😀😀", 4), "😀…");
        assert_eq!(clip("ab", 1), "…");
        assert_eq!(clip("ab", 0), "");
        assert_eq!(start_of("ae\u{301}", 2), "a");
    }
}
