use std::time::Duration;

use cpu_time::ThreadTime;
use rand::RngExt;

use super::player::Player;
use crate::ai::Dice;
use crate::ai::turn::play_turn;
use crate::game::{Action, BySide, Game, Outcome, Record, Setup, Side};

/// A finished game between two computer players.
pub struct Battle {
    pub record: Record,
    pub outcome: Outcome,
    pub rounds: u8,
    /// Each player's summons, orders and items. Ending a turn is not counted.
    pub actions: BySide<u16>,
    /// The turns after round 1, and how many of them had no attack and no active ability.
    pub later_turns: u16,
    pub quiet_turns: u16,
    /// Who lost a tower first, if anyone did.
    pub first_breached: Option<Side>,
    /// The processor time of each turn. It alone differs from run to run.
    pub thinking: BySide<Vec<Duration>>,
}

impl Battle {
    pub fn play(setup: Setup, players: BySide<Player>, dice: &mut Dice) -> Battle {
        let mut game = Game::new(&setup);
        let all_towers = game.public().towers(Side::South).len();
        let (mut actions, mut first_breached) = (Vec::new(), None);
        let (mut counts, mut later_turns, mut quiet_turns) = (BySide::default(), 0, 0);
        let mut thinking = BySide::<Vec<Duration>>::default();
        while let Some(side) = game.public().to_move() {
            let began = ThreadTime::now();
            let round = game.public().round();
            let turn = play_turn(&mut game, &players[side], dice.random());
            thinking[side].push(began.elapsed());
            counts[side] += turn.iter().filter(|&&it| it != Action::EndTurn).count() as u16;
            if round > 1 {
                let strikes = |action: &Action| matches!(action, Action::Strike { .. });
                later_turns += 1;
                quiet_turns += u16::from(!turn.iter().any(strikes));
            }
            actions.extend(turn);
            let breached = |&side: &Side| game.public().towers(side).len() < all_towers;
            first_breached = first_breached.or([side.opponent(), side].into_iter().find(breached));
        }
        let mut record = Record::new(setup, actions);
        for side in Side::BOTH {
            let name = format!("{}-player", side.id());
            record = record.with_header(&name, &players[side].to_string());
        }
        Battle {
            record,
            outcome: game.public().outcome().expect("nobody is to move"),
            rounds: game.public().round(),
            actions: counts,
            later_turns,
            quiet_turns,
            first_breached,
            thinking,
        }
    }

    /// Whether the side won; `None` for a draw.
    pub fn won(&self, side: Side) -> Option<bool> {
        self.outcome.winner.map(|winner| winner == side)
    }
}
