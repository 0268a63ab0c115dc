//! What the ranking pages cost in a server of 10,000 battles and one of 100,000:
//! `cargo bench --bench rankings`. `BENCH_DATABASE_URL` names an empty database to use instead of
//! a temporary SQLite file.
//!
//! The pages read no battle, so a server's size reaches them only through its number of players.

use std::time::{Duration, Instant};

use three_towers::game::Card;
use three_towers::internal::arena::{Arena, Person, Place, Shards, Standing, Visit};
use three_towers::internal::clock::Clock;
use three_towers::internal::store::Store;
use three_towers::internal::text::Lang;

const BATTLES: [u64; 2] = [10_000, 100_000];
/// A newcomer for every so many battles.
const BATTLES_A_PLAYER: u64 = 20;
const SAMPLES: usize = 301;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let scratch = format!("sqlite://{}", folder.path().join("bench.db").display());
    let store = Store::open(&std::env::var("BENCH_DATABASE_URL").unwrap_or(scratch)).await?;
    for battles in BATTLES {
        populate(&store, battles).await?;
    }
    let shards = Shards {
        ours: 0..=0,
        count: 1,
    };
    let arena = Arena::new(store, Clock::default(), shards).await?;

    compare("leaderboard, first page", async |visit| {
        arena.leaderboard(visit, 0).await.map(drop)
    })
    .await?;
    compare("leaderboard, last page", async |visit| {
        arena.leaderboard(visit, u32::MAX).await.map(drop)
    })
    .await?;
    compare("profile", async |visit| {
        arena.profile(visit, visit.person.id).await.map(drop)
    })
    .await
}

/// The server's id is its number of battles. Every standing is as large as one can get, and
/// ratings are spread evenly from 1000 to 2000.
async fn populate(store: &Store, battles: u64) -> anyhow::Result<()> {
    let (players, mut rows) = (battles / BATTLES_A_PLAYER, Vec::new());
    for id in 1..=players {
        let mut standing = Standing::new(person(id));
        standing.history = (1500..=1600).collect();
        standing.summons = Card::all().map(|card| (card, 100)).collect();
        let mut row = standing.to_row(battles)?;
        row.score = Some((1_000_000 + 1_000_000 * id / players).cast_signed());
        rows.push(row);
    }
    let mut tx = store.begin().await?;
    tx.put_standings(&rows).await?;
    Ok(tx.commit().await?)
}

/// Takes turns between the two servers, so that a busy machine slows both alike.
async fn compare<E: Into<anyhow::Error>>(
    name: &str,
    page: impl AsyncFn(&Visit) -> Result<(), E>,
) -> anyhow::Result<()> {
    let mut times = BATTLES.map(|_| Vec::new());
    for _ in 0..SAMPLES {
        for (times, guild) in times.iter_mut().zip(BATTLES) {
            let (visit, started) = (last_player_in(guild), Instant::now());
            page(&visit).await.map_err(Into::into)?;
            times.push(started.elapsed());
        }
    }
    let [small, large] = times.map(median);
    let ratio = large.div_duration_f64(small);
    println!("{name:<24} {small:>9.2?} {large:>9.2?} {ratio:>5.1}×");
    Ok(())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The last place is the dearest to count.
fn last_player_in(guild: u64) -> Visit {
    Visit {
        interaction: 1,
        person: person(1),
        preferences: Default::default(),
        place: Place {
            guild: Some(guild),
            channel: 1,
        },
        at: Clock::default().now(),
        public_lang: Lang::English,
        can_post: true,
        lacking: Vec::new(),
    }
}

fn person(id: u64) -> Person {
    Person {
        id,
        name: format!("Player {id}"),
        username: format!("player{id}"),
    }
}
