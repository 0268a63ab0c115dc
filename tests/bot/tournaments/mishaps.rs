//! Absent players, lost messages and channels, damaged rows and deleted data.

use futures_util::future::join_all;
use serde_json::{Value, json};
use three_towers::internal::arena::{Exit, Player, Score, Verdict};
use three_towers::internal::screens::tournament::TournamentControl;

use super::{Cup, count, press};
use crate::faults::database::execute;
use crate::harness::{World, battle_of, eventually, log};
use crate::privacy::erase;
use crate::settings::open;

const PAST_PATIENCE: u64 = 10 * 60 + 5;

/// As a word, since a random ID may have the same letters in it.
fn names(text: &str, player: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric())
        .any(|word| word == player)
}

#[tokio::test]
async fn whoever_does_not_come_forfeits_and_is_withdrawn_the_second_time() {
    for rated in ["true", "false"] {
        let world = World::start().await;
        let cup = Cup::begun(&world, "League", 4, &[("rated", rated)]).await;
        for round in 0..2 {
            cup.round(round).await;
            cup.sit(2).await;
            world.skip(PAST_PATIENCE);
        }
        cup.shows("P3 is the champion").await;
        let contest = cup.round(2).await;
        let absent = Some(Exit::Absent);
        assert_eq!(contest.exits, [absent, absent, None, absent]);
        assert_eq!(
            (contest.rounds.len(), contest.runs()[2].count(Score::Win)),
            (2, 2)
        );
        assert_eq!(contest.rounds[0][0].verdict, Some(Verdict::BothForfeited));
    }
}

#[tokio::test]
async fn if_neither_comes_to_a_semi_final_the_other_finalist_has_a_bye() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 4, &[]).await;
    cup.loses(1).await;
    world.skip(PAST_PATIENCE);
    let end = cup.shows("P3 is the champion").await;
    let bracket = press(&cup.players[0], &end, "Bracket").await.panel;
    assert!(bracket.contains("both out") && bracket.contains("Final: P3 has a bye"));
    assert_eq!(count(&world, "battles").await, 2);
}

#[tokio::test]
async fn nobody_forfeits_for_the_time_that_the_bot_was_down() {
    let mut world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 2, &[]).await;
    world.stop_bot().await;
    world.skip(3 * PAST_PATIENCE);
    world.start_bot().await;
    let mut present = cup.sit(1).await;
    assert!(present.panel.can_press("More…"));
    world.skip(PAST_PATIENCE);
    present.wait_for("By forfeit").await;
    cup.shows("P2 is the champion").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn results_that_arrive_at_once_in_two_processes_pair_one_round() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Swiss", 4, &[]).await;
    let underdogs = cup.underdogs(0).await;
    let both = underdogs.iter().map(async |&(seed, battle)| {
        cup.resign(seed, battle).await;
        cup.upkeep.follow_up(battle).await.unwrap();
        cup.upkeep.attend_tournament(cup.id).await.unwrap();
    });
    join_all(both).await;
    assert_eq!(cup.round(1).await.rounds.len(), 2);
    assert_eq!(count(&world, "battles").await, 4);
    assert!(cup.players.iter().all(|player| player.pings().len() == 2));
}

#[tokio::test]
async fn a_deleted_message_returns_and_a_deleted_channel_stops_nothing() {
    let world = World::start().await;
    let (hall, elsewhere) = (
        world.sandbox.guild().add_channel("hall"),
        world.sandbox.channel(),
    );
    let players = ["P1", "P2", "P3", "P4"].map(|name| hall.add_user(name));
    let mut cup = Cup::among(&world, players.into(), "Swiss", &[("rounds", "3")]).await;
    cup.start().await;
    world.sandbox.delete(&cup.shows("2 battles").await);
    cup.loses(3).await;
    let again = cup.players[0].wait_for(|post| post.contains("1 battle still on"));
    assert_ne!(again.await.unwrap().id, cup.post.id);

    hall.delete();
    cup.players = cup.players.iter().map(|it| it.at(elsewhere)).collect();
    let panel = cup.players[2].command("play", &[]).await.unwrap().message();
    assert_eq!(battle_of(&panel), cup.battle_of(2).await);
    crate::harness::Player::new(&cup.players[2], panel)
        .resign()
        .await;
    cup.round(1).await;

    let list = cup.players[0]
        .command("tournament list", &[])
        .await
        .unwrap();
    let mut organiser = crate::harness::Player::new(&cup.players[0], list.message());
    organiser.choose("Friday Cup").await;
    assert!(
        organiser
            .press("Manage…")
            .await
            .contains("cannot post in its channel")
    );
    organiser.press("Move it to this channel").await;
    let moved = cup.players[0].wait_for(|post| !post.ephemeral && post.contains("Round 2 of 3"));
    cup.post = moved.await.unwrap();
    cup.favourites_win(1).await;
    cup.favourites_win(2).await;
    cup.shows("P1 is the champion").await;
}

#[tokio::test]
async fn after_the_end_neither_leaving_nor_deleting_moves_the_table() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Swiss", 4, &[]).await;
    cup.favourites_win(0).await;
    cup.favourites_win(1).await;
    cup.shows("P1 is the champion").await;
    let (champion, other) = (&cup.players[0], &cup.players[1]);
    let (table, before) = (cup.csv(other).await, cup.round(2).await);

    let export = open(champion).await.press("Export my data").await.clone();
    let export: Value = serde_json::from_slice(&export.files[0].bytes).unwrap();
    let own = &export["tournaments"][0];
    assert_eq!(
        (&own["place"], &own["rounds"]),
        (&json!(1), &json!(["win", "win"]))
    );
    assert!(own["organised_by_you"] == true && !names(&own.to_string(), "P2"));

    for leave in [
        TournamentControl::Leave(cup.id),
        TournamentControl::Withdraw(cup.id),
    ] {
        assert!(
            cup.click(champion, leave)
                .await
                .panel
                .contains("table is final")
        );
    }
    erase(champion).await;
    let view = cup.view().await;
    assert_eq!(
        (view.contest, view.name, view.organiser),
        (Some(before), None, None)
    );
    let forgotten = table
        .replace("\"P1\",\"p1\"", "\"P1\",\"\"")
        .replace("P1", "Former player");
    assert_eq!(cup.csv(other).await, forgotten);
    assert_eq!(count(&world, "tournament_users WHERE medal = 1").await, 0);
}

#[tokio::test]
async fn deleting_ones_data_midway_is_a_withdrawal() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 4, &[]).await;
    erase(&cup.players[1]).await;
    cup.loses(3).await;
    let contest = cup.round(1).await;
    assert_eq!(contest.open_round()[0].seeds().max(), Some(2));
    assert_eq!(cup.view().await.players[1], Player::Departed);
    assert!(!names(&cup.shows("Final ·").await.text(), "P2"));
}

#[tokio::test]
async fn a_damaged_tournament_harms_only_itself_and_catches_up_once_mended() {
    log::expect_errors(&["unreadable stored state"]);
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 2, &[]).await;
    let battle = cup.battle_of(0).await;
    cup.shows("Final").await;
    execute(&world, "UPDATE tournaments SET state = '!' || state").await;
    assert!(cup.resign(1, battle).await.contains("P1 wins"));
    eventually(async || count(&world, "jobs WHERE kind = 'follow-up'").await == 0).await;
    assert!(
        cup.players[0]
            .command("menu", &[])
            .await
            .unwrap()
            .message()
            .can_press("Campaign")
    );
    let other = Cup::among(&world, cup.players.clone(), "Swiss", &[]).await;
    other.start().await;
    let list = cup.players[0]
        .command("tournament list", &[])
        .await
        .unwrap();
    assert_eq!(list.message().menus().next().unwrap().choices.len(), 1);

    execute(&world, "UPDATE tournaments SET state = ltrim(state, '!')").await;
    world.skip(5 * 60 + 1);
    cup.shows("P1 is the champion").await;
}

#[tokio::test]
async fn a_damaged_battle_does_not_stall_its_tournament() {
    log::expect_errors(&["unreadable stored state"]);
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 2, &[]).await;
    eventually(async || {
        count(
            &world,
            "jobs WHERE kind = 'tournament' AND leased_until = 0",
        )
        .await
            == 1
    })
    .await;
    execute(&world, "UPDATE battles SET state = '{'").await;
    world.skip(5 * 60 + 1);
    let end = cup.shows("P1 is the champion").await;
    assert!(
        press(&cup.players[1], &end, "Bracket")
            .await
            .panel
            .contains("P1 over P2")
    );
}
