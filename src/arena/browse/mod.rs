//! Looking at battles: search, live views and mirrors, replays and reviews.

mod last_turn;
mod replay;
mod reviews;
mod search;
mod terms;
mod watch;

use std::sync::Arc;

use tokio::sync::Semaphore;

pub use last_turn::PastTurn;
pub use replay::Replay;
pub use search::{Bookmark, Findings, ListedBattle, Query, State};
pub use terms::{SEARCH_LENGTH, Search, Term};
pub use watch::Viewing;

use crate::arena::battle::BattleView;
use crate::arena::commit::Battles;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::quota::Quota;
use crate::arena::thinkers::Thinkers;
use crate::arena::visit::Visit;
use crate::store::Store;

#[derive(Clone)]
pub struct Browse {
    store: Store,
    battles: Battles,
    searches: Arc<Semaphore>,
    gifs: Arc<Quota>,
    last_turns: Arc<Quota>,
    reviews: Arc<reviews::Reviews>,
}

impl Browse {
    pub(super) fn new(battles: Battles, thinkers: Thinkers) -> Browse {
        let store = battles.store.clone();
        Browse {
            store: store.clone(),
            battles,
            searches: Arc::new(Semaphore::new(search::SEARCHES_AT_ONCE)),
            gifs: Arc::new(Quota::new(store.clone(), replay::GIFS)),
            last_turns: Arc::new(Quota::new(store.clone(), last_turn::LAST_TURNS)),
            reviews: Arc::new(reviews::Reviews::new(store, thinkers)),
        }
    }

    /// A battle that a visitor names by its ID, if they may see it.
    pub async fn visible(&self, visit: &Visit, id: BattleId) -> Result<BattleView> {
        let battle = self.battles.load_for(visit, id).await?;
        Ok(battle.view_from(battle.seat_of(visit.person.id), self.battles.clock.now()))
    }
}
