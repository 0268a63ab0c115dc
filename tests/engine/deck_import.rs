//! Deck codes and typed lists.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use three_towers::game::{Card, Cards, Deck, Starter};
use three_towers::internal::text::{
    CodeError, Import, ImportProblem, Lang, Named, deck_code, import_deck,
};

use crate::random::seeded;

const CROWN: &str = "TT-5J3G39";
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn card(id: &str) -> Card {
    Card::from_id(id).unwrap()
}

fn exactly(cards: &[Card]) -> Import {
    Import {
        cards: cards.iter().copied().collect(),
        problems: Vec::new(),
    }
}

fn refused(error: CodeError) -> Import {
    Import {
        cards: Cards::default(),
        problems: vec![ImportProblem::Code(error)],
    }
}

fn decks() -> impl Strategy<Value = Vec<Card>> {
    subsequence(Card::all().collect::<Vec<_>>(), Deck::SIZE).prop_shuffle()
}

/// People keep codes for years, so these must never change.
#[test]
fn published_codes_keep_their_meaning() {
    let catalogue: Vec<Card> = Card::all().collect();
    for (code, cards) in [
        (CROWN, Starter::Crown.deck().cards()),
        ("TT-000001", &catalogue[..7]),
        ("TT-AH010W", &catalogue[17..24]),
    ] {
        assert_eq!(deck_code(&Deck::new(cards).unwrap()), code);
        assert_eq!(import_deck(code), exactly(cards));
    }
}

#[test]
fn a_code_is_found_however_it_is_typed_or_pasted() {
    for text in [
        "tt-5j3g39",
        " TT 5J3 G39\r\n",
        "tt5j3g39",
        "5J3G39",
        "ＴＴ－５Ｊ３Ｇ３９",
        "TT–5J3G39",
        "\u{feff}`TT-5J3G39`",
        "🃏 **Host** shares the deck **Lancer rush**\nCode: `TT-5J3G39`",
        "🃏 **TTVplayer** shares the deck **TT-Rush 2**\nCode: `TT-5J3G39`",
    ] {
        let crown = exactly(Starter::Crown.deck().cards());
        assert_eq!(import_deck(text), crown, "{text:?}");
    }
    assert_eq!(import_deck("tt-aholow"), import_deck("TT-AH010W"));
}

#[test]
fn a_code_with_cards_still_to_come_says_so() {
    assert_eq!(import_deck("TT-JEPF3XP4"), refused(CodeError::UnknownCard));
}

#[test]
fn lists_are_read_as_people_write_them() {
    for text in [
        "squire lancer paladin warden gryphon ballista healer",
        "Squire, Lancer, Paladin, Warden, Gryphon, Ballista and Healer.",
        "escudero, lancero, paladin, GUARDIÁN, grifo, balista y sanadora",
        "1. Banner Squire\r\n2) Dawn  Lancer\r\n\r\n3 - Paladin\r\n#4 Warden\n5.Gryphon\n(6) Ballista\n7: Healer\n",
        "• Squire\n- Lancer\n* Paladin\n– Warden\n⚔️ Gryphon\n> **Ballista**\n- [x] Healer",
        "1x Squire; 1 x Lancer; Paladin x1; Warden ×1; a) Gryphon; Ballista (4); Healer",
        "\u{feff}\"Squire\"\t\"Lancer\"|Paladin/Warden+Gryphon&Ballista，Healer",
        "banner-squire dawn_lancer OathboundPaladin gate\u{a0}warden Gry phon - ballista - healer",
        "Escudero del Pendo\u{301}n Lancero del Alba Paladin Guardia\u{301}n del Porton Jinete de Grifo Balista Healer",
    ] {
        let crown = exactly(Starter::Crown.deck().cards());
        assert_eq!(import_deck(text), crown, "{text:?}");
    }
}

#[test]
fn what_is_not_a_card_is_named_with_the_nearest_match() {
    let unknown = |typed: &str, nearest: Option<&str>| ImportProblem::Unknown {
        typed: typed.into(),
        nearest: nearest.map(card),
    };
    let import = import_deck("Jarl, dawn lanser, Gait Warden, Qqq, jarl, witch piromanser ram");
    let found = ["rimebeard-jarl", "winter-witch", "oakhead-ram"].map(card);
    assert_eq!(import.cards, found.into_iter().collect::<Cards>());
    assert_eq!(
        import.problems,
        [
            unknown("dawn lanser", Some("dawn-lancer")),
            unknown("Gait Warden", Some("gate-warden")),
            unknown("Qqq", None),
            ImportProblem::Repeated(card("rimebeard-jarl")),
            unknown("piromanser", Some("cinder-pyromancer")),
        ]
    );
    assert_eq!(import.with_guesses().len(), 6);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_deck_comes_back_from_its_code(cards in decks()) {
        let code = deck_code(&Deck::new(&cards).unwrap());
        prop_assert_eq!(import_deck(&code), exactly(&cards));
    }

    #[test]
    fn a_wrong_digit_or_a_swap_never_gives_a_deck(cards in decks(), at in 3..8_usize, digit in 0..32_usize) {
        let code = deck_code(&Deck::new(&cards).unwrap()).into_bytes();
        let (mut wrong, mut swapped) = (code.clone(), code.clone());
        wrong[at + digit % 2] = DIGITS.as_bytes()[digit];
        swapped.swap(at, at + 1);
        for slip in [wrong, swapped].into_iter().filter(|slip| *slip != code) {
            let import = import_deck(&String::from_utf8(slip).unwrap());
            prop_assert_eq!(import, refused(CodeError::Mistyped));
        }
    }

    #[test]
    fn every_deck_comes_back_from_its_names(
        cards in decks(),
        spellings in prop::array::uniform7((select(&Lang::ALL[..]), any::<bool>())),
        separator in select(&[" ", ", ", "\n- ", ";", " - ", "\t", ". "][..]),
    ) {
        let names = cards.iter().zip(spellings).map(|(card, (lang, short))| {
            if short { card.short_name(lang).to_uppercase() } else { card.name(lang) }
        });
        let list = names.collect::<Vec<_>>().join(separator);
        prop_assert_eq!(import_deck(&list), exactly(&cards), "{}", list);
    }

    #[test]
    fn whatever_reads_as_a_code_is_a_whole_deck_or_an_error(text in "[Tt]{2}[- ]?[0-9A-Za-z]{0,8}") {
        let import = import_deck(&text);
        let expected = if import.problems.is_empty() { Deck::SIZE } else { 0 };
        prop_assert_eq!(import.cards.len(), expected);
    }

    #[test]
    fn noise_never_hides_a_card_on_a_line_of_its_own(noise in "( TT[A-Z]{0,4} |jarl|[-, \n]|[^Tt]){0,40}") {
        let import = import_deck(&format!("{noise}\nWinter Witch"));
        prop_assert!(import.cards.contains(card("winter-witch")));
    }
}
