//! A tower's fall, the result's picture and the last turn's animation, as users meet them.

use three_towers::game::Record;
use three_towers::internal::sandbox::{Message, User};
use three_towers::internal::screens::Control;
use tiny_skia::Pixmap;

use crate::harness::{DEAL, Duel, Player, World, eventually, refusal};

const OPENING: &str = "dawn-lancer@h1 h1-h4xh5 end thunder-adept@c10 c10-c7 end";
/// South's Lancer stands before i10, which one more blow brings down.
const SIEGE: &str = "dawn-lancer@j1 j1-j5 end end j5-i7 end end i7-i9xi10 end end i9xi10 end end";

/// Whether the field is dimmed, by its left edge, where nothing stands.
fn is_dimmed(message: &Message) -> bool {
    let picture = Pixmap::decode_png(&message.file("board.png").unwrap().bytes).unwrap();
    picture.pixel(36, 200).unwrap().green() < 130
}

async fn public_board(world: &World, duel: &Duel, text: &str) -> Message {
    let reader = world.user("Reader");
    let board = reader.wait_on(&duel.board, |board| board.contains(text));
    board.await.unwrap()
}

async fn last_turn(user: &User, from: &Message) -> Message {
    let answer = user.press(from, "Last turn").await.unwrap();
    assert!(!answer.is_update());
    answer.private().await.unwrap()
}

async fn forged(user: &User, duel: &Duel) -> Message {
    let menu = user.command("menu", &[]).await.unwrap().message();
    let control = Control::LastTurn(duel.id).to_string();
    let answer = user.forge(&menu, &control).await.unwrap();
    answer.private().await.unwrap()
}

#[tokio::test]
async fn a_fall_is_seen_by_all_and_hides_nothing_from_the_side_to_move() {
    const FALL: &str = "Lancer brings down i10";
    let world = World::start().await;
    let mut duel = world.rigged(SIEGE).await;
    let onlooker = world.user("Onlooker");
    let board = public_board(&world, &duel, "Watch").await;
    let view = onlooker.press(&board, "Watch").await.unwrap().message();
    let mut watcher = Player::new(&onlooker, view);
    assert!(!is_dimmed(&watcher.panel));

    let panel = duel.south.type_orders("i9xi10").await;
    assert!(panel.contains(FALL) && !is_dimmed(panel), "{panel}");
    assert!(duel.south.is_to_move());
    let board = public_board(&world, &duel, FALL).await;
    assert!(is_dimmed(&board) && !board.contains("wins"));
    assert!(is_dimmed(watcher.wait_for(FALL).await));
    assert!(is_dimmed(duel.north.wait_for(FALL).await));

    duel.south.end_turn().await;
    assert!(is_dimmed(&duel.south.panel));
    let panel = duel.north.wait_for("End turn").await;
    assert!(panel.contains(FALL) && !is_dimmed(panel), "{panel}");
}

#[tokio::test]
async fn a_result_is_one_picture_with_rematch_and_review_under_it() {
    let world = World::start().await;
    let mut duel = world.rigged(OPENING).await;
    duel.south.resign().await;
    let winner = format!("{} wins", duel.north.user.name());
    let board = public_board(&world, &duel, &winner).await;
    for (result, headline) in [(&duel.south.panel, "Defeat"), (&board, &winner)] {
        let [picture] = &result.files[..] else {
            panic!("{result}");
        };
        assert!(
            picture
                .alt
                .starts_with(&format!("{headline}. By resignation"))
        );
        assert!(picture.alt.contains("Best unit: Dawn Lancer"), "{result}");
        assert!(result.embeds.is_empty() && result.content.contains(&winner));
        assert!(result.content.contains(&format!("`{}`", duel.id)));
        let labels: Vec<&str> = result.buttons().map(|it| &*it.label).collect();
        assert_eq!(labels[..2], ["Rematch", "Review"]);
    }
    let film = last_turn(&duel.north.user, &board).await;
    assert!(
        film.contains("c10 → c7"),
        "a resignation alone shows nothing"
    );
}

#[tokio::test]
async fn one_press_plays_the_last_finished_turn_privately_within_the_gif_limit() {
    let mut world = World::start().await;
    let mut duel = world.rigged("").await;
    let onlooker = world.user("Onlooker");
    let board = public_board(&world, &duel, "Last turn").await;
    assert!(!board.can_press("Last turn"));
    let early = forged(&onlooker, &duel).await;
    assert!(early.contains("Nobody has played a turn"), "{early}");

    duel.south.type_orders("lancer@h1 h1-h4 end").await;
    duel.north.redraw().await;
    duel.north.type_orders("adept@c10").await;
    let board = public_board(&world, &duel, "Adept c10").await;
    world.stop_bot().await;
    world.start_bot().await;
    let view = onlooker.press(&board, "Watch").await.unwrap().message();
    for from in [&board, &view].repeat(15) {
        let film = last_turn(&onlooker, from).await;
        assert!(
            film.contains("h1 → h4") && !film.contains("Adept"),
            "{film}"
        );
        let gif = &film.file("last-turn.gif").unwrap().bytes;
        assert!(gif.len() <= 300_000);
        assert!(gif::Decoder::new(&gif[..]).unwrap().into_iter().count() > 5);
    }
    let refused = refusal(onlooker.press(&board, "Last turn").await);
    assert!(refused.contains("watched 30 turns"), "{refused}");

    duel.north.user.set_locale("es-ES");
    let film = last_turn(&duel.north.user, &board).await;
    let own_first = format!("{}, con", duel.north.user.name());
    let alt = &film.files[0].alt;
    assert!(alt.starts_with("El último turno"), "{alt}");
    assert_eq!(
        alt.find(&own_first).map(|at| alt[..at].contains(", con")),
        Some(false)
    );
}

#[tokio::test]
async fn the_last_turn_is_only_for_those_who_may_see_the_battle() {
    let world = World::start().await;
    let onlooker = world.user("Onlooker");
    let stranger = onlooker.at(&world.sandbox.add_guild().add_channel("general"));
    let open = world.rigged(OPENING).await;
    let mut private = world.duel(&[("private", "true")]).await;
    private.south.end_turn().await;
    for (user, duel, allowed) in [
        (&onlooker, &open, true),
        (&stranger, &open, false),
        (&onlooker, &private, false),
        (&private.north.user, &private, true),
    ] {
        let shown = forged(user, duel).await;
        assert_eq!(!shown.files.is_empty(), allowed, "{shown}");
    }
}

#[tokio::test]
async fn neither_the_last_turn_nor_a_plate_tells_what_a_player_holds() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let mut duel = world.duel_between(&host, &guest, &[]).await;
    let onlooker = world.user("Onlooker");
    let others = "ruleset: 1
south: dawn-lancer marsh-trapper kestrel-ranger yew-longbowman gale-axeman fjord-reaver oakhead-ram
north: gale-axeman thunder-adept fjord-reaver oakhead-ram marsh-trapper kestrel-ranger yew-longbowman
";
    let mut seen = Vec::new();
    for deal in [DEAL, others] {
        let rest = "format: standard\nloot: whetstone fire-flask iron-rune\ndawn-lancer@h1 end";
        let record: Record = format!("{deal}{rest}").parse().unwrap();
        world.rig(&mut duel, &record).await;
        name_both_decks(&world, &duel).await;
        let film = forged(&onlooker, &duel).await;
        seen.push((film.text(), film.files[0].bytes.clone()));
    }
    assert!(seen[0] == seen[1]);
}

/// Makes them the players' own, whose cards nobody can know from a name.
async fn name_both_decks(world: &World, duel: &Duel) {
    let store = world.store().await;
    eventually(async || {
        let mut row = store.battle(duel.id.0).await.unwrap().unwrap();
        let mut state: serde_json::Value = serde_json::from_str(&row.state).unwrap();
        let dealt = &mut state["stage"]["dealt"];
        for side in 0..2 {
            let deck = dealt["history"]["decks"][side].clone();
            let entrant = &mut dealt["seats"][side]["entrant"];
            (entrant["deck"], entrant["deck_name"]) = (deck, serde_json::json!({ "own": "Mine" }));
        }
        (row.state, row.revision) = (state.to_string(), row.revision + 1);
        let mut tx = store.begin().await.unwrap();
        tx.update_battle(&row).await.unwrap() && tx.commit().await.is_ok()
    })
    .await;
}
