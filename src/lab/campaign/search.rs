//! A search for a win with every star. Unlike a player, it knows the rival's replies and the draws.

use std::collections::HashSet;

use rand::SeedableRng;

use super::aspirant::{STEADY, Temper};
use crate::ai::Dice;
use crate::ai::mission::{MOST_STARS, Mission, Run, Standing};
use crate::game::Action;
use crate::sort::Sort;

/// How many turns are tried from each position that is kept.
const BRANCHES: usize = 12;

/// The player's actions, a turn at a time, and where they lead.
#[derive(Clone)]
struct Line<'a> {
    turns: Vec<Vec<Action>>,
    run: Run<'a>,
}

/// The turns of the best win found while keeping `width` positions a round, and its stars.
pub fn best_win(mission: &Mission, width: usize, seed: u64) -> Option<(Vec<Vec<Action>>, u8)> {
    let dice = &mut Dice::seed_from_u64(seed);
    let (turns, run) = (Vec::new(), Run::new(mission));
    let (mut open, mut best) = (vec![Line { turns, run }], None);
    let stars = |best: &Option<Line<'_>>| best.as_ref().map_or(0, |line| line.run.stars());
    while !open.is_empty() && stars(&best) < MOST_STARS {
        let (mut next, mut seen) = (Vec::new(), HashSet::new());
        let branches = BRANCHES * width / open.len();
        for line in open.iter().flat_map(|line| vec![line; branches]) {
            let plan = Temper::by_lot(dice).turn(mission, line.run.game(), 2, dice);
            if !seen.insert(plan.game) {
                continue;
            }
            let line = line.then(&plan.actions);
            match line.run.verdict() {
                None => next.push((line.promise(), line)),
                Some(_) if line.run.stars() > stars(&best) => best = Some(line),
                Some(_) => {}
            }
        }
        next.order_by(|a, b| b.0.total_cmp(&a.0));
        open = next.into_iter().take(width).map(|it| it.1).collect();
    }
    best.map(|line| (line.turns, line.run.stars()))
}

impl<'a> Line<'a> {
    fn then(&self, turn: &[Action]) -> Line<'a> {
        let mut line = self.clone();
        let played = turn.iter().take_while(|&&it| line.run.order(it).is_ok());
        let played = played.copied().collect();
        line.turns.push(played);
        line
    }

    fn promise(&self) -> f32 {
        let feats = self.run.standings().map(|standing| match standing {
            Standing::Met => 0.0,
            Standing::Short(done, needed) => -25.0 * f32::from(needed - done),
            Standing::Broken => -1000.0,
        });
        STEADY.judge(self.run.mission, self.run.public()) + feats.iter().sum::<f32>()
    }
}
