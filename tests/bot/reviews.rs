//! Reviews of finished battles: the chart, the turning points, who may see them and the limits.

use three_towers::game::Record;
use three_towers::internal::sandbox::{Message, User};
use three_towers::internal::screens::{Control, ReviewPage, Shown};

use crate::harness::{Duel, Player, World, refusal};

const BLITZ_WIN: &str = include_str!("../records/blitz-three-towers.txt");

/// South passes in round 5 with the last tower in reach, and then resigns.
async fn thrown_away(world: &World) -> Duel {
    let record: Record = BLITZ_WIN.replace("f9-h10xi10", "end").parse().unwrap();
    let mut duel = world.duel(&[]).await;
    world.rig(&mut duel, &record).await;
    duel.south.resign().await;
    duel
}

async fn resigned_at_once(world: &World, host: &User, options: &[(&str, &str)]) -> Duel {
    let mut duel = world
        .duel_between(host, &world.user("Guest"), options)
        .await;
    duel.south.resign().await;
    duel
}

async fn open(user: &User, from: &Message, label: &str) -> Player {
    let answer = user.press(from, label).await.unwrap();
    assert!(!answer.is_update());
    Player::new(user, answer.message())
}

async fn forge(user: &User, control: Control) -> Message {
    let menu = user.command("menu", &[]).await.unwrap().message();
    let answer = user.forge(&menu, &control.to_string()).await;
    answer.unwrap().message()
}

fn last_point(chart: &Message) -> String {
    let mut labels = chart.buttons().map(|button| button.label.clone());
    let label = labels.find(|label| label.ends_with(" 5"));
    label.unwrap_or_else(|| panic!("no turning point in round 5:\n{chart}"))
}

#[tokio::test]
async fn a_review_charts_the_battle_and_shows_the_win_that_was_missed() {
    let world = World::start().await;
    let duel = thrown_away(&world).await;
    let mut reader = open(&duel.south.user, &duel.south.panel, "Review").await;
    let chart = reader.panel.clone();
    assert!(
        chart.ephemeral && chart.contains("or 100% if played better"),
        "{chart}"
    );
    assert!(chart.contains("The last turn was cut short"), "{chart}");
    let alt = &chart.file("chances.png").unwrap().alt;
    assert_eq!(
        alt.rsplit(": ").next().unwrap().split(", ").count(),
        11,
        "{alt}"
    );
    assert!(alt.ends_with(", 0."), "{alt}");

    let better = reader.press(&last_point(&chart)).await.clone();
    for part in ["There was a win on the board", "100% with the better turn"] {
        assert!(better.contains(part), "{part} in {better}");
    }
    assert!(better.can_press("Menu"));
    let before = reader.press("Before").await.clone();
    let [drawn, plain] = [&better, &before].map(|page| page.file("board.png").unwrap());
    assert!(plain.alt.contains("round 5") && plain.alt.contains("Tower i10"));
    assert_ne!(drawn.bytes, plain.bytes);
    assert_ne!(reader.press("Played").await.files[0].bytes, drawn.bytes);
    let told = &reader.press("Text").await.embeds[0].fields;
    assert!(told[0].value.contains("no orders"), "{told:?}");
    assert!(
        told[1].value.contains("Tower i10") && told[1].value.contains('☠'),
        "{told:?}"
    );

    let again = reader.press("Chart").await;
    assert_eq!(
        (again.text(), &again.files[0].bytes),
        (chart.text(), &chart.files[0].bytes)
    );
    let beyond = Control::Review(duel.id, Some(ReviewPage::Point(u8::MAX)));
    assert_eq!(forge(&reader.user, beyond).await.text(), chart.text());

    let onlooker = world.user("Onlooker");
    let result = onlooker.wait_on(&duel.board, |board| board.can_press("Review"));
    let result = result.await.unwrap();
    onlooker.set_locale("es-ES");
    let replay = open(&onlooker, &result, "Replay").await;
    let mut reader = open(&onlooker, &replay.panel, "Análisis").await;
    let point = reader.press(&last_point(&reader.panel)).await;
    assert!(point.ephemeral && point.contains("La victoria estaba en el tablero"));
}

#[tokio::test]
async fn every_figure_in_the_text_is_the_one_on_the_chart_whichever_side_reads_it() {
    let world = World::start().await;
    let mut duel = thrown_away(&world).await;
    duel.north.wait_for("wins").await;
    for (player, better) in [(&duel.south, 100), (&duel.north, 0)] {
        let mut reader = open(&player.user, &player.panel, "Review").await;
        let (chart, name) = (reader.panel.clone(), player.user.name());
        let alt = &chart.file("chances.png").unwrap().alt;
        assert!(alt.contains(&format!("chances of {name}")), "{alt}");
        // The opening and eight turns come before South's fifth, which was the last played out.
        let played = alt.rsplit(": ").next().unwrap().split(", ").nth(9).unwrap();
        for part in [
            format!("Round 5: **{played}%**, or {better}% "),
            format!("When it began, {name} had a {played}% chance"),
        ] {
            assert!(chart.contains(&part), "{part} in {chart}");
        }
        let point = reader.press(&last_point(&chart)).await;
        let swing = format!("Chances of {name}: {played}%, or {better}% with");
        assert!(point.contains(&swing), "{swing} in {point}");
    }
}

#[tokio::test]
async fn a_battle_with_no_turning_point_says_so_also_after_a_restart() {
    let mut world = World::start().await;
    let empty = resigned_at_once(&world, &world.user("Host"), &[]).await;
    let chart = open(&empty.south.user, &empty.south.panel, "Review")
        .await
        .panel;
    assert!(chart.contains("before any turn was played out"), "{chart}");

    let sound = "dawn-lancer@h1 h1-h4xh5 gryphon-rider@c1 c1-c5xc6 banner-squire@d1 d1-d4 end";
    let mut duel = world.rigged(sound).await;
    duel.south.resign().await;
    let chart = open(&duel.south.user, &duel.south.panel, "Review")
        .await
        .panel;
    assert!(
        chart.contains("no single turn that gave away much"),
        "{chart}"
    );

    world.stop_bot().await;
    world.start_bot().await;
    let again = forge(
        &duel.south.user,
        Control::Review(duel.id, Some(ReviewPage::Chart)),
    )
    .await;
    assert_eq!(
        again.files[0].bytes,
        chart.file("chances.png").unwrap().bytes
    );
}

#[tokio::test]
async fn only_a_finished_battle_that_the_presser_may_see_is_reviewed() {
    let world = World::start().await;
    let (host, onlooker) = (world.user("Host"), world.user("Onlooker"));
    let stranger = onlooker.at(&world.sandbox.add_guild().add_channel("general"));
    let playing = world.rigged("end end").await;
    let listed = resigned_at_once(&world, &host, &[]).await;
    let private = resigned_at_once(&world, &host, &[("private", "true")]).await;

    // Those who may see a review come first, so that it is in memory when the others ask.
    let cases = [
        (&playing.south.user, playing.id, false),
        (&onlooker, playing.id, false),
        (&onlooker, listed.id, true),
        (&stranger, listed.id, false),
        (&host, private.id, true),
        (&onlooker, private.id, false),
    ];
    for (user, id, allowed) in cases {
        for page in [
            None,
            Some(ReviewPage::Chart),
            Some(ReviewPage::Turn(1, Shown::Better)),
        ] {
            let shown = forge(user, Control::Review(id, page)).await;
            assert_eq!(!shown.files.is_empty(), allowed, "{page:?}: {shown}");
        }
    }
    let refused = forge(&playing.north.user, Control::Review(playing.id, None)).await;
    assert!(refused.contains("played to its end"), "{refused}");
}

#[tokio::test]
async fn only_new_reviews_count_towards_a_users_limit() {
    let world = World::start().await;
    let mut duels = Vec::new();
    for _ in 0..6 {
        duels.push(resigned_at_once(&world, &world.user("Host"), &[]).await);
    }
    let reader = world.user("Onlooker");
    let review = |duel: &Duel| forge(&reader, Control::Review(duel.id, None));
    for duel in duels[..5].iter().chain(&duels[..5]) {
        assert_eq!(review(duel).await.files.len(), 1);
    }
    let result = reader.wait_on(&duels[5].board, |board| board.can_press("Review"));
    let refused = refusal(reader.press(&result.await.unwrap(), "Review").await);
    assert!(
        refused.contains("You have asked for 5 new reviews"),
        "{refused}"
    );
    world.skip(600);
    assert_eq!(review(&duels[5]).await.files.len(), 1);
}
