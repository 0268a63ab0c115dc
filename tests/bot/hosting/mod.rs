//! What a host relies on, shown with the real program. `TEST_POSTGRES_URL` moves it to PostgreSQL.

mod backup;
#[cfg(unix)]
mod files;
mod fixtures;
mod import;
pub mod program;
pub mod rows;
mod running;
mod settings;
pub mod shards;
mod starting;

use crate::harness::{Duel, World};

/// Host and Guest finish one battle and begin another, and Host leaves a challenge open.
async fn play_a_little(world: &World) -> Duel {
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let mut finished = world.duel_between(&host, &guest, &[]).await;
    finished.south.play_turn().await;
    finished.north.resign().await;

    let mut duel = world.duel_between(&host, &guest, &[]).await;
    duel.south.play_turn().await;
    duel.north.redraw().await;
    let title = [("title", "Año 'ñ' \"🏰\"; --")];
    host.command("challenge", &title).await.unwrap().message();
    duel
}
