//! The one thing that a player should do now.

use super::campaign::mission_button;
use super::open_battles::awaits;
use super::parts::button;
use super::solo::{daily_button, lesson_button};
use super::tournament::round_button;
use super::{Bout, Control};
use crate::arena::solo::{Campaign, Day, Progress};
use crate::arena::{BattleView, DuelView, Prospect, TournamentView};
use crate::game::Format;
use crate::message::{Button, Style};
use crate::text::{Lang, Named, literal, tr};

/// All that a player has going on.
pub struct Agenda {
    pub user: u64,
    pub today: Day,
    pub battles: Vec<BattleView>,
    pub tournaments: Vec<TournamentView>,
    pub progress: Progress,
    pub campaign: Campaign,
}

impl Agenda {
    pub fn next_step(&self, lang: Lang) -> Button {
        let lesson = || Some(lesson_button(self.progress.next_lesson()?, lang));
        let is_new = !self.progress.is_done_with(self.today);
        let mission = || {
            Some(mission_button(
                &self.campaign,
                self.campaign.next_mission()?,
                lang,
            ))
        };
        let step = (self.battle(lang))
            .or_else(|| self.round(lang))
            .or_else(lesson)
            .or_else(|| is_new.then(|| daily_button(self.today, lang)))
            .or_else(mission)
            .unwrap_or_else(|| self.practice(lang));
        step.emoji("▶️").style(Style::Success)
    }

    /// Of those that wait for the player, the one whose time runs out first.
    fn battle(&self, lang: Lang) -> Option<Button> {
        let waiting = self.duels().filter(|(battle, duel)| {
            // Until the player has come to it, a tournament's battle is only a round.
            let has_come = duel
                .side_of(self.user)
                .is_some_and(|it| duel.fighters[it].present);
            awaits(battle, self.user) && (has_come || duel.tournament.is_none())
        });
        let (battle, duel) = waiting.min_by_key(|(_, it)| (it.deadline.is_none(), it.deadline))?;
        let opponent = &duel.fighters[duel.side_of(self.user)?.opponent()].player;
        let label = tr!(
            lang,
            "next-battle",
            name = literal(&opponent.name(lang), 20)
        );
        Some(Button::new(Control::Play(battle.id), label))
    }

    /// A Daily round is no reason to stay by the board while the opponent is to move.
    fn round(&self, lang: Lang) -> Option<Button> {
        let is_due = |view: &&TournamentView| {
            let mut own = self
                .duels()
                .filter(|(_, it)| it.tournament == Some(view.id));
            let can_wait = own.any(|(it, _)| it.format == Format::Daily && !awaits(it, self.user));
            matches!(view.prospect(self.user), Prospect::Playing(_)) && !can_wait
        };
        round_button(self.tournaments.iter().find(is_due)?, lang)
    }

    fn practice(&self, lang: Lang) -> Button {
        let bout = Bout {
            rival: Some(self.progress.rivals.next_rival()),
            ..Bout::SUGGESTED
        };
        button(Control::Ladder(bout, false), lang, "next-practice")
    }

    fn duels(&self) -> impl Iterator<Item = (&BattleView, &DuelView)> {
        self.battles.iter().filter_map(|it| Some((it, it.duel()?)))
    }
}
