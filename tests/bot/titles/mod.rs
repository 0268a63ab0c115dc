//! Earning titles, wearing them, and the ways in which they cannot be had.

mod battles;
mod tournaments;
mod wearing;

use serde_json::Value;
use three_towers::game::Record;
use three_towers::internal::arena::BattleId;
use three_towers::internal::sandbox::{Message, User};

use crate::harness::{Duel, Player, World};
use crate::hosting::rows::sql;

/// South falls two towers behind, and then takes two in one turn.
const COMEBACK: &str = include_str!("comeback.txt");
/// What that earns a newcomer, as it is stored and as it is announced.
const ITS_TITLES: [&str; 3] = ["earthquake", "first-banner", "phoenix"];
const ITS_NEWS: &str = "**First Banner**, **Earthquake**, **Phoenix**";

/// The comeback without so many of its last actions.
fn comeback_but(last: usize) -> Record {
    let record: Record = COMEBACK.parse().unwrap();
    let kept = &record.actions()[..record.actions().len() - last];
    Record::new(record.setup().clone(), kept)
}

fn last_order() -> String {
    comeback_but(0).actions().last().unwrap().to_string()
}

/// Gives a battle in progress all of the comeback, whose last order South then types.
pub async fn come_back(world: &World, id: BattleId, south: &mut Player) -> Message {
    world.rig_battle(id, &comeback_but(1)).await;
    south.type_orders(&last_order()).await.clone()
}

/// Between two newcomers.
async fn won(world: &World) -> Duel {
    let mut duel = world.duel(&[]).await;
    come_back(world, duel.id, &mut duel.south).await;
    duel
}

/// Null if the user has no row.
async fn stored(world: &World, user: &User) -> Value {
    let select = format!("SELECT state FROM titles WHERE id = {}", user.id());
    let rows = sql(&world.database.url, &select).await;
    (rows.first()).map_or(Value::Null, |row| row["state"].parse().unwrap())
}

async fn earned(world: &World, user: &User) -> Vec<String> {
    let stored = stored(world, user).await;
    let earned = stored["earned"].as_object().into_iter().flatten();
    earned.map(|(id, _)| id.clone()).collect()
}

async fn set_progress(world: &World, user: &User, json: &str) {
    let put = format!("INSERT INTO learners VALUES ({}, '{json}')", user.id());
    let statement = format!("{put} ON CONFLICT (id) DO UPDATE SET progress = '{json}'");
    sql(&world.database.url, &statement).await;
}

async fn profile(user: &User) -> Player {
    Player::new(user, user.command("profile", &[]).await.unwrap().message())
}

/// Has the user wear Steady Flame, for a streak from before there were titles.
pub async fn wear_one(world: &World, user: &User) -> Player {
    set_progress(world, user, r#"{"best_streak":9}"#).await;
    let mut page = profile(&user.dm()).await;
    let puzzles = "1:titles:show:puzzles";
    page.panel = page
        .user
        .forge(&page.panel, puzzles)
        .await
        .unwrap()
        .message();
    let choice = page.panel.menus().next().unwrap().choices[1].value.clone();
    page.choose(&choice).await;
    page
}

#[track_caller]
fn assert_shows(message: &Message, texts: &[&str]) {
    for text in texts {
        assert!(message.contains(text), "no {text:?} in:\n{message}");
    }
}
