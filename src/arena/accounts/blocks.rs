//! Whom a user refuses to meet. A block holds both ways, in every server.

use super::Accounts;
use crate::arena::battle::{Battle, CallOff, Player};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::{Person, Visit};
use crate::sort::Sort;
use crate::store::Block;
use crate::text::fold;

const MAX_BLOCKS: usize = 200;
/// As many as one menu can list.
const MEETINGS: i64 = 25;

impl Accounts {
    /// Whether two users may be paired: neither has blocked the other.
    pub async fn may_meet(&self, one: u64, other: u64) -> Result<bool> {
        let store = &self.store;
        Ok(!store.has_blocked(one, other).await? && !store.has_blocked(other, one).await?)
    }

    /// By name, after those who have deleted their data.
    pub async fn blocks(&self, user: u64) -> Result<Vec<Block>> {
        let mut blocks = self.store.blocks(user).await?;
        blocks.order_by_key(|block| block.name.as_deref().map(fold));
        Ok(blocks)
    }

    /// Ends the open challenges between the two. A battle that has begun goes on.
    pub async fn block(&self, user: u64, other: &Person) -> Result<()> {
        self.add_block(user, other, false).await
    }

    async fn add_block(&self, user: u64, other: &Person, hides_id: bool) -> Result<()> {
        if other.id == user {
            return Err(Denial::CannotBlock.into());
        }
        let mut tx = self.store.begin().await?;
        tx.lock_users(&[user]).await?;
        if tx.put_block(user, other.id, &other.name, hides_id).await? > MAX_BLOCKS {
            return Err(Denial::TooManyBlocks(MAX_BLOCKS).into());
        }
        tx.commit().await?;

        let both_ways = [
            (other.id, user, CallOff::Declined),
            (user, other.id, CallOff::Cancelled),
        ];
        for (host, invited, why) in both_ways {
            for id in self.store.challenges_between(host, invited).await? {
                // It may have ended meanwhile.
                let end = |battle: &mut Battle, now| drop(battle.withdraw(user, why, now));
                match self.battles.update(BattleId(id), end).await {
                    Err(error) if error.is_unreadable() => tracing::error!(battle = id, %error),
                    ended => ended?,
                }
            }
        }
        Ok(())
    }

    /// Blocks the other person in one of the visitor's battles or challenges, and returns them.
    pub async fn block_opponent(&self, visit: &Visit, id: BattleId) -> Result<Person> {
        let (battle, user) = (self.battles.load_for(visit, id).await?, visit.person.id);
        if !battle.users().contains(&user) {
            return Err(Denial::NotAPlayer.into());
        }
        let other = other_person(battle.players(), user).ok_or(Denial::CannotBlock)?;
        // The list and the export would otherwise give away the id of someone in another server.
        let hides_id = battle.other_server().is_some();
        self.add_block(user, &other, hides_id).await?;
        Ok(other)
    }

    pub async fn unblock(&self, user: u64, other: u64) -> Result<()> {
        Ok(self.store.delete_block(user, other).await?)
    }

    /// Those who last challenged or played the user, each with that battle, newest first.
    pub async fn met_lately(&self, user: u64) -> Result<Vec<(BattleId, Person)>> {
        let rows = self.store.latest_meetings(user, MEETINGS).await?;
        let battles = self.battles.readable_views(&rows);
        let met = battles
            .iter()
            .filter_map(|battle| Some((battle.id, other_person(battle.players(), user)?)));
        Ok(met.collect())
    }
}

fn other_person(players: Vec<&Player>, user: u64) -> Option<Person> {
    players.into_iter().find_map(|player| match player {
        Player::Person(person) if person.id != user => Some(person.clone()),
        _ => None,
    })
}
