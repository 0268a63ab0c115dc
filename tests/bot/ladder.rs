//! The rivals of practice, and a player's record against them.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use three_towers::ai::{Level, plan};
use three_towers::game::{Action, Deck, Format, Game, Map, Record, Ruleset, Setup, Side, Starter};
use three_towers::internal::ai::Rival;
use three_towers::internal::arena::{BattleId, Intent, Location, Person, Place, Visit, Window};
use three_towers::internal::clock::Time;
use three_towers::internal::sandbox::{Message, Profile, User};
use three_towers::internal::text::Lang;

use crate::battlefields::record;
use crate::decks::axes;
use crate::harness::{Player, World, battle_of, eventually, refusal};
use crate::hosting::rows::sql;
use crate::practice::await_turn;

async fn practice(user: &User, options: &[(&str, &str)]) -> Player {
    Player::new(
        user,
        user.command("practice", options).await.unwrap().message(),
    )
}

/// What the ladder says of the record against a rival.
async fn record_against(user: &User, rival: &str) -> String {
    let ladder = practice(user, &[]).await.panel;
    ladder
        .menus()
        .next()
        .unwrap()
        .choice(rival)
        .unwrap()
        .description
        .clone()
}

fn chosen(ladder: &Message) -> Vec<&str> {
    let choices = ladder.menus().flat_map(|menu| &menu.choices);
    choices
        .filter(|choice| choice.selected)
        .map(|choice| &*choice.label)
        .collect()
}

/// Takes the towers of Sister Maud, who passes every turn.
async fn beat_maud(world: &World, player: &mut Player) {
    await_turn(world, player).await;
    let id = battle_of(&player.panel);
    let row = world.store().await.battle(id.0).await.unwrap().unwrap();
    let own = Side::BOTH[usize::from(row.players[0].is_none())];
    let decks = [Starter::Crown.deck(); 2];
    let setup = Setup::deal(
        Ruleset::Two,
        Format::Standard,
        decks,
        &mut StdRng::seed_from_u64(1),
    );
    let (mut game, mut actions) = (Game::new(&setup), Vec::new());
    while let Some(side) = game.public().to_move() {
        let turn = match side == own {
            true => plan(&game.view(own), Level::Squire, 1),
            false => vec![Action::EndTurn],
        };
        for action in turn {
            game.play(action).unwrap();
            actions.push(action);
        }
    }
    let mut game = Game::new(&setup);
    let first_fall = actions.iter().position(|&action| {
        game.play(action).unwrap();
        game.public().towers(own.opponent()).len() < 3
    });
    let until = |end: usize| Record::new(setup.clone(), actions[..end].to_vec());
    world.rig_battle(id, &until(first_fall.unwrap() + 1)).await;
    assert!(
        player.redraw().await.contains("It is only stone"),
        "{}",
        player.panel
    );
    let last = actions[actions.len() - 1];
    world.rig_battle(id, &until(actions.len() - 1)).await;
    player.redraw().await;
    player.type_orders(&last.to_string()).await;
}

#[tokio::test]
async fn rival_field_deck_and_format_are_chosen_from_the_menu() {
    let world = World::start().await;
    let user = world.user("Alone").dm();
    let mut player = Player::new(&user, user.command("menu", &[]).await.unwrap().message());
    let ladder = player.press("Practice").await;
    let alt = &ladder.file("rivals.png").unwrap().alt;
    assert!(alt.contains("Pip the Squire") && alt.contains("The Iron Warlord"));
    assert_eq!(
        ladder.menus().next().unwrap().choices.len(),
        Rival::all().len()
    );
    assert_eq!(chosen(ladder)[0], "Pip the Squire");

    assert_eq!(
        chosen(player.choose("Sister Maud").await)[1],
        "Twin Bridges (home field)"
    );
    player.choose("Grub the Goblin Chief").await;
    player.choose("Twin Bridges").await;
    player.choose("Northern Raiders").await;
    player.press("Standard").await;
    assert!(
        player.press("Start").await.contains("Lovely middle"),
        "{}",
        player.panel
    );

    let id = battle_of(&player.panel);
    assert!(
        player.resign().await.contains("The boots too"),
        "{}",
        player.panel
    );
    let record = record(&player, id).await;
    let setup = record.setup();
    assert_eq!(
        (setup.format(), setup.map()),
        (Format::Blitz, Map::from_id("river").unwrap())
    );
    let sorted = |deck: Deck| BTreeSet::from_iter(deck.cards().to_vec());
    let grub = Rival::from_id("grub-the-goblin-chief").unwrap();
    assert_eq!(
        BTreeSet::from(Side::BOTH.map(|side| sorted(setup.deck(side)))),
        BTreeSet::from([Starter::Raiders.deck(), grub.deck()].map(sorted))
    );
}

#[tokio::test]
async fn a_win_goes_on_the_record_and_the_next_rival_is_suggested() {
    let world = World::start().await;
    let user = world.user("Climber");
    let mut player = practice(&user, &[("rival", "maud")]).await;
    beat_maud(&world, &mut player).await;
    assert!(
        player.panel.contains("Climber wins") && player.panel.contains("Well fought"),
        "{}",
        player.panel
    );
    eventually(async || {
        record_against(&user, "Sister Maud")
            .await
            .ends_with("1 won, 0 lost")
    })
    .await;
    assert_eq!(chosen(player.press("Rivals").await)[0], "Ragna Redbraid");
    assert!(
        practice(&user, &[("format", "Daily")])
            .await
            .panel
            .contains("Ragna")
    );

    let accounts = world.arena().await.0.accounts;
    let export = accounts.export(user.id()).await.unwrap().bytes;
    let export: serde_json::Value = serde_json::from_slice(&export).unwrap();
    assert_eq!(export["learning"]["rivals"]["sister-maud"]["wins"], 1);
    // This resigns to Ragna, which must not bring a record back.
    accounts.erase(user.id()).await.unwrap();
    let url = &world.database.url;
    eventually(async || sql(url, "SELECT kind FROM jobs").await.is_empty()).await;
    assert_eq!(sql(url, "SELECT id FROM learners").await, []);
}

#[tokio::test]
async fn a_follow_up_outlives_a_stop_and_takes_effect_once_however_many_try() {
    let mut world = World::start().await;
    let user = world.user("Alone");
    let mut ids: Vec<BattleId> = Vec::new();
    for _ in 0..2 {
        ids.push(battle_of(&practice(&user, &[("rival", "pip")]).await.panel));
    }
    world.stop_bot().await;
    let (arena, upkeep) = world.arena().await;
    for &id in &ids {
        let visit = visit_of(&user, world.clock.now());
        let window = Window {
            location: Location::unposted(1),
            lang: Lang::English,
            screen: String::new(),
        };
        arena
            .play
            .sit(&visit, id, Intent::Resign, window)
            .await
            .unwrap();
    }
    sql(&world.database.url, "DELETE FROM surfaces").await;
    for done in join_all([ids[0]; 4].map(|id| upkeep.follow_up(id))).await {
        done.unwrap();
    }
    let pip = Rival::all().next().unwrap();
    let losses = async || {
        arena
            .solo
            .progress(user.id())
            .await
            .unwrap()
            .rivals
            .against(pip)
            .losses
    };
    assert_eq!(losses().await, 1);

    world.start_bot().await;
    let url = &world.database.url;
    eventually(async || sql(url, "SELECT kind FROM jobs").await.is_empty()).await;
    assert_eq!(losses().await, 2);
}

pub fn visit_of(user: &User, at: Time) -> Visit {
    let (id, name, username) = (user.id(), user.name(), user.name());
    Visit {
        interaction: 1,
        person: Person { id, name, username },
        press: None,
        text_board: false,
        place: Place {
            guild: None,
            channel: 1,
        },
        at,
        public_lang: Lang::English,
        tidiness: Default::default(),
        can_post: true,
        lacking: Vec::new(),
    }
}

#[tokio::test]
async fn a_doubled_start_deals_one_battle_and_the_same_button_works_again_after_it() {
    let world = World::start().await;
    let user = world.user("Hasty");
    let ladder = practice(&user, &[]).await.panel;
    let start = &ladder.button("Start").unwrap().id;
    let press = async || user.forge(&ladder, start).await.unwrap().message();
    let (first, second) = tokio::join!(press(), press());
    assert_eq!(battle_of(&first), battle_of(&second));

    Player::new(&user, second).resign().await;
    assert_ne!(battle_of(&press().await), battle_of(&first));
    assert_eq!(
        sql(&world.database.url, "SELECT id FROM battles")
            .await
            .len(),
        2
    );
}

#[tokio::test]
async fn a_deck_that_was_deleted_meanwhile_gives_way_to_the_one_on_show() {
    let world = World::start().await;
    let user = world.user("Tidy");
    let mut builder = axes(&user, "Axes").await;
    let mut player = practice(&user, &[]).await;
    player.choose("Axes").await;
    for _ in 0..2 {
        builder.press("Delete").await;
    }
    assert!(!chosen(player.choose("Sister Maud").await).contains(&"Axes"));
    assert!(
        player.press("Start").await.file("board.png").is_some(),
        "{}",
        player.panel
    );
}

#[tokio::test]
async fn practice_is_private_until_its_board_is_brought_to_a_channel() {
    let world = World::start().await;
    let (user, other) = (world.user("Shy"), world.user("Nosy"));
    let mut player = practice(&user, &[("level", "Squire")]).await;
    let id = battle_of(&player.panel).to_string();
    let is_found = async |search: &str| {
        let found = other
            .command("battles", &[("search", search)])
            .await
            .unwrap()
            .message();
        found.contains("Squire")
    };
    assert!(!is_found("Shy").await && !is_found(&id).await);

    player.user = user.at(&world.sandbox.guild().add_channel("arena"));
    player.panel = player.user.command("play", &[]).await.unwrap().message();
    player.press("More…").await;
    player.press("Bring board here").await;
    let board = player
        .user
        .wait_for(|it| !it.ephemeral && it.contains(&id))
        .await
        .unwrap();
    assert!(board.can_press("Watch"), "{board}");
    assert!(is_found("Shy").await && is_found(&id).await);

    player.resign().await;
    let again = battle_of(player.press("Rematch").await);
    assert!(!is_found(&again.to_string()).await);
}

#[tokio::test]
async fn a_rival_is_named_in_either_language_and_a_doubtful_name_is_refused() {
    let world = World::start().await;
    let user = world.user(Profile::new("Sola").locale("es-ES"));
    for typed in ["sister-maud", "SISTER  MAUD", "maud"] {
        let panel = practice(&user, &[("rival", typed)]).await.panel;
        assert!(panel.contains("Maud: «"), "{typed}: {panel}");
    }
    for (typed, cause) in [("the", "más de una"), ("nadie", "a qué rival te refieres")] {
        let told = refusal(user.command("practice", &[("rival", typed)]).await);
        assert!(told.contains(cause), "{told}");
    }
    let both = [("rival", "pip"), ("level", "Knight")];
    assert!(refusal(user.command("practice", &both).await).contains("no ambos"));
}
