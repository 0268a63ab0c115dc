//! What the panel and the public board tell of a turn, a danger and the round limit.

use three_towers::game::{Event, Side};
use three_towers::internal::app::clicks::{Stage, price};
use three_towers::internal::arena::Entry;
use three_towers::internal::diagram;
use three_towers::internal::message::{Choice, Message, Row};
use three_towers::internal::screens::{self, Focus, Page};
use three_towers::internal::text::Lang;

use crate::harness::World;

/// South is Marigold and North is Torvald.
fn stage(rows: &str) -> Stage {
    Stage::at(diagram::parse(rows).unwrap())
}

fn page(stage: &Stage, side: Side, page: Page) -> Message {
    screens::panel::panel(&stage.seat(side), page, Lang::English, "")
}

fn choice(message: &Message, order: &str) -> Choice {
    let mut choices = message.rows.iter().flat_map(|row| match row {
        Row::Menu(menu) => &menu.choices[..],
        Row::Buttons(_) => &[],
    });
    let found = choices.find(|choice| choice.value.ends_with(&format!(":{order}")));
    found.unwrap().clone()
}

#[tokio::test]
async fn the_recap_is_the_whole_of_the_last_turn_and_is_never_stale() {
    let world = World::start().await;
    let mut duel = world.rigged("dawn-lancer@h1 h1-h4xh5").await;
    let orders = "squire@a1 warden@c1 a1-a3 c1-c3 whetstone@c3 end";
    let whole = "summoned Lancer → h4, killed Goblin h5, found Whetstone · summoned Squire a1 · \
                 summoned Warden c1 · Squire → a3 · Warden → c3 · Warden used Whetstone";
    assert!(duel.south.type_orders(orders).await.contains(whole));
    assert!(duel.north.wait_for("Your turn").await.contains(whole));

    duel.north.type_orders("adept@c10").await;
    let is_current =
        |board: &three_towers::internal::sandbox::Message| board.contains("summoned Adept c10");
    let board = duel.north.user.wait_on(&duel.board, is_current).await;
    assert!(board.unwrap().contains(whole));

    let waiting = duel.north.type_orders("c10-c8 end").await;
    assert!(waiting.contains("summoned Adept → c8"), "{waiting}");
    assert!(!waiting.contains("Goblin h5"), "{waiting}");
}

#[tokio::test]
async fn one_press_of_accept_opens_a_panel_that_names_the_deck() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let challenge = host.command("challenge", &[]).await.unwrap().message();
    assert!(challenge.contains("**Accept** plays your default deck"));
    let picker = guest.press(&challenge, "Deck…").await.unwrap().message();
    let deck = picker.embeds[0].title.split_once(" with ").unwrap().1;
    let panel = guest.press(&challenge, "Accept").await.unwrap().message();
    assert!(panel.contains(&format!("Your deck: **{deck}**")), "{panel}");
}

#[test]
fn the_menu_and_the_text_board_warn_of_a_fireballs_splash() {
    let stage = stage(
        "10 | . t
          9 | . . . . . RAM
          7 | . . . # . WARDEN . #
          4 | . . # . . pyromancer #
          1 | . T",
    );
    let ram = Page::on(Focus::Unit("f9".parse().unwrap()));
    let shown = page(&stage, Side::South, ram);
    let (behind, aside) = (choice(&shown, "f9-f8"), choice(&shown, "f9-e9"));
    assert_eq!(
        (&*behind.label, &*behind.description),
        ("f8 ⚠", "⚠ Could lose up to 2 HP")
    );
    assert_eq!((&*aside.label, &*aside.description), ("e9", ""));
    let in_text = shown.files[0].stand_in().unwrap().content;
    assert!(in_text.contains("could lose: f8 −2, f7 −4"), "{in_text}");
}

#[test]
fn a_forecast_names_the_players_own_losses_first() {
    let stage = stage("10 | . t\n5 | WARDEN1 apprentice1\n1 | . T");
    let shown = page(&stage, Side::South, Page::MAIN);
    let strike = choice(&shown, "a5xb5");
    assert_eq!(strike.label, "Your Warden a5: −2 Defence, −1 HP ☠");
    assert!(strike.description.starts_with("Warden → Apprentice b5"));
    let Row::Buttons(taps) = &shown.rows[0] else {
        panic!("the first row is the one-tap orders")
    };
    assert!(taps.iter().all(|tap| !tap.label.contains('×')));
}

#[test]
fn near_the_round_limit_everyone_sees_who_would_win_and_why() {
    let told = |facts: &str, towers: &str| {
        let stage = stage(&format!(
            "{facts}\n10 | {towers}\n5 | SQUIRE\n1 | . T . . T4"
        ));
        let board = screens::board(&stage.seat(Side::South).battle);
        assert!(!board.content.contains("wins") && !board.content.contains("Draw"));
        let [south, north] = Side::BOTH.map(|side| page(&stage, side, Page::MAIN));
        [south, north, board].map(|message| {
            let mut lines = message.content.lines();
            let line = lines.find(|line| line.contains(['⚖', '🔔']));
            line.unwrap_or_default()
                .trim_start_matches("-# ")
                .to_owned()
        })
    };
    assert_eq!(told("round: 16", ". t"), ["", "", ""]);
    assert_eq!(
        told("round: 17", ". t"),
        ["⚖️ 4 rounds left. Marigold would win on towers, 2–1."; 3]
    );
    let lead = "Torvald would win on tower HP, 20–14.";
    assert_eq!(
        told("round: 20", ". t . t"),
        ["Your last turn", "Last round", "Last round"].map(|it| format!("🔔 **{it}.** {lead}"))
    );
    let lead = "Marigold would win on army HP, 5–0.";
    assert_eq!(
        told("round: 20\nturn: north", ". t . t4"),
        ["Last turn", "Your last turn", "Last turn"].map(|it| format!("🔔 **{it}.** {lead}"))
    );
}

#[test]
fn under_a_long_recap_the_units_fold_into_one_button() {
    let rows = |orders: &str| {
        let mut stage = played(
            "turn: north\n10 | . t\n9 | jarl shieldmaiden longbowman pyromancer apprentice berserker crossbow\n2 | WARDEN\n1 | . T",
            orders,
        );
        // The first turn's panel would name the deck as well.
        stage.log.insert(
            0,
            Entry {
                side: Side::South,
                events: vec![Event::TurnBegan(Side::North, 1)],
                ..stage.log[0].clone()
            },
        );
        let labels = |row: &Row| match row {
            Row::Buttons(buttons) => buttons.last().map(|it| it.label.clone()).unwrap(),
            Row::Menu(menu) => menu.placeholder.clone(),
        };
        Vec::from_iter(
            page(&stage, Side::South, Page::MAIN)
                .rows
                .iter()
                .map(labels),
        )
    };
    assert_eq!(
        rows("a9-a8 end"),
        ["…", "Warden", "Move to… (Warden)", "End turn"]
    );
    let long = "a9-a8 b9-b8 c9-c8 d9-d8 e9-e8 f9-f8 g9-g8 end";
    assert_eq!(rows(long), ["Units", "Move to… (Warden)", "End turn"]);
}

fn played(rows: &str, orders: &str) -> Stage {
    let mut stage = stage(rows);
    for order in orders.split(' ') {
        stage.play(order.parse().unwrap()).unwrap();
    }
    stage
}

#[test]
fn what_the_field_does_as_a_turn_ends_is_not_put_down_to_the_last_order() {
    let rows = "ruleset: 3\nformat: blitz\n10 | . t\n5 | . . . . . g\n3 | . . *\n\
                2 | SQUIRE . LANCER . . RAM9/0\n1 | . T";
    let stage = played(rows, "a2-a3 f2-f4 c2-c3");
    let told = page(&stage, Side::North, Page::MAIN).content;
    let recap = told.lines().find(|line| line.contains("Marigold")).unwrap();
    let deeds: Vec<&str> = recap.split(" · ").skip(2).collect();
    assert_eq!(deeds.len(), 3, "{recap}");
    assert_eq!(deeds[0], "Lancer → c3");
    assert!(deeds[1].starts_with("a goblin hit Ram f4 for "), "{recap}");
    assert_eq!(deeds[2], "sheltered a unit in a forest");
}

#[test]
fn a_strike_that_takes_only_defence_says_so_on_its_button() {
    let stage = stage("10 | . t\n5 | WARDEN ram9/5\n1 | . T");
    let Row::Buttons(taps) = &page(&stage, Side::South, Page::MAIN).rows[0] else {
        panic!("the first row is the one-tap orders")
    };
    assert!(taps[0].label.ends_with("🛡"), "{}", taps[0].label);
}

#[test]
fn the_longest_recap_is_told_whole_and_every_order_stays_within_reach() {
    let rows = "ruleset: 3\nround: 15\nturn: north\nsouth hand: adept\nsouth energy: 9\n10 | . t\n\
        7 | jarl shieldmaiden longbowman pyromancer apprentice berserker crossbow\n\
        5 | WARDEN PALADIN RAM BERSERKER JARL SHIELDMAIDEN\n1 | . T";
    let orders = "a7-a6xa5 b7-b6xb5 c7xc5 d7!d5 e7xe5 f7-f6xf5 g7-g6 end";
    let stage = played(rows, orders);
    let seat = stage.seat(Side::South);
    for (lang, last) in [
        (Lang::English, "Crossbow → g6"),
        (Lang::Spanish, "Ballestero → g6"),
    ] {
        let shown = screens::panel::panel(&seat, Page::MAIN, lang, "");
        assert!(shown.content.contains(last), "{}", shown.content);
        assert_eq!(shown.rows.len(), 2, "{}", shown.content);
        for action in stage.game.legal_actions().into_iter().step_by(7) {
            assert!(price(&seat, action, lang).is_some(), "{action}");
        }
    }
}

#[test]
fn a_deadly_square_has_a_skull_and_a_player_out_of_time_has_no_marks() {
    let rows = "10 | . t\n5 | warden\n3 | SQUIRE1/0\n1 | . T";
    let shown = page(&stage(rows), Side::South, Page::MAIN);
    assert_eq!(choice(&shown, "a3-b3").label, "b3 ☠");
    for (clock, is_marked) in [("", true), ("south clock: out\n", false)] {
        let stage = stage(&format!("format: blitz\nturn: north\n{clock}{rows}"));
        let alt = &page(&stage, Side::South, Page::MAIN).files[0].alt;
        assert_eq!(alt.contains("Could die on: a3"), is_marked, "{alt}");
    }
}

#[test]
fn a_turn_with_nothing_to_order_is_not_said_to_be_played() {
    let shown = page(&stage("10 | . t\n1 | . T"), Side::South, Page::MAIN);
    assert!(shown.content.contains("You have no order to give"));
}
