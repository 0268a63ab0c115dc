//! The use cases. The arena commits rows and returns views; it never sends anything.
//!
//! Each folder is a room with one job, reached through a handle of its own. The files beside them
//! are what the rooms share.

mod accounts;
mod battle;
mod browse;
mod commit;
mod events;
mod play;
mod ratings;
pub mod solo;
mod titles;
mod tournament;
mod upkeep;

mod deed;
mod denial;
mod document;
mod error;
mod id;
mod json;
mod live;
mod quota;
mod serial;
mod shards;
mod thinkers;
mod tidiness;
mod title;
mod tournament_denial;
mod tournament_id;
mod visit;

use std::sync::Arc;

pub use crate::store::{
    Block, Crown, Job, JobKind, Location, Parent, Surface, SurfaceKey, SurfaceKind, SurfaceQueue,
};
pub use accounts::{
    Accounts, Collection, DeckOption, Export, GameNight, MAX_DECK_NAME, MAX_DECKS, NoticeMode,
    Outsiders, Preferences, RoleTrouble, ServerChange, ServerSettings,
};
pub use battle::{
    BattleView, Call, CallOff, ChallengeView, CutOff, Dealing, DeckChoice, DeckName, Display,
    DuelView, Emote, Emotes, Entrant, Entry, Fighter, Honours, Intent, InviteCode, Opponent,
    OwnView, Player, Posted, Rating, RatingChange, Reach, Reason, Remark, SeatView, Settlement,
    StageView, Terms, TimeControl, Timing, Unrated, Venue, WaitingClock, Withheld, has_acted,
    is_fought_out,
};
pub use browse::{
    Bookmark, Browse, Findings, ListedBattle, PastTurn, Query, Replay, SEARCH_LENGTH, Search,
    State, Term, Viewing,
};
pub use deed::{Deed, Feat};
pub use denial::{Denial, MirrorLimit};
pub use error::{Error, Result};
pub use events::{
    ALERT_GAP, Alerting, Events, Found, GameNightView, Lobby, Ruling, TournamentList, Trophies,
};
pub use id::BattleId;
pub use json::VERSION as JSON_VERSION;
pub use live::{Live, Window};
pub use play::{Matchup, NewBattle, Offered, Play, Rematch, Withdrawn};
pub use ratings::{
    ABSENT_AFTER_DAYS, Champions, EARLY_LEAVES_A_DAY, Leaderboard, PAIR_BATTLES_A_DAY,
    POINTS_FOR_DRAW, POINTS_FOR_WIN, Profile, Ratings, Results, Season, SeasonScore, SeasonTable,
    Seasons, Standing,
};
pub use shards::Shards;
pub use tidiness::{Thread, Tidiness};
pub use title::{Title, TitleGroup};
pub use titles::{Cabinet, Performance, Showing, Titles};
pub use tournament::{
    Cancellation, Contest, Exit, FORFEITS_TO_LEAVE, Occasion, Pairing, Placing, Plan, Prospect,
    Score, Seed, Slot, System, TournamentView, Verdict,
};
pub use tournament_denial::TournamentDenial;
pub use tournament_id::{Fixture, TournamentId};
pub use upkeep::{Announcement, BEAT, Crowning, SeasonEnd, ThreadSubject, Upkeep};
pub use visit::{Manager, Person, Place, Visit};

use crate::clock::Clock;
use crate::store::Store;
use crate::thread_pool::Urgency;
use commit::{Battles, Downtime};
use solo::Solo;
use thinkers::Thinkers;

/// The rooms that a click may enter.
pub struct Arena {
    pub play: Play,
    pub ratings: Ratings,
    pub seasons: Seasons,
    pub browse: Browse,
    pub accounts: Accounts,
    pub solo: Solo,
    pub events: Events,
    pub titles: Titles,
}

impl Arena {
    /// Upkeep comes apart from the other rooms, so that a command has no way to it.
    pub async fn open(store: Store, clock: Clock, shards: Shards) -> Result<(Arena, Upkeep)> {
        let downtime = Downtime::at_start(store.clone(), clock.clone(), &shards).await?;
        let battles = Battles {
            store: store.clone(),
            clock,
            wakers: Arc::default(),
            downtime: Arc::new(downtime),
        };
        let thinkers = Thinkers::half_the_cores(Urgency::GivesWay);
        let (ratings, solo) = (Ratings::new(store.clone()), Solo::new(store));
        let accounts = Accounts::new(battles.clone(), ratings.clone(), solo.clone());
        let play = Play::new(battles.clone(), accounts.clone());
        let events = Events::new(battles.clone(), accounts.clone(), play.clone());
        let arena = Arena {
            play,
            events: events.clone(),
            seasons: Seasons::new(battles.store.clone()),
            titles: Titles::new(battles.store.clone()),
            browse: Browse::new(battles.clone(), thinkers.clone()),
            accounts: accounts.clone(),
            ratings,
            solo,
        };
        Ok((
            arena,
            Upkeep::new(battles, accounts, events, thinkers, shards),
        ))
    }
}
