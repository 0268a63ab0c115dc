//! All that a format decides about time.

use std::time::Duration;

use crate::game::Format;

#[derive(Clone, Copy, Debug)]
pub struct TimeControl {
    /// What each player has: for a turn or, with a bank, for the whole battle.
    pub time: Duration,
    /// Whether a turn's time is charged for good, so that every click costs its player.
    pub has_bank: bool,
    /// How long a clock waits for its player's panel to be sent before it starts without it.
    pub panel_grace: Duration,
    /// A timeout fires this late, so that a click that arrived in time wins.
    pub lateness: Duration,
    /// What one press gives the opponent in an unrated battle.
    pub gift: Duration,
    /// How long a battle waits for each of its players to turn up.
    pub patience: Duration,
    /// Whether the first order must wait until both have.
    pub waits_for_both: bool,
    /// How far into their turn a player who has not clicked is mentioned.
    pub mention_after: Duration,
    /// How long before the deadline they are mentioned again.
    pub warning: Option<Duration>,
    /// Whether players leave between turns, and so must be told of what happened meanwhile.
    pub is_correspondence: bool,
}

const STANDARD: TimeControl = TimeControl {
    time: Duration::from_mins(3),
    has_bank: false,
    panel_grace: Duration::ZERO,
    lateness: Duration::from_secs(1),
    gift: Duration::from_mins(1),
    patience: Duration::from_mins(10),
    waits_for_both: false,
    mention_after: Duration::from_secs(20),
    warning: None,
    is_correspondence: false,
};

const BLITZ: TimeControl = TimeControl {
    time: Duration::from_secs(90),
    has_bank: true,
    panel_grace: Duration::from_secs(5),
    lateness: Duration::from_millis(250),
    gift: Duration::from_secs(15),
    waits_for_both: true,
    ..STANDARD
};

const DAILY: TimeControl = TimeControl {
    time: Duration::from_hours(24),
    gift: Duration::from_hours(12),
    patience: Duration::from_hours(24),
    mention_after: Duration::ZERO,
    warning: Some(Duration::from_hours(2)),
    is_correspondence: true,
    ..STANDARD
};

impl TimeControl {
    /// A battle with no clock is called off when one turn has lasted this long.
    pub const ABANDONED_AFTER: Duration = Duration::from_hours(14 * 24);

    /// With no clock, the only deadline is the one at which the battle counts as abandoned.
    pub(super) fn chosen(format: Format, untimed: bool) -> TimeControl {
        match untimed {
            false => TimeControl::of(format),
            true => TimeControl {
                time: TimeControl::ABANDONED_AFTER,
                warning: Some(Duration::from_hours(24)),
                is_correspondence: true,
                ..TimeControl::of(format)
            },
        }
    }

    pub fn of(format: Format) -> TimeControl {
        match format {
            Format::Standard => STANDARD,
            Format::Blitz => BLITZ,
            Format::Daily => DAILY,
        }
    }
}
