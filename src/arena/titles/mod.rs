//! Earning and wearing titles.
//!
//! A battle's and a tournament's are awarded by the transaction that ends it, so each is awarded
//! once and its result can name it. The rest follow from the user's stored progress.

mod battles;
mod cabinet;
mod feats;
mod merits;
mod solo_record;
mod tournaments;

use serde_json::Value;

pub use battles::{honour_players, name_challengers_title};
pub use cabinet::{Cabinet, Showing};
pub use feats::Performance;
pub use tournaments::honour_medallists;

use super::document;
use crate::arena::error::Result;
use crate::arena::title::{Title, TitleGroup};
use crate::arena::visit::Visit;
use crate::store::Store;
use merits::Merits;
use solo_record::SoloRecord;

#[derive(Clone)]
pub struct Titles {
    store: Store,
}

impl Titles {
    pub(super) fn new(store: Store) -> Titles {
        Titles { store }
    }

    /// The visitor's own. Whatever their progress has earned and no result has awarded is awarded now.
    pub async fn own(&self, visit: &Visit) -> Result<Cabinet> {
        let (merits, record) = self.catch_up(visit, None).await?;
        Ok(Cabinet::new(&merits, &record))
    }

    /// Someone else's, as they have been awarded.
    pub async fn of(&self, user: u64) -> Result<Cabinet> {
        let merits = document::read(&self.store, user).await?;
        Ok(Cabinet::new(&merits, &SoloRecord::default()))
    }

    /// Awards the titles of a group that the visitor's progress has earned. Returns those that this
    /// click earned, to a doubled click too.
    pub async fn claim(&self, visit: &Visit, group: TitleGroup) -> Result<Vec<Title>> {
        let (merits, _) = self.catch_up(visit, Some(group)).await?;
        Ok(merits.earned_by(&visit.press_or_origin()))
    }

    pub async fn wear(&self, visit: &Visit, title: Option<Title>) -> Result<Cabinet> {
        let (_, record) = self.catch_up(visit, None).await?;
        let wear = |merits: &mut Merits| merits.wear(title);
        let (merits, ()) = document::change(&self.store, visit.person.id, wear).await?;
        Ok(Cabinet::new(&merits, &record))
    }

    pub(in crate::arena) async fn export(&self, user: u64) -> Result<Value> {
        Ok(document::read::<Merits>(&self.store, user).await?.export())
    }

    async fn catch_up(
        &self,
        visit: &Visit,
        group: Option<TitleGroup>,
    ) -> Result<(Merits, SoloRecord)> {
        let (user, occasion) = (visit.person.id, visit.press_or_origin());
        let award = |merits: &mut Merits, record: &SoloRecord| {
            let is_due = |title: Title| {
                group.is_none_or(|group| group == title.group()) && record.shows(title.deed())
            };
            merits.award(is_due, &occasion, visit.at)
        };
        let merits: Merits = document::read(&self.store, user).await?;
        let record = SoloRecord::read(&self.store, user).await?;
        if award(&mut merits.clone(), &record).is_empty() {
            return Ok((merits, record));
        }
        let mut tx = self.store.begin().await?;
        let record = SoloRecord::hold(&mut tx, user).await?;
        let edit = |merits: &mut Merits| Ok(award(merits, &record));
        let (merits, _, changed) = document::change_in(&mut tx, user, edit).await?;
        if changed {
            tx.commit().await?;
        }
        Ok((merits, record))
    }
}
