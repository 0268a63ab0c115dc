//! Picks weeks of puzzles from what was found, so that maps, cards and ideas keep changing.

use std::collections::{BTreeMap, BTreeSet};

use super::ideas::{Idea, cast, ideas};
use super::thoughtless::falls_to_the_weak;
use crate::ai::puzzle::{Grade, Puzzle};
use crate::game::{Card, Map};
use crate::lab::wins::Win;

/// Terrain that matters makes up for this much [wear](Taken::wear).
const TERRAIN_BONUS: f64 = 0.6;
/// An item is so easily part of a puzzle that it would be in most. This is added to its wear.
const ITEM_TOLL: f64 = 0.08;

#[derive(Clone)]
pub struct Find {
    pub puzzle: Puzzle,
    pub grade: Grade,
    cast: BTreeSet<Card>,
    pub ideas: BTreeSet<Idea>,
}

impl Find {
    pub fn new(puzzle: Puzzle, grade: Grade) -> Find {
        Find {
            cast: cast(&puzzle),
            ideas: ideas(&puzzle),
            puzzle,
            grade,
        }
    }

    fn map(&self) -> Map {
        self.puzzle.game.public().map()
    }
}

/// Up to so many weeks, with one puzzle at most from each family. It stops after a week that could
/// not be filled.
pub fn weeks(families: Vec<Vec<Find>>, count: usize) -> Vec<Puzzle> {
    let numbered =
        |(number, family): (usize, Vec<Find>)| family.into_iter().map(move |it| (number, it));
    let mut finds: Vec<_> = families
        .into_iter()
        .enumerate()
        .flat_map(numbered)
        .collect();
    let (mut taken, mut puzzles) = (Taken::default(), Vec::new());
    for _ in 0..count {
        let mut week: Vec<Find> = Vec::new();
        // The hardest are the scarcest, so they have the choice of maps.
        for grade in (0..Grade::COUNT).rev().map(Grade::at) {
            let fits =
                |it: &Find| it.grade == grade && week.iter().all(|day| day.map() != it.map());
            let find = taken.take_freshest(&mut finds, fits);
            week.extend(find);
        }
        let is_whole = week.len() == Grade::COUNT;
        puzzles.extend(week.into_iter().rev().map(|find| find.puzzle));
        if !is_whole {
            break;
        }
    }
    puzzles
}

/// What the puzzles so far have used.
#[derive(Default)]
struct Taken {
    casts: BTreeSet<BTreeSet<Card>>,
    cards: BTreeMap<Card, u32>,
    ideas: BTreeMap<Idea, u32>,
    maps: BTreeMap<&'static str, u32>,
}

impl Taken {
    /// The weak players are slow, so only a find that would be taken is tried on them.
    fn take_freshest(
        &mut self,
        finds: &mut Vec<(usize, Find)>,
        fits: impl Fn(&Find) -> bool,
    ) -> Option<Find> {
        loop {
            let open = finds.iter().map(|(_, find)| find).enumerate();
            let open = open.filter(|(_, find)| fits(find) && !self.casts.contains(&find.cast));
            let worn = open.map(|(place, find)| (place, self.wear(find)));
            let (place, _) = worn.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
            let (family, find) = finds.swap_remove(place);
            let win = Win {
                game: find.puzzle.game.clone(),
                actions: find.puzzle.solution.clone(),
            };
            if !falls_to_the_weak(&win) {
                finds.retain(|&(other, _)| other != family);
                self.note(&find);
                return Some(find);
            }
        }
    }

    /// How much of it has been seen before, as shares of the puzzles so far.
    fn wear(&self, find: &Find) -> f64 {
        let mean = |uses: Vec<Option<&u32>>| {
            let total: u32 = uses.iter().copied().flatten().sum();
            f64::from(total) / (uses.len().max(1) * self.casts.len().max(1)) as f64
        };
        let ideas = find.ideas.iter().filter(|&&idea| idea != Idea::Terrain);
        let cards = mean(find.cast.iter().map(|it| self.cards.get(it)).collect());
        let ideas = mean(ideas.map(|it| self.ideas.get(it)).collect());
        let map = mean(vec![self.maps.get(find.map().id())]);
        let terrain = f64::from(find.ideas.contains(&Idea::Terrain));
        let item = f64::from(find.ideas.iter().any(|it| matches!(it, Idea::Item(_))));
        3.0 * (cards + map) + ideas + ITEM_TOLL * item - TERRAIN_BONUS * terrain
    }

    fn note(&mut self, find: &Find) {
        self.casts.insert(find.cast.clone());
        *self.maps.entry(find.map().id()).or_default() += 1;
        for &card in &find.cast {
            *self.cards.entry(card).or_default() += 1;
        }
        for &idea in &find.ideas {
            *self.ideas.entry(idea).or_default() += 1;
        }
    }
}
