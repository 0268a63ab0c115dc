//! Keeps what users write as text.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// One line, without control characters or marks that change the direction of the text around it.
pub fn plain(text: &str) -> String {
    let steers = |c: char| matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let visible: String = text
        .chars()
        .filter(|&c| c.is_whitespace() || !(c.is_control() || steers(c)))
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// [`plain`] text that Markdown shows literally, with no mention, link or emoji code left working.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in plain(text).chars() {
        if r"\*_~|><#-[]`:".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Lower case without accents, for comparing what people type.
pub fn fold(text: &str) -> String {
    let letters: String = plain(text)
        .nfkd()
        .filter(|&c| !is_combining_mark(c))
        .collect();
    letters
        .chars()
        .flat_map(char::to_lowercase)
        .map(|c| if c == 'ς' { 'σ' } else { c })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_mentions_are_defused() {
        assert_eq!(escape("**a** <@1>"), "\\*\\*a\\*\\* \\<@\u{200b}1\\>");
        assert_eq!(escape("a\n# b\u{202e}"), "a \\# b");
        assert_eq!(escape("https://a.example"), "https\\://a.example");
    }

    #[test]
    fn folding_ignores_case_and_accents() {
        assert_eq!(fold("  PALADÍN  Ñu "), "paladin nu");
    }
}
