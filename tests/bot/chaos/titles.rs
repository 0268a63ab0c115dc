//! Someone has titles to wear in every world, and no title is awarded twice or lost.

use std::collections::BTreeMap;

use serde_json::Value;
use three_towers::internal::arena::BattleId;

use super::Stage;
use crate::harness::World;
use crate::hosting::rows::sql;
use crate::titles::come_back;

/// Random users would seldom fight a battle out.
pub async fn begin(world: &World, stage: &Stage) {
    let mut duel = (world.duel_between(&stage.users[0], &stage.users[1], &[])).await;
    come_back(world, duel.id, &mut duel.south).await;
}

/// A line for each title that a result announces and that its player does not have from that battle.
pub async fn misawarded(world: &World) -> Vec<String> {
    let states = async |statement: &str| {
        let rows = sql(&world.database.url, statement).await;
        let parse = |row: BTreeMap<String, String>| {
            let state: Value = row["state"].parse().unwrap();
            (row["id"].parse::<i64>().unwrap(), state)
        };
        BTreeMap::from_iter(rows.into_iter().map(parse))
    };
    // In this order, as a battle with the computer may be ending.
    let battles = states("SELECT id, state FROM battles WHERE phase = 'over'").await;
    let titles = states("SELECT id, state FROM titles").await;
    let mut wrong = Vec::new();
    for (id, battle) in battles {
        let occasion = format!("battle {}", BattleId(id));
        for seat in battle["stage"]["dealt"]["seats"].as_array().unwrap() {
            let user = seat["entrant"]["player"]["person"]["id"].as_i64();
            let own = user.and_then(|user| titles.get(&user));
            for title in seat["honours"]["earned"].as_array().unwrap() {
                let title = title.as_str().unwrap();
                if own.is_none_or(|own| own["earned"][title]["by"] != occasion) {
                    wrong.push(format!("{occasion} announces {title}"));
                }
            }
        }
    }
    wrong
}

#[tokio::test]
async fn a_title_that_is_announced_and_not_kept_is_noticed() {
    let world = World::start().await;
    let mut duel = world.duel(&[]).await;
    come_back(&world, duel.id, &mut duel.south).await;
    assert_eq!(misawarded(&world).await, [""; 0]);
    sql(&world.database.url, "DELETE FROM titles").await;
    assert_eq!(misawarded(&world).await.len(), 3);
}
