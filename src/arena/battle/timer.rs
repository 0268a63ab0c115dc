//! The players' clocks and, in Blitz, the battle's own.
//!
//! The battle's clock holds as much as the two banks together, so neither player can run it down on
//! the other. It also runs while a panel is on its way, and that time comes out of both banks equally.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::time_control::TimeControl;
use crate::clock::Time;
use crate::game::{BySide, Format, Side};

const GIFTS_A_TURN: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    format: Format,
    /// Each side's time at the start of its current or next turn, before its share of the wait.
    banks: BySide<Duration>,
    /// Whose clock runs, and since when. Refunds move that moment later.
    running: Option<(Side, Time)>,
    /// When the battle's own clock runs out. It starts with the first player's.
    #[serde(default)]
    ends: Option<Time>,
    #[serde(default)]
    untimed: bool,
    /// What each side has been given for its current or next turn.
    #[serde(default)]
    given: BySide<Duration>,
}

impl Timer {
    pub fn new(format: Format, untimed: bool) -> Timer {
        let bank = TimeControl::chosen(format, untimed).time;
        Timer {
            format,
            banks: BySide::new(bank, bank),
            running: None,
            ends: None,
            untimed,
            given: BySide::default(),
        }
    }

    pub fn control(&self) -> TimeControl {
        TimeControl::chosen(self.format, self.untimed)
    }

    pub fn is_untimed(&self) -> bool {
        self.untimed
    }

    pub fn start(&mut self, side: Side, now: Time) {
        self.run(side, now + self.control().panel_grace);
    }

    /// The player has their panel, so a clock that was waiting for it starts.
    pub fn panel_sent(&mut self, to: Side, now: Time) {
        if let Some((side, since)) = self.running
            && side == to
        {
            self.run(side, now.min(since));
        }
    }

    fn run(&mut self, side: Side, since: Time) {
        self.running = Some((side, since));
        self.ends = self.ends_from(since);
    }

    /// When the battle ends if a clock starts at `since`.
    fn ends_from(&self, since: Time) -> Option<Time> {
        let spent = since + self.total();
        (self.control().has_bank).then(|| self.ends.map_or(spent, |ends| ends.min(spent)))
    }

    fn total(&self) -> Duration {
        self.banks[Side::South] + self.banks[Side::North]
    }

    /// The banks of a clock that starts at `since`, when both have paid for the wait until then.
    fn banks_at(&self, since: Time) -> BySide<Duration> {
        match self.ends.map(|ends| ends.since(since)) {
            Some(room) if room < self.total() => {
                let share = (self.total() - room) / 2;
                let south = self.banks[Side::South].saturating_sub(share).min(room);
                BySide::new(south, room - south)
            }
            _ => self.banks,
        }
    }

    /// Without a bank, every turn starts afresh.
    pub fn stop(&mut self, now: Time) {
        let Some((side, since)) = self.running.take() else {
            return;
        };
        let control = self.control();
        self.banks = self.banks_at(since.min(now));
        self.banks[side] = match control.has_bank {
            true => self.banks[side].saturating_sub(now.since(since)),
            false => control.time,
        };
        self.given[side] = Duration::ZERO;
    }

    /// The computer has no deadline, but what it takes of the battle's clock is its own side's.
    pub fn charge_computer(&mut self, side: Side, now: Time) {
        if let Some(ends) = self.ends {
            let room = ends.since(now).saturating_sub(self.banks[side.opponent()]);
            self.banks[side] = self.banks[side].min(room);
        }
    }

    /// The battle is over. Returns when it ended, which is never after its own clock did.
    pub fn finish(&mut self, now: Time) -> Time {
        self.ends.take().map_or(now, |ends| ends.min(now))
    }

    /// When the running clock runs out or, while the computer moves, the battle's.
    pub fn deadline(&self) -> Option<Time> {
        let turn = |(side, since)| self.deadline_from(side, since);
        self.running.map(turn).or(self.ends)
    }

    fn deadline_from(&self, side: Side, since: Time) -> Time {
        let turn = since + self.banks_at(since)[side];
        self.ends.map_or(turn, |ends| ends.min(turn))
    }

    pub fn ends(&self) -> Option<Time> {
        self.ends
    }

    pub fn awaits_panel(&self, now: Time) -> bool {
        self.running.is_some_and(|(_, since)| since > now)
    }

    /// A clock that waits for its panel will start about now, so that is how it is shown.
    pub fn as_shown(&self, now: Time) -> Timer {
        let mut shown = self.clone();
        if let Some((side, _)) = self.running {
            shown.panel_sent(side, now);
        }
        shown
    }

    pub fn left(&self, side: Side, now: Time) -> Duration {
        let Some((running, since)) = self.running else {
            return self.banks[side];
        };
        let bank = self.banks_at(since.min(now))[side];
        match running == side {
            true => bank.saturating_sub(now.since(since)),
            false => bank,
        }
    }

    pub fn given(&self) -> BySide<Duration> {
        self.given
    }

    /// What this side can give the other now.
    pub fn gift(&self, from: Side, now: Time) -> Option<Duration> {
        let TimeControl { gift, has_bank, .. } = self.control();
        let can_spare = !has_bank || self.left(from, now) > gift;
        let has_room = self.given[from.opponent()] < gift * GIFTS_A_TURN;
        (!self.untimed && can_spare && has_room).then_some(gift)
    }

    /// With banks it comes out of the giver's, since only an outage may lengthen the battle.
    pub fn give(&mut self, from: Side, gift: Duration) {
        if self.control().has_bank {
            self.banks[from] = self.banks[from].saturating_sub(gift);
        }
        self.banks[from.opponent()] += gift;
        self.given[from.opponent()] += gift;
    }

    /// No clock has started after `now`.
    pub fn rewind(&mut self, now: Time) {
        match self.running {
            Some((side, _)) => self.panel_sent(side, now),
            None => self.ends = self.ends.and(self.ends_from(now)),
        }
    }

    /// Gives back as much of an outage as each clock was running.
    pub fn refund(&mut self, from: Time, until: Time) {
        self.ends = self.ends.map(|ends| ends + until.since(from));
        if let Some((side, since)) = self.running {
            self.run(side, since + until.since(from.max(since)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_blitz_clock_starts_with_its_panel_and_keeps_the_charge() {
        let mut timer = Timer::new(Format::Blitz, false);
        timer.start(Side::South, Time(0));
        timer.panel_sent(Side::North, Time(1_000));
        timer.panel_sent(Side::South, Time(2_000));
        timer.panel_sent(Side::South, Time(3_000));
        timer.stop(Time(12_000));
        assert_eq!(timer.left(Side::South, Time(50_000)), 80 * SECOND);
        assert_eq!(timer.left(Side::North, Time(50_000)), 90 * SECOND);
    }

    #[test]
    fn a_standard_turn_always_has_its_whole_time() {
        let mut timer = Timer::new(Format::Standard, false);
        timer.start(Side::South, Time(0));
        timer.stop(Time(100_000));
        timer.start(Side::South, Time(200_000));
        assert_eq!(timer.deadline(), Some(Time(380_000)));
    }

    #[test]
    fn only_the_part_of_an_outage_on_the_clock_is_refunded() {
        let mut timer = Timer::new(Format::Standard, false);
        timer.start(Side::South, Time(10_000));
        timer.refund(Time(0), Time(40_000));
        assert_eq!(timer.deadline(), Some(Time(220_000)));
    }
}
