//! What the explorer and the ranking pages cost in a server of 10,000 battles and one of 100,000:
//! `cargo bench --bench lists`. `BENCH_DATABASE_URL` names a database to use instead of a
//! temporary SQLite file: an empty one, or one that an earlier run has filled.

use std::time::{Duration, Instant};

use anyhow::Context;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sqlx::{AnyConnection, Connection, Executor};
use three_towers::ai::Level;
use three_towers::game::{BySide, Card, Format, Starter};
use three_towers::internal::arena::{
    Arena, BattleId, Bookmark, DeckChoice, Matchup, Person, Place, Query, Search, Shards, Standing,
    State, Upkeep, Visit,
};
use three_towers::internal::clock::{Clock, Time};
use three_towers::internal::store::{BattleRow, Listing, Store};
use three_towers::internal::text::{Lang, Named, fold};

const BATTLES: [u64; 2] = [10_000, 100_000];
/// A newcomer for every so many battles.
const BATTLES_A_PLAYER: u64 = 20;
const SAMPLES: usize = 101;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let scratch = format!("sqlite://{}", folder.path().join("bench.db").display());
    let url = std::env::var("BENCH_DATABASE_URL").unwrap_or(scratch);
    let store = Store::open(&url).await?;

    let shards = Shards {
        ours: 0..=0,
        count: 1,
    };
    let (arena, upkeep) = Arena::open(store.clone(), Clock::default(), shards).await?;
    let model = finished_battle(&arena, &upkeep, &store).await?;
    for guild in BATTLES {
        if store.battle(battle_id(guild, 0).0).await?.is_some() {
            continue;
        }
        add_battles(&store, &model, guild).await?;
        add_standings(&store, guild).await?;
    }
    if !url.starts_with("sqlite:") {
        // PostgreSQL does this by itself, which would otherwise happen at some point of the timing.
        let mut database = AnyConnection::connect(&url).await?;
        database.execute("VACUUM ANALYZE").await?;
    }

    let query = |change: fn(&mut Query)| {
        let mut query = Query::default();
        change(&mut query);
        query
    };
    let queries = [
        ("explorer, recent", Query::default()),
        ("explorer, popular", query(|it| it.popular = true)),
        ("explorer, mine", query(|it| it.mine = true)),
        (
            "explorer, rare filter",
            query(|it| it.state = Some(State::Available)),
        ),
        (
            "search, a deck",
            query(|it| it.search = Search::new("Raiders")),
        ),
        (
            "search, a player",
            query(|it| it.search = Search::new("player 17")),
        ),
        (
            "search, a rare player",
            query(|it| it.search = Search::new("player417")),
        ),
        (
            "search, no match",
            query(|it| it.search = Search::new("nobody")),
        ),
    ];
    let explore = async |visit: &Visit, query: &Query| {
        let guild = visit.place.guild.unwrap_or_default();
        arena
            .browse
            .search(guild, visit.person.id, query)
            .await
            .map(drop)
    };
    for (name, query) in &queries {
        compare(name, async |visit| explore(visit, query).await).await?;
    }
    compare("explorer, middle page", async |visit| {
        let guild = visit.place.guild.unwrap_or_default();
        let battle = battle_id(guild, guild / 2);
        let from = Some(Bookmark {
            battle,
            skipped: 100,
        });
        explore(
            visit,
            &Query {
                from,
                ..Query::default()
            },
        )
        .await
    })
    .await?;

    compare("leaderboard, first page", async |visit| {
        arena.ratings.leaderboard(visit, 0).await.map(drop)
    })
    .await?;
    compare("leaderboard, last page", async |visit| {
        arena.ratings.leaderboard(visit, u32::MAX).await.map(drop)
    })
    .await?;
    compare("profile", async |visit| {
        arena
            .ratings
            .profile(visit, visit.person.id)
            .await
            .map(drop)
    })
    .await
}

/// A whole battle between two squires, since a page replays each of its rows.
async fn finished_battle(
    arena: &Arena,
    upkeep: &Upkeep,
    store: &Store,
) -> anyhow::Result<BattleRow> {
    let matchup = Matchup {
        decks: BySide::from_fn(|_| DeckChoice::Starter(Starter::Crown)),
        format: Format::Standard,
        level: Level::Squire,
    };
    let id = arena.play.simulate(&last_player_in(1), matchup).await?;
    while !upkeep.view(id).await?.is_final() {
        upkeep.computer_step(id).await?;
    }
    store.battle(id.0).await?.context("the battle is gone")
}

fn battle_id(guild: u64, number: u64) -> BattleId {
    BattleId((10 * guild + number).cast_signed())
}

/// A server's id is its number of battles.
async fn add_battles(store: &Store, model: &BattleRow, guild: u64) -> anyhow::Result<()> {
    let (mut rng, mut tx) = (ChaCha8Rng::seed_from_u64(guild), store.begin().await?);
    for number in 0..guild {
        let (id, created) = (battle_id(guild, number).0, Time(number.cast_signed()));
        let players = [(); 2].map(|()| rng.random_range(1..=guild / BATTLES_A_PLAYER));
        let decks = Starter::ALL
            .sample(&mut rng, 2)
            .flat_map(|deck| Lang::ALL.map(|lang| deck.name(lang)));
        let people = players
            .map(person)
            .into_iter()
            .flat_map(|it| [it.name, it.username]);
        let names: Vec<String> = people.chain(decks).map(|name| fold(&name)).collect();
        let row = BattleRow {
            id,
            guild: Some(guild),
            players: players.map(Some),
            created,
            ..model.clone()
        };
        tx.insert_battle(&row, &id.to_string()).await?;
        tx.list(&Listing {
            battle: id,
            guild,
            players: players.into(),
            phase: row.phase,
            format: Format::ALL[number as usize % Format::ALL.len()],
            created,
            search: names.join("\n"),
        })
        .await?;
    }
    Ok(tx.commit().await?)
}

/// Every standing is as large as one can get, and ratings are spread evenly from 1000 to 2000.
async fn add_standings(store: &Store, battles: u64) -> anyhow::Result<()> {
    let (players, mut rows) = (battles / BATTLES_A_PLAYER, Vec::new());
    for id in 1..=players {
        let mut standing = Standing::new(person(id));
        standing.history = (1500..=1600).collect();
        standing.summons = Card::all().map(|card| (card, 100)).collect();
        let mut row = standing.to_row(battles)?;
        row.score = Some((1_000_000 + 1_000_000 * id / players).cast_signed());
        row.ranked_until = (id % 2 == 0).then_some(Time(i64::MAX));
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
        press: None,
        text_board: false,
        place: Place {
            guild: Some(guild),
            channel: 1,
        },
        at: Clock::default().now(),
        public_lang: Lang::English,
        tidiness: Default::default(),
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
