//! Stepping through finished battles, and exporting them.

use three_towers::game::{Record, Side};
use three_towers::internal::sandbox::Message;
use three_towers::internal::screens::{Control, ReplayControl, Seek};

use crate::harness::{Duel, Player, World};

const OPENING: &str = "dawn-lancer@h1 h1-h4xh5 end thunder-adept@c10 c10-c7 end";

/// Seven actions, the last of them South's resignation.
async fn finished(world: &World) -> Duel {
    let mut duel = world.rigged(OPENING).await;
    duel.south.resign().await;
    duel
}

async fn replay_for(player: &Player) -> Player {
    let opened = player.user.press(&player.panel, "Replay").await.unwrap();
    assert!(!opened.is_update());
    Player::new(&player.user, opened.message())
}

async fn export(viewer: &Player, label: &str) -> Message {
    let answer = viewer.user.press(&viewer.panel, label).await.unwrap();
    answer.private().await.unwrap()
}

#[tokio::test]
async fn a_replay_steps_by_action_and_turn_from_either_side_across_a_restart() {
    let mut world = World::start().await;
    let duel = finished(&world).await;
    let mut viewer = replay_for(&duel.south).await;
    assert!(viewer.panel.ephemeral && viewer.panel.contains("Action 0 of 7"));
    assert!(!viewer.panel.can_press("Back"));

    let walk = [
        ("Next", 1, "Lancer enters on h1"),
        ("Next", 2, "attacks"),
        ("+1 turn", 3, "End of turn"),
        ("+1 turn", 6, "End of turn"),
        ("Back", 5, "c10 → c7"),
        ("−1 turn", 3, "End of turn"),
        ("−1 turn", 0, "The opening position"),
    ];
    for (label, step, told) in walk {
        let frame = viewer.press(label).await;
        assert!(frame.contains(&format!("Action {step} of 7")), "{frame}");
        assert!(frame.contains(told), "{frame}");
        assert!(!frame.contains("wins"), "{frame}");
    }
    assert!(viewer.choose("The end").await.contains("Action 7 of 7"));
    assert!(!viewer.panel.can_press("Next"));

    world.stop_bot().await;
    world.start_bot().await;
    assert!(viewer.choose("Round 1").await.contains("Action 1 of 7"));
    let from_south = viewer.panel.clone();
    let from_north = viewer.press("Flip").await;
    assert!(from_north.contains("Action 1 of 7"));
    assert!(from_north.contains("Pyromancer") && !from_south.contains("Pyromancer"));
    assert_ne!(from_north.files[0].bytes, from_south.files[0].bytes);

    let beyond = Control::InReplay(
        duel.id,
        ReplayControl::Seek(u32::MAX, Seek::Next, Side::South),
    );
    let frame = viewer.user.forge(&viewer.panel, &beyond.to_string()).await;
    assert!(frame.unwrap().message().contains("Action 7 of 7"));
}

#[tokio::test]
async fn a_replay_shows_a_goblins_strike_and_who_resigned_out_of_turn() {
    let world = World::start().await;
    let mut duel = world.rigged("dawn-lancer@h1 h1-h4 end").await;
    duel.south.resign().await;
    let mut viewer = replay_for(&duel.south).await;
    let struck = &viewer.press("+1 turn").await.content;
    assert!(struck.contains("Lancer h4"), "{struck}");

    let (south, north) = (duel.south.user.name(), duel.north.user.name());
    let end = viewer.choose("The end").await.clone();
    for part in [
        &*format!("{south} resigns"),
        &format!("{north} wins"),
        "By resignation",
    ] {
        assert!(end.contains(part), "{part} in {end}");
    }
    assert!(export(&viewer, "GIF").await.contains("By resignation"));
}

#[tokio::test]
async fn the_record_file_is_read_by_the_command_line() {
    let world = World::start().await;
    let duel = finished(&world).await;
    let sent = export(&replay_for(&duel.south).await, "Record").await;
    let file = sent.file(&format!("battle-{}.txt", duel.id)).unwrap();
    let record = Record::from_bytes(&file.bytes).unwrap();
    assert_eq!(
        record.header("south-player"),
        Some(&*duel.south.user.name())
    );
    assert_eq!(record.actions().len(), 7);

    let path = world.database.folder.path().join(&file.name);
    std::fs::write(&path, &file.bytes).unwrap();
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_three-towers"))
        .args(["replay", "--json"])
        .arg(path)
        .output()
        .unwrap();
    let position: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(position["result"]["winner"], "north");
}

#[tokio::test]
async fn a_gif_has_a_frame_an_action_and_each_user_has_a_limit() {
    let world = World::start().await;
    let mut duel = world.rigged("dawn-lancer@h1").await;
    duel.south.resign().await;
    let viewer = replay_for(&duel.south).await;
    for _ in 0..5 {
        let sent = export(&viewer, "GIF").await;
        let film = gif::Decoder::new(&sent.file("replay.gif").unwrap().bytes[..]).unwrap();
        assert_eq!(film.into_iter().map(Result::unwrap).count(), 3);
    }
    let refused = export(&viewer, "GIF").await;
    assert!(refused.files.is_empty() && refused.contains("You have made 5 GIFs"));

    duel.north.wait_for("wins").await;
    let other = replay_for(&duel.north).await;
    assert_eq!(export(&other, "GIF").await.files.len(), 1);
    world.skip(600);
    assert_eq!(export(&viewer, "GIF").await.files.len(), 1);
}

#[tokio::test]
async fn only_a_finished_battle_that_the_presser_may_see_is_replayed() {
    let world = World::start().await;
    let onlooker = world.user("Onlooker");
    let stranger = onlooker.at(&world.sandbox.add_guild().add_channel("general"));
    let (playing, open) = (world.rigged(OPENING).await, finished(&world).await);
    let mut private = world.duel(&[("private", "true")]).await;
    private.south.end_turn().await;
    private.south.resign().await;

    let cases = [
        (&playing.south.user, playing.id, false),
        (&onlooker, playing.id, false),
        (&onlooker, open.id, true),
        (&stranger, open.id, false),
        (&onlooker, private.id, false),
        (&private.north.user, private.id, true),
    ];
    for (user, id, allowed) in cases {
        let menu = user.command("menu", &[]).await.unwrap().message();
        let reels = [
            ReplayControl::Seek(1, Seek::Stay, Side::North),
            ReplayControl::Gif(Side::North),
            ReplayControl::Record,
        ];
        let controls = reels.map(|control| Control::InReplay(id, control));
        for control in [Control::Replay(id)].into_iter().chain(controls) {
            let answer = user.forge(&menu, &control.to_string()).await.unwrap();
            let shown = answer.message();
            assert_eq!(!shown.files.is_empty(), allowed, "{control}: {shown}");
        }
    }

    let result = onlooker.wait_on(&open.board, |board| board.can_press("Replay"));
    let result = result.await.unwrap();
    onlooker.set_locale("es-ES");
    let replay = onlooker.press(&result, "Replay").await.unwrap().message();
    assert!(replay.ephemeral && replay.contains("Acción 0 de 7"));
}
