//! The store's promises. With `TEST_POSTGRES_URL` set, these run on PostgreSQL.

use std::pin::pin;
use std::time::Duration;

use three_towers::internal::clock::Time;
use three_towers::internal::store::{
    BattleRow, Job, JobKind, Location, Parent, Phase, Store, Surface, SurfaceKey, SurfaceKind,
};

use crate::harness::Database;

const USER: u64 = u64::MAX - 1;

fn row(id: i64) -> BattleRow {
    BattleRow {
        id,
        revision: 0,
        guild: Some(7),
        format: "standard".into(),
        phase: Phase::Playing,
        listed: true,
        players: [Some(USER), None],
        patron: None,
        created: Time(1),
        state: "'; DROP TABLE battles; -- ñ😀".into(),
    }
}

async fn store_with_a_battle() -> (Database, Store) {
    let database = Database::empty().await;
    let store = Store::open(&database.url).await.unwrap();
    let mut tx = store.begin().await.unwrap();
    assert!(tx.insert_battle(&row(1), "first").await.unwrap());
    tx.commit().await.unwrap();
    (database, store)
}

#[tokio::test]
async fn a_battle_reads_back_whole_after_reopening_and_an_origin_makes_only_one() {
    let (database, store) = store_with_a_battle().await;
    let mut tx = store.begin().await.unwrap();
    assert!(!tx.insert_battle(&row(2), "first").await.unwrap());
    assert!(tx.insert_battle(&row(3), "never committed").await.unwrap());
    drop(tx);
    store.close().await;

    let store = Store::open(&database.url).await.unwrap();
    assert_eq!(store.open_battles(USER, 10).await.unwrap(), [row(1)]);
    assert_eq!(store.battle_from("first").await.unwrap(), Some(row(1)));
}

#[tokio::test]
async fn of_many_writers_from_one_revision_exactly_one_wins() {
    let (database, first) = store_with_a_battle().await;
    let second = Store::open(&database.url).await.unwrap();
    let write = async |store: &Store| {
        let mut tx = store.begin().await.unwrap();
        let won = tx
            .update_battle(&BattleRow {
                revision: 1,
                ..row(1)
            })
            .await
            .unwrap();
        tx.commit().await.unwrap();
        won
    };
    let won = futures_util::future::join_all([&first, &second, &first, &second].map(write)).await;
    assert_eq!(won.iter().filter(|&&won| won).count(), 1);
    assert!(
        !first
            .begin()
            .await
            .unwrap()
            .hold_battle(1, 0)
            .await
            .unwrap()
    );
}

#[tokio::test]
async fn a_transaction_that_reads_first_is_not_failed_by_another_process_that_writes() {
    let (database, store) = store_with_a_battle().await;
    let second = Store::open(&database.url).await.unwrap();
    let mut tx = store.begin().await.unwrap();
    tx.is_erasing(USER).await.unwrap();
    let mut beat = pin!(second.beat(0, Time(1)));
    // On SQLite it must wait its turn.
    let early = tokio::time::timeout(Duration::from_millis(200), &mut beat).await;
    assert!(tx.hold_battle(1, 0).await.unwrap());
    tx.commit().await.unwrap();
    match early {
        Ok(written) => written.unwrap(),
        Err(_) => beat.await.unwrap(),
    }
}

#[tokio::test]
async fn a_deadline_waits_for_its_shards_heartbeat_and_is_leased_to_one_worker() {
    let (_database, store) = store_with_a_battle().await;
    let job = Job {
        parent: Parent::Battle(1),
        kind: JobKind::Deadline,
        due: Time(100),
    };
    let mut tx = store.begin().await.unwrap();
    tx.put_job(job, 5).await.unwrap();
    tx.commit().await.unwrap();
    let due = async |now| store.due_jobs(Time(now), 2, |_| 10).await.unwrap();

    store.beat(0, Time(200)).await.unwrap();
    store.beat(1, Time(99)).await.unwrap();
    assert_eq!(due(200).await, []);
    store.beat(1, Time(100)).await.unwrap();
    assert_eq!(due(200).await, [job]);
    assert!(store.lease_job(job, Time(200), Time(300)).await.unwrap());
    assert!(!store.lease_job(job, Time(250), Time(350)).await.unwrap());
    assert_eq!((due(299).await, due(300).await), (vec![], vec![job]));
}

#[tokio::test]
async fn a_surface_that_changed_while_it_was_sent_stays_due_and_its_token_is_purged() {
    let (_database, store) = store_with_a_battle().await;
    let key = SurfaceKey {
        parent: Parent::Battle(1),
        kind: SurfaceKind::Panel,
        owner: USER,
    };
    let location = Location {
        channel: 2,
        message: None,
        token: Some(("secret".into(), Time(900))),
    };
    let surface = Surface {
        key,
        route: 0,
        location,
        lang: "en".into(),
        screen: String::new(),
        changes: 0,
        due: Some(Time(10)),
        urgent: false,
        nonce: 0,
    };
    let mut tx = store.begin().await.unwrap();
    tx.put_surface(&surface).await.unwrap();
    tx.outdate_surfaces(key.parent, Time(20), false)
        .await
        .unwrap();
    tx.commit().await.unwrap();

    store.surface_shown(&surface, Time(50), None).await.unwrap();
    let newer = store.surface(key).await.unwrap().unwrap();
    assert_eq!(newer.due, Some(Time(50)));
    store.surface_shown(&newer, Time(60), None).await.unwrap();
    assert_eq!(store.surface(key).await.unwrap().unwrap().due, None);
    store.purge_expired_tokens(Time(900)).await.unwrap();
    assert_eq!(store.surface(key).await.unwrap(), None);
}

#[tokio::test]
async fn an_update_stores_whichever_column_has_changed() {
    let (_database, store) = store_with_a_battle().await;
    let changes: [fn(&mut BattleRow); 7] = [
        |row| row.state.push('!'),
        |row| row.phase = Phase::Over,
        |row| row.listed = false,
        |row| row.players[0] = None,
        |row| row.players[1] = Some(2),
        |row| row.patron = Some(3),
        |row| row.patron = None,
    ];
    let mut row = row(1);
    for change in changes {
        change(&mut row);
        row.revision += 1;
        let mut tx = store.begin().await.unwrap();
        assert!(tx.update_battle(&row).await.unwrap());
        tx.commit().await.unwrap();
        assert_eq!(store.battle(1).await.unwrap().as_ref(), Some(&row));
    }
}

#[tokio::test]
async fn a_read_that_is_given_up_costs_no_connection() {
    let (_database, store) = store_with_a_battle().await;
    for _ in 0..30 {
        futures_util::FutureExt::now_or_never(store.battle(1));
        let reads = futures_util::future::try_join_all([1; 12].map(|id| store.battle(id)));
        assert_eq!(reads.await.unwrap(), [1; 12].map(|id| Some(row(id))));
    }
    store.close().await;
    assert!(store.battle(1).await.is_err());
}
