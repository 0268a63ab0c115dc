//! Stand-ins for people who play a mission. All but the random one pursue its goal, and none its feats.

use rand::RngExt;

use crate::ai::beam::{self, Candidate, Manner, WON};
use crate::ai::mission::{FOE, Goal, HERO, Mission, Opposition, Run};
use crate::ai::simple::material;
use crate::ai::threat::Fighter;
use crate::ai::turn::{self, Strategy};
use crate::ai::walk::Walks;
use crate::ai::{Dice, Level};
use crate::game::{Action, Game, PlayerView, PublicView, Square, Squares, Strike, Terrain};

/// How many turns the strong player compares, how often it plays each out, and for how many rounds.
const PLANS: usize = 8;
const PLAY_OUTS: usize = 2;
const ROUNDS_AHEAD: usize = 3;
/// In HP, and more than any position in progress is worth.
const VICTORY: f32 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspirant {
    /// Any legal action.
    Random,
    /// Makes for the goal and strikes what it can, but sees no threat and overlooks half its choices.
    Weak,
    /// Weighs threats and catapults too, and overlooks a fifth.
    Middling,
    /// Plays several turns out against its idea of the rival, and takes the best.
    Strong,
}

/// What a player cares for besides HP and the goal's own pieces.
#[derive(Clone, Copy)]
pub(super) struct Temper {
    /// The weight of the wounds that threaten.
    caution: f32,
    /// Of each step towards the goal.
    haste: f32,
    /// Of holding catapults.
    siege: f32,
    oversight: f32,
}

const RASH: Temper = Temper {
    caution: 0.0,
    haste: 1.0,
    siege: 0.0,
    oversight: 0.5,
};
pub(super) const STEADY: Temper = Temper {
    caution: 0.4,
    haste: 1.5,
    siege: 1.0,
    oversight: 0.0,
};

impl Aspirant {
    pub const ALL: [Aspirant; 4] = [
        Aspirant::Random,
        Aspirant::Weak,
        Aspirant::Middling,
        Aspirant::Strong,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Aspirant::Random => "random",
            Aspirant::Weak => "weak",
            Aspirant::Middling => "middling",
            Aspirant::Strong => "strong",
        }
    }

    /// One try, to its end, against the replies that a person would get.
    pub fn play<'a>(self, mission: &'a Mission, dice: &mut Dice) -> Run<'a> {
        let (mut run, player) = (Run::new(mission), Quest(self, mission));
        while run.verdict().is_none() {
            for action in turn::plan(&run.view(), &player, dice.random()) {
                if run.verdict().is_none() {
                    run.order(action).expect("a plan holds legal actions");
                }
            }
        }
        run
    }
}

struct Quest<'a>(Aspirant, &'a Mission);

impl Strategy for Quest<'_> {
    fn whole_turn(&self, view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
        let (Quest(player, mission), game) = (self, view.imagine(dice));
        let temper = match player {
            Aspirant::Random => return Level::Random.whole_turn(view, dice),
            Aspirant::Strong => return best_plan(mission, &game, dice),
            Aspirant::Weak => RASH,
            Aspirant::Middling => Temper {
                oversight: 0.2,
                ..STEADY
            },
        };
        temper.turn(mission, &game, 1, dice).actions
    }
}

fn best_plan(mission: &Mission, game: &Game, dice: &mut Dice) -> Vec<Action> {
    let mut plans = vec![STEADY.turn(mission, game, 4, dice)];
    plans.extend((1..PLANS).map(|_| Temper::by_lot(dice).turn(mission, game, 2, dice)));
    let mut worth = |plan: &Candidate| -> f32 {
        let results = (0..PLAY_OUTS).map(|_| play_out(mission, plan.game.clone(), dice));
        results.sum()
    };
    let judged = plans.into_iter().map(|plan| (worth(&plan), plan.actions));
    let best = judged.max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, actions)| actions).unwrap_or_default()
}

/// What the position after the player's turn comes to in a few rounds.
fn play_out(mission: &Mission, mut game: Game, dice: &mut Dice) -> f32 {
    let rival = Opposition::of(mission).hasty();
    let goes_on = |game: &Game| mission.verdict(game.public()).is_none();
    for _ in 0..ROUNDS_AHEAD {
        while goes_on(&game) && game.public().to_move() == Some(FOE) {
            for action in rival.plan(&game, dice.random()) {
                if goes_on(&game) {
                    game.apply(action).expect("a plan holds legal actions");
                }
            }
        }
        if goes_on(&game) {
            game = STEADY.turn(mission, &game, 1, dice).game;
        }
    }
    STEADY.judge(mission, game.public())
}

impl Temper {
    pub fn by_lot(dice: &mut Dice) -> Temper {
        Temper {
            caution: dice.random_range(0.0..1.0),
            haste: dice.random_range(0.0..4.0),
            siege: dice.random_range(0.0..2.0),
            oversight: dice.random_range(0.0..0.3),
        }
    }

    /// The turn that it likes best, from a beam of this width.
    pub fn turn(self, mission: &Mission, game: &Game, width: usize, dice: &mut Dice) -> Candidate {
        let manner = Manner {
            toll: 0.0,
            oversight: self.oversight,
        };
        let judge = |view: &PublicView, dice: &mut Dice| {
            (self.judge(mission, view) + dice.random_range(0.0..0.5)).min(WON)
        };
        beam::best_lines(game, width, manner, dice, judge).swap_remove(0)
    }

    /// In HP. A lost position keeps its other terms, so that a beam can climb from it to a win.
    pub fn judge(self, mission: &Mission, view: &PublicView) -> f32 {
        let goal = mission.goal;
        let result = match mission.verdict(view) {
            Some(Ok(())) => VICTORY - 5.0 * f32::from(view.round()),
            Some(Err(_)) => -VICTORY,
            None => self.siege * siege(mission, view) - self.caution * peril(goal, view),
        };
        result + material(view, HERO) + 3.0 * goal.margin(view) - self.haste * way_to_go(goal, view)
    }
}

/// The steps that the player's units have still to take.
fn way_to_go(goal: Goal, view: &PublicView) -> f32 {
    let (units, ward) = (view.units(HERO), goal.ward(view));
    let march =
        |units: Squares, to| -> f32 { units.map(|unit| steps_to_hit(view, unit, to)).sum() };
    match goal {
        Goal::Cross(_, flags) => {
            let walks = Walks::new(view.map(), flags, ward);
            let steps: f32 = ward.map(|unit| f32::from(walks.from(unit))).sum();
            3.0 * steps + 0.3 * march(units - ward, view.units(FOE))
        }
        Goal::Hold(_) => 0.3 * march(units, view.units(FOE)),
        _ => 0.75 * march(units, goal.targets(view)),
    }
}

/// To where the unit could attack one of the targets, or use its ability on one.
fn steps_to_hit(view: &PublicView, unit: Square, targets: Squares) -> f32 {
    let card = view.piece(unit).and_then(|piece| piece.kind.card());
    let Some(card) = card.filter(|_| !targets.is_empty()) else {
        return 0.0;
    };
    let with = match card.has_active() {
        true => Strike::Ability,
        false => Strike::Attack,
    };
    let posts: Squares = targets.flat_map(|at| view.aim(card, at, with)).collect();
    let steps = match card.flies() {
        true => posts.map(|post| post.distance(unit)).min().unwrap_or(0),
        false => Walks::new(view.map(), posts, unit.into()).from(unit),
    };
    steps.into()
}

/// What the catapults that the player holds, less the rival's, will do in the next few rounds.
fn siege(mission: &Mission, view: &PublicView) -> f32 {
    let catapults = view.map().squares(Terrain::Catapult);
    let crews = |side| (view.units(side) & catapults).len() as f32;
    let rounds = mission.rounds.saturating_sub(view.round()).min(3);
    4.0 * f32::from(rounds) * (crews(HERO) - crews(FOE))
}

/// The HP that the rival's next turn threatens. The ward's count for much more.
fn peril(goal: Goal, view: &PublicView) -> f32 {
    let foes = view.units(FOE).filter_map(|at| Fighter::at(view, at));
    let (foes, ward) = (Vec::from_iter(foes), goal.ward(view));
    let threat = |square: Square| {
        let piece = view.piece(square)?;
        let is_tower = piece.kind.card().is_none();
        let hits = foes
            .iter()
            .map(|it| it.hit(square, piece.defence, is_tower));
        let wound = hits.sum::<u8>().saturating_sub(piece.defence).min(piece.hp);
        let (wound, dies) = (f32::from(wound), f32::from(wound == piece.hp));
        Some(match ward.contains(square) {
            true => 4.0 * wound + 100.0 * dies,
            false => wound + 5.0 * dies,
        })
    };
    (view.units(HERO) | ward).filter_map(threat).sum()
}
