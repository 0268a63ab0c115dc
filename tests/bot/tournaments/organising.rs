//! Withdrawing, and what an organiser or a manager may do.

use three_towers::game::Side;
use three_towers::internal::arena::{Exit, Fixture, Score, Verdict};
use three_towers::internal::sandbox::Profile;
use three_towers::internal::screens::Control;
use three_towers::internal::screens::admin::AdminControl;
use three_towers::internal::screens::tournament::TournamentControl;

use super::{Cup, count, press};
use crate::harness::{World, eventually};

const UNRATED: &[(&str, &str)] = &[("rated", "false")];

#[tokio::test]
async fn leaving_resigns_the_battle_and_a_field_of_one_has_its_champion() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Swiss", 2, UNRATED).await;
    let (mut stayer, _) = (cup.sit(1).await, cup.sit(0).await);
    let mut leaver = press(&cup.players[0], &cup.post, "Leave").await;
    assert!(leaver.panel.contains("lose the battle") && !cup.view().await.is_final());
    leaver.press("Leave").await;
    cup.shows("P2 is the champion").await;
    stayer.wait_for("P2 wins").await;
    assert!(
        stayer
            .press("Tournament")
            .await
            .contains("P2 is the champion")
    );
}

#[tokio::test]
async fn even_unrated_its_battles_allow_neither_auto_nor_giving_time() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Swiss", 2, UNRATED).await;
    let ([south, north], battle) = (cup.sides_around(0).await, cup.battle_of(0).await);
    cup.sit(north).await;
    let mut mover = cup.sit(south).await;
    let more = mover.press("More…").await;
    assert!(
        more.buttons()
            .all(|it| it.label != "Auto" && !it.label.starts_with("Give"))
    );
    for (control, remark) in [
        (Control::Auto(battle, 0), "Auto is not allowed"),
        (Control::GiveTime(battle, 0), "cannot give"),
    ] {
        let answer = mover.user.forge(&mover.panel, &control.to_string()).await;
        assert!(answer.unwrap().message().contains(remark));
    }
}

#[tokio::test]
async fn a_removed_player_cannot_return_and_forfeits() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Swiss", 5, UNRATED).await;
    let remove = async |name: &str| {
        let mut manage = press(&cup.players[0], &cup.post, "Manage…").await;
        manage.press("Remove a player…").await;
        manage.choose(name).await;
        assert!(manage.press("Remove").await.contains("is removed"));
    };
    remove("P5").await;
    assert!(
        press(&cup.players[4], &cup.post, "Join")
            .await
            .panel
            .contains("cannot join it again")
    );
    cup.start().await;
    let mut opponent = cup.sit(0).await;
    remove("P3").await;
    opponent.wait_for("no longer needs it").await;
    let contest = cup.view().await.contest.unwrap();
    assert_eq!(
        (contest.exits[2], contest.runs()[0].points),
        (Some(Exit::Removed), 2)
    );
    assert!(cup.sit(2).await.panel.contains("has removed you"));
}

#[tokio::test]
async fn a_result_is_corrected_only_by_those_in_charge_and_while_its_round_is_open() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 4, UNRATED).await;
    cup.loses(3).await;
    let fixture = Fixture {
        tournament: cup.id,
        round: 0,
        pairing: 0,
    };
    let (id, member) = (cup.id, &cup.players[3]);
    for control in [
        TournamentControl::Correct(fixture, None),
        TournamentControl::Remove(id, cup.players[0].id()),
        TournamentControl::Cancel(id),
        TournamentControl::Bring(id),
    ] {
        assert!(
            cup.click(member, control)
                .await
                .panel
                .contains("Only this tournament's organiser")
        );
    }
    assert!(
        press(member, &cup.post, "Leave")
            .await
            .panel
            .contains("no more battles")
    );

    let manager = world.user(Profile::new("Boss").manager());
    let mut manage = press(&manager, &cup.post, "Manage…").await;
    manage.press("Correct a result…").await;
    let verdicts = manage.choose("P1 vs P4").await.clone();
    assert!(verdicts.contains("Now: P1 won"));
    manage.press("P4 won").await;
    cup.shows("1 result was set by an organiser").await;
    cup.loses(2).await;
    assert_eq!(cup.round(1).await.open_round()[0].seeds().max(), Some(3));
    assert!(
        press(&manager, &verdicts, "P1 won")
            .await
            .panel
            .contains("round has closed")
    );
}

#[tokio::test]
async fn cancelling_stops_its_battles_except_a_rated_one_that_has_begun() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Swiss", 4, &[]).await;
    let begun = cup.battle_of(0).await;
    for seed in cup.sides_around(0).await {
        cup.sit(seed).await;
    }
    for _ in 0..2 {
        let answer = cup
            .click(&cup.players[0], TournamentControl::Cancel(cup.id))
            .await;
        assert!(answer.panel.contains("was cancelled"));
    }
    cup.shows("was cancelled").await;
    eventually(async || count(&world, "jobs WHERE parent_kind = 'tournament'").await == 0).await;
    assert_eq!(count(&world, "battles WHERE phase = 'off'").await, 1);
    assert_eq!(cup.players[3].pings().len(), 2);

    let before = cup.view().await;
    assert!(cup.resign(0, begun).await.contains("P3 wins"));
    eventually(async || count(&world, "jobs WHERE kind = 'follow-up'").await == 0).await;
    assert_eq!(cup.view().await, before);
}

#[tokio::test]
async fn a_battle_that_a_manager_ends_is_a_draw_and_everyone_is_told_that_it_was_set() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 2, &[]).await;
    let manager = world.user(Profile::new("Boss").manager());
    let end = Control::Admin(AdminControl::End(cup.battle_of(0).await)).to_string();
    manager.forge(&cup.post, &end).await.unwrap();
    assert!(
        cup.shows("P1 is the champion")
            .await
            .contains("1 result was set")
    );
    assert_eq!(
        cup.round(0).await.rounds[0][0].verdict,
        Some(Verdict::Drawn)
    );
}

#[tokio::test]
async fn a_battle_past_the_daily_limit_of_a_pair_is_unrated_but_decides_its_pairing() {
    let world = World::start().await;
    let players = vec![world.user("P1"), world.user("P2")];
    for _ in 0..3 {
        let mut duel = crate::privacy::under_way(&world, &players[0], &players[1], "Rated").await;
        duel.south.resign().await;
    }
    let mut cup = Cup::among(&world, players, "Swiss", &[]).await;
    cup.start().await;
    let view = cup.view().await;
    cup.players.sort_by_key(|user| view.seed_of(user.id()));
    let [south, north] = cup.sides_around(0).await;
    cup.sit(north).await;
    let (battle, mover) = (cup.battle_of(0).await, &cup.players[south]);
    mover.command("play", &[("orders", "end")]).await.unwrap();
    let result = cup.resign(south, battle).await;
    assert!(result.contains("3 rated battles"), "{result}");
    let contest = cup.round(1).await;
    assert_eq!(contest.rounds[0][0].score(Side::North), Score::Win);
    assert_eq!(contest.medallists()[0].seed, north);
}
