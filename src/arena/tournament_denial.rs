//! Why someone may not do what they asked of a tournament.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentDenial {
    Unknown,
    NeedsServer,
    OnlyManagersCreate,
    TooManyOwn(usize),
    TooManyToday(usize),
    TooManyInServer(usize),
    BlankName,
    /// Only a Swiss lets its organiser choose the number of rounds.
    RoundsAreFixed,
    /// Its system takes no more players than this.
    FieldTooLarge(usize),
    UnreadableStart,
    /// In the past, or more than this many days ahead.
    StartOutOfRange(u64),
    /// Signing up is done in this channel, so that nobody plays where they cannot read.
    JoinElsewhere(u64),
    Full(usize),
    Barred,
    SignUpClosed,
    TooFewPlayers,
    NotEntered,
    /// The player that an organiser named has already left.
    AlreadyOut,
    NothingLeftToPlay,
    NotInCharge,
    RoundClosed,
    AlreadyHere,
    Over,
    CalledOff,
    NotOver,
}
