//! The players' clocks.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::time_control::TimeControl;
use crate::clock::Time;
use crate::game::{BySide, Format, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    format: Format,
    /// Each side's time at the start of its current or next turn.
    banks: BySide<Duration>,
    /// Whose clock runs, and since when. Refunds move that moment later.
    running: Option<(Side, Time)>,
}

impl Timer {
    pub fn new(format: Format) -> Timer {
        let bank = TimeControl::of(format).time;
        Timer {
            format,
            banks: BySide::new(bank, bank),
            running: None,
        }
    }

    pub fn start(&mut self, side: Side, now: Time) {
        let wait = TimeControl::of(self.format).panel_grace;
        self.running = Some((side, now + wait));
    }

    /// The player has their panel, so a clock that was waiting for it starts.
    pub fn panel_sent(&mut self, to: Side, now: Time) {
        if let Some((side, since)) = &mut self.running
            && *side == to
        {
            *since = now.min(*since);
        }
    }

    /// Without a bank, every turn starts afresh.
    pub fn stop(&mut self, now: Time) {
        if let Some((side, _)) = self.running
            && TimeControl::of(self.format).has_bank
        {
            self.banks[side] = self.left(side, now);
        }
        self.running = None;
    }

    pub fn deadline(&self) -> Option<Time> {
        self.running.map(|(side, since)| since + self.banks[side])
    }

    pub fn awaits_panel(&self, now: Time) -> bool {
        self.running.is_some_and(|(_, since)| since > now)
    }

    pub fn left(&self, side: Side, now: Time) -> Duration {
        match self.running {
            Some((running, since)) if running == side => {
                self.banks[side].saturating_sub(now.since(since))
            }
            _ => self.banks[side],
        }
    }

    /// Gives back as much of an outage as this clock was running.
    pub fn refund(&mut self, from: Time, until: Time) {
        if let Some((_, since)) = &mut self.running {
            *since = *since + until.since(from.max(*since));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_blitz_clock_starts_with_its_panel_and_keeps_the_charge() {
        let mut timer = Timer::new(Format::Blitz);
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
        let mut timer = Timer::new(Format::Standard);
        timer.start(Side::South, Time(0));
        timer.stop(Time(100_000));
        timer.start(Side::South, Time(200_000));
        assert_eq!(timer.deadline(), Some(Time(380_000)));
    }

    #[test]
    fn only_the_part_of_an_outage_on_the_clock_is_refunded() {
        let mut timer = Timer::new(Format::Standard);
        timer.start(Side::South, Time(10_000));
        timer.refund(Time(0), Time(40_000));
        assert_eq!(timer.deadline(), Some(Time(220_000)));
    }
}
