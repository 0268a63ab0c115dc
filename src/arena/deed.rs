//! What a title can be earned by.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Bringing a count up to so many.
    Count(Count, u32),
    Feat(Feat),
    /// Beating the rival with this id.
    Beat(&'static str),
    /// Taking this place or a better one, in a tournament of at least so many players.
    Medal {
        place: usize,
        field: usize,
    },
}

/// Something that adds up over time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Wins,
    BlitzWins,
    Goblins,
    /// The different people who were beaten.
    People,
    /// The different maps on which a battle was won.
    Fields,
    /// The different cards that were summoned in battles that were won.
    Cards,
    /// The different rivals who were beaten.
    Rivals,
    /// The most daily puzzles that were solved in a row.
    Streak,
    /// The different missions that were won.
    Missions,
    Stars,
    /// The tournaments that were won.
    Crowns,
}

/// Something that is done within one battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// Units and goblins are kills, and towers are not.
    KillsWithOneOrder(u32),
    TowersInOneTurn(u32),
    /// Winning after having had so many towers fewer than the opponent.
    Comeback(u32),
    /// Winning with one tower, which has so many HP at most.
    LastStand(u32),
    /// Blitz is left out, as its towers are weak.
    TowersByRound(u32),
    /// Felling every tower while one's own have lost no HP.
    Unscathed,
    LastByCatapult,
    AllByOneCard,
    TournamentWin,
}

impl Deed {
    /// The number that its text names, so that the two cannot drift apart.
    pub fn number(self) -> u32 {
        match self {
            Deed::Count(_, number)
            | Deed::Feat(
                Feat::KillsWithOneOrder(number)
                | Feat::TowersInOneTurn(number)
                | Feat::Comeback(number)
                | Feat::LastStand(number)
                | Feat::TowersByRound(number),
            ) => number,
            Deed::Medal { field, .. } => field as u32,
            Deed::Feat(_) | Deed::Beat(_) => 1,
        }
    }
}
