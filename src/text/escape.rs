//! Keeps what users write as text, and in its place.

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;

use super::plain;
use crate::clip::{clip, length};

/// [`plain`] text that Markdown shows literally, with no mention, link, command or emoji code left working.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in plain(text).chars() {
        if r"\*_~|><#-[]`:/".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' {
            escaped.push('\u{200b}');
        }
    }
    isolate(&escaped)
}

/// [`plain`] text of at most `limit` units, for a label, where Markdown does nothing.
pub fn literal(text: &str, limit: usize) -> String {
    let text = plain(text);
    let marks = length(&isolate(&text)) - length(&text);
    isolate(&clip(&text, limit.saturating_sub(marks)))
}

/// Right-to-left letters would draw the numbers and names beside them into their own order. Each
/// part of a dotted line is set apart by itself.
fn isolate(text: &str) -> String {
    let classes = [
        BidiClass::RightToLeft,
        BidiClass::ArabicLetter,
        BidiClass::ArabicNumber,
    ];
    let runs_leftwards = |c: char| classes.contains(&CodePointMapData::<BidiClass>::new().get(c));
    let parts = text
        .split(" · ")
        .map(|part| match part.chars().any(runs_leftwards) {
            true => format!("\u{2068}{part}\u{2069}"),
            false => part.to_owned(),
        });
    parts.collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_mentions_are_defused() {
        assert_eq!(escape("**a** <@1>"), "\\*\\*a\\*\\* \\<@\u{200b}1\\>");
        assert_eq!(escape("a\n# b\u{202e}"), "a \\# b");
        assert_eq!(escape("https://a.example"), r"https\:\/\/a.example");
    }
}
