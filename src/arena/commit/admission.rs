//! Whether a battle may be created or joined: blocks, and every limit on a user's battles.
//!
//! It is decided under a lock in the transaction that writes the battle, so that simultaneous
//! requests are counted one after another, in any number of processes.

use std::time::Duration;

use crate::arena::battle::{Battle, Stage};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::clock::Time;
use crate::store::{Tx, Usage};

/// As many as one menu can list.
pub const MAX_OPEN_BATTLES: usize = 25;
const SIMULATIONS_A_USER: usize = 2;
const SIMULATIONS_IN_ALL: usize = 20;

const MENTION: &str = "mention";
/// Of challenges that were not accepted.
const MENTIONS_A_PAIR: i64 = 3;
const MENTIONS_A_TARGET: i64 = 8;
const MENTION_WINDOW: Duration = Duration::from_hours(1);

/// A battle that is dealt to two people was arranged for them, and is not theirs to be refused.
pub async fn admit_new(tx: &mut Tx, battle: &mut Battle) -> Result<()> {
    if let Some(patron) = battle.patron {
        return admit_simulation(tx, patron).await;
    }
    let (users, now) = (battle.users(), battle.created);
    tx.lock_users(&users).await?;
    match (users.as_slice(), &mut battle.stage) {
        (&[user], _) => require_room(tx, user).await,
        (&[host, invited], Stage::Offered(offer)) => {
            require_welcome(tx, host, invited, Denial::NotTakingChallenges).await?;
            require_room(tx, host).await?;
            offer.is_silent = !take_mention(tx, host, invited, now).await?;
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Does nothing unless the change is that a challenge was accepted.
pub async fn admit_guest(tx: &mut Tx, before: &Battle, after: &Battle) -> Result<()> {
    let (Stage::Offered(offer), Some(_)) = (&before.stage, after.duel()) else {
        return Ok(());
    };
    let (users, host) = (after.users(), offer.host.player.user());
    let guest = users.iter().copied().find(|&user| Some(user) != host);
    let Some((host, guest)) = host.zip(guest) else {
        return Ok(());
    };
    tx.lock_users(&users).await?;
    require_welcome(tx, guest, host, Denial::NotInvited).await?;
    require_room(tx, guest).await?;
    Ok(tx.forgive_usages(MENTION, host, guest).await?)
}

/// One who is blocked gets the `excuse`, which has other causes too and so gives nothing away.
async fn require_welcome(tx: &mut Tx, asker: u64, other: u64, excuse: Denial) -> Result<()> {
    if tx.has_blocked(asker, other).await? {
        return Err(Denial::BlockedByYou.into());
    }
    if tx.has_blocked(other, asker).await? {
        return Err(excuse.into());
    }
    Ok(())
}

/// Challenges received do not count, or anyone could fill someone else's share. Nor does a battle
/// that cannot be read, as it cannot be finished.
async fn require_room(tx: &mut Tx, user: u64) -> Result<()> {
    let mut rows = tx.own_open_battles(user).await?;
    if rows.len() >= MAX_OPEN_BATTLES {
        rows.retain(|row| Battle::from_row(row).is_ok());
    }
    if rows.len() >= MAX_OPEN_BATTLES {
        return Err(Denial::TooManyBattles(MAX_OPEN_BATTLES).into());
    }
    Ok(())
}

/// False if the target has been mentioned enough. The challenge stands all the same, or a few
/// members could keep everyone else from challenging them.
async fn take_mention(tx: &mut Tx, actor: u64, target: u64, now: Time) -> Result<bool> {
    let since = now - MENTION_WINDOW;
    let (by_actor, by_anyone) = tx.count_usages_at(MENTION, actor, target, since).await?;
    if by_actor >= MENTIONS_A_PAIR || by_anyone >= MENTIONS_A_TARGET {
        return Ok(false);
    }
    let usage = Usage {
        kind: MENTION,
        actor,
        target: Some(target),
        at: now,
    };
    tx.add_usage(usage).await?;
    Ok(true)
}

async fn admit_simulation(tx: &mut Tx, patron: u64) -> Result<()> {
    tx.lock("simulations").await?;
    let (own, all) = tx.count_simulations(patron).await?;
    if own as usize >= SIMULATIONS_A_USER {
        return Err(Denial::TooManySimulations(SIMULATIONS_A_USER).into());
    }
    if all as usize >= SIMULATIONS_IN_ALL {
        return Err(Denial::SimulationsBusy.into());
    }
    Ok(())
}
