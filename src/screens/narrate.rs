//! Events in words: an action and all that followed from it.

use super::parts::{dotted, joined};
use super::turn::{Shot, split_shots};
use crate::arena::Entry;
use crate::game::{Event, Figure, Harm, Kind, Strike, Trigger};
use crate::text::{Lang, Named, tr};

/// "Lancer h4".
pub fn figure(lang: Lang, figure: Figure) -> String {
    format!("{} {}", figure.kind.short_name(lang), figure.square)
}

/// "−2 Defence, −4 HP".
pub fn damage(lang: Lang, harm: &Harm) -> String {
    let parts = [
        (harm.absorbed > 0).then(|| tr!(lang, "damage-shield", amount = harm.absorbed)),
        (harm.wound > 0).then(|| tr!(lang, "damage-hp", amount = harm.wound)),
    ];
    let skull = if harm.fatal { " ☠" } else { "" };
    joined(parts.into_iter().flatten(), ", ") + skull
}

/// "Berserker d7: −2 Defence, −4 HP".
pub fn harm(lang: Lang, harm: &Harm) -> String {
    format!("{}: {}", figure(lang, harm.on), damage(lang, harm))
}

/// One action and all that followed from it.
pub fn entry(lang: Lang, entry: &Entry) -> String {
    let head = entry.events.iter().fold(None, |said, event| {
        act(lang, event, said.as_deref()).or(said)
    });
    let head = head.unwrap_or_else(|| tr!(lang, "log-action", action = entry.action.to_string()));
    let (shots, events) = split_shots(&entry.events);
    let hurt = by_cause(&events).into_iter().flat_map(|(unit, events)| {
        let cause = unit.and_then(|unit| triggered(lang, unit));
        let harms = Harm::tally(events).into_iter();
        cause
            .into_iter()
            .chain(harms.map(move |each| harm(lang, &each)))
    });
    dotted(
        [head]
            .into_iter()
            .chain(hurt)
            .chain(effects(lang, &events))
            .chain(shots.iter().map(|each| shot(lang, each))),
    )
}

fn shot(lang: Lang, shot: &Shot<'_>) -> String {
    let fired = tr!(lang, "log-fired", name = figure(lang, shot.by));
    let harms = Harm::tally(shot.events);
    let hurt = harms.iter().map(|each| harm(lang, each));
    dotted(
        [fired]
            .into_iter()
            .chain(hurt)
            .chain(effects(lang, shot.events)),
    )
}

/// The events, by the goblin or the triggered ability that dealt the latest hit. The action's own come first.
fn by_cause(events: &[Event]) -> Vec<(Option<Figure>, Vec<&Event>)> {
    let mut groups = vec![(None, Vec::new())];
    let mut cause = None;
    for (at, event) in events.iter().enumerate() {
        if let Event::Hit { by, .. } = *event {
            cause = (by.kind == Kind::Goblin || is_triggered(by, &events[..at])).then_some(by);
        }
        match groups.iter_mut().find(|group| group.0 == cause) {
            Some(group) => group.1.push(event),
            None => groups.push((cause, vec![event])),
        }
    }
    groups
}

/// Whether a hit that the unit deals after these events comes from its triggered ability.
fn is_triggered(unit: Figure, earlier: &[Event]) -> bool {
    let trigger = unit.kind.card().map(|card| card.ability().trigger);
    let used_item = matches!(earlier.first(), Some(Event::UsedItem(..)));
    earlier.iter().any(|event| match (trigger, *event) {
        (Some(Trigger::Death), Event::Died { victim, .. }) => victim == unit,
        (Some(Trigger::Attacked), Event::Struck(_, _, target)) => target == unit,
        (Some(Trigger::AfterAttack), Event::Hit { by, .. }) => by == unit && !used_item,
        _ => false,
    })
}

fn triggered(lang: Lang, unit: Figure) -> Option<String> {
    if unit.kind == Kind::Goblin {
        return Some(tr!(lang, "log-goblin-strikes", name = figure(lang, unit)));
    }
    let (name, what) = (
        unit.kind.short_name(lang),
        unit.kind.card()?.ability().name(lang),
    );
    Some(tr!(lang, "log-triggered", name = name, what = what))
}

/// A strike carries on the sentence of the move before it, if there was one.
fn act(lang: Lang, event: &Event, moved: Option<&str>) -> Option<String> {
    Some(match *event {
        Event::Summoned(unit) => tr!(
            lang,
            "log-summoned",
            name = unit.kind.name(lang),
            square = unit.square.to_string()
        ),
        Event::Moved(unit, to) => format!("{} → {to}", figure(lang, unit)),
        Event::Struck(unit, Strike::Attack, _) => match moved {
            Some(moved) => tr!(lang, "log-moved-attacked", moved = moved),
            None => tr!(lang, "log-attacked", name = unit.kind.short_name(lang)),
        },
        Event::Struck(unit, Strike::Ability, _) => {
            let what = unit.kind.card()?.ability().name(lang);
            match moved {
                Some(moved) => tr!(lang, "log-moved-used", moved = moved, what = what),
                None => tr!(
                    lang,
                    "log-used",
                    name = unit.kind.short_name(lang),
                    what = what
                ),
            }
        }
        Event::UsedItem(unit, item) => tr!(
            lang,
            "log-used",
            name = figure(lang, unit),
            what = item.name(lang)
        ),
        _ => return None,
    })
}

/// All that the events do besides damage.
pub fn effects(lang: Lang, events: &[Event]) -> impl Iterator<Item = String> {
    let change = move |key: &str, unit: Figure, amount: u8| {
        tr!(
            lang,
            key,
            name = unit.kind.short_name(lang),
            amount = amount
        )
    };
    events.iter().filter_map(move |event| {
        Some(match *event {
            Event::Healed(unit, amount) => change("effect-healed", unit, amount),
            Event::Shielded(unit, amount) => change("effect-shielded", unit, amount),
            Event::Sharpened(unit, amount) => change("effect-sharpened", unit, amount),
            Event::Sheltered(unit, amount) => change("effect-sheltered", unit, amount),
            Event::HighGround(_, amount) => tr!(lang, "effect-high-ground", amount = amount),
            Event::Slowed(unit, amount) => change("effect-slowed", unit, amount),
            Event::Stunned(unit) => change("effect-stunned", unit, 0),
            Event::Drew(_) => tr!(lang, "effect-drew"),
            Event::Looted(_, None) => tr!(lang, "effect-loot"),
            Event::Looted(_, Some(item)) => tr!(lang, "effect-found", name = item.name(lang)),
            Event::Returned(_, card) => tr!(lang, "effect-returned", name = card.short_name(lang)),
            _ => return None,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Ruleset, Side, diagram};

    fn told(position: &str, order: &str) -> String {
        let mut game = diagram::parse(&format!("10 | . t\n{position}\n1 | . T")).unwrap();
        let action = order.parse().unwrap();
        let events = game.play(action).unwrap();
        entry(
            Lang::English,
            &Entry {
                side: Side::South,
                round: 1,
                action,
                events,
            },
        )
    }

    #[test]
    fn a_unit_that_moves_and_attacks_is_named_once() {
        assert_eq!(
            told("8 | . WARDEN", "b8-b9xb10"),
            "Warden b8 → b9 and attacks · Tower b10: −4 HP"
        );
    }

    #[test]
    fn terrain_is_named_as_the_cause_of_what_it_does() {
        let ruleset = Ruleset::Three;
        let (hill, forest) = (ruleset.hill_attack(), ruleset.forest_defence());
        let attack = told("ruleset: 3\n5 | ^WARDEN jarl", "a5xb5");
        let bonus = format!("HP · includes +{hill} from the hill");
        assert!(attack.ends_with(&bonus), "{attack}");
        assert_eq!(
            told("ruleset: 3\n5 | *WARDEN . @axeman", "end"),
            format!(
                "End of turn · Warden +{forest} Defence from the forest · \
                 Axeman c5 fires a catapult · Tower b1: −{} HP",
                ruleset.catapult_hit()
            )
        );
    }

    #[test]
    fn a_triggered_ability_is_named_before_its_harms() {
        assert_eq!(
            told("5 | WARDEN1 apprentice1", "a5xb5"),
            "Warden attacks · Apprentice b5: −1 Defence, −1 HP ☠ · \
             Apprentice triggers Last Spark · Warden a5: −2 Defence, −1 HP ☠"
        );
        let whirlwind = told("5 | witch AXEMAN adept", "b5xa5");
        assert!(
            whirlwind.contains("HP · Axeman triggers Whirlwind · Adept c5"),
            "{whirlwind}"
        );
        let flask = told(
            "south pouch: fire-flask\n5 | witch AXEMAN adept",
            "fire-flask@b5",
        );
        assert!(!flask.contains("triggers"), "{flask}");
    }
}
