//! What people type and are called: the one place that cleans it, and that makes its spellings alike.

use icu_properties::CodePointSetData;
use icu_properties::props::{Dash, DefaultIgnorableCodePoint, QuotationMark};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::clip::start_of;
use crate::message::Emoji;

/// In UTF-16 units, which holds any name of the 32 characters that Discord allows.
const NAME_LENGTH: usize = 64;

/// One line, without control characters or marks that change the direction of the text around it.
pub fn plain(text: &str) -> String {
    let steers = |c: char| matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let is_unwanted = |c: char| c.is_control() || steers(c) || Emoji::PLACEHOLDERS.contains(&c);
    let visible: String = text
        .chars()
        .filter(|&c| c.is_whitespace() || !is_unwanted(c))
        .collect();
    let words = visible.split(is_space).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Whether a reader would see nothing of it.
pub fn is_blank(text: &str) -> bool {
    plain(text).chars().all(|c| c == ' ' || is_ornament(c))
}

/// A name as it is kept: [`plain`] and short. None if that shows nothing.
pub fn given_name(text: &str) -> Option<String> {
    // The first cut spares cleaning all of a huge text.
    let start: String = text.chars().take(4 * NAME_LENGTH).collect();
    let name = start_of(&plain(&start), NAME_LENGTH).trim_end().to_owned();
    (!is_blank(&name)).then_some(name)
}

/// For comparing: lower case, without accents or invisible characters, and with the punctuation of
/// an English keyboard. Listings store it, so a change needs a migration of `listings.search`.
pub fn fold(text: &str) -> String {
    let text = plain(text);
    // Before decomposing too, which would turn an acute typed as an apostrophe into a space.
    let letters = text.chars().map(keyboard_sign).nfkd();
    let letters = letters.filter(|&c| !is_ornament(c)).map(keyboard_sign);
    let folded: String = letters.flat_map(char::to_lowercase).collect();
    plain(&folded.replace('ς', "σ"))
}

/// White space, and the letters that pass for it: Hangul's fillers and the blank of Braille.
fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
        )
}

/// It changes the look of a neighbour, or of nothing.
fn is_ornament(c: char) -> bool {
    is_combining_mark(c) || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn keyboard_sign(c: char) -> char {
    match c {
        '\'' | '＇' | '‘' | '’' | '‚' | '‛' | 'ʻ' | 'ʼ' | '′' | '´' | '`' => '\'',
        '、' | '،' => ',',
        '؛' => ';',
        '。' | '۔' | '।' => '.',
        '٠'..='٩' => digit(c, '٠'),
        '۰'..='۹' => digit(c, '۰'),
        _ if c.is_ascii() => c,
        _ if CodePointSetData::new::<Dash>().contains(c) => '-',
        _ if CodePointSetData::new::<QuotationMark>().contains(c) => '"',
        _ => c,
    }
}

/// Arabic and Persian keyboards have digits of their own.
fn digit(c: char, zero: char) -> char {
    char::from_digit(c as u32 - zero as u32, 10).unwrap_or(c)
}
