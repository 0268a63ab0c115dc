//! Text as other keyboards give it, and the letters of the text board.

use std::collections::HashSet;

use three_towers::game::{Card, Kind, Starter};
use three_towers::internal::message::Emoji;
use three_towers::internal::screens::application_emoji;
use three_towers::internal::text::{
    Lang, fold, given_name, import_deck, initials, literal, parse_orders,
};

#[test]
fn spellings_that_differ_only_by_keyboard_fold_alike() {
    for (typed, folded) in [
        ("  PALADÍN  Ñu ", "paladin nu"),
        (
            "O’Neill O‘Neill O´Neill O`Neill OʼNeill Ｏ＇Ｎｅｉｌｌ",
            &["o'neill"; 6].join(" "),
        ),
        ("a–b—c−d‑e－f", "a-b-c-d-e-f"),
        ("“a” «b» 「c」", r#""a" "b" "c""#),
        ("so\u{ad}ft\u{2060}\u{200d}\u{3164}x", "soft x"),
    ] {
        assert_eq!(fold(typed), folded);
    }
}

#[test]
fn orders_are_read_with_any_keyboards_punctuation() {
    let expected = parse_orders("h1-h4 c1-c2").unwrap();
    for gap in ["，", "、", "。", "；", "､", "،", "؛", "\u{3000}"] {
        for order in [
            "h1-h4",
            "ｈ１－ｈ４",
            "h1ーh4",
            "‘h1—h4’",
            "「h1-h4」",
            "h1->h4",
            "h1 => h4",
            "h1>h4",
            "h١-h٤",
            "h۱-h۴",
        ] {
            let typed = format!("{order}{gap}c1-c2{gap}");
            assert_eq!(parse_orders(&typed).as_ref(), Ok(&expected), "{typed}");
        }
    }
}

#[test]
fn a_turn_is_ended_in_the_words_of_its_button() {
    for end in ["End turn", "Terminar", "terminar turno", "fin del turno."] {
        assert_eq!(
            parse_orders(&format!("h1-h4 {end}")),
            parse_orders("h1-h4 end"),
            "{end}"
        );
    }
}

#[test]
fn a_code_is_found_among_words_and_against_letters() {
    for text in [
        "try TT–5J3G39",
        "try TT—5J3G39!",
        "try TT- 5J3G39",
        "codeTT-5J3G39",
        "TT-5J3G39thanks",
        "デッキはTT-5J3G39です",
        "我的卡组ＴＴ－５Ｊ３Ｇ３９很强",
    ] {
        let import = import_deck(text);
        assert_eq!(import.problems, [], "{text}");
        assert_eq!(
            import.cards,
            Starter::Crown.deck().cards().iter().copied().collect()
        );
    }
}

#[test]
fn a_character_too_many_inside_a_code_never_gives_another_deck() {
    let code = "TT-5J3G39";
    for at in 3..=code.len() {
        for extra in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let import = import_deck(&format!("{}{extra}{}", &code[..at], &code[at..]));
            assert!(import.cards.is_empty() || import == import_deck(code));
        }
    }
}

#[test]
fn names_are_cut_between_characters_and_labels_keep_to_their_limit() {
    assert_eq!(given_name(&"👨‍👩‍👧".repeat(100_000)), Some("👨‍👩‍👧".repeat(8)));
    assert_eq!(given_name(&format!("a{}", "\u{301}".repeat(999))), None);
    assert_eq!(
        literal(&"ש".repeat(50), 10),
        format!("\u{2068}{}…\u{2069}", "ש".repeat(7))
    );
}

#[test]
fn no_two_pieces_share_a_sign_on_the_text_board() {
    let kinds: Vec<Kind> = (Card::all().map(Kind::Unit))
        .chain([Kind::Goblin, Kind::Tower])
        .collect();
    for lang in Lang::ALL {
        let signs: HashSet<&str> = kinds.iter().map(|&kind| initials(kind, lang)).collect();
        assert_eq!(signs.len(), kinds.len());
        let is_two_letters =
            |sign: &&str| sign.len() == 2 && sign.bytes().all(|b| b.is_ascii_lowercase());
        assert!(signs.iter().all(is_two_letters));
    }
}

#[test]
fn every_emoji_has_a_name_that_discord_takes_and_a_stand_in_that_fits() {
    let all = application_emoji();
    assert!(all.len() > Card::all().len() && all.len() < Emoji::PLACEHOLDERS.count());
    for emoji in all {
        assert!(emoji.name.len() <= 32, "{}", emoji.name);
        assert!(emoji.unicode.encode_utf16().count() <= emoji.placeholder.len_utf16());
    }
}
