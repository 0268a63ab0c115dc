//! The way that a unit may have gone. A move names only its two ends.

use crate::game::{Event, Figure, PublicView, Square, Squares, Terrain};

/// The squares from the unit's to `to`, both included. The view may be from before the turn or
/// after it: `earlier` and `later`, the turn's other events, tell which enemies stood in the way.
pub fn of_move(
    view: &PublicView,
    unit: Figure,
    to: Square,
    earlier: &[Event],
    later: &[Event],
) -> Vec<Square> {
    let fallen = |events: &[Event]| -> Squares {
        let victims = events.iter().filter_map(|event| match event {
            Event::Died { victim, .. } if victim.side != unit.side => Some(victim.square),
            _ => None,
        });
        victims.collect()
    };
    let enemies = unit.side.map_or(Squares::NONE, |side| view.enemies(side));
    // A move can begin or end in a forest, but not pass through one.
    let terrain = view.map().impassable() | view.map().squares(Terrain::Forest);
    let obstacles = terrain | (enemies - fallen(earlier)) | fallen(later);
    let occupied = Squares::ALL - view.empty();
    let way = |blocked, most: usize| shortest(unit.square, to, blocked, most);
    // Friends can be walked through, but would hide the trail.
    let clearest = |blocked: Squares, most| {
        let direct = way(blocked, most)?;
        way(blocked | occupied, direct.len() - 1).or(Some(direct))
    };
    // Only a flier gets further than it could have walked.
    clearest(obstacles, view.stats(unit.kind).speed.into())
        .or_else(|| clearest(Squares::NONE, unit.square.distance(to).into()))
        .unwrap_or_default()
}

/// A shortest way of at most so many steps, which goes straight on while it can.
fn shortest(from: Square, to: Square, blocked: Squares, most: usize) -> Option<Vec<Square>> {
    let blocked = blocked - Squares::from(from) - Squares::from(to);
    let mut nearer = Vec::new();
    let mut reached = Squares::from(to);
    while !reached.contains(from) {
        if nearer.len() == most {
            return None;
        }
        nearer.push(reached);
        reached = reached.grown(1) - blocked;
    }
    let mut way = vec![from];
    let (mut before, mut here) = (from, from);
    for &squares in nearer.iter().rev() {
        let turns = |next: &Square| next.file() != before.file() && next.rank() != before.rank();
        (before, here) = (here, (here.within(1) & squares).min_by_key(turns)?);
        way.push(here);
    }
    Some(way)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::diagram;

    /// The route of the first move of South's orders, which is the same before and after them.
    fn route(position: &str, orders: &str) -> String {
        let mut game = diagram::parse(&format!("10 | . t\n{position}\n1 | . T")).unwrap();
        let before = game.public().clone();
        let play = |order: &str| game.play(order.parse().unwrap()).unwrap();
        let events: Vec<Event> = orders.split(' ').flat_map(play).collect();
        let moved = |(at, event): (usize, &Event)| match *event {
            Event::Moved(unit, to) => Some((at, unit, to)),
            _ => None,
        };
        let (at, unit, to) = events.iter().enumerate().find_map(moved).unwrap();
        let on = |view| of_move(view, unit, to, &events[..at], &events[at..]);
        assert_eq!(on(&before), on(game.public()));
        format!("{:?}", on(&before))
    }

    #[test]
    fn a_route_goes_round_rocks_and_enemies_unless_it_was_flown() {
        assert_eq!(route("3 | . . LANCER", "c3-c5"), "[c3, b3, b4, b5, c5]");
        assert_eq!(route("3 | . . RIDER", "c3-c6"), "[c3, c4, c5, c6]");
        let barred = "6 | witch1\n5 | LANCER";
        assert_eq!(route(barred, "a5-a7xa6"), "[a5, b5, b6, b7, a7]");
        let cleared = "7 | .\n6 | witch1 WARDEN\n5 | LANCER";
        assert_eq!(route(cleared, "b6xa6 a5-a7"), "[a5, a6, a7]");
    }

    #[test]
    fn a_route_goes_round_water_and_forests_and_may_end_in_one() {
        let on = |ranks: &str, order| route(&format!("ruleset: 3\n{ranks}"), order);
        assert_eq!(on("4 | ~\n3 | LANCER", "a3-a5"), "[a3, b3, b4, b5, a5]");
        assert_eq!(on("4 | *\n3 | LANCER", "a3-a5"), "[a3, b3, b4, b5, a5]");
        assert_eq!(on("5 | *\n3 | *LANCER", "a3-a5"), "[a3, a4, a5]");
    }

    #[test]
    fn a_route_avoids_a_friend_only_if_that_is_no_longer() {
        assert_eq!(route("5 | LANCER RAM", "a5-b6"), "[a5, a6, b6]");
        assert_eq!(route("5 | LANCER RAM", "a5-c5"), "[a5, b5, c5]");
    }
}
