//! Finding a server's battles.

use super::Browse;
use crate::arena::battle::BattleView;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;
use crate::clip::start_of;
use crate::game::Format;
use crate::store::{ListingFilter, Phase, Rank, Walk};
use crate::text::{fold, plain};

/// What a phone shows along with the controls.
const PAGE_LENGTH: usize = 5;
/// In UTF-16 units: what a control has room for.
pub const SEARCH_LENGTH: usize = 40;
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

/// Text to look for: one line, short enough to ride in a control.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search(String);

impl Search {
    /// Keeps the start of a longer text, which still finds all that the whole would.
    pub fn new(typed: &str) -> Search {
        Search(start_of(&plain(typed), SEARCH_LENGTH).trim_end().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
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
        self.format.is_some() || self.state.is_some() || self.mine || !self.search.0.is_empty()
    }

    fn filter(&self, guild: u64, user: u64) -> ListingFilter {
        let states = self.state.map_or(State::ALL.to_vec(), |state| vec![state]);
        ListingFilter {
            guild,
            player: self.mine.then_some(user),
            phases: states.into_iter().map(State::phase).collect(),
            formats: (self.format).map_or(Format::ALL.to_vec(), |format| vec![format]),
            search: fold(&self.search.0),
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

impl Browse {
    /// A page of the battles listed in this server. `user` is whose "mine" means.
    pub async fn search(&self, guild: u64, user: u64, query: &Query) -> Result<Findings> {
        let filter = query.filter(guild, user);
        let _turn = match filter.search.is_empty() {
            true => None,
            false => self.searches.acquire().await.ok(),
        };
        if let Some(from) = query.from
            && let Some(start) = self.store.rank_of(guild, from.battle.0).await?
        {
            let findings = self.later_page(&filter, start, from.skipped).await?;
            if !findings.rows.is_empty() {
                return Ok(findings);
            }
        }
        // Also when a bookmarked page is no longer there.
        self.page(&filter, Rank::TOP, 0).await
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
            return self.page(filter, start, before.len()).await;
        }
        let skipped = enough.max(skipped as usize);
        Ok(Findings {
            previous: Some(bookmark(&before[PAGE_LENGTH - 1], skipped - PAGE_LENGTH)),
            ..self.page(filter, start, skipped).await?
        })
    }

    async fn page(&self, filter: &ListingFilter, start: Rank, skipped: usize) -> Result<Findings> {
        let (ranks, found) = self
            .store
            .listings(filter, Walk::From(start), PAGE_LENGTH + 1, COUNTED + 1)
            .await?;
        let mut rows = Vec::new();
        for rank in ranks.iter().take(PAGE_LENGTH) {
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
            next: (ranks.get(PAGE_LENGTH)).map(|next| bookmark(next, skipped + PAGE_LENGTH)),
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
