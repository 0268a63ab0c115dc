//! One try at a mission.

use super::feat::FeatCounts;
use super::opposition::Opposition;
use super::{FOE, HERO, Mission, Standing, Verdict};
use crate::game::{Action, Event, Game, PlayerView, PublicView, Refusal};

/// A mission's game, with the deeds that its feats count.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    /// What is being tried.
    pub mission: &'a Mission,
    game: Game,
    tally: FeatCounts,
    actions: Vec<Action>,
}

impl<'a> Run<'a> {
    /// At the starting position.
    pub fn new(mission: &'a Mission) -> Run<'a> {
        Run {
            mission,
            game: mission.start.clone(),
            tally: FeatCounts::default(),
            actions: Vec::new(),
        }
    }

    /// With its secrets, for the lab.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What anyone would see.
    pub fn public(&self) -> &PublicView {
        self.game.public()
    }

    /// What the player sees.
    pub fn view(&self) -> PlayerView {
        self.game.view(HERO)
    }

    /// Both sides', so far.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// None while it goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        self.mission.verdict(self.game.public())
    }

    /// In the order of the mission's feats.
    pub fn standings(&self) -> [Standing; 2] {
        let round = self.game.public().round();
        (self.mission.feats).map(|feat| feat.standing(&self.tally, round))
    }

    /// A try that is not won has none.
    pub fn stars(&self) -> u8 {
        let met = self.standings().map(|it| u8::from(it == Standing::Met));
        u8::from(self.verdict() == Some(Ok(()))) * (1 + met.iter().sum::<u8>())
    }

    /// Plays one action of the side to move. There is no clock, and nobody resigns or draws.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.verdict().is_some() {
            return Err(Refusal::GameOver);
        }
        if action.stand().is_none() && action != Action::EndTurn {
            return Err(Refusal::NotYourTurn);
        }
        let events = self.game.play(action)?;
        self.tally.add(&events);
        self.actions.push(action);
        Ok(events)
    }

    /// Plays the player's action and, if that ends their turn, the rival's. The same position
    /// always gets the same reply.
    pub fn order(&mut self, action: Action) -> Result<(), Refusal> {
        self.play(action)?;
        let seed = self.game.public().round().into();
        while self.game.public().to_move() == Some(FOE) && self.verdict().is_none() {
            for action in Opposition::of(self.mission).plan(&self.game, seed) {
                if self.verdict().is_none() {
                    self.play(action)?;
                }
            }
        }
        Ok(())
    }
}
