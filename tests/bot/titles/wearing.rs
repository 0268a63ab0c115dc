//! The profile, the page of titles, and where a worn one shows.

use std::time::Duration;

use three_towers::internal::arena::{Title, TitleGroup};
use three_towers::internal::sandbox::{Message, Profile};
use three_towers::internal::screens::{Control, TitleControl};
use three_towers::internal::text::{Lang, Named};

use super::{
    ITS_NEWS, assert_shows, come_back, earned, profile, set_progress, stored, wear_one, won,
};
use crate::faults::database::lock;
use crate::game_night::{meet, strangers};
use crate::harness::{World, battle_of, refusal};
use crate::hosting::rows::sql;

#[tokio::test]
async fn a_worn_title_shows_on_the_profile_a_challenge_and_the_result_until_it_is_taken_off() {
    let world = World::start().await;
    let mut duel = won(&world).await;
    let (winner, other) = (duel.south.user.clone(), duel.north.user.clone());
    let mut page = profile(&winner).await;
    assert_shows(&page.panel, &["Titles: 3 of", "**Phoenix**", "Next: **"]);
    page.press("Titles").await;
    page.press("Feats").await;
    assert_shows(page.choose("Phoenix").await, &["You wear **Phoenix**"]);

    let named = [("player", &*winner.mention())];
    let theirs = other.command("profile", &named).await.unwrap().message();
    assert!(theirs.embeds[0].description.starts_with("🎖️\u{a0}Phoenix"));
    assert!(!theirs.contains("Next:"), "{theirs}");
    // It was put on after the battle of which this is the rematch.
    let result = duel.south.redraw().await;
    let rematch = winner.press(result, "Rematch").await.unwrap().message();
    assert_shows(&rematch, &["(🎖️\u{a0}Phoenix)"]);
    let mut next = world.duel_between(&other, &winner, &[]).await;
    assert_shows(next.north.resign().await, &["Wears the title Phoenix."]);

    assert!(!page.choose("No title").await.contains("You wear"));
    let challenge = winner.command("challenge", &[]).await.unwrap().message();
    assert!(!challenge.contains("Phoenix"), "{challenge}");
}

#[tokio::test]
async fn a_title_that_was_not_earned_cannot_be_worn() {
    let world = World::start().await;
    let user = world.user("Forger");
    let page = profile(&user).await.panel;
    assert_shows(
        &page,
        &["Titles: 0 of", "Next: **First Banner** · Win a battle"],
    );
    let wear = TitleControl::Wear(TitleGroup::Feats, Title::from_id("phoenix"));
    let answer = user.forge(&page, &Control::Titles(wear).to_string()).await;
    assert!(refusal(answer).contains("not earned that title"));
    assert!(stored(&world, &user).await.is_null());
}

#[tokio::test]
async fn every_title_is_shown_in_a_direct_message_in_both_languages_and_in_words() {
    let world = World::start().await;
    for (lang, locale) in Lang::ALL.into_iter().zip(["en-US", "es-ES"]) {
        let user = world.user(Profile::new(locale).locale(locale)).dm();
        let page = profile(&user).await.panel;
        for in_words in [false, true] {
            let accounts = world.arena().await.0.accounts;
            let choose = accounts.change_preferences(user.id(), |it| it.text_board = in_words);
            choose.await.unwrap();
            for &group in TitleGroup::ALL {
                let show = Control::Titles(TitleControl::Show(Some(group))).to_string();
                let shown = user.forge(&page, &show).await.unwrap().message();
                assert_eq!(shown.files.is_empty(), in_words);
                for title in Title::all() {
                    let end = if in_words { "** ·" } else { ": " };
                    let is_there = shown.contains(&(title.name(lang) + end));
                    assert_eq!(is_there, title.group() == group, "{title:?}: {shown}");
                }
            }
        }
    }
}

#[tokio::test]
async fn what_was_done_before_there_were_titles_is_earned_on_opening_the_profile() {
    let world = World::start().await;
    let user = world.user("Veteran");
    let progress = r#"{"best_streak":21,"rivals":{"sir-aldous":{"wins":2,"losses":0,"draws":0}}}"#;
    set_progress(&world, &user, progress).await;
    let next = "Next: **Oracle** · Solve the puzzle 30 days in a row (21/30)";
    assert_shows(&profile(&user).await.panel, &["Titles: 3 of", next]);
    let all = ["flower-of-chivalry", "keen-eye", "steady-flame"];
    assert_eq!(earned(&world, &user).await, all);
}

#[tokio::test]
async fn an_award_that_a_deletion_overtakes_brings_nothing_back() {
    let world = World::start().await;
    let user = world.user("Leaver").dm();
    set_progress(&world, &user, r#"{"best_streak":9}"#).await;
    let held = lock(&world).await;
    let delete = async {
        tokio::time::sleep(Duration::from_millis(500)).await;
        held.release_after("DELETE FROM learners").await;
    };
    tokio::join!(profile(&user), delete);
    let rows = "SELECT id FROM titles UNION ALL SELECT id FROM learners";
    assert_eq!(sql(&world.database.url, rows).await, []);
}

#[tokio::test]
async fn a_title_that_only_a_later_version_knows_is_kept() {
    let world = World::start().await;
    let user = world.user("Early");
    let state = r#"{"earned":{"later":{"at":1,"by":""}},"worn":"later"}"#;
    let put = format!("INSERT INTO titles VALUES ({}, '{state}')", user.id());
    sql(&world.database.url, &put).await;
    assert_shows(&wear_one(&world, &user).await.panel, &["Titles: 2 of"]);
    assert!(earned(&world, &user).await.contains(&"later".into()));
}

#[tokio::test]
async fn no_title_crosses_to_another_server() {
    let world = World::start().await;
    let users = strangers(&world).await;
    for user in &users {
        wear_one(&world, user).await;
    }
    let (id, mut players) = meet(&users).await;
    let row = world.store().await.battle(id.0).await.unwrap().unwrap();
    players.sort_by_key(|player| row.players[0] != Some(player.user.id()));
    let [south, north] = &mut players;
    assert_shows(&come_back(&world, id, south).await, &[ITS_NEWS]);
    let board = |it: &Message| !it.ephemeral && it.file("result.png").is_some();
    north.user.wait_for(board).await.unwrap();
    let rematch = south.user.press(&south.panel, "Rematch").await.unwrap();
    let again = battle_of(&rematch.message());
    let has_copy = |it: &Message| it.contains(&again.to_string());
    north.user.wait_for(has_copy).await.unwrap();
    north.wait_for("wins").await;

    for message in north.user.channel().messages() {
        for name in ["Phoenix", "Fénix", "Steady Flame", "Llama Constante"] {
            assert!(!message.contains(name), "{message}");
        }
    }
    let stored = sql(&world.database.url, "SELECT state FROM battles").await;
    assert!(!format!("{stored:?}").contains("steady-flame"));
}
