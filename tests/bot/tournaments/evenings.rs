//! Whole tournaments, on a bot that is killed between their rounds and within them.

use futures_util::future::join_all;
use three_towers::internal::arena::{Contest, Pairing, Score};
use three_towers::internal::sandbox::{Fault, Route, Rule};

use super::{Cup, count, press};
use crate::faults::database::execute;
use crate::harness::{Process, World, eventually};

/// `kill -9`, and a new process. The old one's leases are freed, since a process's clock cannot be skipped.
async fn restart(world: &World, process: Process) -> Process {
    process.kill(world).await;
    execute(world, "UPDATE jobs SET leased_until = 0").await;
    Process::serve(world).await
}

/// Favourites win. In turn, a round is killed halfway, or just as its last two results have come in together.
async fn play_with_kills(system: &str, field: usize) -> (World, Cup, Contest) {
    let world = World::without_bot().await;
    let mut process = Process::serve(&world).await;
    let cup = Cup::open(&world, system, field, &[("rated", "false")]).await;
    press(&cup.players[0], &cup.post, "Start").await;
    process = restart(&world, process).await;

    for round in 0..cup.round(0).await.planned_rounds {
        let underdogs = cup.underdogs(round).await;
        let (early, last) = underdogs.split_at(underdogs.len().saturating_sub(2));
        for &(seed, battle) in early {
            cup.resign(seed, battle).await;
        }
        if round % 2 == 1 {
            process = restart(&world, process).await;
        }
        join_all(last.iter().map(|&(seed, battle)| cup.resign(seed, battle))).await;
        if round % 2 == 0 || underdogs.len() == 1 {
            process = restart(&world, process).await;
        }
    }
    cup.shows("P1 is the champion").await;
    eventually(async || count(&world, "jobs WHERE kind <> 'scrub'").await == 0).await;
    process.kill(&world).await;

    let contest = cup.view().await.contest.unwrap();
    nothing_happened_twice(&world, &cup, &contest).await;
    // A new process cannot know which messages its predecessor had deleted.
    let mut breaches = world.sandbox.take_breaches();
    breaches.retain(|breach| breach.rule != Rule::Doomed);
    assert!(breaches.is_empty(), "{breaches:#?}");
    (world, cup, contest)
}

async fn nothing_happened_twice(world: &World, cup: &Cup, contest: &Contest) {
    let battles = contest
        .rounds
        .iter()
        .flatten()
        .filter_map(Pairing::players)
        .count();
    assert_eq!(count(world, "battles").await, battles);
    assert_eq!(count(world, "battles WHERE phase = 'over'").await, battles);
    let medallists = contest.medallists();
    for (seed, run) in contest.runs().iter().enumerate() {
        let has_medal = medallists.iter().any(|it| it.seed == seed);
        let told = run.outings.len() + usize::from(has_medal);
        assert_eq!(cup.players[seed].pings().len(), told, "P{}", seed + 1);
    }
    assert_eq!(
        count(world, "tournament_users WHERE medal IS NOT NULL").await,
        medallists.len()
    );
    // No board was posted, and each round's post has been deleted.
    let posts = world.sandbox.channel().messages();
    let public: Vec<_> = posts.iter().filter(|post| !post.ephemeral).collect();
    assert_eq!(public.len(), 2, "{public:#?}");
    assert!(public[0].file("podium.png").is_some() && public[1].contains("Congratulations"));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_swiss_of_32_reaches_its_champion_through_kills() {
    let (_world, _, contest) = play_with_kills("Swiss", 32).await;
    let runs = contest.runs();
    let with_wins = |wins| {
        runs.iter()
            .filter(|run| run.count(Score::Win) == wins)
            .count()
    };
    assert_eq!([0, 1, 2, 3, 4, 5].map(with_wins), [1, 5, 10, 10, 5, 1]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_knockout_of_13_reaches_its_champion_through_kills() {
    let (_world, _, contest) = play_with_kills("Knockout", 13).await;
    let medals: Vec<_> = contest
        .medallists()
        .iter()
        .map(|it| (it.place, it.seed))
        .collect();
    assert_eq!(medals, [(1, 0), (2, 1), (3, 2), (3, 3)]);
    let byes: Vec<_> = contest
        .runs()
        .iter()
        .map(|run| run.count(Score::Bye))
        .collect();
    assert_eq!(byes[..4], [1, 1, 1, 0]);
}

#[tokio::test]
async fn a_kill_just_after_a_round_was_announced_tells_nobody_twice() {
    let world = World::without_bot().await;
    let process = Process::serve(&world).await;
    let cup = Cup::open(&world, "Swiss", 2, &[]).await;
    (world.sandbox).inject(Fault::hang().on(Route::ChannelCreate).after_applying());
    press(&cup.players[0], &cup.post, "Start").await;
    let told = || cup.players[1].pings().len();
    world.sandbox.wait_until(|| told() > 0).await.unwrap();
    let _process = restart(&world, process).await;
    cup.round(0).await;
    assert_eq!((told(), world.sandbox.channel().messages().len()), (1, 2));
}
