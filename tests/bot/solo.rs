//! The tutorial and the puzzles, played by clicking.

mod puzzles;
mod tutorial;

use three_towers::game::Action;
use three_towers::internal::sandbox::User;

use crate::harness::Player;

async fn open(user: &User, command: &str, options: &[(&str, &str)]) -> Player {
    let panel = user.command(command, options).await.unwrap().message();
    assert!(panel.ephemeral, "{panel}");
    Player::new(user, panel)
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
    let wanted = format!(":order:{action}");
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
        let next_page = choices().filter(|choice| choice.value.contains(":look:"));
        match next_page.last().filter(|_| click > 1) {
            Some(next_page) => player.choose(&next_page.value).await,
            None => {
                let picker = pickers.iter().find_map(picker);
                player.press(&picker.expect("a button").label).await
            }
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
