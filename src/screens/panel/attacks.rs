//! The menu of attacks, abilities and items, each with the engine's own forecast.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Panel;
use crate::game::{Action, Event, Forecast, Harm, Kind, Side, Square, Strike, Terrain};
use crate::message::{Choice, Menu};
use crate::screens::narrate;
use crate::screens::parts::dotted;
use crate::text::{Named, clip, tr};

/// An attack, ability or item that is open to the player, and what it would do.
pub struct Prospect {
    pub action: Action,
    /// The main target first.
    pub harms: Vec<Harm>,
    forecast: Forecast,
    /// The unit that strikes or is equipped.
    unit: Square,
    /// Whether it moves to a square that an enemy can then hit.
    risky: bool,
}

impl Prospect {
    pub fn is_strike(&self) -> bool {
        self.action.orders().is_some()
    }

    /// Whether it is an item that would do nothing, which the rules allow.
    fn is_idle(&self) -> bool {
        matches!(self.forecast.events(), [Event::UsedItem(..)])
    }

    /// Kills first, then damage; towers count for a little more, and the player's own losses against.
    fn worth(&self, side: Side) -> i32 {
        let of_harm = |harm: &Harm| {
            let per_wound = if harm.on.kind == Kind::Tower { 12 } else { 10 };
            let value = 1000 * i32::from(harm.fatal)
                + per_wound * i32::from(harm.wound)
                + 3 * i32::from(harm.absorbed);
            if harm.on.side == Some(side) {
                -value / 2
            } else {
                value
            }
        };
        let of_event = |event: &Event| match event {
            Event::Ended(outcome) if outcome.winner == Some(side) => 100_000,
            Event::Ended(_) => -100_000,
            Event::Stunned(_) => 25,
            Event::Slowed(..) | Event::Healed(..) => 4,
            _ => 0,
        };
        self.harms
            .iter()
            .map(of_harm)
            .chain(self.forecast.events().iter().map(of_event))
            .sum::<i32>()
            - i32::from(self.risky)
    }
}

impl Panel<'_> {
    /// Best first.
    pub(super) fn prospects(&self) -> Vec<Prospect> {
        let prospect = |action: Action| {
            let (unit, via) = match action {
                Action::Strike { from, via, .. } => (from, via),
                Action::UseItem(_, unit) => (unit, None),
                _ => return None,
            };
            let forecast = self.own.cards.forecast(action).ok()?;
            let risky = via.is_some_and(|via| forecast.after().threats(self.side()).contains(via));
            Some(Prospect {
                action,
                harms: forecast.harms(),
                forecast,
                unit,
                risky,
            })
        };
        let mut all: Vec<Prospect> = self
            .own
            .cards
            .legal_actions()
            .into_iter()
            .filter_map(prospect)
            .collect();
        all.sort_by_cached_key(|prospect| Reverse(prospect.worth(self.side())));
        all
    }

    /// The menu's pages. The first has each unit's best attack; all of the selected unit's choices
    /// are there somewhere; the other units' lesser choices only fill what room is left.
    pub(super) fn attack_pages(
        &self,
        prospects: &[Prospect],
        selected: Option<Square>,
    ) -> Vec<Vec<Choice>> {
        let (mut struck, mut aimed) = (HashSet::new(), HashSet::new());
        let mut ranked: Vec<(u8, usize)> = Vec::new();
        for (place, prospect) in prospects.iter().enumerate() {
            let is_best = prospect.is_strike() && struck.insert(prospect.unit);
            let is_new = match prospect.action {
                Action::Strike {
                    from, with, target, ..
                } => aimed.insert((from, with, target)),
                // With the hand open, no unit's button is there to reach an idle item by.
                _ => selected.is_none() || !prospect.is_idle(),
            };
            match (is_best, selected == Some(prospect.unit), is_new) {
                (true, ..) => ranked.push((0, place)),
                (_, true, _) => ranked.push((1, place)),
                (_, _, true) => ranked.push((2, place)),
                _ => {}
            }
        }
        ranked.sort_unstable();
        let needed = ranked.iter().filter(|(rank, _)| *rank < 2).count();
        ranked.truncate(needed.max(Menu::MAX_CHOICES));

        let per_page = Menu::MAX_CHOICES - usize::from(needed > Menu::MAX_CHOICES);
        let page = |page: &mut [(u8, usize)]| {
            page.sort_unstable_by_key(|&(_, place)| place);
            page.iter()
                .map(|&(_, place)| self.attack_choice(&prospects[place]))
                .collect()
        };
        ranked.chunks_mut(per_page).map(page).collect()
    }

    fn attack_choice(&self, prospect: &Prospect) -> Choice {
        let lang = self.lang;
        let kind = self.game().piece(prospect.unit).map(|piece| piece.kind);
        let name = kind.map(|kind| kind.short_name(lang)).unwrap_or_default();
        let mut harms = prospect.harms.iter().map(|harm| narrate::harm(lang, harm));
        let (label, how, emoji) = match prospect.action {
            Action::Strike { via, with, .. } => {
                let ability = kind
                    .and_then(Kind::card)
                    .filter(|_| with == Strike::Ability)
                    .map(|card| card.ability().name(lang));
                let key = if prospect.risky {
                    "attack-from-risky"
                } else {
                    "attack-from"
                };
                let from = via.map(|via| tr!(lang, key, square = via.to_string()));
                // A hill is told with its bonus, among the effects.
                let terrain = via
                    .and_then(|via| self.game().map().terrain(via))
                    .filter(|&terrain| terrain != Terrain::Hill)
                    .map(|terrain| terrain.name(lang));
                let stand = via.map(|via| format!(" ({via})")).unwrap_or_default();
                let emoji = if ability.is_some() { "✨" } else { "⚔️" };
                (
                    format!("{name}{stand} → {}", harms.next().unwrap_or_default()),
                    dotted(ability.into_iter().chain(from).chain(terrain)),
                    emoji,
                )
            }
            Action::UseItem(item, unit) => {
                let useless = prospect.is_idle().then(|| tr!(lang, "attack-no-effect"));
                (
                    format!("{} → {name} {unit}", item.name(lang)),
                    useless.unwrap_or_default(),
                    "🎒",
                )
            }
            other => (other.to_string(), String::new(), "⚔️"),
        };
        let kills = prospect
            .harms
            .iter()
            .any(|harm| harm.fatal && harm.on.side != Some(self.side()));
        let ending = prospect.forecast.after().outcome().map(|outcome| {
            tr!(
                lang,
                if outcome.winner == Some(self.side()) {
                    "attack-wins"
                } else {
                    "attack-loses"
                }
            )
        });
        let effects = narrate::effects(lang, prospect.forecast.events());
        Choice::new(self.order(prospect.action), label)
            .describe(clip(
                &dotted(ending.into_iter().chain([how]).chain(harms).chain(effects)),
                100,
            ))
            .emoji(if kills { "💀" } else { emoji })
    }
}

/// What the unit's best strike on each target would do to it.
pub fn targets(prospects: &[Prospect], unit: Square) -> Vec<Harm> {
    let mut seen = HashSet::new();
    let strikes = prospects
        .iter()
        .filter(|prospect| prospect.action.orders() == Some(unit));
    strikes
        .filter_map(|prospect| prospect.harms.first().copied())
        .filter(|harm| seen.insert(harm.on.square))
        .collect()
}

/// Each unit's best attack, the best of all first.
pub fn best_strikes(prospects: &[Prospect]) -> impl Iterator<Item = &Prospect> {
    let mut seen = HashSet::new();
    prospects
        .iter()
        .filter(move |prospect| prospect.is_strike() && seen.insert(prospect.unit))
}
