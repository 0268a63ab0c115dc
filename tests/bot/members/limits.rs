//! Limits hold under simultaneous requests in several processes, and costly work is shared fairly.

use std::pin::pin;

use futures_util::FutureExt;
use futures_util::future::join_all;
use three_towers::ai::Level;
use three_towers::game::{BySide, Format, Starter};
use three_towers::internal::arena::{DeckChoice, Denial, Error, Matchup, Opponent, Terms};

use super::{challenge, count};
use crate::harness::{World, refusal};
use crate::privacy::erase;
use crate::rankings::{Node, person};
use crate::settings::open;
use crate::simulations::set_up;

/// How many succeeded. The others must have been refused, and not have failed.
fn admitted<T>(answers: Vec<Result<T, Error>>) -> usize {
    let is_admitted = |answer: &Result<T, Error>| match answer {
        Ok(_) => true,
        Err(Error::Denied(_)) => false,
        Err(error) => panic!("{error}"),
    };
    answers.iter().filter(|answer| is_admitted(answer)).count()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn sixty_requests_at_once_in_two_processes_open_twenty_five_battles() {
    let world = World::without_bot().await;
    let nodes = [Node::start(&world).await, Node::start(&world).await];
    let start = async |number: usize| {
        let (node, terms) = (&nodes[number % 2], Terms::casual(Format::Standard));
        let (play, visit) = (&node.0.play, node.visit(1));
        if number.is_multiple_of(3) {
            let other = Some(person(2));
            play.challenge(&visit, terms, other, None).await.map(drop)
        } else {
            let squire = Opponent::Level(Level::Squire);
            play.practise(&visit, squire, terms, None).await.map(drop)
        }
    };
    assert_eq!(admitted(join_all((0..60).map(start)).await), 25);
    assert_eq!(count(&world, "battles").await, 25);
    assert!(count(&world, "usages").await <= 3);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn challenges_accepted_at_once_fill_only_the_places_that_are_left() {
    let world = World::start().await;
    let (guest, node) = (world.user("Guest"), Node::start(&world).await);
    for _ in 0..23 {
        let (visit, terms) = (node.visit(guest.id()), Terms::casual(Format::Daily));
        let other = Some(person(2));
        node.0
            .play
            .challenge(&visit, terms, other, None)
            .await
            .unwrap();
    }
    let mut offers = Vec::new();
    for _ in 0..6 {
        offers.push(challenge(&world.user("Host"), &guest).await);
    }
    let answers = join_all(offers.iter().map(|offer| guest.press(offer, "Accept"))).await;
    let told: Vec<String> = answers.into_iter().map(refusal).collect();
    assert_eq!(
        told.iter().filter(|it| it.contains("25 battles")).count(),
        4
    );
    assert_eq!(count(&world, "battles WHERE phase = 'playing'").await, 2);
}

#[tokio::test]
async fn a_doubled_start_makes_one_simulation_which_ends_with_its_patrons_data() {
    let world = World::start().await;
    let patron = world.user("Patron");
    let form = set_up(&patron).await.panel;
    for answer in join_all([(); 3].map(|()| patron.press(&form, "Start"))).await {
        assert!(answer.unwrap().message().contains("Knight"));
    }
    assert_eq!(count(&world, "battles").await, 1);
    erase(&patron).await;
    assert_eq!(count(&world, "battles WHERE phase = 'playing'").await, 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn simulations_are_counted_over_all_processes() {
    let world = World::without_bot().await;
    let nodes = [Node::start(&world).await, Node::start(&world).await];
    let matchup = Matchup {
        decks: BySide::from_fn(|_| DeckChoice::Starter(Starter::Crown)),
        format: Format::Blitz,
        level: Level::Squire,
    };
    let start = async |number: usize, user: u64| {
        let node = &nodes[number % 2];
        node.0.play.simulate(&node.visit(user), matchup).await
    };
    assert_eq!(admitted(join_all((0..8).map(|n| start(n, 1))).await), 2);
    let crowd = (0..30).map(|number| start(number, 2 + number as u64));
    assert_eq!(admitted(join_all(crowd).await), 18);
}

#[tokio::test]
async fn one_users_batch_of_gifs_takes_one_place_in_the_queue() {
    let world = World::without_bot().await;
    let node = Node::start(&world).await;
    let ask = async |user| node.0.browse.admit_gif(&node.visit(user)).await;
    let first = ask(1).await.unwrap();
    let mut batch = pin!(join_all((0..9).map(|_| async { ask(1).await.map(drop) })));
    assert!(batch.as_mut().now_or_never().is_none());

    let mut others = Vec::new();
    for user in 2..=8 {
        others.push(ask(user).await.unwrap());
    }
    assert_eq!(count(&world, "usages WHERE actor = 1").await, 1);
    assert!(matches!(ask(9).await, Err(Error::Denied(Denial::GifsBusy))));
    drop((first, others));
    assert_eq!(admitted(batch.await), 4);
    assert!(ask(9).await.is_ok());
}

#[tokio::test]
async fn a_users_share_holds_over_processes_and_a_process_has_a_total() {
    let world = World::without_bot().await;
    let nodes = [Node::start(&world).await, Node::start(&world).await];
    let ask = async |node: usize, user| {
        let node = &nodes[node % 2];
        node.0.browse.admit_gif(&node.visit(user)).await.map(drop)
    };
    assert_eq!(admitted(join_all((0..12).map(|n| ask(n, 1))).await), 5);

    world.skip(600);
    for user in 1..=300 {
        ask(0, user).await.unwrap();
    }
    assert!(matches!(
        ask(0, 301).await,
        Err(Error::Denied(Denial::GifsBusy))
    ));
    world.skip(600);
    ask(0, 301).await.unwrap();
}

#[tokio::test]
async fn one_users_exports_leave_room_for_everyone_elses() {
    let world = World::start().await;
    let users = ["Keen", "Keen too", "Late", "Later"].map(|name| world.user(name));
    let mut screens = Vec::new();
    for user in &users {
        screens.push(open(user).await);
    }
    let presses =
        [0, 0, 0, 0, 1, 1, 1, 2, 3].map(|at| users[at].press(&screens[at].panel, "Export my data"));
    let told: Vec<String> = join_all(presses).await.into_iter().map(refusal).collect();
    let refused: Vec<_> = told.iter().filter(|it| !it.contains("data.json")).collect();
    assert!(
        refused.len() == 1 && refused[0].contains("3 exports"),
        "{refused:?}"
    );
}
