//! What people really type, and are called.

use three_towers::game::Starter;
use three_towers::internal::sandbox::{Message, Profile, User};
use three_towers::internal::screens::tournament::TournamentControl;

use crate::game_night::game_night;
use crate::harness::{Player, World, battle_of, refusal};
use crate::tournaments::Cup;

async fn answer(user: &User, command: &str, option: &str, typed: &str) -> Message {
    let answer = user.command(command, &[(option, typed)]).await;
    answer.unwrap().message()
}

async fn save_deck(world: &World, user: &User, name: &str, like: Starter) {
    let (arena, _) = world.arena().await;
    let added = arena.accounts.add_deck(user.id(), name, like.deck()).await;
    added.unwrap();
}

#[tokio::test]
async fn a_suggestions_label_does_what_its_value_does_for_every_option() {
    let world = World::start().await;
    // Each name of seven letters could be an ID.
    let (host, guest) = (world.user("DRAGONS"), world.user("Warrior · 0000000"));
    let duel = world.duel_between(&host, &guest, &[]).await;
    world.duel_between(&host, &world.user("Third"), &[]).await;
    save_deck(&world, &host, "O’Neill · *2*", Starter::Raiders).await;
    host.set_locale("es-ES");

    let mut tried = 0;
    for command in world.sandbox.commands() {
        let name = command["name"].as_str().unwrap();
        let options = command["options"].as_array().into_iter().flatten();
        for option in options.filter(|option| option["autocomplete"] == true) {
            let option = option["name"].as_str().unwrap();
            let suggested = host.autocomplete(name, &[(option, "")]).await.unwrap();
            for suggestion in suggested.iter().take(2) {
                world.skip(6);
                let seen = answer(&host, name, option, &suggestion.name).await;
                assert!(
                    !seen.rows.is_empty(),
                    "/{name} {option}:{suggestion:?}\n{seen}"
                );
                if option == "battle" {
                    assert!(seen.buttons().any(|it| it.id.contains(&suggestion.value)));
                }
                if ["cards", "deck"].contains(&name) {
                    let picked = answer(&host, name, option, &suggestion.value).await;
                    assert_eq!(seen.text(), picked.text());
                }
                tried += 1;
            }
        }
    }
    assert!(tried >= 14);
    assert_eq!(
        battle_of(&answer(&host, "play", "battle", "warrior").await),
        duel.id
    );
}

#[tokio::test]
async fn either_apostrophe_finds_a_player_and_a_deck() {
    let world = World::start().await;
    for (kept, typed) in [("O’Neill", "O'Neill"), ("D'Arcy", "D’Arcy")] {
        let user = world.user(kept);
        save_deck(&world, &user, kept, Starter::Crown).await;
        assert!(
            answer(&user, "deck", "show", typed)
                .await
                .contains("TT-5J3G39")
        );
        assert_eq!(
            user.autocomplete("deck", &[("show", typed)])
                .await
                .unwrap()
                .len(),
            1
        );
        let id = battle_of(&answer(&user, "challenge", "title", &kept[..1]).await);
        let found = answer(&user, "battles", "search", typed).await;
        assert!(found.contains(&id.to_string()), "{found}");
    }
}

#[tokio::test]
async fn a_deck_is_never_guessed_among_several_and_a_picked_one_is_not_taken_for_a_namesake() {
    let world = World::start().await;
    let user = world.user("Builder");
    for name in ["Crown", "Crown Two"] {
        save_deck(&world, &user, name, Starter::Raiders).await;
    }
    let said = refusal(user.command("deck", &[("show", "crow")]).await);
    assert!(said.contains("fits more than one"), "{said}");
    let picked = answer(&user, "deck", "show", Starter::Crown.id()).await;
    assert!(picked.contains("TT-5J3G39"), "{picked}");
}

#[tokio::test]
async fn a_card_opens_only_when_it_is_surely_the_one() {
    let world = World::start().await;
    let user = world.user("Reader");
    for (typed, title) in [
        ("frost", "Winter Witch"),
        ("Escarcha", "Winter Witch"),
        ("archer", "Archers"),
        ("MAGOS", "Mages"),
        ("pyro", "Cinder Pyromancer"),
        ("tower", "Tower"),
    ] {
        let page = answer(&user, "cards", "card", typed).await;
        assert!(page.embeds[0].title.contains(title), "{typed}: {page}");
    }
    for (typed, offered) in [
        ("lanser", "Dawn Lancer"),
        ("ice", "Reckless Apprentice"),
        ("stun", "Oathbound Paladin"),
        ("fire", "Fire Flask"),
        ("fire", "Cinder Pyromancer"),
    ] {
        let question = answer(&user, "cards", "card", typed).await;
        assert!(
            question.embeds.is_empty() && question.contains(typed),
            "{question}"
        );
        assert!(
            Player::new(&user, question).press(offered).await.embeds[0]
                .title
                .contains(offered)
        );
    }
    assert!(
        answer(&user, "cards", "card", "?!")
            .await
            .contains("No card or item")
    );
}

#[tokio::test]
async fn a_name_that_shows_nothing_gives_way_and_a_huge_one_is_cut() {
    let world = World::start().await;
    for blank in [
        "\u{3164}",
        "\u{2800}\u{2800}",
        "\u{2060}\u{ad}",
        "\u{301}\u{fe0f}",
    ] {
        let user = world.user(Profile::new(format!("{blank}ab")).nickname(blank));
        let profile = user.command("profile", &[]).await.unwrap().message();
        assert!(
            profile.embeds[0].title.contains("ab"),
            "{blank:?}: {profile}"
        );
    }
    let giant = world.user(Profile::new("Giant").nickname("x".repeat(900_000)));
    let id = battle_of(&giant.command("challenge", &[]).await.unwrap().message());
    let row = world.store().await.battle(id.0).await.unwrap().unwrap();
    assert!(row.state.len() < 2000, "{} bytes", row.state.len());
}

/// Whether every Hebrew or Arabic letter is set apart, with no digit of ours beside it.
fn keeps_numbers_in_place(line: &str) -> bool {
    let mut is_inside = false;
    line.chars().all(|c| match c {
        '\u{2068}' | '\u{2069}' => std::mem::replace(&mut is_inside, c == '\u{2068}') != is_inside,
        '\u{590}'..='\u{6ff}' => is_inside,
        _ => !(is_inside && c.is_ascii_digit()),
    })
}

#[tokio::test]
async fn right_to_left_names_leave_the_numbers_beside_them_in_place() {
    let world = World::start().await;
    let [host, guest] = ["محمد", "שרה"].map(|name| world.user(Profile::new(name).manager()));
    let mut duel = world
        .duel_between(&host, &guest, &[("rated", "true")])
        .await;
    duel.south.end_turn().await;
    duel.north.redraw().await;
    duel.north.end_turn().await;
    let mut seen = vec![duel.north.panel.clone()];
    for command in ["menu", "battles", "watch"] {
        seen.push(host.command(command, &[]).await.unwrap().message());
    }
    let mut admin = Player::new(&host, host.command("admin", &[]).await.unwrap().message());
    seen.push(admin.press("End a battle…").await.clone());
    let result = duel.south.resign().await.clone();
    assert!(result.contains("1500"), "{result}");
    seen.push(result);
    for command in ["leaderboard", "profile", "battles"] {
        seen.push(host.command(command, &[]).await.unwrap().message());
    }
    let mut season = Player::new(
        &host,
        host.command("leaderboard", &[]).await.unwrap().message(),
    );
    seen.push(season.press("Season").await.clone());
    let mut night = game_night(host.channel()).await;
    night.press("Post the lobby here").await;
    let cup = Cup::among(&world, vec![host.clone(), guest.clone()], "Swiss", &[]).await;
    seen.push(cup.shows("שרה").await);
    cup.start().await;
    seen.push(
        host.wait_for(|it| it.contains("Live battles: 1"))
            .await
            .unwrap(),
    );
    cup.loses(1).await;
    seen.push(cup.shows("champion").await);
    seen.push(
        cup.click(&host, TournamentControl::Page(cup.id, 0, true))
            .await
            .panel,
    );
    seen.push(answer(&host, "settings", "block", &guest.mention()).await);
    seen.push(
        host.command("tournament list", &[])
            .await
            .unwrap()
            .message(),
    );
    for mut message in seen {
        // Alt text is spoken.
        message.files.clear();
        for line in message.text().lines() {
            assert!(keeps_numbers_in_place(line), "{line:?}");
        }
    }
}
