//! The tutorial, the puzzles and the campaign, played by clicking.

mod campaign;
mod mission_panel;
mod next_step;
pub mod puzzles;
mod sharing;
mod titles;
mod tutorial;

use three_towers::game::Action;
use three_towers::internal::sandbox::{Message, User};

use crate::harness::Player;

async fn open(user: &User, command: &str, options: &[(&str, &str)]) -> Player {
    let panel = user.command(command, options).await.unwrap().message();
    assert!(panel.ephemeral, "{panel}");
    Player::new(user, panel)
}

/// Presses the first button.
async fn lead(player: &mut Player) -> &Message {
    let label = player.panel.buttons().next().unwrap().label.clone();
    player.press(&label).await
}

fn written(actions: &[Action]) -> String {
    actions.iter().map(|action| format!("{action} ")).collect()
}

/// Gives orders, written as in a record, with only the buttons and menus on show.
async fn give(player: &mut Player, orders: &str) {
    for order in orders.split_whitespace() {
        match order.parse().unwrap() {
            Action::EndTurn => player.end_turn().await,
            action => choose(player, action).await,
        }
    }
}

async fn choose(player: &mut Player, action: Action) {
    let wanted = format!(":{action}");
    let pickers = match action {
        Action::Summon(card, _) => [format!(":card:{}:", card.id()), ":hand:".into()],
        _ => {
            let unit = action.orders().or(action.stand()).unwrap();
            [format!(":unit:{unit}:"), ":army:".into()]
        }
    };
    for click in 0..6 {
        let panel = player.panel.clone();
        let choices = || panel.menus().flat_map(|menu| &menu.choices);
        if let Some(choice) = choices().find(|choice| choice.value.ends_with(&wanted)) {
            player.choose(&choice.value).await;
            return;
        }
        let picker = |id: &String| panel.buttons().find(|button| button.id.contains(id));
        let next_page = choices().filter(|choice| choice.value.contains(":board:"));
        match (next_page.last(), pickers.iter().find_map(picker)) {
            (Some(next_page), picker) if click > 1 || picker.is_none() => {
                player.choose(&next_page.value).await
            }
            (_, Some(picker)) => player.press(&picker.label).await,
            (_, None) => break,
        };
    }
    panic!("{action} is not offered:\n{}", player.panel);
}

fn board(player: &Player) -> String {
    player.panel.file("board.png").unwrap().alt.clone()
}

#[track_caller]
fn assert_shows(player: &Player, text: &str) {
    assert!(player.panel.contains(text), "{text}?\n{}", player.panel);
}
