//! Finding a server's battles.

use tokio::sync::SemaphorePermit;

use super::Browse;
use super::terms::Search;
use crate::arena::battle::BattleView;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;
use crate::game::Format;
use crate::store::{ListingFilter, Phase, Rank, Walk};

/// What a phone shows along with the controls.
const PAGE_LENGTH: usize = 3;
/// For a list of suggestions, which is only a line for each.
const SHORTLIST_LENGTH: usize = 10;
/// Matches are counted this far ahead, so that a page costs the same in a server of any size.
const COUNTED: usize = 1000;
/// A search by name can read a whole server's listings, so it may not take every connection.
pub(super) const SEARCHES_AT_ONCE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Available,
    InProgress,
    Finished,
}

impl State {
    pub const ALL: [State; 3] = [State::Available, State::InProgress, State::Finished];

    fn phase(self) -> Phase {
        match self {
            State::Available => Phase::Offered,
            State::InProgress => Phase::Playing,
            State::Finished => Phase::Over,
        }
    }
}

/// Where a page starts. It names a battle, so that new ones do not shift it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub battle: BattleId,
    /// How many rows came before it. Only for show.
    pub skipped: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub format: Option<Format>,
    pub state: Option<State>,
    pub mine: bool,
    pub popular: bool,
    /// None for the first page.
    pub from: Option<Bookmark>,
    pub search: Search,
}

impl Query {
    pub fn is_narrowed(&self) -> bool {
        self.format.is_some()
            || self.state.is_some()
            || self.mine
            || self.search != Search::default()
    }

    fn filter(&self, guild: u64, user: u64) -> ListingFilter {
        let states = self.state.map_or(State::ALL.to_vec(), |state| vec![state]);
        let own = self.mine.then_some(user);
        ListingFilter {
            guild,
            players: own.into_iter().chain(self.search.players()).collect(),
            phases: states.into_iter().map(State::phase).collect(),
            formats: (self.format).map_or(Format::ALL.to_vec(), |format| vec![format]),
            words: self.search.words(),
            by_views: self.popular,
        }
    }
}

/// A battle as the explorer lists it.
#[derive(Clone, Debug)]
pub struct ListedBattle {
    pub battle: BattleView,
    pub views: i64,
}

/// One page of the answer to a [`Query`].
#[derive(Clone, Debug)]
pub struct Findings {
    pub rows: Vec<ListedBattle>,
    /// How many matches come before this page.
    pub skipped: usize,
    pub total: usize,
    /// Whether there are more than `total`.
    pub uncounted: bool,
    /// None if the page before is the first.
    pub previous: Option<Bookmark>,
    pub next: Option<Bookmark>,
}

impl Findings {
    /// Counted from 1. New battles can leave a shorter first page ahead of the others.
    pub fn page(&self) -> usize {
        self.skipped.div_ceil(PAGE_LENGTH) + 1
    }

    pub fn pages(&self) -> usize {
        self.page() - 1 + (self.total - self.skipped).div_ceil(PAGE_LENGTH)
    }
}

impl Browse {
    /// A page of the battles listed in this server. `user` is whose "mine" means.
    pub async fn search(&self, guild: u64, user: u64, query: &Query) -> Result<Findings> {
        let filter = query.filter(guild, user);
        let _turn = self.turn_to_search(&filter).await;
        if let Some(from) = query.from
            && let Some(start) = self.store.rank_of(guild, from.battle.0).await?
        {
            let findings = self.later_page(&filter, start, from.skipped).await?;
            if !findings.rows.is_empty() {
                return Ok(findings);
            }
        }
        // Also when a bookmarked page is no longer there.
        self.page(&filter, Rank::TOP, 0, PAGE_LENGTH).await
    }

    /// The first matches, and more of them than a page has.
    pub async fn shortlist(&self, guild: u64, user: u64, query: &Query) -> Result<Findings> {
        let filter = query.filter(guild, user);
        let _turn = self.turn_to_search(&filter).await;
        self.page(&filter, Rank::TOP, 0, SHORTLIST_LENGTH).await
    }

    async fn turn_to_search(&self, filter: &ListingFilter) -> Option<SemaphorePermit<'_>> {
        match filter.words.is_empty() {
            true => None,
            false => self.searches.acquire().await.ok(),
        }
    }

    async fn later_page(
        &self,
        filter: &ListingFilter,
        start: Rank,
        skipped: u32,
    ) -> Result<Findings> {
        let (walk, enough) = (Walk::Before(start), PAGE_LENGTH + 1);
        let (before, _) = self.store.listings(filter, walk, enough, enough).await?;
        if before.len() < enough {
            return self.page(filter, start, before.len(), PAGE_LENGTH).await;
        }
        let skipped = enough.max(skipped as usize);
        Ok(Findings {
            previous: Some(bookmark(&before[PAGE_LENGTH - 1], skipped - PAGE_LENGTH)),
            ..self.page(filter, start, skipped, PAGE_LENGTH).await?
        })
    }

    async fn page(
        &self,
        filter: &ListingFilter,
        start: Rank,
        skipped: usize,
        length: usize,
    ) -> Result<Findings> {
        let (ranks, found) = self
            .store
            .listings(filter, Walk::From(start), length + 1, COUNTED + 1)
            .await?;
        let mut rows = Vec::new();
        for rank in ranks.iter().take(length) {
            match self.battles.view(BattleId(rank.battle)).await {
                Ok(battle) => rows.push(ListedBattle {
                    battle,
                    views: rank.views,
                }),
                // One unreadable battle must not hide the others.
                Err(error) if error.is_unreadable() => {
                    tracing::error!(battle = rank.battle, %error)
                }
                Err(error) => return Err(error),
            }
        }
        Ok(Findings {
            rows,
            skipped,
            total: skipped + found.min(COUNTED),
            uncounted: found > COUNTED,
            previous: None,
            next: (ranks.get(length)).map(|next| bookmark(next, skipped + length)),
        })
    }

    pub async fn find(&self, visit: &Visit, id: BattleId) -> Result<ListedBattle> {
        Ok(ListedBattle {
            battle: self.visible(visit, id).await?,
            views: self.store.views(id.0).await?,
        })
    }
}

fn bookmark(rank: &Rank, skipped: usize) -> Bookmark {
    Bookmark {
        battle: BattleId(rank.battle),
        skipped: u32::try_from(skipped).unwrap_or(u32::MAX),
    }
}
