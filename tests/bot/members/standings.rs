//! What is rated, who is ranked, and what a standing shows.

use serde_json::{Value, json};
use skillratings::Outcomes;
use three_towers::internal::arena::Standing;
use three_towers::internal::sandbox::User;
use three_towers::internal::screens::Control;

use super::count;
use crate::faults::database::execute;
use crate::harness::World;
use crate::privacy::{erase, seats, under_way};
use crate::rankings::{DAY, Node, ask, assert_shows, beat, person};

#[tokio::test]
async fn an_agreed_draw_is_rated_only_once_both_have_acted() {
    let world = World::start().await;
    for (turns, result) in [
        (0, "before both had acted"),
        (1, "before both had acted"),
        (2, "📈"),
    ] {
        let mut duel = world.duel(&[("rated", "true")]).await;
        for player in [&mut duel.south, &mut duel.north].into_iter().take(turns) {
            player.redraw().await;
            player.end_turn().await;
        }
        let offer = Control::OfferDraw(duel.id).to_string();
        duel.south
            .user
            .forge(&duel.south.panel, &offer)
            .await
            .unwrap();
        let agreed = duel.north.user.forge(&duel.north.panel, &offer).await;
        assert_shows(&agreed.unwrap().message(), &["Draw", result]);
    }
    assert_eq!(count(&world, "standings WHERE score IS NOT NULL").await, 2);
}

#[tokio::test]
async fn deleting_data_resets_neither_daily_limit_and_costs_no_newcomer_anything() {
    let world = World::start().await;
    let (one, other) = (world.user("One"), world.user("Other"));
    for _ in 0..3 {
        beat(&world, &one, &other).await;
    }
    for leaver in [&other, &one] {
        erase(leaver).await;
        assert_shows(&beat(&world, &one, &other).await, &["already played 3"]);
    }
    assert_shows(&beat(&world, &one, &world.user("Newcomer")).await, &["📈"]);

    let third = world.user("Third");
    for result in ["called off", "called off", "called off", "already left 3"] {
        erase(&other).await;
        let mut duel = world
            .duel_between(&third, &other, &[("rated", "true")])
            .await;
        assert_shows(seats(&mut duel, &other).0.resign().await, &[result]);
    }
    world.skip(DAY);
    assert_shows(&beat(&world, &one, &other).await, &["📈"]);
}

#[tokio::test]
async fn a_new_name_is_on_the_leaderboard_after_one_click_and_written_once() {
    let world = World::start().await;
    let (user, other) = (world.user("Before"), world.user("Other"));
    beat(&world, &user, &other).await;
    let mut duel = under_way(&world, &user, &other, "Begun as Before").await;
    user.set_nickname("After");
    ask(&user, "rules").await;
    assert_shows(&ask(&other, "leaderboard").await, &["After"]);
    seats(&mut duel, &other).0.resign().await;
    assert!(!ask(&other, "leaderboard").await.contains("Before"));

    // Writing a standing would drop a field that it does not know.
    let mark = r#"UPDATE standings SET state = replace(state, '"person"', '"mark":1,"person"')"#;
    execute(&world, mark).await;
    ask(&user, "rules").await;
    assert_eq!(
        count(&world, "standings WHERE state LIKE '%mark%'").await,
        2
    );
}

/// Stores a standing that has drawn so many battles and then won one, the last of them now.
async fn seed(world: &World, id: u64, draws: usize) {
    let (mut standing, mut foil) = (Standing::new(person(id)), Standing::new(person(0)));
    for outcome in [Outcomes::DRAW]
        .repeat(draws)
        .into_iter()
        .chain([Outcomes::WIN])
    {
        standing.rate(&mut foil, outcome, world.clock.now());
    }
    let mut tx = world.store().await.begin().await.unwrap();
    tx.put_standings(&[standing.to_row(1).unwrap()])
        .await
        .unwrap();
    tx.commit().await.unwrap();
}

/// Every page's users and places, after checking that their profiles agree.
async fn listed(node: &Node) -> Vec<(u64, Option<i64>)> {
    let (ratings, visit, mut all) = (&node.0.ratings, node.visit(1), Vec::new());
    for page in 0..ratings.leaderboard(&visit, 0).await.unwrap().pages {
        for leader in ratings.leaderboard(&visit, page).await.unwrap().leaders {
            let user = leader.standing.person.id;
            let profile = ratings.profile(&visit, user).await.unwrap().unwrap();
            assert_eq!((profile.place, profile.page()), (leader.place, Some(page)));
            all.push((user, leader.place));
        }
    }
    all
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn provisional_and_absent_players_follow_the_ranked_without_a_place() {
    let world = World::without_bot().await;
    let nodes = [Node::start(&world).await, Node::start(&world).await];
    // The fewer battles, the more the last win is worth.
    for id in 1..=24 {
        seed(&world, id, if id <= 6 { id } else { 20 + id } as usize).await;
        if id == 12 {
            world.skip(20 * DAY);
        }
    }
    let expected = |first_ranked: u64| -> Vec<(u64, Option<i64>)> {
        let ranked = (first_ranked..=24).zip((1..).map(Some));
        ranked
            .chain((1..first_ranked).map(|id| (id, None)))
            .collect()
    };
    assert_eq!(listed(&nodes[0]).await, expected(7));

    // As the migration leaves the standings of release 0.1.0.
    let upgrade = "UPDATE standings SET ranked_until = 0; UPDATE score_bands SET ranked = players";
    execute(&world, upgrade).await;
    assert_eq!(listed(&nodes[0]).await, expected(7));

    world.skip(11 * DAY);
    let both = tokio::join!(listed(&nodes[0]), listed(&nodes[1]));
    assert_eq!(both, (expected(13), expected(13)));
    seed(&world, 12, 32).await;
    assert_eq!(listed(&nodes[0]).await, expected(12));
}

#[tokio::test]
async fn the_leaderboard_says_why_a_player_has_no_place() {
    let world = World::start().await;
    let (one, other) = (world.user("One"), world.user("Other"));
    beat(&world, &one, &other).await;
    let board = ask(&one, "leaderboard").await;
    assert_shows(
        &board,
        &["Not ranked: provisional or away\n**1662?** · One"],
    );
    assert!(!board.contains("🥇") && !board.contains("💤"), "{board}");
    world.skip(30 * DAY);
    for command in ["leaderboard", "profile"] {
        assert_shows(&ask(&one, command).await, &["**1662?** 💤", "in 30 days"]);
    }
}

async fn edit_standing(world: &World, user: &User, edit: impl Fn(&mut Value)) {
    let store = world.store().await;
    let row = store.standings_of(user.id()).await.unwrap().remove(0);
    let mut state: Value = serde_json::from_str(&row.state).unwrap();
    state.as_object_mut().unwrap().remove("peak");
    edit(&mut state);
    store
        .amend_standing(&row, &state.to_string())
        .await
        .unwrap();
}

#[tokio::test]
async fn a_profile_shows_its_peak_even_if_that_was_never_stored() {
    let world = World::start().await;
    let (user, other) = (world.user("Fallen"), world.user("Other"));
    assert!(!ask(&user, "profile").await.contains("Peak"));
    beat(&world, &user, &other).await;
    beat(&world, &other, &user).await;
    assert_shows(&ask(&user, "profile").await, &["Peak: 1662"]);

    edit_standing(&world, &user, |_| {}).await;
    assert_shows(&ask(&user, "profile").await, &["Peak: 1662"]);
    // After a hundred battles more, the chart no longer has it.
    edit_standing(&world, &user, |state| state["history"] = json!([1400])).await;
    beat(&world, &other, &user).await;
    assert_shows(&ask(&user, "profile").await, &["Peak: 1662"]);
}
