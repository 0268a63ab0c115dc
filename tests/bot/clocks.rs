//! Turn clocks, mentions and the endings of each format, with a clock that the test skips.

use std::time::Duration;

use three_towers::game::{Action, Record, Side};
use three_towers::internal::sandbox::{Fault, Message, Route};

use crate::harness::{Duel, Player, World, eventually};

fn is_mention(message: &Message) -> bool {
    !message.ephemeral && message.content.contains("<@") && message.can_press("Play")
}

fn mentions(world: &World) -> Vec<Message> {
    world
        .sandbox
        .channel()
        .messages()
        .into_iter()
        .filter(is_mention)
        .collect()
}

#[tokio::test]
async fn a_player_who_is_away_gets_one_mention_which_goes_once_they_click() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    duel.south.type_orders("end").await;
    let north = duel.north.user.clone();
    world
        .sandbox
        .wait_until(|| mentions(&world).is_empty())
        .await
        .unwrap();
    let (pings, others) = (north.pings().len(), duel.south.user.pings().len());

    world.skip(21);
    let mention = north
        .wait_for(|message| message.contains("it is your turn"))
        .await
        .unwrap();
    assert_eq!(
        (north.pings().len(), duel.south.user.pings().len()),
        (pings + 1, others)
    );
    assert!(
        north
            .press(&mention, "Play")
            .await
            .unwrap()
            .message()
            .can_press("End turn")
    );
    world
        .sandbox
        .wait_until(|| mentions(&world).is_empty())
        .await
        .unwrap();
}

#[tokio::test]
async fn an_order_is_judged_by_when_its_click_arrived() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    world.skip(150);
    duel.south.choose("a1").await;
    world.skip(31);
    assert!(!duel.south.press("Undo").await.can_press("End turn"));
    assert_eq!(world.actions(duel.id).await, "banner-squire@a1 timeout");
}

#[tokio::test]
async fn a_mention_survives_a_restart_and_a_retry_does_not_repeat_it() {
    let mut world = World::start().await;
    let mut duel = world.rigged("").await;
    duel.south.type_orders("end").await;
    world
        .sandbox
        .wait_until(|| mentions(&world).is_empty())
        .await
        .unwrap();
    let pings = duel.north.user.pings().len();
    world.stop_bot().await;
    world.skip(30);
    world
        .sandbox
        .inject(Fault::status(502).on(Route::ChannelCreate).after_applying());
    world.start_bot().await;

    let store = world.store().await;
    eventually(async || {
        store
            .battle(duel.id.0)
            .await
            .unwrap()
            .unwrap()
            .state
            .contains(r#""standing":[null,{"#)
    })
    .await;
    assert_eq!(
        (world.sandbox.pending_faults(), mentions(&world).len()),
        (0, 1)
    );
    assert_eq!(duel.north.user.pings().len(), pings + 1);
}

/// Plays one of the example records through the panels, and returns the public result.
async fn play_record(name: &str) -> String {
    let path = format!("{}/tests/records/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let record: Record = std::fs::read_to_string(path).unwrap().parse().unwrap();
    let format = record.setup().format().id();
    let world = World::start().await;
    let mut duel = world
        .duel(&[("format", &(format[..1].to_uppercase() + &format[1..]))])
        .await;
    world
        .rig(&mut duel, &Record::new(record.setup().clone(), Vec::new()))
        .await;

    let mut game = three_towers::game::Game::new(record.setup());
    let mut typed = Vec::new();
    for (index, &action) in record.actions().iter().enumerate() {
        let mover = game.public().to_move().unwrap();
        let events = game.play(action).unwrap();
        let is_order = action == Action::EndTurn || action.stand().is_some();
        typed.extend(is_order.then(|| action.to_string()));
        let goes_on = is_order
            && game.public().to_move() == Some(mover)
            && !events.iter().any(|event| event.reveals());
        let same_turn = goes_on && game.public().orders_left() != Some(3);
        if !typed.is_empty() && !same_turn {
            let orders = std::mem::take(&mut typed).join(" ");
            player(&mut duel, mover)
                .user
                .command("play", &[("orders", &orders)])
                .await
                .unwrap();
        }
        match action {
            Action::Timeout => world.skip(match format {
                "daily" => 86_402,
                "blitz" => 97,
                _ => 182,
            }),
            Action::Resign(side) => drop(player(&mut duel, side).resign().await),
            Action::Draw => {
                for player in [&mut duel.south, &mut duel.north] {
                    player.redraw().await;
                    player.press("More…").await;
                    if player.panel.can_press("Offer draw") {
                        player.press("Offer draw").await;
                    } else {
                        player.press("Draw offer…").await;
                        player.press("Agree to draw").await;
                    }
                }
            }
            _ => continue,
        }
        eventually(async || world.actions(duel.id).await.split_whitespace().count() > index).await;
    }
    let played: Vec<String> = record.actions().iter().map(Action::to_string).collect();
    assert_eq!(world.actions(duel.id).await, played.join(" "));
    let result = world
        .user("Onlooker")
        .wait_for(|board| board.can_press("Rematch"))
        .await
        .unwrap();
    let headline = game
        .public()
        .outcome()
        .unwrap()
        .winner
        .map(|side| format!("{} wins", player(&mut duel, side).user.name()));
    assert!(
        result.content.contains(&headline.unwrap_or("Draw".into())),
        "{result}"
    );
    result.text()
}

fn player(duel: &mut Duel, side: Side) -> &mut Player {
    if side == Side::South {
        &mut duel.south
    } else {
        &mut duel.north
    }
}

macro_rules! endings {
    ($($test:ident: $record:literal => $said:literal,)+) => {$(
        #[tokio::test]
        async fn $test() {
            let result = play_record($record).await;
            assert!(result.contains($said), "{result}");
        }
    )+};
}

endings! {
    standard_ends_by_towers: "standard-three-towers" => "All three towers",
    standard_ends_at_the_round_limit: "standard-round-limit-more-towers" => "Tie-break on towers",
    standard_ends_by_idling: "standard-idle-loss" => "without an order",
    standard_ends_by_resignation: "standard-resignation" => "By resignation",
    standard_ends_by_agreement: "standard-agreed-draw" => "By agreement",
    daily_ends_by_towers: "daily-three-towers" => "All three towers",
    daily_ends_at_the_round_limit: "daily-round-limit-tower-hp" => "tower HP",
    daily_ends_by_idling: "daily-idle-loss" => "without an order",
    daily_ends_by_resignation: "daily-resignation" => "By resignation",
    daily_ends_by_agreement: "daily-agreed-draw" => "By agreement",
    blitz_ends_by_towers: "blitz-three-towers" => "All three towers",
    blitz_ends_at_the_round_limit: "blitz-round-limit-army-hp" => "army HP",
    blitz_ends_level: "blitz-round-limit-draw" => "level in everything",
    blitz_ends_by_resignation: "blitz-resignation" => "By resignation",
    blitz_ends_by_agreement: "blitz-agreed-draw" => "By agreement",
}

#[tokio::test]
async fn a_winning_move_a_resignation_and_a_timeout_together_give_one_result() {
    let record: Record = include_str!("../records/standard-three-towers.txt")
        .parse()
        .unwrap();
    let (&winning, before) = record.actions().split_last().unwrap();
    let before = Record::new(record.setup().clone(), before.to_vec());
    let winner = before.replay().unwrap().public().to_move().unwrap();
    let world = World::start().await;
    for delay in [0, 1, 2, 4, 8] {
        let mut duel = world.duel(&[]).await;
        world.rig(&mut duel, &before).await;
        let (mover, other) = if winner == Side::South {
            (&duel.south, &duel.north)
        } else {
            (&duel.north, &duel.south)
        };
        let (orders, resign) = (winning.to_string(), format!("1:resign:{}", duel.id));
        let options = [("battle", duel.id.to_string()), ("orders", orders)];
        let options = options
            .each_ref()
            .map(|(name, value)| (*name, value.as_str()));
        let time_runs_out = async {
            tokio::time::sleep(Duration::from_millis(delay)).await;
            world.skip(182);
        };
        let (moved, resigned, ()) = tokio::join!(
            mover.user.command("play", &options),
            other.user.forge(&other.panel, &resign),
            time_runs_out
        );
        assert!(moved.is_ok() && resigned.unwrap().message().can_press("Rematch"));

        let actions = world.actions(duel.id).await;
        let last: Vec<&str> = actions.split(' ').skip(before.actions().len()).collect();
        let resignation = Action::Resign(winner.opponent()).to_string();
        assert!(
            last == [options[1].1] || last == [&resignation] || last == ["timeout", &resignation],
            "{last:?}"
        );
        let wins = format!("{} wins", mover.user.name());
        mover
            .user
            .wait_on(&duel.board, |board| board.contains(&wins))
            .await
            .unwrap();
    }
}
