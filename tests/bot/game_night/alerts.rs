//! Being told that someone is looking for a battle.

use three_towers::internal::sandbox::{Fault, Route, User};

use super::{ask, assert_shows, challenge, count, public_with};
use crate::harness::{Player, Process, World, eventually};
use crate::released::export;
use crate::settings::open;

pub async fn opt_in(user: &User) {
    let mut page = Player::new(user, ask(user, "settings", &[]).await);
    assert_shows(
        page.press("Alerts").await,
        &["Alerts are off", "60 minutes"],
    );
    assert_shows(page.press("Turn alerts on").await, &["Alerts are on"]);
}

/// Posts a challenge that pairs with no other, and waits until its alert has been seen to.
async fn look(world: &World, user: &User, options: &[(&str, &str)]) {
    let title = count(world, "battles").await.to_string();
    challenge(user, &[&[("title", title.as_str())], options].concat()).await;
    world.skip(2);
    eventually(async || count(world, "jobs WHERE kind = 'alert'").await == 0).await;
}

#[tokio::test]
async fn a_member_who_asked_is_told_once_an_hour_and_stops_it_with_one_press() {
    let world = World::start().await;
    let [host, keen, other] = ["Host", "Keen", "Other"].map(|name| world.user(name));
    let far = world.sandbox.add_guild().add_channel("far").add_user("Far");
    for user in [&host, &keen, &far] {
        opt_in(user).await;
    }
    look(&world, &host, &[("private", "true")]).await;
    look(&world, &host, &[("invite", "true")]).await;
    assert_eq!(keen.pings().len(), 0);

    look(&world, &host, &[]).await;
    look(&world, &host, &[]).await;
    let told = || [&host, &keen, &other, &far].map(|user| user.pings().len());
    assert_eq!(told(), [0, 1, 0, 0]);
    let alert = public_with(&keen, &keen.mention()).await;
    assert_shows(&alert, &["**Host** is looking for a rated battle"]);
    assert_eq!(export(&keen).await["alerts"].as_array().unwrap().len(), 1);

    // It goes when its challenge does.
    world.skip(3600);
    eventually(async || world.sandbox.current(&alert).is_none()).await;
    look(&world, &host, &[]).await;
    assert_eq!(told(), [0, 2, 0, 0]);

    let alert = public_with(&keen, &keen.mention()).await;
    let stopped = keen.press(&alert, "Stop alerts").await.unwrap().message();
    assert!(stopped.ephemeral && stopped.contains("Alerts are off"));
    other.press(&alert, "Accept").await.unwrap();
    eventually(async || world.sandbox.current(&alert).is_none()).await;
    world.skip(3600);
    look(&world, &host, &[]).await;
    assert_eq!(keen.pings().len(), 2);
}

#[tokio::test]
async fn an_alert_follows_the_choice_of_direct_messages_and_can_be_stopped_from_one() {
    let world = World::start().await;
    let [host, direct, shut] = ["Host", "Direct", "Shut"].map(|name| world.user(name));
    for user in [&direct, &shut] {
        opt_in(user).await;
        open(user).await.choose("Notices: by direct message").await;
    }
    shut.accept_dms(false);
    look(&world, &host, &[]).await;
    assert!(
        !public_with(&shut, &shut.mention())
            .await
            .contains(&direct.mention())
    );
    let alert = public_with(&direct.dm(), &host.channel().mention()).await;
    direct.press(&alert, "Stop alerts").await.unwrap();
    assert_eq!(count(&world, "lookouts").await, 1);
}

#[tokio::test]
async fn a_crowd_is_told_in_turns_and_a_kill_tells_nobody_twice() {
    let mut world = World::without_bot().await;
    let bot = Process::serve(&world).await;
    let crowd = Vec::from_iter((0..12).map(|_| world.user("Keen")));
    for user in &crowd {
        opt_in(user).await;
    }
    let told = || crowd.iter().map(|user| user.pings().len()).sum::<usize>();
    (world.sandbox).inject(Fault::hang().on(Route::ChannelCreate).after_applying());
    challenge(&world.user("Host"), &[]).await;
    world.sandbox.wait_until(|| told() > 0).await.unwrap();
    bot.kill(&world).await;

    world.skip(20);
    world.start_bot().await;
    eventually(async || count(&world, "jobs WHERE kind = 'alert'").await == 0).await;
    assert_eq!(told(), 10);
    look(&world, &world.user("Host"), &[]).await;
    assert!(crowd.iter().all(|user| user.pings().len() == 1));
}
