//! A tournament is no way around the limits, and neither is deleting one's data.

use three_towers::internal::screens::Control;
use three_towers::internal::screens::tournament::TournamentControl;

use super::count;
use crate::harness::World;
use crate::privacy::erase;
use crate::tournaments::Cup;

#[tokio::test]
async fn its_message_is_brought_to_and_fro_five_times_in_ten_minutes() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Swiss", 1, &[]).await;
    let here = &cup.players[0];
    let there = here.at(&world.sandbox.guild().add_channel("hall"));
    let bring = async |turn: usize| {
        let user = [&there, here][turn % 2];
        let list = user
            .command("tournament list", &[])
            .await
            .unwrap()
            .message();
        let control = Control::Tournament(TournamentControl::Bring(cup.id)).to_string();
        user.forge(&list, &control).await.unwrap().is_update()
    };
    for turn in 0..6 {
        assert_eq!(bring(turn).await, turn < 5, "{turn}");
    }
    world.skip(601);
    assert!(bring(5).await);
}

#[tokio::test]
async fn deleting_data_frees_the_servers_places_and_keeps_the_daily_limit() {
    let world = World::start().await;
    let user = world.user("Organiser");
    for created in 0..6 {
        let cup = [("name", "Cup"), ("system", "Swiss")];
        let answer = user.command("tournament create", &cup).await.unwrap();
        assert_eq!(answer.message().can_press("Join"), created < 5, "{created}");
        erase(&user).await;
        assert_eq!(count(&world, "tournaments WHERE phase <> 'off'").await, 0);
        world.skip(6);
    }
}

#[tokio::test]
async fn one_who_was_removed_cannot_return_by_deleting_their_data() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Swiss", 2, &[]).await;
    let (organiser, pest) = (&cup.players[0], &cup.players[1]);
    cup.click(organiser, TournamentControl::Remove(cup.id, pest.id()))
        .await;
    erase(pest).await;
    assert_eq!(
        count(
            &world,
            &format!("tournaments WHERE state LIKE '%{}%'", pest.id())
        )
        .await,
        0
    );
    let told = cup.click(pest, TournamentControl::Join(cup.id, None)).await;
    assert!(
        told.panel.contains("cannot join it again"),
        "{}",
        told.panel
    );
}
