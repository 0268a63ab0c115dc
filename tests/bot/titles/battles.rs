//! What a battle's end awards, and what it does not.

use futures_util::future::join_all;
use three_towers::game::{Action, Game, Record, Side};
use three_towers::internal::ai::Rival;
use three_towers::internal::sandbox::User;
use three_towers::internal::screens::Control;

use super::{
    ITS_NEWS, ITS_TITLES, assert_shows, come_back, comeback_but, earned, last_order, profile,
    set_progress, stored, won,
};
use crate::harness::{Duel, Player, Process, World, battle_of, eventually};
use crate::hosting::rows::{dump, sql};
use crate::hosting::shards::shard;
use crate::practice::await_turn;
use crate::privacy::erase;
use crate::released::export;

/// A battle between the two in which the first is South.
async fn duel_as_south(world: &World, south: &User, north: &User) -> Duel {
    loop {
        let mut duel = world.duel_between(south, north, &[]).await;
        if duel.south.user.id() == south.id() {
            return duel;
        }
        duel.south.resign().await;
    }
}

async fn practice_as_south(world: &World, user: &User, rival: &str) -> Player {
    let panel = user.command("practice", &[("rival", rival)]).await;
    let mut player = Player::new(user, panel.unwrap().message());
    let row = world.store().await.battle(battle_of(&player.panel).0).await;
    if row.unwrap().unwrap().players[0].is_none() {
        player.resign().await;
        player.press("Rematch").await;
    }
    await_turn(world, &mut player).await;
    player
}

#[tokio::test]
async fn new_titles_are_announced_within_the_result_and_only_once() {
    let world = World::start().await;
    let mut duel = won(&world).await;
    let (winner, loser) = (duel.south.user.clone(), duel.north.user.clone());
    assert_shows(&duel.south.panel, &[&format!("New titles: {ITS_NEWS}")]);
    let board = loser.wait_on(&duel.board, |board| board.can_press("Rematch"));
    let line = format!("{} earns {ITS_NEWS}", winner.name());
    assert_shows(&board.await.unwrap(), &[&line]);
    assert!(!duel.north.wait_for("wins").await.contains("title"));
    let mut posts = world.sandbox.channel().messages();
    posts.retain(|post| post.contains("Phoenix"));
    assert_eq!(posts.len(), 1, "only the board");
    assert_eq!(earned(&world, &winner).await, ITS_TITLES);
    assert_eq!(earned(&world, &loser).await, [""; 0]);
    assert_shows(duel.south.press("Titles").await, &["Titles: 3 of"]);

    let mut again = duel_as_south(&world, &winner, &loser).await;
    let result = come_back(&world, again.id, &mut again.south).await;
    assert!(result.contains("wins") && !result.contains("title"));
    let counts = ["Win 25 battles (2/25)", "Beat 5 different people (1/5)"];
    assert_shows(profile(&winner.dm()).await.press("Battles").await, &counts);
}

#[tokio::test]
async fn two_accounts_earn_nothing_by_resigning_timing_out_or_agreeing_a_draw() {
    let world = World::start().await;
    let (one, other) = (world.user("One"), world.user("Other"));
    let mut duel = world.duel_between(&one, &other, &[]).await;
    duel.north.resign().await;
    let told = "No title: this battle was not fought out.";
    assert_shows(duel.south.wait_for("wins").await, &[told]);

    // South is two towers down, and North has lost one.
    let whole = comeback_but(0);
    let mut game = Game::new(whole.setup());
    let one_down = whole.actions().iter().position(|&action| {
        game.play(action).unwrap();
        game.public().towers(Side::North).len() == 2
    });
    let staged = |more: &[Action]| {
        let actions = [&whole.actions()[..=one_down.unwrap()], more].concat();
        Record::new(whole.setup().clone(), actions)
    };
    let mut duel = world.duel_between(&one, &other, &[]).await;
    world.rig(&mut duel, &staged(&[])).await;
    assert_shows(duel.north.resign().await, &["wins"]);

    let mut duel = world.duel_between(&one, &other, &[]).await;
    let idle = [Action::EndTurn, Action::Timeout, Action::EndTurn];
    world.rig(&mut duel, &staged(&idle)).await;
    world.skip(182);
    assert_shows(duel.south.wait_for("wins").await, &[told]);

    let mut duel = world.duel_between(&one, &other, &[]).await;
    world.rig(&mut duel, &comeback_but(1)).await;
    let offer = Control::OfferDraw(duel.id).to_string();
    for player in [&duel.south, &duel.north] {
        player.user.forge(&player.panel, &offer).await.unwrap();
    }
    duel.south.wait_for("Draw").await;
    assert_eq!(sql(&world.database.url, "SELECT id FROM titles").await, []);
}

#[tokio::test]
async fn resigning_before_the_last_blow_denies_the_winner_nothing() {
    let world = World::start().await;
    let mut duel = world.duel(&[]).await;
    world.rig(&mut duel, &comeback_but(1)).await;
    duel.north.resign().await;
    assert_shows(duel.south.wait_for("wins").await, &["**Phoenix**"]);
}

#[tokio::test]
async fn an_order_that_was_undone_is_no_deed() {
    let world = World::start().await;
    let user = world.user("Fickle");
    let mut player = practice_as_south(&world, &user, "pip").await;
    let record = "ruleset: 2
        format: standard
        south: cinder-pyromancer gryphon-rider thunder-adept marsh-trapper winter-witch fjord-reaver gale-axeman
        north: wellspring-healer banner-squire gale-axeman gryphon-rider bearskin-berserker marsh-trapper fjord-reaver
        loot: iron-rune whetstone fire-flask

        cinder-pyromancer@f1 f1-f4 end
        wellspring-healer@e10 e10-e7 banner-squire@g10 g10-g7 end
        end
        e7-f7 end";
    let record: Record = record.replace("  ", "").parse().unwrap();
    for is_undone in [true, false] {
        world.rig_battle(battle_of(&player.panel), &record).await;
        player.type_orders("f4!f7").await;
        if is_undone {
            player.press("Undo").await;
        }
        let result = player.resign().await;
        assert_eq!(result.contains("**Twin Blades**"), !is_undone, "{result}");
        if is_undone {
            player = practice_as_south(&world, &user, "pip").await;
        }
    }
    assert_shows(
        &player.panel,
        &["New title:", "Make 2 kills with one order"],
    );
}

#[tokio::test]
async fn a_rival_gives_their_title_unless_auto_played() {
    let world = World::start().await;
    let user = world.user("Climber").dm();
    let mut player = practice_as_south(&world, &user, "maud").await;
    let id = battle_of(&player.panel);
    world.rig_battle(id, &comeback_but(1)).await;
    player.redraw().await;
    player.press("More…").await;
    player.press("Auto").await;
    let result = player.wait_for("Climber wins").await;
    assert_shows(result, &["No title: Auto played for you"]);
    let on_record = "SELECT id FROM learners WHERE progress LIKE '%\"wins\":1%'";
    eventually(async || !sql(&world.database.url, on_record).await.is_empty()).await;
    assert_shows(&profile(&user).await.panel, &["Titles: 0 of"]);

    let mut player = practice_as_south(&world, &user, "maud").await;
    let result = come_back(&world, battle_of(&player.panel), &mut player).await;
    assert_shows(&result, &[&format!("{ITS_NEWS} and 1 more")]);
    assert!(earned(&world, &user).await.contains(&"black-sheep".into()));
}

#[tokio::test]
async fn the_last_rival_completes_a_record_from_before_there_were_titles() {
    let world = World::start().await;
    let user = world.user("Veteran");
    let others = Rival::all().skip(1);
    let score = |id| format!(r#""{id}":{{"wins":1,"losses":0,"draws":0}}"#);
    let scores = Vec::from_iter(others.map(|rival| score(rival.id()))).join(",");
    set_progress(&world, &user, &format!(r#"{{"rivals":{{{scores}}}}}"#)).await;
    let mut player = practice_as_south(&world, &user, "pip").await;
    come_back(&world, battle_of(&player.panel), &mut player).await;
    assert!(earned(&world, &user).await.contains(&"unrivalled".into()));
    assert_shows(&profile(&user).await.panel, &["Titles: 12 of"]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_doubled_last_order_and_a_kill_award_each_title_once() {
    let world = World::without_bot().await;
    let process = Process::serve(&world).await;
    let mut duel = world.duel(&[]).await;
    world.rig(&mut duel, &comeback_but(1)).await;
    let (id, order) = (duel.id.to_string(), last_order());
    let options = [("battle", &*id), ("orders", &*order)];
    let winner = duel.south.user.clone();
    for answer in join_all([(); 2].map(|()| winner.command("play", &options))).await {
        assert_shows(&answer.unwrap().message(), &[ITS_NEWS]);
    }
    process.kill(&world).await;
    let _process = Process::serve(&world).await;
    assert_shows(duel.south.redraw().await, &[ITS_NEWS]);
    assert_eq!(stored(&world, &winner).await["wins"], 1);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn of_battles_that_end_together_in_two_processes_one_announces_each_title() {
    let world = World::without_bot().await;
    let _processes = [shard(&world, 0).await, shard(&world, 1).await];
    let (winner, loser) = (world.user("Winner"), world.user("Loser"));
    let mut duels = Vec::new();
    // The second server falls on shard 1.
    let second = world.sandbox.add_guild().add_channel("war");
    for channel in [world.sandbox.channel().clone(), second] {
        let mut duel = duel_as_south(&world, &winner.at(&channel), &loser.at(&channel)).await;
        world.rig(&mut duel, &comeback_but(1)).await;
        duels.push(duel);
    }
    let order = last_order();
    let results = join_all(duels.iter_mut().map(|it| it.south.type_orders(&order))).await;
    let announcing = results.iter().filter(|result| result.contains("Phoenix"));
    assert_eq!(announcing.count(), 1);
    assert_eq!(stored(&world, &winner).await["wins"], 2);
}

#[tokio::test]
async fn titles_are_exported_and_deleted_and_name_no_opponent() {
    let world = World::start().await;
    let mut duel = won(&world).await;
    let (winner, loser) = (duel.south.user.clone(), duel.north.user.clone());
    let data = export(&winner).await;
    let by = &data["titles"]["earned"]["phoenix"]["by"];
    assert_eq!(*by, format!("battle {}", duel.id));
    assert_eq!(data["titles"]["people"], 1);
    let row = stored(&world, &winner).await.to_string();
    assert!(!row.contains(&loser.id().to_string()), "{row}");
    assert!(!export(&loser).await.to_string().contains("phoenix"));

    erase(&winner).await;
    assert!(!format!("{:?}", dump(&world.database.url).await).contains("phoenix"));
    assert!(!duel.north.redraw().await.contains("Phoenix"));
}
