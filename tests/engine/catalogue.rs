//! A card is a data entry, a portrait, its names, a scenario and a row of the rule book.

use std::collections::HashSet;
use std::fs;

use three_towers::game::{Card, Class, Format, Item, Ruleset, Starter};
use three_towers::internal::text::{Lang, Named};

use crate::{files, project};

#[test]
fn everything_has_art() {
    let cards = Card::all().map(|card| format!("cards/{}", card.id()));
    let items = Item::ALL.iter().map(|item| format!("items/{}", item.id()));
    for name in cards.chain(items) {
        let art = project(&format!("assets/svg/{name}.svg"));
        assert!(art.is_file(), "{art:?} is missing");
    }
}

/// Decks, the gallery and deck codes offer every card, so new battles must take them all.
#[test]
fn the_current_ruleset_has_every_card_and_item() {
    assert!(Ruleset::CURRENT.cards().eq(Card::all()));
    let loot: Vec<Item> = Ruleset::CURRENT.loot(Format::Blitz).collect();
    assert_eq!(loot, Item::ALL);
}

#[test]
fn a_released_ruleset_gains_no_card_or_item() {
    for ruleset in [Ruleset::One, Ruleset::Two, Ruleset::Three] {
        assert_eq!(ruleset.cards().len(), 24);
        assert_eq!(ruleset.loot(Format::Blitz).count(), 4);
    }
}

#[test]
fn ruleset_3_keeps_the_class_profiles() {
    let class = |class| {
        let cards = Ruleset::Three
            .cards()
            .filter(move |card| card.class() == class);
        cards.map(|card| (card, Ruleset::Three.stats(card)))
    };
    for (card, viking) in class(Class::Viking) {
        assert!(viking.attack >= 5 && viking.defence >= 2, "{card:?}");
        for (rival, other) in class(Class::Archer).chain(class(Class::Mage)) {
            assert!(viking.hp > other.hp, "{card:?}, {rival:?}");
            assert!(viking.speed < other.speed, "{card:?}, {rival:?}");
            assert!(viking.power < other.power, "{card:?}, {rival:?}");
        }
    }
    for (card, archer) in class(Class::Archer) {
        assert!(archer.attack >= 5, "{card:?}");
        assert!(archer.power >= 3 && archer.speed >= 3, "{card:?}");
    }
    for (card, mage) in class(Class::Mage) {
        assert!(mage.attack <= 4, "{card:?}");
        for (rival, archer) in class(Class::Archer) {
            assert!(mage.power > archer.power, "{card:?}, {rival:?}");
        }
    }
}

#[test]
fn every_card_has_names_of_its_own() {
    for lang in Lang::ALL {
        let mut seen = HashSet::new();
        for card in Card::all() {
            for name in [
                card.name(lang),
                card.short_name(lang),
                card.ability().name(lang),
            ] {
                assert!(!name.contains('-'), "{name} is not translated");
                assert!(seen.insert(name), "{card:?} shares a name in {lang:?}");
            }
        }
    }
}

#[test]
fn an_id_is_the_english_name() {
    let id = |name: String| name.to_lowercase().replace(' ', "-");
    for card in Card::all() {
        assert_eq!(card.id(), id(card.name(Lang::English)));
        assert_eq!(card.ability().id, id(card.ability().name(Lang::English)));
    }
}

#[test]
fn every_ability_and_item_has_a_scenario_named_after_it() {
    let sources = files(&project("tests/engine/rules"), "rs").into_iter();
    let scenarios: String = sources.map(|f| fs::read_to_string(f).unwrap()).collect();
    let abilities = Card::all().map(|card| card.ability().id);
    for id in abilities.chain(Item::ALL.iter().map(|item| item.id())) {
        let test = format!("fn {}_", id.replace('-', "_"));
        assert!(scenarios.contains(&test), "no scenario starts `{test}`");
    }
}

#[test]
fn the_rule_book_lists_the_cards_and_starters_as_they_are() {
    let lang = Lang::English;
    let book = fs::read_to_string(project("docs/players/rules.md")).unwrap();
    let rows = Card::all().map(|card| {
        let s = Ruleset::CURRENT.stats(card);
        let numbers = [s.cost, s.hp, s.attack, s.defence, s.range, s.speed, s.power];
        format!(
            "| {} | {} | {} | **{}.** ",
            card.class().name(lang),
            card.name(lang),
            numbers.map(|number| number.to_string()).join(" | "),
            card.ability().name(lang),
        )
    });
    let starters = Starter::ALL.iter().map(|starter| {
        let deck = starter.deck();
        let names: Vec<String> = deck.cards().iter().map(|card| card.name(lang)).collect();
        format!("| {} | {} |", starter.name(lang), names.join(", "))
    });
    for row in rows.chain(starters) {
        assert!(
            book.contains(&row),
            "docs/players/rules.md lacks the row {row}"
        );
    }
    let is_card_row = |line: &&str| line.starts_with('|') && line.contains(".** ");
    assert_eq!(book.lines().filter(is_card_row).count(), Card::all().len());
}
