//! What each rival does more of than the others.

use std::fmt;

use indicatif::ProgressBar;

use super::player::Player;
use super::series::Series;
use super::table::row;
use crate::game::{Event, Game, Kind, PublicView, Record, Side, Squares, Terrain};

const HEADINGS: [&str; 8] = [
    "% close",
    "goblins",
    "% together",
    "tower HP",
    "shots",
    "% in cover",
    "kills",
    "losses",
];

/// Sums over the games of the first player of a series.
#[derive(Default)]
pub struct Habits {
    games: u32,
    turns: u32,
    /// Its units at the end of each of its turns, and how many of them stood in a certain way.
    units: u32,
    close: u32,
    together: u32,
    in_cover: u32,
    goblins: u32,
    shots: u32,
    /// HP taken from towers, catapults aside.
    tower_wounds: u32,
    kills: u32,
    losses: u32,
}

/// The habits of several players, a row for each.
pub struct HabitTable(pub Vec<(Player, Habits)>);

impl Habits {
    pub fn measure(series: &Series, progress: &ProgressBar) -> Habits {
        let mut habits = Habits::default();
        series.play(progress, |number, battle| {
            habits.add(&battle.record, series.seat(number));
        });
        habits
    }

    fn add(&mut self, record: &Record, side: Side) {
        self.games += 1;
        let mut game = Game::new(record.setup());
        for &action in record.actions() {
            let had_turn = game.public().to_move() == Some(side);
            let events = game.play(action).unwrap_or_default();
            let mut fired = false;
            for event in events {
                self.add_event(event, side, fired);
                fired = matches!(event, Event::Fired(..));
            }
            if had_turn && game.public().to_move() != Some(side) {
                self.add_formation(game.public(), side);
            }
        }
    }

    fn add_event(&mut self, event: Event, side: Side, fired: bool) {
        match event {
            Event::Hit { by, on, wound, .. } if by.side == Some(side) && on.kind == Kind::Tower => {
                self.tower_wounds += u32::from(wound) * u32::from(!fired);
                self.shots += u32::from(fired);
            }
            Event::Died { by, victim } => match victim.kind {
                Kind::Goblin => self.goblins += u32::from(by.side == Some(side)),
                Kind::Unit(_) if victim.side == Some(side) => self.losses += 1,
                Kind::Unit(_) => self.kills += u32::from(by.side == Some(side)),
                Kind::Tower => {}
            },
            _ => {}
        }
    }

    fn add_formation(&mut self, view: &PublicView, side: Side) {
        let (map, units) = (view.map(), view.units(side));
        let among = |squares: Squares| (units & squares).len() as u32;
        self.turns += 1;
        self.units += among(Squares::ALL);
        self.close += among(view.units(side.opponent()).grown(2));
        self.together += units.map(|it| among(it.within(1)).min(1)).sum::<u32>();
        self.in_cover += among(map.squares(Terrain::Forest) | map.squares(Terrain::Hill));
    }

    /// In the order of the headings. Shares of its units are in percent, goblins are counted for
    /// a game, and the rest for a turn.
    fn figures(&self) -> [f64; 8] {
        let per = |count: u32, of: u32| f64::from(count) / f64::from(of.max(1));
        [
            100.0 * per(self.close, self.units),
            per(self.goblins, self.games),
            100.0 * per(self.together, self.units),
            per(self.tower_wounds, self.turns),
            per(self.shots, self.turns),
            100.0 * per(self.in_cover, self.units),
            per(self.kills, self.turns),
            per(self.losses, self.turns),
        ]
    }
}

impl fmt::Display for HabitTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        row(f, "", HEADINGS.map(|it| format!("{it:>11}")).concat())?;
        self.0.iter().try_for_each(|(player, habits)| {
            row(
                f,
                player,
                habits.figures().map(|it| format!("{it:11.2}")).concat(),
            )
        })
    }
}
