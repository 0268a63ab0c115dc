//! What each rival does more of than the others.

use std::fmt;

use indicatif::ProgressBar;

use super::player::Player;
use super::series::Series;
use super::table::row;
use crate::ai::style::is_on_wing;
use crate::game::{Event, Game, PublicView, Record, Side, Squares, Terrain};

const HEADINGS: [&str; 8] = [
    "% close",
    "% on wings",
    "% together",
    "% deep",
    "shots",
    "% in cover",
    "kills",
    "losses",
];

/// Sums over the games of the first player of a series.
#[derive(Default)]
pub struct Habits {
    turns: u32,
    /// Its units at the end of each of its turns, and how many of them stood in a certain way.
    units: u32,
    close: u32,
    together: u32,
    in_cover: u32,
    on_wings: u32,
    deep: u32,
    shots: u32,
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
        let mut game = Game::new(record.setup());
        for &action in record.actions() {
            let had_turn = game.public().to_move() == Some(side);
            for event in game.play(action).unwrap_or_default() {
                self.add_event(event, side);
            }
            if had_turn && game.public().to_move() != Some(side) {
                self.add_formation(game.public(), side);
            }
        }
    }

    fn add_event(&mut self, event: Event, side: Side) {
        match event {
            Event::Fired(crew, _) => self.shots += u32::from(crew.side == Some(side)),
            Event::Died { by, victim } if victim.kind.card().is_some() => {
                self.kills += u32::from(by.side == Some(side));
                self.losses += u32::from(victim.side == Some(side));
            }
            _ => {}
        }
    }

    fn add_formation(&mut self, view: &PublicView, side: Side) {
        let (map, units) = (view.map(), view.units(side));
        let among = |squares: Squares| (units & squares).len() as u32;
        self.turns += 1;
        self.units += among(Squares::ALL);
        self.close += among(view.units(side.opponent()).grown(2));
        self.on_wings += units.filter(|&it| is_on_wing(it)).count() as u32;
        self.deep += among(Squares::first_row(side.opponent()).grown(3));
        self.together += units.map(|it| among(it.within(1)).min(1)).sum::<u32>();
        self.in_cover += among(map.squares(Terrain::Forest) | map.squares(Terrain::Hill));
    }

    /// In the order of the headings. Shares of its units are in percent, and the rest is for a turn.
    fn figures(&self) -> [f64; 8] {
        let per = |count: u32, of: u32| f64::from(count) / f64::from(of.max(1));
        [
            100.0 * per(self.close, self.units),
            100.0 * per(self.on_wings, self.units),
            100.0 * per(self.together, self.units),
            100.0 * per(self.deep, self.units),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Level;
    use crate::ai::rival::Rival;
    use crate::game::{Format, Ruleset};
    use crate::lab::decks::Pool;

    /// The first six columns are the styles of these rivals, who take little time.
    #[test]
    fn each_quick_rival_does_more_of_its_own_thing_than_the_others() {
        let measure = |rival| {
            let series = Series {
                ruleset: Ruleset::Three,
                format: Format::Standard,
                map: None,
                seed: 1,
                games: 24,
                players: [Player::Rival(rival), Player::Level(Level::Knight)],
                pool: Pool::Mixed,
                decks: [None; 2],
                swap_sides: true,
            };
            Habits::measure(&series, &ProgressBar::hidden()).figures()
        };
        let ids = [
            "pip-the-squire",
            "grub-the-goblin-chief",
            "sister-maud",
            "ragna-redbraid",
            "sir-aldous",
            "wren-of-the-wood",
        ];
        let table = ids.map(|id| measure(Rival::from_id(id).unwrap()));
        for (own, figures) in table.iter().enumerate() {
            let as_much = table.iter().filter(|other| other[own] >= figures[own]);
            assert_eq!(as_much.count(), 1, "{}: {table:.2?}", HEADINGS[own]);
        }
    }
}
