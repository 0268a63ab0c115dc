//! What the panel, the log and the public board say of terrain.

use three_towers::game::{Format, Ruleset, Setup, Side, Starter};
use three_towers::internal::diagram;
use three_towers::internal::message::{Message, Row};
use three_towers::internal::screens::{self, Control, Focus, Page};
use three_towers::internal::text::Lang;

use crate::harness::Table;

const BOTH_HOLD_ONE: &str = "
    ruleset: 3
    10 | . t . . . t       .       . t .
     7 | . . . . . @axeman .       . . .
     4 | . . . . @WARDEN . *SQUIRE . . .
     1 | . T . . T1 .      .       . T .";

async fn table(position: &str, actions: &str) -> Table {
    let decks = [Starter::Crown.deck(); 2];
    let setup = Setup::deal(Ruleset::Three, Format::Standard, decks, &mut rand::rng());
    let mut table = Table::new(&setup).await;
    table.game = diagram::parse(position).unwrap();
    for action in actions.split_whitespace() {
        table.play(action.parse().unwrap());
    }
    table
}

fn panel(table: &Table, page: Page, lang: Lang) -> Message {
    screens::panel::panel(&table.seat(Side::South), page, lang, "")
}

/// The recap, without the players' names, which are drawn by lot.
fn recap(message: &Message) -> String {
    let line = message
        .content
        .lines()
        .find(|line| line.contains("catapult"));
    line.unwrap().replace("Host", "X").replace("Guest", "X")
}

#[tokio::test]
async fn a_shot_is_told_as_the_deed_of_the_side_whose_turn_it_opened() {
    let table = table(BOTH_HOLD_ONE, "end end").await;
    let view = table.game.public();
    let lost = 3 * u16::from(view.ruleset().tower_hp(Format::Standard))
        - view.hp_on(view.towers(Side::North));
    let told = format!(
        "-# **X**: destroyed Tower e1 by catapult · **X**: hit Tower f10 for {lost} by catapult"
    );
    assert_eq!(recap(&panel(&table, Page::MAIN, Lang::English)), told);
    assert_eq!(
        recap(&screens::board(&table.seat(Side::North).battle)),
        told
    );
    assert!(
        recap(&panel(&table, Page::MAIN, Lang::Spanish))
            .contains("destruyó Torre e1 con catapulta")
    );
}

#[tokio::test]
async fn the_recap_and_the_log_tell_of_cover() {
    let table = table(BOTH_HOLD_ONE, "end").await;
    assert_eq!(
        recap(&screens::board(&table.seat(Side::South).battle)),
        "-# **X**: sheltered a unit in a forest · **X**: destroyed Tower e1 by catapult"
    );
    let log = &panel(&table, Page::Log(None), Lang::English).embeds[0].description;
    let told = "Defence from the forest · Axeman f7 fires a catapult · Tower e1: −1 HP ☠";
    assert!(log.contains(told), "{log}");
}

/// The orders that a page's buttons give.
fn taps(panel: &Message) -> Vec<String> {
    let buttons = panel.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => &buttons[..],
        Row::Menu(_) => &[],
    });
    let orders = buttons.filter_map(|button| match Control::parse(&button.id)? {
        Control::Order(_, _, action) => Some(action.to_string()),
        _ => None,
    });
    orders.collect()
}

#[tokio::test]
async fn a_crew_leaves_its_catapult_in_one_tap_only_if_selected_or_to_destroy_a_tower() {
    let mut table = table(BOTH_HOLD_ONE, "").await;
    let mut shown = |rank: &str, page| {
        let position = format!("ruleset: 3\n10 | t\n5 | {rank}\n1 | T");
        table.game = diagram::parse(&position).unwrap();
        panel(&table, page, Lang::English)
    };
    let alone = shown("@SQUIRE . healer", Page::MAIN);
    assert_eq!(taps(&alone), ["end"]);
    assert!(alone.content.contains("stays on its catapult"));
    let beside = shown("@SQUIRE healer", Page::MAIN);
    assert_eq!(taps(&beside), ["a5xb5"]);
    let other = taps(&shown("@SQUIRE . healer . . . . . . RAM", Page::MAIN));
    assert!(other[0].starts_with("j5-"), "{other:?}");
    assert!(other.iter().all(|it| !it.starts_with("a5")), "{other:?}");
    assert!(taps(&shown("@SQUIRE . t1", Page::MAIN))[0].ends_with("xc5"));

    let crew = Page::on(Focus::Unit("a5".parse().unwrap()));
    let selected = shown("@SQUIRE . healer", crew);
    assert!(taps(&selected)[0].starts_with("a5-"));
    let choices = selected.rows.iter().flat_map(|row| match row {
        Row::Menu(menu) => &menu.choices[..],
        Row::Buttons(_) => &[],
    });
    let warned = choices.map(|it| it.description.starts_with("Leaves the catapult"));
    assert_eq!(warned.reduce(|all, one| all && one), Some(true));
}
