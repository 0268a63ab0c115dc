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

#[tokio::test]
async fn shots() {
    let world = crate::harness::World::start().await;
    for loc in ["en-US", "es-ES"] {
        let user = world.user("Learner");
        user.set_locale(loc);
        let mut p = open(&user, "menu", &[]).await;
        println!("{}", p.panel);
        for (n, orders) in [
            "dawn-lancer@c1",
            "e2-d2",
            "g3-f4",
            "f5xf6",
            "h3-h4xh5",
            "f8xf9 f7-f9xf10",
        ]
        .iter()
        .enumerate()
        {
            p.panel = user
                .forge(&p.panel, &format!("1:solo:play:l:{n}::start"))
                .await
                .unwrap()
                .message();
            std::fs::write(
                format!("/tmp/lessons-mine/s{loc}{n}.png"),
                &p.panel.files[0].bytes,
            )
            .unwrap();
            if loc == "es-ES" || n == 0 {
                println!("{}", p.panel);
            }
            give(&mut p, orders).await;
            println!("{}\n", p.panel.content);
        }
        let mut p = open(&user, "puzzle", &[]).await;
        println!("{}", p.panel);
        std::fs::write(
            format!("/tmp/lessons-mine/s{loc}6.png"),
            &p.panel.files[0].bytes,
        )
        .unwrap();
        for b in if loc == "es-ES" {
            ["Pista", "Pista", "Solución", "Solución"]
        } else {
            ["Hint", "Hint", "Solution", "Solution"]
        } {
            println!("{}\n", p.press(b).await.content);
        }
        std::fs::write(
            format!("/tmp/lessons-mine/s{loc}7.png"),
            &p.panel.files[0].bytes,
        )
        .unwrap();
    }
} // SHOTS
fn board(player: &Player) -> String {
    player.panel.file("board.png").unwrap().alt.clone()
}

#[track_caller]
fn assert_shows(player: &Player, text: &str) {
    assert!(player.panel.contains(text), "{text}?\n{}", player.panel);
}
