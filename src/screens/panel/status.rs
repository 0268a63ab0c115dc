//! The few lines of text above the board.

use super::selection::Selection;
use super::{Panel, PlayedIn};
use crate::arena::{BattleView, CutOff};
use crate::game::{Card, Kind};
use crate::screens::board::{clocks, turn_line, whose_turn};
use crate::screens::parts::{countdown, dotted, lines, small, stat_line, statuses};
use crate::screens::time::{battle_time, ran_out};
use crate::screens::turn::Turn;
use crate::screens::{narrate, permission_names};
use crate::text::{Lang, Named, ability_text, terrain_effect, tr};

const RECAP_LENGTH: usize = 3;
/// A Daily player has been away, and has time to read.
const DAILY_RECAP_LENGTH: usize = 12;

impl Panel<'_> {
    /// Whose turn it is, the time left, and anything that needs the player's attention.
    pub(super) fn status(&self) -> String {
        let battle = match self.played_in {
            PlayedIn::Battle(battle) => battle,
            PlayedIn::Solo(_, surround) => return surround.heading.clone(),
        };
        let (duel, lang) = (self.duel, self.lang);
        let turn = match duel.deadline {
            _ if self.own.may_order && duel.absent().is_some() => tr!(lang, "turn-yours-early"),
            Some(deadline) if self.own.may_order => {
                tr!(lang, "turn-yours", when = countdown(deadline))
            }
            None if self.own.may_order => tr!(lang, "turn-yours-no-clock"),
            _ if duel.computer_is_moving && self.own.cards.is_to_move() => tr!(lang, "turn-auto"),
            _ => whose_turn(duel, lang),
        };
        let warnings = [
            self.game()
                .zones(self.side())
                .was_idle()
                .then_some("warning-idle"),
            self.is_offered_draw().then_some("draw-offered-to-you"),
            (duel.draw_offer == Some(self.side())).then_some("draw-offered-by-you"),
            (battle.has_mirror_decks && self.game().round() == 1)
                .then_some("mirror-decks-reminder"),
            (self.own.is_newcomer && self.game().round() == 1).then_some("tutorial-pointer"),
        ];
        let warnings = warnings.into_iter().flatten().map(|key| tr!(lang, key));
        lines(
            [
                turn,
                clocks(duel, self.side(), lang),
                battle_time(duel, lang),
                ran_out(duel, self.side(), lang),
                crate::screens::audience::line(battle, Some(self.side()), lang),
            ]
            .into_iter()
            .chain(warnings)
            .chain(channel_warning(battle, lang)),
        )
    }

    /// The opponent's latest turn, finished or not.
    pub(super) fn recap(&self) -> String {
        let most = if self.time_control().is_correspondence {
            DAILY_RECAP_LENGTH
        } else {
            RECAP_LENGTH
        };
        Turn::latest(self.duel, |side| side != self.side())
            .map(|turn| turn_line(self.duel, &turn, self.lang, most))
            .unwrap_or_default()
    }

    /// The order that was just given, so that a waiting player can follow the turn step by step.
    pub(super) fn latest_order(&self) -> String {
        let latest = self.duel.log.last().filter(|entry| !entry.ends_turn());
        latest
            .map(|entry| format!("▸ {}", narrate::entry(self.lang, entry)))
            .unwrap_or_default()
    }

    /// The stats and ability of what is selected.
    pub(super) fn describe(&self, selection: Selection) -> String {
        let lang = self.lang;
        match selection {
            Selection::Unit(square) => {
                let Some(piece) = self.game().piece(square) else {
                    return String::new();
                };
                let title = dotted([
                    format!("**{} {square}**", piece.kind.name(lang)),
                    statuses(lang, piece),
                    terrain_effect(lang, self.game(), self.side(), square).unwrap_or_default(),
                ]);
                let stats = stat_line(lang, self.game().stats(piece.kind), Some(piece));
                lines([
                    title,
                    small(stats),
                    piece
                        .kind
                        .card()
                        .map(|card| small(self.ability(card)))
                        .unwrap_or_default(),
                ])
            }
            Selection::Card(card) => {
                let energy = self.game().zones(self.side()).energy();
                let key = if self.cost(card) > energy {
                    "card-too-dear"
                } else {
                    "card-price"
                };
                let price = tr!(lang, key, cost = self.cost(card), energy = energy);
                let stats = stat_line(lang, self.game().stats(Kind::Unit(card)), None);
                lines([
                    dotted([format!("**{}**", card.name(lang)), price]),
                    small(stats),
                    small(self.ability(card)),
                ])
            }
            Selection::Nothing if self.may_end_turn() => {
                match self.prospects().iter().any(|item| !item.harms.is_empty()) {
                    true => tr!(lang, "only-items-left"),
                    false => tr!(lang, "nothing-left"),
                }
            }
            Selection::Nothing => String::new(),
        }
    }

    pub(super) fn ability(&self, card: Card) -> String {
        format!(
            "**{}**: {}",
            card.ability().name(self.lang),
            ability_text(self.lang, self.game().ruleset(), card)
        )
    }
}

/// Why the public board and the mentions are not as they should be.
fn channel_warning(battle: &BattleView, lang: Lang) -> Option<String> {
    let named = permission_names(lang, &battle.lacking)
        .map(|names| tr!(lang, "warning-permissions", names = names));
    let key = match battle.cut_off {
        Some(CutOff::ChannelGone) => "warning-channel-gone",
        Some(CutOff::DmClosed) => "warning-dm-closed",
        Some(CutOff::Forbidden) if named.is_none() => "warning-forbidden",
        Some(CutOff::Forbidden) | None => return named,
    };
    Some(tr!(lang, key))
}
