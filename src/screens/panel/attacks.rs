//! Attacks, abilities and items, each with the engine's own forecast.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Panel;
use crate::ai::gain::gain;
use crate::game::{Action, Event, Forecast, Harm, Kind, Side, Square, Strike, Terrain};
use crate::message::Choice;
use crate::render::Danger;
use crate::screens::dangers::{danger, warning};
use crate::screens::narrate;
use crate::screens::parts::{dotted, item_emoji, joined};
use crate::sort::Sort;
use crate::text::{Named, clip, tr};

/// An attack, ability or item that is open to the player, and what it would do.
pub struct Prospect {
    pub action: Action,
    /// The main target first.
    pub harms: Vec<Harm>,
    /// The unit that strikes or is equipped.
    pub unit: Square,
    /// Whether it gives up a catapult for less than a tower.
    pub deserts: bool,
    side: Side,
    forecast: Forecast,
    /// To a unit that strikes, where it then stands.
    danger: Option<Danger>,
}

impl Prospect {
    pub fn is_strike(&self) -> bool {
        self.aim().is_some()
    }

    /// Who strikes what and with what, from whichever square.
    pub fn aim(&self) -> Option<(Square, Strike, Square)> {
        match self.action {
            Action::Strike { with, target, .. } => Some((self.unit, with, target)),
            _ => None,
        }
    }

    /// Whether it is a strike that kills none of the player's own pieces.
    pub fn is_advisable(&self) -> bool {
        self.is_strike() && self.own_harms().all(|harm| !harm.fatal)
    }

    /// Whether it is an item that would do nothing, which the rules allow.
    pub fn is_idle(&self) -> bool {
        matches!(self.forecast.events(), [Event::UsedItem(..)])
    }

    pub fn own_harms(&self) -> impl Iterator<Item = &Harm> {
        let all = self.harms.iter();
        all.filter(|harm| harm.on.side == Some(self.side))
    }

    /// Of two that gain the same, the one that leaves the unit in less danger is the better.
    fn worth(&self) -> (i32, Reverse<Option<u8>>) {
        let gain = gain(self.forecast.events(), &self.harms, self.side);
        (gain, Reverse(self.danger.map(|danger| danger.loss)))
    }
}

impl Panel<'_> {
    /// Best first.
    pub(super) fn prospects(&self) -> Vec<Prospect> {
        let prospect = |action: Action| {
            let (unit, stand) = match action {
                Action::Strike { from, .. } => (from, action.stand()),
                Action::UseItem(_, unit) => (unit, None),
                _ => return None,
            };
            let forecast = self.own.cards.forecast(action).ok()?;
            let stand = stand.filter(|_| self.may_end_turn());
            let harms = forecast.harms();
            let fells_tower = (harms.iter()).any(|harm| harm.fatal && harm.on.kind == Kind::Tower);
            Some(Prospect {
                action,
                harms,
                unit,
                deserts: self.leaves_catapult(action) && !fells_tower,
                side: self.side(),
                danger: stand.and_then(|stand| danger(forecast.after(), stand)),
                forecast,
            })
        };
        let mut all: Vec<Prospect> = self
            .own
            .cards
            .legal_actions()
            .into_iter()
            .filter_map(prospect)
            .collect();
        all.order_by_key(|prospect| Reverse(prospect.worth()));
        all
    }

    /// It names the player's own losses first.
    pub(super) fn attack_choice(&self, prospect: &Prospect) -> Choice {
        let lang = self.lang;
        let kind = self.game().piece(prospect.unit).map(|piece| piece.kind);
        let name = kind.map(|kind| kind.short_name(lang)).unwrap_or_default();
        let told = |harm: &Harm| narrate::harm(lang, harm);
        let losses = joined(prospect.own_harms().map(told), ", ");
        let losses = (!losses.is_empty()).then(|| tr!(lang, "attack-own-losses", losses = losses));
        let harms = prospect.harms.iter();
        let mut harms = harms.filter(|it| it.on.side != Some(self.side())).map(told);
        let (label, how, emoji) = match prospect.action {
            Action::Strike { via, with, .. } => {
                let ability = kind
                    .and_then(Kind::card)
                    .filter(|_| with == Strike::Ability)
                    .map(|card| card.ability().name(lang));
                let warning = prospect.danger.map(|danger| warning(lang, danger));
                // A hill is told with its bonus, among the effects.
                let terrain = via
                    .and_then(|via| self.game().map().terrain(via))
                    .filter(|&terrain| terrain != Terrain::Hill)
                    .map(|terrain| terrain.name(lang));
                let stand = via.map(|via| format!(" ({via})")).unwrap_or_default();
                let emoji = if ability.is_some() { "✨" } else { "⚔️" };
                (
                    format!("{name}{stand} → {}", harms.next().unwrap_or_default()),
                    dotted(
                        [self.catapult_warning(prospect.action)]
                            .into_iter()
                            .chain(ability)
                            .chain(warning)
                            .chain(terrain),
                    ),
                    emoji,
                )
            }
            Action::UseItem(item, unit) => {
                let useless = prospect.is_idle().then(|| tr!(lang, "attack-no-effect"));
                (
                    format!("{} → {name} {unit}", item.name(lang)),
                    useless.unwrap_or_default(),
                    item_emoji(item),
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
        let emoji = match losses {
            Some(_) => "💔",
            None if kills => "💀",
            None => emoji,
        };
        // With losses in the label, the order itself opens the description.
        let (label, order) = match losses {
            Some(losses) => (losses, label),
            None => (label, String::new()),
        };
        let rest = ending.into_iter().chain([order, how]).chain(harms);
        Choice::new(self.order(prospect.action), clip(&label, 100))
            .describe(clip(&dotted(rest.chain(effects)), 100))
            .emoji(emoji)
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
