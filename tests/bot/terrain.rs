//! What the panel, the log and the public board say of terrain.

use three_towers::game::{Format, Ruleset, Setup, Side, Starter};
use three_towers::internal::diagram;
use three_towers::internal::message::Message;
use three_towers::internal::screens::{self, Page};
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
    for action in actions.split(' ') {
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
    let told = "shield from the forest · Axeman f7 fires a catapult · Tower e1: −1 HP ☠";
    assert!(log.contains(told), "{log}");
}
