//! Whether an action is legal, and why not.

use super::{
    Action, Card, Cards, Format, Item, Piece, PublicView, Square, Squares, Strike, Terrain,
};

/// Why an action is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The battle has a result.
    #[error("the game is over")]
    GameOver,
    /// The view is that of the player who is waiting.
    #[error("it is the other player's turn")]
    NotYourTurn,
    /// The card is not in the player's hand.
    #[error("{0:?} is not in the hand")]
    NotInHand(Card),
    /// The card costs too much.
    #[error("the card costs {cost} energy and the player has {energy}")]
    TooLittleEnergy {
        /// What the card costs.
        cost: u8,
        /// What the player has.
        energy: u16,
    },
    /// A summon elsewhere than on the first row.
    #[error("{0} is not on the player's first row")]
    NotFirstRow(Square),
    /// The square holds a piece or a rock.
    #[error("{0} is not empty")]
    Occupied(Square),
    /// The item is not in the player's pouch.
    #[error("{} is not in the pouch", .0.id())]
    NotInPouch(Item),
    /// The square holds no unit of the player to move.
    #[error("the player to move has no unit on {0}")]
    NoUnit(Square),
    /// The unit has had its order.
    #[error("the unit on {0} has had its order this turn")]
    Spent(Square),
    /// The unit is stunned.
    #[error("the unit on {0} is stunned")]
    Stunned(Square),
    /// The square is too far, or the way is blocked.
    #[error("the unit cannot reach {0}")]
    OutOfReach(Square),
    /// A ranged unit was told to move and strike.
    #[error("a ranged unit may move or strike, not both")]
    RangedMoved,
    /// The square holds no enemy.
    #[error("there is no enemy on {0}")]
    NoEnemy(Square),
    /// The target is beyond the unit's Range.
    #[error("{0} is out of range")]
    OutOfRange(Square),
    /// The target is on another rank and file.
    #[error("{0} is not on the attacker's rank or file")]
    NotFacing(Square),
    /// A rock is between the attacker and the target.
    #[error("a rock shields {0}")]
    BehindRock(Square),
    /// The card's ability is not an active one.
    #[error("{0:?} has no active ability")]
    NoActive(Card),
    /// The ability was used last turn.
    #[error("the ability of the unit on {0} is cooling down")]
    CoolingDown(Square),
    /// The card is newer than the battle's ruleset.
    #[error("{0:?} is not a card of this ruleset")]
    NotInRuleset(Card),
    /// A move would end in water.
    #[error("{0} is water")]
    Water(Square),
    /// The unit would get there, but a forest on the way ends its move.
    #[error("a forest stops the unit short of {0}")]
    BeyondForest(Square),
    /// The format has no clock for the whole battle.
    #[error("only a Blitz battle runs out of time")]
    NoBattleClock,
}

/// An action that passed its check. Only such an action can be resolved.
pub(super) struct Legal(Action);

impl Legal {
    pub fn action(&self) -> Action {
        self.0
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl PublicView {
    /// Checks an action of the player to move, who holds `hand`.
    pub(super) fn check(&self, hand: Cards, action: Action) -> Result<Legal, Refusal> {
        require(self.outcome.is_none(), Refusal::GameOver)?;
        match action {
            Action::Summon(card, square) => self.check_summon(hand, card, square)?,
            Action::UseItem(item, square) => {
                require(
                    self.zones[self.turn].pouch.contains(item),
                    Refusal::NotInPouch(item),
                )?;
                require(
                    self.units(self.turn).contains(square),
                    Refusal::NoUnit(square),
                )?;
            }
            Action::Move { from, to } => {
                self.ready_unit(from)?;
                self.check_move(from, to)?;
            }
            Action::Strike {
                from,
                via,
                with,
                target,
            } => self.check_strike(from, via, with, target)?,
            Action::TimeUp => require(self.format == Format::Blitz, Refusal::NoBattleClock)?,
            Action::EndTurn | Action::Timeout | Action::Resign(_) | Action::Draw => {}
        }
        Ok(Legal(action))
    }

    fn check_summon(&self, hand: Cards, card: Card, square: Square) -> Result<(), Refusal> {
        let (cost, energy) = (self.ruleset.stats(card).cost, self.zones[self.turn].energy);
        require(hand.contains(card), Refusal::NotInHand(card))?;
        require(self.ruleset.has_card(card), Refusal::NotInRuleset(card))?;
        require(
            u16::from(cost) <= energy,
            Refusal::TooLittleEnergy { cost, energy },
        )?;
        require(
            Squares::first_row(self.turn).contains(square),
            Refusal::NotFirstRow(square),
        )?;
        require(self.empty().contains(square), Refusal::Occupied(square))
    }

    fn ready_unit(&self, square: Square) -> Result<(&Piece, Card), Refusal> {
        let own = self.unit(square).filter(|&(_, _, side)| side == self.turn);
        let (piece, card, _) = own.ok_or(Refusal::NoUnit(square))?;
        require(!piece.stunned, Refusal::Stunned(square))?;
        require(!piece.spent, Refusal::Spent(square))?;
        Ok((piece, card))
    }

    fn check_move(&self, from: Square, to: Square) -> Result<(), Refusal> {
        let water = self.map.squares(Terrain::Water);
        require(!water.contains(to), Refusal::Water(to))?;
        require(self.empty().contains(to), Refusal::Occupied(to))?;
        if self.reach(from).contains(to) {
            Ok(())
        } else if self.reach_with(from, Squares::NONE).contains(to) {
            Err(Refusal::BeyondForest(to))
        } else {
            Err(Refusal::OutOfReach(to))
        }
    }

    fn check_strike(
        &self,
        from: Square,
        via: Option<Square>,
        with: Strike,
        target: Square,
    ) -> Result<(), Refusal> {
        let (piece, card) = self.ready_unit(from)?;
        let stats = self.ruleset.stats(card);
        if let Some(via) = via {
            require(stats.is_melee(), Refusal::RangedMoved)?;
            self.check_move(from, via)?;
        }
        let stand = via.unwrap_or(from);
        require(
            self.enemies(self.turn).contains(target),
            Refusal::NoEnemy(target),
        )?;
        match with {
            Strike::Attack => {
                let facing = stand.file() == target.file() || stand.rank() == target.rank();
                require(facing, Refusal::NotFacing(target))?;
                require(
                    self.map.sight(stand).contains(target),
                    Refusal::BehindRock(target),
                )?;
            }
            Strike::Ability => {
                require(
                    self.ruleset.ability(card).is_active(),
                    Refusal::NoActive(card),
                )?;
                require(piece.cooldown == 0, Refusal::CoolingDown(from))?;
            }
        }
        require(
            stand.distance(target) <= stats.range,
            Refusal::OutOfRange(target),
        )
    }
}
