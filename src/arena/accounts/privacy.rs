//! A user's data: a copy of it, or its end.

use std::time::Duration;

use serde_json::{Value, json};

use super::Accounts;
use super::decks::DeckOption;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::quota::Limits;
use crate::store::{Job, JobKind, Parent, route};
use crate::text::{Lang, Named, deck_code};

pub(super) const EXPORTS: Limits = Limits {
    per_user: 3,
    in_total: 200,
    at_once: 4,
};

/// An erasure that has not finished by then was interrupted, and the workers take it up.
const ERASURE_GRACE: Duration = Duration::from_secs(30);

impl Accounts {
    /// Ends the user's open battles, takes them out of all their battles and deletes the rest.
    pub async fn erase(&self, user: u64) -> Result<()> {
        let job = Job {
            parent: Parent::User(user),
            kind: JobKind::Erase,
            due: self.battles.clock.now() + ERASURE_GRACE,
        };
        let mut tx = self.store.begin().await?;
        tx.put_job(job, route(None)).await?;
        tx.commit().await?;
        self.finish_erasure(user, job).await
    }

    /// Doing it again is harmless. Its last step deletes its own job.
    pub(in crate::arena) async fn finish_erasure(&self, user: u64, job: Job) -> Result<()> {
        for id in self.store.battle_ids_of(user).await? {
            match self.erase_from(BattleId(id), user).await {
                // The user cannot be taken out of it, and nobody can play or replay it.
                Err(error) if error.is_damage() => {
                    let mut tx = self.store.begin().await?;
                    tx.delete_battle(id).await?;
                    tx.commit().await?;
                }
                erased => erased?,
            }
        }
        Ok(self.store.erase_user(user, job).await?)
    }

    /// Two commits, so that the opponent's win is rated like any other.
    async fn erase_from(&self, id: BattleId, user: u64) -> Result<()> {
        self.battles
            .update(id, |battle, now| battle.leave(user, now))
            .await?;
        self.battles
            .update(id, |battle, now| battle.forget(user, now))
            .await
    }

    /// All that is kept about the user, less tokens and whatever the rules hide from them.
    pub async fn export(&self, user: u64) -> Result<Value> {
        let place = self.exports.admit(user, self.battles.clock.now());
        let _place = place.map_err(|_| Denial::ExportsBusy)?;
        let decks = self.decks(user).await?;
        let mut battles = Vec::new();
        for id in self.store.battle_ids_of(user).await? {
            battles.push(match self.battles.load(BattleId(id)).await {
                Err(error) if error.is_damage() => {
                    json!({ "id": BattleId(id).to_string(), "state": "unreadable" })
                }
                battle => battle?.export(user),
            });
        }
        let viewed = self.store.battle_ids_viewed_by(user).await?.into_iter();
        let mirrors = self
            .store
            .mirrors_by(user)
            .await?
            .into_iter()
            .filter_map(|mirror| {
                let (battle, channel) = (mirror.key.parent.battle()?, mirror.location.channel);
                Some(json!({ "battle": battle.to_string(), "channel": channel.to_string() }))
            });
        Ok(json!({
            "user": user.to_string(),
            "exported_at": self.battles.clock.now(),
            "settings": self.preferences(user).await?,
            "decks": Value::from_iter(decks.iter().filter_map(export_deck)),
            "learning": self.solo.progress(user).await?,
            "battles": battles,
            "battles_viewed": Value::from_iter(viewed.map(|id| BattleId(id).to_string())),
            "mirrors": Value::from_iter(mirrors),
            "rankings": self.ratings.export(user).await?,
        }))
    }
}

fn export_deck(deck: &DeckOption) -> Option<Value> {
    Some(json!({
        "id": deck.own()?,
        "name": deck.name.name(Lang::default()),
        "code": deck_code(&deck.deck),
        "cards": deck.deck,
    }))
}
