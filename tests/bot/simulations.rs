//! The computer playing itself for an audience.

use three_towers::internal::sandbox::User;

use crate::harness::{Player, World, refusal};

pub async fn set_up(user: &User) -> Player {
    let explorer = user.command("battles", &[]).await.unwrap().message();
    let mut player = Player::new(user, explorer);
    player.press("Simulate").await;
    player
}

async fn watch_to_the_end(world: &World, watcher: &mut Player) {
    for _ in 0..2000 {
        if watcher.panel.can_press("Replay") {
            return;
        }
        world.skip(2);
        watcher.press("Refresh").await;
    }
    panic!("the simulation never ended:\n{}", watcher.panel);
}

#[tokio::test]
async fn a_simulation_plays_the_chosen_decks_to_a_result_and_anyone_can_find_it() {
    let world = World::start().await;
    let (patron, fan) = (world.user("Patron"), world.user("Fan"));
    let mut watcher = set_up(&patron).await;
    watcher.choose("Ashen Circle").await;
    watcher.press("Standard").await;
    watcher.press("Level: Knight").await;
    watcher.press("Level: Warlord").await;
    let view = watcher.press("Start").await;
    assert!(
        view.contains("Blue Squire") && view.contains("Blitz"),
        "{view}"
    );

    let listed = fan
        .command("battles", &[("search", "ashen")])
        .await
        .unwrap()
        .message();
    assert!(listed.contains("Blue Squire"), "{listed}");
    let menu = patron.command("menu", &[]).await.unwrap().message();
    assert!(
        !menu.contains("Squire") && menu.contains("New here?"),
        "{menu}"
    );

    watch_to_the_end(&world, &mut watcher).await;
    let verdicts = ["Blue Squire wins", "Red Squire wins", "Draw"];
    assert!(
        verdicts
            .iter()
            .any(|verdict| watcher.panel.contains(verdict))
    );
    assert!(!watcher.panel.can_press("Rematch"));
}

#[tokio::test]
async fn simulations_are_bounded_for_a_user_and_in_total_until_one_ends() {
    let world = World::start().await;
    let patron = world.user("Patron");
    let mut first = set_up(&patron).await;
    first.press("Standard").await;
    first.press("Start").await;
    set_up(&patron).await.press("Start").await;
    let third = set_up(&patron).await.panel;
    assert!(refusal(patron.press(&third, "Start").await).contains("already have 2 simulations"));

    watch_to_the_end(&world, &mut first).await;
    assert!(
        patron
            .press(&third, "Start")
            .await
            .unwrap()
            .message()
            .can_press("Flip")
    );

    let mut answers = Vec::new();
    for number in 0..20 {
        let mut other = set_up(&world.user(format!("Other {number}").as_str())).await;
        answers.push(other.press("Start").await.text());
    }
    assert!(answers[17].contains("Red Knight"), "{}", answers[17]);
    assert!(
        answers[19].contains("Too many simulations"),
        "{}",
        answers[19]
    );
}
