//! Why someone may not do what they asked. `screens::denial` has the words for each.

use super::tournament_denial::TournamentDenial;
use crate::clock::Time;
use crate::message::Permission;

/// Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    UnknownBattle,
    UnknownTask,
    /// It takes so many stars.
    ChapterLocked(u32),
    NothingToShare,
    /// In a direct message.
    NobodyToShareWith,
    AlreadyShared,
    /// In this many channels.
    SharedEnough(usize),
    Tournament(TournamentDenial),
    NotAPlayer,
    ChallengedSelf,
    BlitzNeedsClock,
    RatedNeedsClock,
    OwnChallenge,
    NotInvited,
    NotYourChallenge,
    NotAccepted,
    /// They have blocked the asker, or take no challenges at all. It does not tell which.
    NotTakingChallenges,
    /// The asker has blocked them.
    BlockedByYou,
    CannotBlock,
    TooManyBlocks(usize),
    Taken,
    Begun,
    CalledOff,
    ChallengeExpired,
    ChallengeCancelled,
    ChallengeDeclined,
    NotOver,
    NoReplay,
    NoTurnYet,
    TooManyGifs {
        limit: usize,
        until: Time,
    },
    GifsBusy,
    TooManyLastTurns {
        limit: usize,
        until: Time,
    },
    LastTurnsBusy,
    TooManyExports {
        limit: usize,
        until: Time,
    },
    ExportsBusy,
    ExportTooLarge,
    NoReview,
    TooManyReviews {
        limit: usize,
        until: Time,
    },
    ReviewsBusy,
    TooManySimulations(usize),
    SimulationsBusy,
    NoRankingsHere,
    Over,
    OtherServer,
    RematchAsked,
    TooManyBattles(usize),
    OpponentDeparted,
    NotInServer,
    /// A manager asked to end a battle that has ended.
    NothingToEnd,
    TooManyChannels(usize),
    UnknownDeck,
    TooManyDecks(usize),
    /// Empty, or longer than this.
    BadDeckName(usize),
    DeckNameTaken(String),
    NotBegun,
    PrivateBattle,
    TooManyMirrors(MirrorLimit),
    NoMirror,
    NotYourMirror,
    /// The channel has a mirror of the battle that someone else posted.
    MirrorTaken,
    /// The visitor's last mirror of it here is still to appear.
    MirrorComing,
    /// It can be moved again then.
    BoardJustBrought(Time),
    /// An open challenge is accepted in its own channel, which is this one.
    JoinInChannel(u64),
    /// No battle in progress has what was typed in a name.
    NoLiveMatch,
    /// Typed orders could be meant for more than one battle.
    WhichBattle,
    /// What was typed for an option fits several things.
    Ambiguous(String),
    NoSuchDeck(String),
    NoSuchCard(String),
    NoSuchRival(String),
    /// Both a rival and a level were named.
    RivalOrLevel,
    IncompleteDeck,
    ChallengedBot,
    BotHasNoProfile,
    NoProfile,
    TitleNotEarned,
    ChallengeNeedsServer,
    /// A button was pressed for a challenge that the presser has already made.
    AlreadyWaiting,
    OneWayToChallenge,
    CodeSetsTerms,
    UnknownCode,
    NotYourCode,
    AnywhereNotAllowed,
    /// The visitor's server allows no battle against another.
    ServerClosed,
    OtherServerClosed,
    AlertsNeedServer,
    LobbyInThread,
    RoleNotGivable,
    RoleHasPowers,
    ExplorerNeedsServer,
    NotAManager,
    OneOptionAtATime,
    /// The server allows the bot to post only in these.
    WrongChannel(Vec<u64>),
    LacksPermissions(Vec<Permission>),
    CannotSeeChannel {
        lacking: Vec<Permission>,
        invite: String,
    },
    ThreadLocked,
    /// The bot has not been added to this private thread.
    OutsideThread,
    /// Discord sent it in a form that this version cannot read.
    UnreadableInteraction,
    UnknownCommand,
    UnknownControl,
    /// The click was acknowledged for slowness, and a form cannot follow that.
    TooSlowForForm,
}

/// A bound on how many mirrors there may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MirrorLimit {
    User,
    Server,
    Bot,
}

impl MirrorLimit {
    pub fn most(self) -> i64 {
        match self {
            MirrorLimit::User => 3,
            MirrorLimit::Server => 10,
            MirrorLimit::Bot => 500,
        }
    }
}
