//! Events in words: a turn in one line, or an action in one line.

use super::parts::{dotted, joined};
use crate::arena::Entry;
use crate::game::{Event, Figure, Harm, Side, Strike};
use crate::text::{Lang, Named, tr};

/// "Lancer h4".
pub fn figure(lang: Lang, figure: Figure) -> String {
    format!("{} {}", figure.kind.short_name(lang), figure.square)
}

/// "−2 shield, −4 HP".
pub fn damage(lang: Lang, harm: &Harm) -> String {
    let parts = [
        (harm.absorbed > 0).then(|| tr!(lang, "damage-shield", amount = harm.absorbed)),
        (harm.wound > 0).then(|| tr!(lang, "damage-hp", amount = harm.wound)),
    ];
    let skull = if harm.fatal { " ☠" } else { "" };
    joined(parts.into_iter().flatten(), ", ") + skull
}

/// "Berserker d7: −2 shield, −4 HP".
pub fn harm(lang: Lang, harm: &Harm) -> String {
    format!("{}: {}", figure(lang, harm.on), damage(lang, harm))
}

/// What a player did in a turn, the weightiest first, cut to `most` things.
pub fn recap(lang: Lang, turn: &[Entry], most: usize) -> String {
    let Some(side) = turn.first().map(|entry| entry.side) else {
        return String::new();
    };
    let events: Vec<&Event> = turn.iter().flat_map(|entry| &entry.events).collect();
    let mut harms = Harm::tally(events.iter().copied());
    harms.sort_by_key(|harm| (!harm.fatal, std::cmp::Reverse(harm.wound)));

    let mut deeds: Vec<String> = harms
        .iter()
        .filter_map(|harm| harm_deed(lang, harm, side))
        .collect();
    deeds.extend(events.iter().filter_map(|event| deed(lang, event, side)));
    let moves = events
        .iter()
        .filter(|event| matches!(event, Event::Moved(..)))
        .count();
    if moves > 0 {
        deeds.push(tr!(lang, "recap-moved", count = moves));
    }
    if deeds.is_empty() {
        return tr!(lang, "recap-nothing");
    }
    let cut = if deeds.len() > most { "…" } else { "" };
    joined(deeds.into_iter().take(most), ", ") + cut
}

fn harm_deed(lang: Lang, harm: &Harm, by: Side) -> Option<String> {
    let piece = figure(lang, harm.on);
    match (harm.on.side == Some(by), harm.fatal) {
        (false, true) => Some(tr!(
            lang,
            "recap-killed",
            piece = piece,
            kind = harm.on.kind.id()
        )),
        (false, false) => Some(tr!(lang, "recap-hit", piece = piece, wound = harm.wound)),
        (true, true) => Some(tr!(lang, "recap-lost", piece = piece)),
        (true, false) => None,
    }
}

fn deed(lang: Lang, event: &Event, by: Side) -> Option<String> {
    Some(match *event {
        Event::Summoned(unit) => tr!(lang, "recap-summoned", name = unit.kind.short_name(lang)),
        Event::UsedItem(_, item) => tr!(lang, "recap-used", name = item.name(lang)),
        Event::Looted(side, Some(item)) if side == by => {
            tr!(lang, "recap-found", name = item.name(lang))
        }
        Event::TimedOut(_) => tr!(lang, "recap-timed-out"),
        _ => return None,
    })
}

/// One action and all that followed from it.
pub fn entry(lang: Lang, entry: &Entry) -> String {
    let said = entry.events.iter().filter_map(|event| act(lang, event));
    let mut head = joined(said, ", ");
    if head.is_empty() {
        head = tr!(lang, "log-action", action = entry.action.to_string());
    }
    let harms = Harm::tally(&entry.events);
    let hurt = harms.iter().map(|each| harm(lang, each));
    dotted(
        [head]
            .into_iter()
            .chain(hurt)
            .chain(effects(lang, &entry.events)),
    )
}

fn act(lang: Lang, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Summoned(unit) => tr!(
            lang,
            "log-summoned",
            name = unit.kind.name(lang),
            square = unit.square.to_string()
        ),
        Event::Moved(unit, to) => format!("{} → {to}", figure(lang, unit)),
        Event::Struck(unit, Strike::Attack, _) => {
            tr!(lang, "log-attacked", name = unit.kind.short_name(lang))
        }
        Event::Struck(unit, Strike::Ability, _) => {
            let ability = unit.kind.card()?.ability().name(lang);
            tr!(
                lang,
                "log-used",
                name = unit.kind.short_name(lang),
                what = ability
            )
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
