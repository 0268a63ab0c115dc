//! A host replaces an older program with this one in mid-battle, and the players carry on.

use std::process::Command;

use three_towers::game::Record;
use three_towers::internal::sandbox::{Message, User};

use super::press;
use crate::harness::{Player, Process, World, battle_of};
use crate::hosting::program::{Running, serve};

async fn serve_old(world: &World) -> Running {
    let program = std::env::var_os("OLD_PROGRAM").expect("OLD_PROGRAM names no program");
    let (ours, mut old) = (Process::command(world), Command::new(program));
    let settings = ours.get_envs().filter_map(|(name, it)| Some((name, it?)));
    old.current_dir(world.database.folder.path());
    let running = Running::spawn(old.env_clear().envs(settings).arg("serve"));
    running.wait_to_say("is online").await;
    running
}

async fn click(user: &User, message: &Message, label: &str) -> Player {
    Player::new(user, user.press(message, label).await.unwrap().message())
}

/// Gives the first order that a panel offers.
async fn give_order(player: &mut Player) {
    let panel = player.panel.clone();
    let mut choices = panel.menus().flat_map(|menu| &menu.choices);
    let order = choices.find(|it| it.value.starts_with("1:order:"));
    let order = order.unwrap().value.clone();
    player.choose(&order).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "it needs the path of an older release's program in OLD_PROGRAM"]
async fn a_battle_begun_on_an_older_program_is_finished_from_its_messages() {
    let world = World::configured(|config| config.checks_user_agent = false).await;
    let old = serve_old(&world).await;
    let [host, guest, fan] = ["Host", "Guest", "Fan"].map(|name| world.user(name));
    let challenge = async |user: &User, options: &[(&str, &str)]| {
        let answer = user.command("challenge", options).await.unwrap();
        answer.public().await.unwrap()
    };
    let offer = challenge(&fan, &[("format", "Daily")]).await;
    let board = challenge(&host, &[("opponent", &guest.mention())]).await;
    let id = battle_of(&board);
    let accepted = click(&guest, &board, "Accept").await;
    let board = host.wait_on(&board, |it| it.can_press("Watch")).await;
    let board = board.unwrap();
    let mut players = [click(&host, &board, "Play").await, accepted];
    if !players[0].is_to_move() {
        players.reverse();
    }
    let [south, north] = &mut players;
    south.play_turn().await;
    north.wait_for("Your turn").await;
    north.play_turn().await;
    south.wait_for("Your turn").await;
    give_order(south).await;
    old.terminate();
    assert_eq!(old.ended().await.code, Some(0));
    world.sandbox.wait_until_offline().await.unwrap();
    let board = world.sandbox.current(&board).unwrap();

    let _new = serve(&world, &[]).await;
    let before = world.actions(id).await;
    give_order(south).await;
    assert!(world.actions(id).await.starts_with(&format!("{before} ")));
    south.end_turn().await;
    // The old program's panel is kept current without a click.
    north.wait_for("Your turn").await;
    let view = click(&fan, &board, "Watch").await.panel;
    assert!(view.file("board.png").is_some(), "{view}");
    *north = click(&north.user, &board, "Play").await;
    assert_eq!(
        battle_of(&click(&host, &offer, "Accept").await.panel),
        battle_of(&offer)
    );

    for turn in [1, 0].into_iter().cycle() {
        players[turn].play_turn().await;
        if players[turn].is_finished() {
            break;
        }
        players[1 - turn].wait_for_turn_or_result().await;
    }
    let result = fan.wait_on(&board, |it| it.can_press("Replay")).await;
    result.unwrap();
    let file = press(&fan, &format!("1:reel:{id}:record")).await;
    let record = Record::from_bytes(&file.files[0].bytes).unwrap();
    assert!(record.replay().unwrap().public().outcome().is_some());
    let actions = Vec::from_iter(record.actions().iter().map(ToString::to_string));
    assert!(actions.join(" ").starts_with(&before));
    let ranking = press(&fan, "1:rank:top").await;
    assert!(
        ranking.contains("Host") && ranking.contains("Guest"),
        "{ranking}"
    );
}
