//! The deck builder, and own decks in battles.

use futures_util::future::join_all;
use three_towers::game::{Cards, Starter};
use three_towers::internal::arena::DeckChoice;
use three_towers::internal::sandbox::{Message, Profile, User};
use three_towers::internal::screens::Control;
use three_towers::internal::screens::deck::DeckControl;

use crate::harness::{Player, World, battle_of};

const AXES: &str = "Berserker, Axeman, Shieldmaiden, Reaver, Jarl, Huscarl, Ram";

async fn open(user: &User, options: &[(&str, &str)]) -> Player {
    Player::new(user, user.command("deck", options).await.unwrap().message())
}

async fn fill(player: &mut Player, button: &str, text: &str) -> Message {
    let form = player.user.press(&player.panel, button).await.unwrap();
    let answer = player.user.submit(&form.modal(), text).await.unwrap();
    let is_update = answer.is_update();
    let message = answer.message();
    if is_update {
        player.panel = message.clone();
    }
    message
}

/// Ticks these cards and no others.
async fn tick(player: &mut Player, names: &[&str]) {
    let menu = player.panel.menus().next().unwrap();
    let values = names.iter().map(|name| &*menu.choice(name).unwrap().value);
    let values: Vec<&str> = values.collect();
    assert!(values.len() as u64 <= menu.max_values);
    let answer = player.user.forge_choice(&player.panel, &menu.id, &values);
    player.panel = answer.await.unwrap().message();
}

fn ticked(message: &Message) -> Vec<String> {
    let choices = message.menus().flat_map(|menu| &menu.choices);
    let ticked = choices.filter(|choice| choice.selected);
    ticked.map(|choice| choice.label.clone()).collect()
}

/// A saved deck of Vikings, on show.
pub async fn axes(user: &User, name: &str) -> Player {
    let mut player = open(user, &[("import", AXES)]).await;
    assert!(fill(&mut player, "Save", name).await.contains("Saved"));
    player
}

#[tokio::test]
async fn a_deck_is_built_edited_renamed_copied_and_deleted() {
    let world = World::start().await;
    let user = world.user("Builder");
    let menu = user.command("menu", &[]).await.unwrap().message();
    let mut player = Player::new(&user, menu);
    player.press("More…").await;
    assert!(player.press("Decks").await.contains("no decks of your own"));
    player.press("New deck").await;
    let mut cards = vec!["Dawn Lancer", "Gate Warden", "Winter Witch", "Oakhead Ram"];
    tick(&mut player, &cards).await;
    assert!(player.panel.contains("Tick 3 more") && !player.panel.can_press("Save"));
    cards.extend(["Gale Axeman", "Marsh Trapper", "Thunder Adept"]);
    tick(&mut player, &cards).await;
    let saved = fill(&mut player, "Save", " **Big**  @everyone ").await;
    assert!(saved.content.contains("\\*\\*Big\\*\\* @\u{200b}everyone"));
    assert!(
        saved
            .file("deck.png")
            .unwrap()
            .alt
            .contains("Thunder Adept")
    );

    assert_eq!(ticked(player.press("Edit").await).len(), 7);
    cards[6] = "Barrow Warlock";
    tick(&mut player, &cards).await;
    let edited = player.press("Save").await;
    assert!(edited.contains("Barrow Warlock") && !edited.contains("Thunder Adept"));
    assert!(
        fill(&mut player, "Rename…", "Mix")
            .await
            .contains("**Mix**")
    );

    player.choose("Ashen Circle").await;
    assert!(!player.panel.can_press("Edit"));
    player.press("Copy").await;
    let copy = fill(&mut player, "Save", "Embers").await;
    assert!(copy.contains("2 of 25") && copy.contains("Cinder Pyromancer"));

    assert!(player.press("Delete").await.contains("Delete **Embers**?"));
    let left = player.press("Delete").await;
    assert!(left.contains("1 of 25") && left.contains("Mix") && !left.contains("Embers"));
}

#[tokio::test]
async fn a_bad_name_is_refused_and_the_cards_stay_ticked() {
    let world = World::start().await;
    let user = world.user("Builder");
    axes(&user, "Hachas Ñ").await;
    let mut player = open(&user, &[("import", "TT-000001")]).await;
    for (name, why) in [
        ("HACHAS  n", "already a deck called"),
        ("círculo de ceniza", "already a deck called"),
        (" \u{200b}", "1 to 40 characters"),
    ] {
        assert!(
            fill(&mut player, "Save", name).await.contains(why),
            "{name}"
        );
    }
    let mut form = user.press(&player.panel, "Save").await.unwrap().modal();
    assert_eq!(form.inputs[0].value, "Deck 1");
    form.inputs[0].max_length = 100;
    let long = user.submit(&form, &"é".repeat(41)).await.unwrap().message();
    assert!(long.contains("1 to 40 characters"));
    let full = user.submit(&form, &"é".repeat(40)).await.unwrap().message();
    assert!(full.contains("2 of 25"));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn simultaneous_saves_keep_to_the_limit_and_all_decks_can_be_picked() {
    let world = World::start().await;
    let user = world.user("Collector");
    let editor = open(&user, &[("import", AXES)]).await.panel;
    let form = user.press(&editor, "Save").await.unwrap().modal();
    join_all([0, 1].map(|_| user.submit(&form, "Twice"))).await;
    let store = world.store().await;
    assert_eq!(store.decks(user.id()).await.unwrap().len(), 1);
    for number in 0..20 {
        user.submit(&form, &format!("Slow {number}")).await.unwrap();
    }

    let names: Vec<String> = (0..8).map(|number| format!("Fast {number}")).collect();
    let answers = join_all(names.iter().map(|name| user.submit(&form, name))).await;
    let messages = answers.into_iter().map(|answer| answer.unwrap().message());
    let refused = messages.filter(|message| message.contains("which is the limit"));
    assert_eq!(refused.count(), 4);
    assert_eq!(store.decks(user.id()).await.unwrap().len(), 25);

    let challenge = user.command("challenge", &[]).await.unwrap().message();
    let picker = user.press(&challenge, "Deck…").await.unwrap().message();
    assert_eq!(picker.menus().flat_map(|menu| &menu.choices).count(), 29);
}

#[tokio::test]
async fn a_shared_deck_is_copied_by_its_button_or_its_code() {
    let world = World::start().await;
    let (owner, friend) = (world.user("Owner"), world.user("Friend"));
    let mut shown = axes(&owner, "Axes").await;
    let post = shown.press("Share").await.clone();
    assert!(!post.ephemeral && post.contains("**Owner** shares the deck **Axes**"));

    let by_button = friend.press(&post, "Save a copy…").await.unwrap();
    let by_button = by_button.message();
    let mut by_code = open(&friend, &[]).await;
    fill(&mut by_code, "Import…", &post.content.to_lowercase()).await;
    assert!(by_button.ephemeral && by_button.can_press("Save"));
    assert_eq!(ticked(&by_button), ticked(&by_code.panel));
    assert!(ticked(&by_button).contains(&"Rimebeard Jarl".to_owned()));
}

#[tokio::test]
async fn a_list_with_a_slip_or_too_many_cards_is_mended_in_the_editor() {
    let world = World::start().await;
    let user = world.user(Profile::new("Typist").locale("es-ES"));
    let slip = AXES.replace("Jarl", "Lansero");
    let mut player = open(&user, &[("import", &slip)]).await;
    let told = "Ninguna carta se llama «Lansero». La más parecida es **Lancero del Alba**";
    assert!(player.panel.contains(told), "{}", player.panel);
    assert!(
        player
            .press("Usar las parecidas")
            .await
            .can_press("Guardar")
    );

    let long = format!("{AXES}, Witch, Adept");
    let editor = open(&user, &[("import", &long)]).await.panel;
    assert!(editor.contains("Desmarca 2") && !editor.can_press("Guardar"));
    assert_eq!(ticked(&editor).len(), 9);
}

#[tokio::test]
async fn a_battle_keeps_the_deck_as_it_was_and_shows_its_list_at_the_end() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let mut hosts = axes(&host, "Longship").await;
    axes(&guest, "Drakkar").await.press("Make default").await;
    let suggested = host.autocomplete("challenge", &[("deck", "long")]).await;
    let deck = suggested.unwrap().remove(0).value;
    let mut duel = world.duel_between(&host, &guest, &[("deck", &deck)]).await;

    fill(&mut hosts, "Rename…", "Sunk").await;
    hosts.press("Delete").await;
    hosts.press("Delete").await;
    let board = host.wait_on(&duel.board, |board| board.can_press("Play"));
    let board = board.await.unwrap();
    assert!(!board.contains("Huscarl"), "{board}");
    for name in ["longship", "drakkar"] {
        let found = crate::explorer::battles(&host, &[("search", name)]).await;
        assert_eq!(crate::explorer::ids(&found), [duel.id.to_string()]);
    }

    let result = duel.south.resign().await;
    for name in ["Longship", "Drakkar"] {
        let list = format!("{name}: Ram, Berserker, Axeman, Shieldmaiden, Reaver, Jarl, Huscarl");
        assert!(result.contains(&list), "{result}");
    }
}

#[tokio::test]
async fn the_picker_sets_an_own_deck_as_default_and_deleting_it_falls_back() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let mut shown = axes(&guest, "Drakkar").await;
    let challenge = host.command("challenge", &[]).await.unwrap().message();
    let mut picker = Player::new(&guest, challenge.clone());
    picker.press("Deck…").await;
    picker.choose("Drakkar").await;
    assert!(open(&guest, &[]).await.panel.contains("**Drakkar** · ⭐"));

    shown.press("Delete").await;
    assert!(shown.press("Delete").await.contains("your default deck"));
    assert!(picker.press("Accept").await.contains("you have deleted it"));
    let panel = guest.press(&challenge, "Accept").await.unwrap().message();
    assert!(panel.file("board.png").is_some(), "{panel}");
}

#[tokio::test]
async fn another_players_deck_id_gives_nothing() {
    let world = World::start().await;
    let (owner, other) = (world.user("Owner"), world.user("Other"));
    let screen = axes(&owner, "Secret").await.panel;
    let store = world.store().await;
    let before = store.decks(owner.id()).await.unwrap();
    let (id, own) = (before[0].id, DeckChoice::Own(before[0].id));
    let cards: Cards = Starter::Crown.deck().cards().iter().copied().collect();
    let challenge = owner.command("challenge", &[]).await.unwrap().message();
    let battle = battle_of(&challenge);

    let in_builder = [
        DeckControl::Show(Some(own)),
        DeckControl::Edit(Some(id), cards),
        DeckControl::Save(id, cards),
        DeckControl::AskRename(id),
        DeckControl::Rename(id),
        DeckControl::AskDelete(id),
        DeckControl::MakeDefault(own),
        DeckControl::Share(own),
    ];
    let in_battle = [
        Control::PickDeck(battle, Some(own)),
        Control::Accept(battle, Some(own)),
    ];
    for control in in_builder.map(Control::Deck).iter().chain(&in_battle) {
        let answer = other.forge(&challenge, &control.to_string()).await.unwrap();
        assert!(answer.message().contains("not one of yours"), "{control}");
    }
    let delete = Control::Deck(DeckControl::Delete(id)).to_string();
    other.forge(&screen, &delete).await.unwrap();
    assert_eq!(store.decks(owner.id()).await.unwrap(), before);
}
