//! What is stored of a user's play alone, as far as titles ask about it.

use crate::ai::mission::Mission;
use crate::ai::rival::Rival;
use crate::arena::deed::{Count, Deed};
use crate::arena::document;
use crate::arena::error::Result;
use crate::arena::solo::{Campaign, Progress};
use crate::store::{Store, Tx};

#[derive(Default)]
pub struct SoloRecord {
    campaign: Campaign,
    progress: Progress,
}

impl SoloRecord {
    pub async fn read(store: &Store, user: u64) -> Result<SoloRecord> {
        Ok(SoloRecord {
            campaign: document::read(store, user).await?,
            progress: document::read(store, user).await?,
        })
    }

    /// In the order in which a deletion takes them, so that this waits for one and then finds nothing.
    pub async fn hold(tx: &mut Tx, user: u64) -> Result<SoloRecord> {
        Ok(SoloRecord {
            campaign: document::change_in(tx, user, |_| Ok(())).await?.0,
            progress: document::change_in(tx, user, |_| Ok(())).await?.0,
        })
    }

    /// Whether it shows that a deed is done.
    pub fn shows(&self, deed: Deed) -> bool {
        match deed {
            Deed::Count(count, needed) => self.count(count) >= needed,
            Deed::Beat(id) => Rival::from_id(id).is_some_and(|rival| self.has_beaten(rival)),
            Deed::Feat(_) | Deed::Medal { .. } => false,
        }
    }

    /// Nothing for a count that is kept with the titles.
    pub fn count(&self, count: Count) -> u32 {
        let is_won = |mission: &&Mission| self.campaign.stars(mission) > 0;
        match count {
            Count::Streak => self.progress.best_streak(),
            Count::Rivals => Rival::all().filter(|&it| self.has_beaten(it)).count() as u32,
            Count::Missions => Mission::all().iter().filter(is_won).count() as u32,
            Count::Stars => self.campaign.total_stars(),
            _ => 0,
        }
    }

    fn has_beaten(&self, rival: Rival) -> bool {
        self.progress.rivals.has_beaten(rival)
    }
}
