//! A whole turn in a line or two, with each order in its place.

use super::narrate::{effects, figure};
use super::parts::{dotted, joined, lines, safe, small};
use super::turn::{Shot, Turn, split_shots};
use crate::arena::{DuelView, Entry};
use crate::game::{Action, Event, Harm, Kind, Side, Strike};
use crate::text::{Lang, Named, clip, tr};

/// Two of them and a text board fit a message. The busiest turns come to about half of it.
const LONGEST: usize = 600;

/// The latest turn, finished or not, whoever's it is.
pub(super) fn latest(duel: &DuelView, lang: Lang) -> String {
    let turn = Turn::latest(duel, |_| true);
    turn.map(|turn| line(duel, &turn, lang)).unwrap_or_default()
}

/// The latest turn, after any harm that came of ending the one before. A mission's reply is
/// instant, so its player has had no screen on which to read that.
pub(super) fn since_turn_end(duel: &DuelView, side: Side, lang: Lang) -> String {
    let own = duel.log.iter().rfind(|entry| entry.side == side);
    let is_harmful = |it: &&Entry| !Harm::tally(&split_shots(&it.events).1).is_empty();
    let is_answered = duel.log.last().is_some_and(|last| last.side != side);
    let ending = own.filter(is_harmful).filter(|_| is_answered).map(|entry| {
        let deeds = results(lang, entry)
            .into_iter()
            .chain(aftermath(lang, entry));
        small(told(duel, side, dotted(deeds), lang))
    });
    lines([ending.unwrap_or_default(), latest(duel, lang)])
}

/// What a side's catapults did as its turn began, if they destroyed a tower.
pub(super) fn felling_shots(duel: &DuelView, side: Side, lang: Lang) -> Option<String> {
    let (mut shots, _) = split_shots(&duel.log.last()?.events);
    shots.retain(|shot| shot.by.side == Some(side));
    let mut events = shots.iter().flat_map(|shot| shot.events);
    let has_felled = events.any(|event| matches!(event, Event::Died { .. }));
    has_felled.then(|| told(duel, side, joined(shot_deeds(lang, &shots), ", "), lang))
}

/// The last finished turn, while the next is under way.
pub(super) fn before_latest(duel: &DuelView, lang: Lang) -> String {
    let under_way = duel.log.last().filter(|last| !last.ends_turn());
    let before = under_way.and_then(|last| Turn::latest(duel, |side| side != last.side));
    // The shots with which the present turn began are told with it.
    let before = before.map(|turn| small(told(duel, turn.side, deeds(lang, &turn), lang)));
    before.unwrap_or_default()
}

/// What a player did, and then what the catapults did as the next turn began.
fn line(duel: &DuelView, turn: &Turn<'_>, lang: Lang) -> String {
    let told = |side, deeds| told(duel, side, deeds, lang);
    let later = turn.entries.iter().flat_map(|it| split_shots(&it.events).0);
    let later: Vec<Shot<'_>> = later.collect();
    // A player's own come last, if the opponent is out of time and the turn has come straight back.
    let shots = [turn.side.opponent(), turn.side].map(|side| {
        let own = later.iter().filter(|shot| shot.by.side == Some(side));
        told(side, joined(shot_deeds(lang, own), ", "))
    });
    small(dotted(
        [told(turn.side, deeds(lang, turn))]
            .into_iter()
            .chain(shots),
    ))
}

fn told(duel: &DuelView, side: Side, deeds: String, lang: Lang) -> String {
    match deeds.is_empty() {
        true => deeds,
        false => format!("**{}**: {deeds}", safe(&duel.fighters[side].player, lang)),
    }
}

fn deeds(lang: Lang, turn: &Turn<'_>) -> String {
    let mut deeds = shot_deeds(lang, &turn.opening);
    let mut entries = turn.entries.iter().peekable();
    while let Some(entry) = entries.next() {
        let is_next_order = |next: &&Entry| next.action.orders() == entry.action.stand();
        let sortie = match entry.action {
            Action::Summon(card, _) => entries.next_if(is_next_order).map(|next| (card, next)),
            _ => None,
        };
        deeds.push(match sortie {
            Some((card, next)) => {
                let name = card.short_name(lang);
                let summoned = tr!(lang, "recap-summoned", name = name);
                let stand = next.action.stand().map(|at| format!("{summoned} → {at}"));
                joined(stand.into_iter().chain(results(lang, next)), ", ")
            }
            None => order(lang, entry),
        });
        deeds.extend(aftermath(lang, sortie.map_or(entry, |(_, next)| next)));
    }
    deeds.retain(|deed| !deed.is_empty());
    if deeds.is_empty() {
        deeds.push(tr!(lang, "recap-nothing"));
    }
    clip(&dotted(deeds), LONGEST)
}

/// "Lancer → h4 killed Goblin h5, found Whetstone".
pub(super) fn order(lang: Lang, entry: &Entry) -> String {
    let results = joined(results(lang, entry), ", ");
    let ability = entry.events.iter().find_map(|event| match event {
        Event::Struck(unit, Strike::Ability, _) => Some(unit.kind.card()?.ability().name(lang)),
        _ => None,
    });
    let unit = match entry.events.first() {
        Some(Event::Summoned(unit)) => {
            return tr!(lang, "recap-summoned", name = figure(lang, *unit));
        }
        Some(Event::UsedItem(unit, item)) => {
            let (unit, name) = (unit.kind.short_name(lang), item.name(lang));
            let used = tr!(lang, "recap-used", unit = unit, name = name);
            return joined([used, results], ", ");
        }
        Some(Event::Moved(unit, to)) => format!("{} → {to}", unit.kind.short_name(lang)),
        Some(Event::Struck(unit, ..)) => unit.kind.short_name(lang),
        _ => String::new(),
    };
    let ability = ability.map(|name| format!("({name})"));
    let has_struck = (entry.events.iter()).any(|event| matches!(event, Event::Struck(..)));
    let separator = if has_struck { " " } else { ", " };
    joined([unit, ability.unwrap_or_default(), results], separator)
}

/// An action's own events, and those that the field added as the turn ended. The shots that began
/// the next turn are in neither.
fn split(entry: &Entry) -> (Vec<Event>, Vec<Event>) {
    let mut own = split_shots(&entry.events).1;
    let is_later = |event: &Event| is_goblins(event) || matches!(event, Event::Sheltered(..));
    let later = own.split_off(own.iter().position(is_later).unwrap_or(own.len()));
    (own, later)
}

fn is_goblins(event: &Event) -> bool {
    matches!(event, Event::Hit { by, .. } | Event::Died { by, .. } if by.kind == Kind::Goblin)
}

fn results(lang: Lang, entry: &Entry) -> Vec<String> {
    outcomes(lang, entry.side, &split(entry).0)
}

/// Apart from the order, since a Blitz turn's last one did none of it.
fn aftermath(lang: Lang, entry: &Entry) -> Vec<String> {
    let (strikes, rest): (Vec<Event>, Vec<Event>) =
        split(entry).1.into_iter().partition(is_goblins);
    let harms = Harm::tally(&strikes);
    let strikes = (harms.iter()).filter_map(|harm| harm_deed(lang, harm, None));
    let strikes = strikes.map(|deed| tr!(lang, "recap-goblin", deed = deed));
    strikes.chain(outcomes(lang, entry.side, &rest)).collect()
}

fn outcomes(lang: Lang, side: Side, events: &[Event]) -> Vec<String> {
    let is_timeout = |event: &Event| matches!(event, Event::TimedOut(_));
    let timed_out = (events.iter().any(is_timeout)).then(|| tr!(lang, "recap-timed-out"));
    let harms = Harm::tally(events);
    let harms = harms
        .iter()
        .filter_map(|harm| harm_deed(lang, harm, Some(side)));
    let others = events.iter().filter_map(|event| match *event {
        Event::Looted(by, Some(item)) if by == side => {
            Some(tr!(lang, "recap-found", name = item.name(lang)))
        }
        Event::Stunned(unit) => Some(tr!(lang, "recap-stunned", piece = figure(lang, unit))),
        Event::Healed(..) | Event::Slowed(..) => effects(lang, &[*event]).next(),
        _ => None,
    });
    let is_sheltered =
        |event: &&Event| matches!(event, Event::Sheltered(unit, _) if unit.side == Some(side));
    let count = events.iter().filter(is_sheltered).count();
    let sheltered = (count > 0).then(|| tr!(lang, "recap-sheltered", count = count));
    let all = timed_out.into_iter().chain(harms).chain(others);
    all.chain(sheltered).collect()
}

/// What some shots did, a tower at a time.
fn shot_deeds<'a>(lang: Lang, shots: impl IntoIterator<Item = &'a Shot<'a>>) -> Vec<String> {
    let deed = |harm: Harm| {
        let key = if harm.fatal {
            "recap-shot-down"
        } else {
            "recap-shot"
        };
        tr!(lang, key, piece = figure(lang, harm.on), wound = harm.wound)
    };
    let harms = Harm::tally(shots.into_iter().flat_map(|shot| shot.events));
    harms.into_iter().map(deed).collect()
}

/// `by` is None for a goblin.
fn harm_deed(lang: Lang, harm: &Harm, by: Option<Side>) -> Option<String> {
    let piece = figure(lang, harm.on);
    Some(match (harm.on.side == by, harm.fatal) {
        (false, true) => tr!(
            lang,
            "recap-killed",
            piece = piece,
            kind = harm.on.kind.id()
        ),
        (false, false) => tr!(lang, "recap-hit", piece = piece, wound = harm.wound),
        (true, true) => tr!(lang, "recap-lost", piece = piece),
        (true, false) if harm.wound == 0 => return None,
        (true, false) => tr!(lang, "recap-hurt", piece = piece, wound = harm.wound),
    })
}
