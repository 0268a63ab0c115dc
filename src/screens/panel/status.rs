//! The few lines of text above the board.

use super::selection::Selection;
use super::{Panel, PlayedIn};
use crate::arena::{BattleView, CutOff, Entry};
use crate::game::{Card, Kind};
use crate::screens::banter::banter;
use crate::screens::board::whose_turn;
use crate::screens::fit::{Caption, Need};
use crate::screens::parts::{countdown, dotted, lines, safe, small, stat_line, statuses};
use crate::screens::time::{clocks, gifts, ran_out};
use crate::screens::{audience, permission_names, recap, tie_break};
use crate::text::{Lang, Named, ability_text, terrain_effect, tr};

/// What the player is doing, which decides what there is room to tell them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doing {
    Waiting,
    /// Even a remark is in small print.
    Ordering,
    /// They have selected something, so the asides have been read.
    Choosing,
}

impl Panel<'_> {
    /// Around a page's own lines. A phone shows the bottom of a message, so what must be read now
    /// comes last.
    pub(super) fn caption(&self, own: Vec<(Need, String)>, doing: Doing) -> Caption {
        let (note, side, lang) = (self.note.to_owned(), self.side(), self.lang);
        let (before, after) = match self.played_in {
            PlayedIn::Solo(_, surround) => {
                let (title, aside) =
                    (surround.heading.split_once('\n')).unwrap_or((&surround.heading, ""));
                let heading = [(Need::Kept, title.into()), (Need::Wanted, aside.into())];
                let own = (own.into_iter()).map(|(need, text)| (need.max(Need::Kept), text));
                let task = (Need::InView, lines([surround.task.clone(), note]));
                return Caption(heading.into_iter().chain(own).chain([task]).collect());
            }
            PlayedIn::Mission(_, surround) => {
                let (feats, idea) =
                    (surround.heading.split_once('\n')).unwrap_or((&surround.heading, ""));
                let idea = if doing == Doing::Choosing { "" } else { idea };
                (
                    [(Need::Wanted, idea.into()), (Need::Wanted, feats.into())],
                    [
                        (Need::InView, surround.task.clone()),
                        (Need::InView, all_small(&note)),
                    ],
                )
            }
            PlayedIn::Battle(battle) => {
                let (asides, rival) = match doing {
                    Doing::Choosing => Default::default(),
                    _ => (self.asides(battle), banter(self.duel, lang)),
                };
                let warning = channel_warning(battle, lang).unwrap_or_default();
                let said = lines([rival, audience::said(battle, Some(side), lang)]);
                let status = dotted([
                    self.status(tr!(lang, "draw-offered-to-you")),
                    audience::watching(battle, lang),
                ]);
                let state = match doing {
                    Doing::Waiting => lines([all_small(&status), note]),
                    _ => all_small(&lines([status, note])),
                };
                (
                    [
                        (Need::Kept, small(warning)),
                        (Need::Wanted, all_small(&asides)),
                    ],
                    [(Need::InView, all_small(&said)), (Need::InView, state)],
                )
            }
        };
        Caption(before.into_iter().chain(own).chain(after).collect())
    }

    /// The text of a page that has no board.
    pub(super) fn heading(&self) -> String {
        let PlayedIn::Battle(battle) = self.played_in else {
            return self.caption(Vec::new(), Doing::Waiting).whole();
        };
        let opponent = &self.duel.fighters[self.side().opponent()].player;
        let against = tr!(self.lang, "panel-against", name = safe(opponent, self.lang));
        let warning = channel_warning(battle, self.lang).unwrap_or_default();
        let audience = audience::line(battle, Some(self.side()), self.lang);
        let far = lines([against, warning, audience]);
        // These pages are behind More… already, so they need not point to it.
        let offer = tr!(
            self.lang,
            "draw-offered-by",
            name = safe(opponent, self.lang)
        );
        lines([all_small(&far), self.status(offer), self.note.into()])
    }

    /// Anything that needs the player's attention, then whose turn it is and the time left.
    /// `offer` tells of the opponent's offer of a draw, if there is one.
    fn status(&self, offer: String) -> String {
        let (duel, side, lang) = (self.duel, self.side(), self.lang);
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
            (self.game().zones(side).was_idle()).then(|| tr!(lang, "warning-idle")),
            self.is_offered_draw().then_some(offer),
            (duel.draw_offer == Some(side)).then(|| tr!(lang, "draw-offered-by-you")),
        ];
        let warnings = warnings.into_iter().flatten();
        let outlook = tie_break::outlook(duel, Some(side), lang);
        let time = [
            ran_out(duel, side, lang),
            gifts(duel, lang),
            small(clocks(duel, side, lang)),
        ];
        lines(warnings.chain([outlook]).chain(time).chain([turn]))
    }

    /// What is worth knowing but can wait.
    fn asides(&self, battle: &BattleView) -> String {
        let is_early = self.game().round() == 1;
        let keys = [
            (self.own.is_newcomer && is_early).then_some("tutorial-pointer"),
            (battle.has_mirror_decks && is_early).then_some("mirror-decks-reminder"),
        ];
        lines(keys.into_iter().flatten().map(|key| tr!(self.lang, key)))
    }

    /// What the player's last order did or, before they have given one, the latest turn.
    pub(super) fn news(&self) -> String {
        let (duel, side, lang) = (self.duel, self.side(), self.lang);
        let is_battle = matches!(self.played_in, PlayedIn::Battle(_));
        let told = match duel.log.last() {
            Some(last) if last.side == side && !last.ends_turn() => {
                small(format!("▸ {}", recap::order(lang, last)))
            }
            _ => match self.played_in {
                PlayedIn::Battle(_) => recap::latest(duel, lang),
                PlayedIn::Mission(..) => recap::since_turn_end(duel, side, lang),
                PlayedIn::Solo(..) => String::new(),
            },
        };
        let has_begun = duel.log.iter().any(|entry| entry.side == side);
        let deck = (is_battle && !has_begun).then(|| {
            let name = safe(&duel.fighters[side].deck_name, lang);
            small(tr!(lang, "panel-your-deck", name = name))
        });
        lines([deck.unwrap_or_default(), told])
    }

    /// A line on what is selected, and then its stats and ability in small print.
    pub(super) fn describe(&self, selection: Selection) -> (String, String) {
        let (game, lang) = (self.game(), self.lang);
        let Some(card) = self.selected_card(selection) else {
            let can_hit = || self.prospects().iter().any(|item| !item.harms.is_empty());
            let line = match self.may_end_turn() {
                true if self.army().into_iter().any(|unit| self.has_orders(unit)) => {
                    tr!(lang, "only-crews-left")
                }
                true if can_hit() => tr!(lang, "only-items-left"),
                true if self.duel.log.last().is_none_or(Entry::ends_turn) => {
                    tr!(lang, "nothing-to-order")
                }
                true => tr!(lang, "nothing-left"),
                false => String::new(),
            };
            return (line, String::new());
        };
        let unit = selection.unit().and_then(|at| Some((at, game.piece(at)?)));
        let title = match unit {
            Some((square, piece)) => dotted([
                format!("**{} {square}**", card.name(lang)),
                statuses(lang, piece),
                terrain_effect(lang, game, self.side(), square).unwrap_or_default(),
            ]),
            None => {
                let energy = game.zones(self.side()).energy();
                let key = if self.cost(card) > energy {
                    "card-too-dear"
                } else {
                    "card-price"
                };
                let price = tr!(lang, key, cost = self.cost(card), energy = energy);
                dotted([format!("**{}**", card.name(lang)), price])
            }
        };
        let stats = stat_line(lang, game.stats(Kind::Unit(card)), unit.map(|it| it.1));
        (title, small(dotted([stats, self.ability(card)])))
    }

    pub(super) fn ability(&self, card: Card) -> String {
        format!(
            "**{}**: {}",
            card.ability().name(self.lang),
            ability_text(self.lang, self.game().ruleset(), card)
        )
    }
}

fn all_small(text: &str) -> String {
    lines((text.lines()).map(|line| small(line.trim_start_matches("-# ").into())))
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
