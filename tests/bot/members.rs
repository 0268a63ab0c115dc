//! One member cannot spoil the game for others, and what they delete is gone.

mod blocks;
mod deletion;
mod limits;
mod lists;
mod purging;
mod rematch;
mod standings;
mod tournaments;

use three_towers::internal::sandbox::{Answer, Error, Message, User};

use crate::harness::{Duel, World};
use crate::hosting::rows::{count, sql};

async fn try_challenge(host: &User, guest: &User) -> Result<Answer, Error> {
    host.command("challenge", &[("opponent", &guest.mention())])
        .await
}

async fn challenge(host: &User, guest: &User) -> Message {
    let offer = try_challenge(host, guest)
        .await
        .unwrap()
        .public()
        .await
        .unwrap();
    assert!(offer.can_press("Accept"), "{offer}");
    offer
}

/// An unrated battle whose result both players have on their panels.
async fn finished(world: &World, host: &User, guest: &User) -> Duel {
    let mut duel = world.duel_between(host, guest, &[]).await;
    duel.south.resign().await;
    duel.north.wait_for("wins").await;
    duel
}

/// Adds copies of a battle's row, with ids from 1.
async fn copy_battle(world: &World, id: i64, copies: usize) {
    let insert = format!(
        "WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < {copies})
         INSERT INTO battles (id, origin, revision, guild, format, phase, listed, player_a, player_b, patron, created_at, state)
         SELECT i, 'copy ' || i, revision, guild, format, phase, listed, player_a, player_b, patron, created_at, state
         FROM n, battles WHERE id = {id}"
    );
    sql(&world.database.url, &insert).await;
}
