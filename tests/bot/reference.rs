//! `/cards` and `/rules`.

use three_towers::game::{Card, Item, Ruleset, Stats};
use three_towers::internal::sandbox::{Message, User};
use three_towers::internal::text::{Lang, Named, ability_text};

use crate::harness::{Player, World};

async fn open(user: &User, command: &str, options: &[(&str, &str)]) -> Player {
    let message = user.command(command, options).await.unwrap().message();
    assert!(message.ephemeral);
    Player::new(user, message)
}

fn title(message: &Message) -> &str {
    &message.embeds[0].title
}

fn is_illustrated(message: &Message) -> bool {
    let drawn =
        |file: &three_towers::internal::sandbox::File| file.size > 0 && !file.alt.is_empty();
    !message.embeds[0].image.is_empty() && matches!(&message.files[..], [file] if drawn(file))
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_gallery_pages_through_every_card_and_wraps_around() {
    let world = World::start().await;
    let mut reader = open(&world.user("Reader"), "menu", &[]).await;
    reader.press("More…").await;
    assert_eq!(title(reader.press("Cards").await), "All cards");
    for card in Card::all() {
        let page = reader.press("Next").await;
        assert_eq!(title(page), card.name(Lang::English));
        assert!(page.contains(&ability_text(Lang::English, Ruleset::CURRENT, card)));
        assert!(is_illustrated(page));
    }
    assert_eq!(title(reader.press("Next").await), "Banner Squire");
    let Stats {
        hp,
        attack,
        defence,
        ..
    } = Ruleset::CURRENT.stats(Card::all().next().unwrap());
    assert!(
        reader
            .panel
            .contains(&format!("HP {hp} · Attack {attack} · Defence {defence}"))
    );
    assert_eq!(title(reader.press("Previous").await), "Reckless Apprentice");
    assert!(is_illustrated(reader.press("Overview").await));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_class_filter_holds_while_paging() {
    let world = World::start().await;
    let mut reader = open(&world.user("Reader"), "cards", &[("class", "Vikings")]).await;
    assert_eq!(title(reader.press("Previous").await), "Wolfblood Huscarl");
    assert_eq!(title(reader.press("Next").await), "Bearskin Berserker");
    assert!(reader.panel.contains("Vikings · 1 of 6"));

    reader.press("Overview").await;
    reader.choose("Goblin, tower and items").await;
    assert_eq!(title(reader.press("Next").await), "Bog Goblin");
    assert_eq!(title(reader.press("Next").await), "Tower");
    for item in Item::ALL {
        let name = item.name(Lang::English);
        assert_eq!(title(reader.choose(&name).await), name);
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_card_is_found_by_any_name_and_shown_in_the_readers_language() {
    let world = World::start().await;
    let user = world.user("Reader");
    user.set_locale("es-419");
    for (typed, name) in [
        ("", "Escudero del Pendón"),
        ("PALADIN", "Paladín Juramentado"),
        ("witch", "Bruja del Invierno"),
        ("lanser", "Lancero del Alba"),
        ("gob", "Goblin del Pantano"),
        ("afilar", "Piedra de Afilar"),
    ] {
        let suggested = user
            .autocomplete("cards", &[("card", typed)])
            .await
            .unwrap();
        assert_eq!(suggested[0].name, name);
        let reader = open(&user, "cards", &[("card", &suggested[0].value)]).await;
        assert_eq!(title(&reader.panel), name);
    }
    let refused = open(&user, "cards", &[("card", "**qqq**")]).await.panel;
    assert!(refused.contains(r"se llama «\*\*qqq\*\*»"), "{refused}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_rules_read_from_first_page_to_last_in_both_languages() {
    let world = World::start().await;
    for (locale, next, of) in [("en-US", "Next", "of"), ("es-ES", "Siguiente", "de")] {
        let user = world.user("Reader");
        user.set_locale(locale);
        let mut reader = open(&user, "rules", &[]).await;
        while reader.panel.can_press(next) {
            assert!(is_illustrated(reader.press(next).await));
        }
        let pages = 2 * 11 + Ruleset::Three.maps().len();
        let last = format!("{pages} {of} {pages}");
        assert!(reader.panel.contains(&last), "{}", reader.panel);
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_worked_example_has_the_engines_numbers() {
    let world = World::start().await;
    let mut reader = open(&world.user("Reader"), "menu", &[]).await;
    reader.press("More…").await;
    assert!(!reader.press("Rules").await.can_press("Previous"));
    reader.choose("Defence").await;
    let page = reader.press("Next").await;
    let stats = |id| Ruleset::CURRENT.stats(Card::from_id(id).unwrap());
    let Stats { hp, defence, .. } = stats("gale-axeman");
    let [first, second] = ["banner-squire", "dawn-lancer"].map(|id| stats(id).attack);
    let (wound, left) = (first - defence, hp + defence - first - second);
    let told = format!(
        "had {hp} HP. The Squire hit it for {first}: Defence took {defence}, and HP {wound}. \
         With no Defence left, it took all {second} of the Lancer's hit, and has {left} HP."
    );
    assert!(page.contains(&told), "{page}");
}
