//! The pinned records of ruleset 2 leave no card, ability, item or ending untried.

use std::collections::BTreeSet;

use three_towers::game::{
    Action, Effect, Event, Figure, Format, Game, Kind, PublicView, Record, Ruleset, Square,
    Squares, Strike, Trigger,
};

use super::pins;
use super::records::record;

const ITEMS: [&str; 4] = ["healing-draught", "iron-rune", "whetstone", "fire-flask"];
const ENDINGS: [&str; 5] = ["towers", "round-limit", "idle", "resignation", "agreement"];

/// The ids of the cards summoned, the abilities at work, the items used and the ending.
fn shown(record: &Record) -> BTreeSet<&'static str> {
    let (mut game, mut ids) = (Game::new(record.setup()), BTreeSet::new());
    for &action in record.actions() {
        let before = game.public().clone();
        let events = game.play(action).unwrap();
        match action {
            Action::Summon(card, _) => ids.extend([card.id()]),
            Action::UseItem(item, _) => ids.extend([item.id()]),
            _ => ids.extend(abilities_at_work(&before, &events)),
        }
    }
    ids.extend(game.public().outcome().map(|outcome| outcome.by.id()));
    ids
}

/// No event names an ability, so each is known by a trace that nothing else leaves.
fn abilities_at_work(before: &PublicView, events: &[Event]) -> Vec<&'static str> {
    let ability = |unit: Figure| unit.kind.card().map(|card| card.ability());
    let of = |unit: Figure| ability(unit).map(|ability| ability.id);
    let if_on = |trigger, unit| of(unit).filter(|_| ability(unit).unwrap().trigger == trigger);
    let striker = events.iter().find_map(|event| match *event {
        Event::Struck(unit, ..) => Some(unit),
        _ => None,
    });
    let at_work = |at: usize| match events[at..] {
        [Event::Moved(unit, to), ..] if !on_foot(before, unit).contains(to) => of(unit),
        [Event::Struck(unit, Strike::Ability, _), ..] => of(unit),
        [Event::Struck(unit, ..), hit, ..] => strengthened(before, unit, hit),
        [Event::Hit { by, .. }, ..] if !matches!(events[..at], [.., Event::Struck(..)]) => of(by),
        [
            Event::Died { by, victim },
            Event::GainedEnergy(killer, _),
            Event::GainedEnergy(side, _),
            ..,
        ] => match side == killer {
            true => if_on(Trigger::Kill, by),
            false => if_on(Trigger::Death, victim),
        },
        [Event::Slowed(..) | Event::Healed(..), ..] if striker.is_some() => of(striker?),
        [Event::Healed(..), ..] => Some("mend"),
        [Event::Shielded(..), ..] => Some("shield-wall"),
        _ => None,
    };
    (0..events.len()).filter_map(at_work).collect()
}

/// Where the unit could go if it did not fly.
fn on_foot(view: &PublicView, unit: Figure) -> Squares {
    let blocked = view.enemies(unit.side.unwrap()) | Squares::ROCKS;
    let steps = 0..view.stats(unit.kind).speed;
    steps.fold(unit.square.into(), |seen, _| seen.grown(1) - blocked)
}

/// The ability that made an attack's hit do more than the unit's Attack alone would.
fn strengthened(before: &PublicView, unit: Figure, hit: Event) -> Option<&'static str> {
    let Event::Hit {
        on,
        absorbed,
        wound,
        ..
    } = hit
    else {
        return None;
    };
    let ability = unit.kind.card()?.ability();
    if wound > 0 && absorbed < before.piece(on.square)?.defence {
        return Some(ability.id);
    }
    let allies = before.units(unit.side?);
    let piece = |square: Square| before.piece(square).unwrap();
    let sharpened = allies.map(piece).any(|ally| ally.bonus_attack > 0);
    if sharpened || absorbed + wound <= before.stats(unit.kind).attack {
        return None;
    }
    let is_jarl = |kind: Kind| kind.id() == "rimebeard-jarl";
    let urged = (allies & unit.square.within(2)).any(|ally| is_jarl(piece(ally).kind));
    let strong = matches!(ability.steps[0].what, Effect::Attack | Effect::Lethality);
    match (strong, urged) {
        (true, false) => Some(ability.id),
        (false, true) => Some("war-cry"),
        _ => None,
    }
}

#[test]
fn each_format_shows_every_card_ability_item_and_ending_of_ruleset_2() {
    let cards = pins::read("cards.txt");
    let ids = cards[..24].iter().flat_map(|(_, card)| {
        let words: Vec<&str> = card.split(' ').collect();
        [words[0], words[2]]
    });
    let wanted: BTreeSet<&str> = ids.chain(ITEMS).chain(ENDINGS).collect();
    let names = pins::read("records.txt");
    let records: Vec<Record> = names.iter().map(|(name, _)| record(name)).collect();
    for format in [Format::Standard, Format::Blitz, Format::Daily] {
        let kind = |record: &Record| (record.setup().ruleset(), record.setup().format());
        let fitting = records
            .iter()
            .filter(|it| kind(it) == (Ruleset::Two, format));
        let mut seen: BTreeSet<&str> = fitting.flat_map(shown).collect();
        // A Blitz clock that runs out loses no battle.
        seen.extend((format == Format::Blitz).then_some("idle"));
        let missing: Vec<_> = wanted.difference(&seen).collect();
        assert!(missing.is_empty(), "{format:?} lacks {missing:?}");
    }
}
