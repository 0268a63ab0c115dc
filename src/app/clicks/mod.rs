//! `three-towers lab clicks`: what the orders of some battles cost to give on the real panel.

mod price;
mod stage;

use std::fmt;

pub use price::price;
pub use stage::Stage;

use crate::arena::TimeControl;
use crate::game::{Action, BySide, Record, RecordError, Side};
use crate::sort::Sort;
use crate::text::Lang;

/// The seconds that some battles' clicks took.
#[derive(Default)]
pub struct Clicks {
    turns: Vec<u32>,
    /// By [`KINDS`]: the price of each action.
    actions: [Vec<u32>; KINDS.len()],
    /// For each player who had a bank of time: the share of it that went on clicks.
    banks: Vec<f64>,
    /// The same if the battle had gone at that pace to the round limit.
    full_banks: Vec<f64>,
}

const KINDS: [&str; 5] = ["summon", "move", "strike", "item", "end of turn"];

impl Clicks {
    /// Prices each action as it stands in the record, and in its order.
    pub fn of(record: &Record, lang: Lang) -> Result<Clicks, RecordError> {
        record.replay()?;
        let (mut stage, mut clicks) = (Stage::new(record.setup()), Clicks::default());
        let (mut turns, mut spent) = (BySide::<Vec<u32>>::default(), 0);
        for &action in record.actions() {
            let Some(side) = stage.game.public().to_move() else {
                break;
            };
            let kind = match action {
                Action::Summon(..) => Some(0),
                Action::Move { .. } => Some(1),
                Action::Strike { .. } => Some(2),
                Action::UseItem(..) => Some(3),
                Action::EndTurn => Some(4),
                _ => None,
            };
            if let Some(kind) = kind {
                let seconds = price(&stage.seat(side), action, lang);
                let seconds = seconds.expect("the panel offers every legal action");
                clicks.actions[kind].push(seconds);
                spent += seconds;
            }
            if stage.play(action).is_ok_and(|entry| entry.ends_turn()) {
                turns[side].push(std::mem::take(&mut spent));
            }
        }
        let clock = TimeControl::of(record.setup().format());
        for turns in Side::BOTH.map(|side| &turns[side]) {
            clicks.turns.extend(turns);
            if clock.has_bank && !turns.is_empty() {
                let share = f64::from(turns.iter().sum::<u32>()) / clock.time.as_secs_f64();
                let limit = f64::from(stage.game.public().round_limit());
                clicks.banks.push(share);
                clicks.full_banks.push(share * limit / turns.len() as f64);
            }
        }
        Ok(clicks)
    }

    pub fn and(mut self, other: Clicks) -> Clicks {
        self.turns.extend(other.turns);
        self.banks.extend(other.banks);
        self.full_banks.extend(other.full_banks);
        for (own, other) in self.actions.iter_mut().zip(other.actions) {
            own.extend(other);
        }
        self
    }

    /// The least number of seconds that this percentage of the turns do not exceed.
    pub fn turn(&self, percent: usize) -> u32 {
        let mut turns = self.turns.clone();
        turns.order_by(Ord::cmp);
        let rank = (turns.len() * percent).div_ceil(100);
        turns.get(rank.saturating_sub(1)).copied().unwrap_or(0)
    }

    /// The mean share of a Blitz clock, in per cent.
    pub fn share_of_clock(&self) -> f64 {
        100.0 * mean(&self.banks)
    }
}

fn mean<T: Copy + Into<f64>>(values: &[T]) -> f64 {
    values.iter().map(|&value| value.into()).sum::<f64>() / values.len().max(1) as f64
}

impl fmt::Display for Clicks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (button, menu) = (price::BUTTON, price::MENU);
        writeln!(f, "A button counts as {button} s and a menu as {menu} s.\n")?;
        let (median, slow, count) = (self.turn(50), self.turn(90), self.turns.len());
        let mean_turn = mean(&self.turns);
        writeln!(
            f,
            "  turn         median {median} s, mean {mean_turn:.1} s, 90th percentile {slow} s, of {count}"
        )?;
        for (kind, prices) in KINDS.iter().zip(&self.actions) {
            let in_one_tap: Vec<bool> = prices.iter().map(|&it| it == button).collect();
            let (mean, taps, count) = (mean(prices), 100.0 * mean(&in_one_tap), prices.len());
            writeln!(
                f,
                "  {kind:<12} mean {mean:.1} s, {taps:.0}% in one tap, of {count}"
            )?;
        }
        if !self.banks.is_empty() {
            let (share, full) = (self.share_of_clock(), 100.0 * mean(&self.full_banks));
            writeln!(
                f,
                "  clock        mean {share:.1}%, or {full:.1}% if every round were played"
            )?;
        }
        Ok(())
    }
}
