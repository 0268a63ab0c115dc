//! Rows that are of no more use go after the stated time. Battles that people played stay.

use three_towers::internal::arena::{BattleId, Job, JobKind, Manager, Parent};

use super::{challenge, copy_battle, count, finished};
use crate::harness::{World, battle_of, eventually, log};
use crate::hosting::rows::sql;
use crate::privacy::erase;
use crate::rankings::{DAY, beat};
use crate::simulations::set_up;

async fn has(world: &World, id: BattleId) -> bool {
    count(world, &format!("battles WHERE id = {}", id.0)).await == 1
}

async fn settled(world: &World) {
    let work = [
        "jobs WHERE kind NOT IN ('scrub', 'season')",
        "surfaces WHERE due_at IS NOT NULL AND kind <> 'view'",
    ];
    eventually(async || count(world, work[0]).await + count(world, work[1]).await == 0).await;
}

#[tokio::test]
async fn each_kind_of_row_is_kept_for_its_time() {
    let mut world = World::start().await;
    let [one, other, gone, too] = ["One", "Other", "Gone", "Gone too"].map(|name| world.user(name));
    let (arena, upkeep) = world.arena().await;
    let played = battle_of(&beat(&world, &one, &other).await);
    let nameless = finished(&world, &gone, &too).await.id;
    let moderated = world.duel(&[]).await.id;
    let manager = Manager {
        guild: world.sandbox.guild().id(),
        user: 1,
    };
    arena.play.end_battle(manager, moderated).await.unwrap();
    set_up(&gone).await.press("Start").await;
    let simulation = sql(
        &world.database.url,
        "SELECT id FROM battles WHERE patron IS NOT NULL",
    )
    .await;
    let simulation = BattleId(simulation[0]["id"].parse().unwrap());
    for user in [&gone, &too] {
        erase(user).await;
    }
    let expired = battle_of(&challenge(&one, &other).await);
    world.skip(602);
    settled(&world).await;
    world.stop_bot().await;

    copy_battle(&world, expired.0, 120).await;
    sql(
        &world.database.url,
        "UPDATE battles SET state = '{' WHERE id = 1",
    )
    .await;
    let mut tx = world.store().await.begin().await.unwrap();
    for parent in [played.into(), Parent::Battle(-1)] {
        let (kind, due) = (JobKind::Tidy, world.clock.now());
        tx.put_job(Job { parent, kind, due }, 0).await.unwrap();
    }
    tx.commit().await.unwrap();
    let after = async |days| {
        world.skip(days * DAY);
        upkeep.purge().await.unwrap();
        let mut left = Vec::new();
        for rows in ["usages", "tallies", "jobs WHERE kind = 'tidy'", "battles"] {
            left.push(count(&world, rows).await);
        }
        left
    };
    assert_eq!(after(0).await, [1, 1, 2, 125]);
    assert_eq!(after(6).await, [0, 0, 2, 125]);
    assert_eq!(after(2).await, [0, 0, 0, 5]);
    assert!(has(&world, simulation).await && !has(&world, expired).await);
    assert_eq!(after(23).await, [0, 0, 0, 4]);
    after(1000).await;
    for id in [played, nameless, moderated, BattleId(1)] {
        assert!(has(&world, id).await, "{id}");
    }
    assert_eq!(
        count(&world, &format!("listings WHERE battle = {}", simulation.0)).await,
        0
    );
}

#[tokio::test]
async fn the_bot_purges_by_itself_and_an_old_button_is_then_refused() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let offer = challenge(&host, &guest).await;
    guest.press(&offer, "Decline").await.unwrap();
    settled(&world).await;
    world.skip(8 * DAY);
    eventually(async || !has(&world, battle_of(&offer)).await).await;
    let told = guest.press(&offer, "Accept").await.unwrap().message();
    assert!(told.contains("no such battle"), "{told}");
}

#[tokio::test]
async fn work_that_a_purge_overtakes_is_no_error() {
    let world = World::start().await;
    let mut tx = world.store().await.begin().await.unwrap();
    for parent in [Parent::Battle(1), Parent::Tournament(1)] {
        let (kind, due) = (JobKind::Tidy, world.clock.now());
        tx.put_job(Job { parent, kind, due }, 0).await.unwrap();
    }
    tx.commit().await.unwrap();
    let warned = |parent: Parent| log::has(&format!("purged during work for it parent={parent}"));
    eventually(async || warned(Parent::Battle(1)) && warned(Parent::Tournament(1))).await;
}
