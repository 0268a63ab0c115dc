//! The order of the cards, deck codes, and the numbers of each ruleset.

use three_towers::game::{Card, Cards, Deck, Format, Item, Ruleset, Side, Starter, Stats, Step};
use three_towers::internal::text::{deck_code, import_deck};

use super::{pins, spaced};

fn card(id: &str) -> Card {
    Card::from_id(id).expect(id)
}

fn numbers(s: Stats) -> String {
    spaced([s.cost, s.hp, s.attack, s.defence, s.range, s.speed, s.power])
}

fn step(step: &Step) -> String {
    format!("{:?}:{:?}", step.whom, step.what)
}

#[test]
fn cards_keep_their_places_classes_and_abilities() {
    pins::hold("cards.txt", |place| {
        let card = Card::all().nth(place.parse().unwrap()).expect(place);
        assert_eq!(card.index().to_string(), place);
        let (id, class, ability) = (card.id(), card.class().id(), card.ability());
        let steps = spaced(ability.steps.iter().map(step));
        format!("{id} {class} {} {:?} {steps}", ability.id, ability.trigger)
    });
}

#[test]
fn items_keep_their_places_and_effects() {
    pins::hold("items.txt", |place| {
        let item = Item::ALL[place.parse::<usize>().unwrap()];
        format!("{} {}", item.id(), step(&item.step()))
    });
}

#[test]
fn starter_decks_keep_their_cards() {
    pins::hold("starters.txt", |id| {
        let deck = Starter::from_id(id).expect(id).deck();
        spaced(deck.cards().iter().map(|card| card.id()))
    });
}

#[test]
fn deck_codes_are_written_and_read_as_they_were() {
    pins::hold("deck-codes.txt", |ids| {
        let cards: Vec<Card> = ids.split(' ').map(card).collect();
        let code = deck_code(&Deck::new(&cards).unwrap());
        assert_eq!(import_deck(&code).cards, Cards::from_iter(cards));
        code
    });
}

#[test]
fn rulesets_keep_their_numbers() {
    pins::hold("rulesets.txt", |key| {
        let (number, what) = key.split_once(' ').unwrap();
        let ruleset = Ruleset::from_number(number.parse().unwrap()).expect(key);
        match Format::from_id(what) {
            Some(format) => {
                let [south, north] = Side::BOTH.map(|side| ruleset.starting_energy(format, side));
                let (hp, rounds) = (ruleset.tower_hp(format), ruleset.round_limit(format));
                format!("towers {hp}, rounds {rounds}, energy {south} and {north}")
            }
            None if what == "goblin" => numbers(ruleset.goblin()),
            None => numbers(ruleset.stats(card(what))),
        }
    });
}
