//! The few lines of text above the board.

use super::selection::Selection;
use super::{Panel, PlayedIn};
use crate::arena::{BattleView, CutOff};
use crate::game::{Card, Kind};
use crate::screens::banter::banter;
use crate::screens::board::{clocks, whose_turn};
use crate::screens::parts::{countdown, dotted, lines, safe, small, stat_line, statuses};
use crate::screens::time::{battle_time, ran_out};
use crate::screens::{audience, permission_names, recap, tie_break};
use crate::text::{Lang, Named, ability_text, terrain_effect, tr};

/// A phone shows the bottom of a message, so what must be read now comes last.
pub struct Briefing {
    /// What may be scrolled off.
    far: String,
    pub near: String,
}

impl Briefing {
    pub fn whole(self) -> String {
        lines([self.far, self.near])
    }
}

impl Panel<'_> {
    pub(super) fn briefing(&self) -> Briefing {
        self.briefing_around([String::new(), self.news()], false)
    }

    /// With a page's own lines, far and near. `is_tight` puts the state of play in small print.
    pub(super) fn briefing_around(&self, [far, near]: [String; 2], is_tight: bool) -> Briefing {
        let note = self.note.to_owned();
        match self.played_in {
            PlayedIn::Solo(_, surround) => Briefing {
                far: lines([surround.heading.clone(), far, near]),
                near: lines([surround.task.clone(), note]),
            },
            PlayedIn::Battle(battle) => {
                let sized = |text: String| match is_tight {
                    true => all_small(&text),
                    false => text,
                };
                let audience = audience::line(battle, Some(self.side()), self.lang);
                let (watching, said) = match battle.emotes.shown_to(Some(self.side())) {
                    Some(_) => (String::new(), audience),
                    None => (audience, banter(self.duel, self.lang)),
                };
                Briefing {
                    far: all_small(&lines([self.asides(battle), far, self.banks(), watching])),
                    near: lines([near, all_small(&said), sized(self.status()), sized(note)]),
                }
            }
        }
    }

    /// The text of a page that has no board.
    pub(super) fn heading(&self) -> String {
        let PlayedIn::Battle(battle) = self.played_in else {
            return self.briefing_around(Default::default(), false).whole();
        };
        let opponent = &self.duel.fighters[self.side().opponent()].player;
        let against = tr!(self.lang, "panel-against", name = safe(opponent, self.lang));
        let warning = channel_warning(battle, self.lang).unwrap_or_default();
        let audience = audience::line(battle, Some(self.side()), self.lang);
        let far = lines([dotted([against, self.banks()]), warning, audience]);
        lines([all_small(&far), self.status(), self.note.into()])
    }

    /// Anything that needs the player's attention, then whose turn it is and the time left.
    fn status(&self) -> String {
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
        ];
        let warnings = warnings.into_iter().flatten().map(|key| tr!(lang, key));
        let outlook = tie_break::outlook(duel, Some(self.side()), lang);
        let time = [ran_out(duel, self.side(), lang), battle_time(duel, lang)];
        lines(warnings.chain([outlook]).chain(time).chain([turn]))
    }

    fn banks(&self) -> String {
        clocks(self.duel, self.side(), self.lang)
    }

    /// What is worth knowing but can wait.
    fn asides(&self, battle: &BattleView) -> String {
        let is_early = self.game().round() == 1;
        let keys = [
            (self.own.is_newcomer && is_early).then_some("tutorial-pointer"),
            (battle.has_mirror_decks && is_early).then_some("mirror-decks-reminder"),
        ];
        let keys = keys.into_iter().flatten().map(|key| tr!(self.lang, key));
        lines(keys.chain(channel_warning(battle, self.lang)))
    }

    /// What the player's last order did or, before they have given one, the latest turn.
    pub(super) fn news(&self) -> String {
        let (duel, side, lang) = (self.duel, self.side(), self.lang);
        let is_battle = matches!(self.played_in, PlayedIn::Battle(_));
        let told = match duel.log.last() {
            Some(last) if last.side == side && !last.ends_turn() => {
                small(format!("▸ {}", recap::order(lang, last)))
            }
            _ if is_battle => recap::latest(duel, lang),
            _ => String::new(),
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
                true if can_hit() => tr!(lang, "only-items-left"),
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
