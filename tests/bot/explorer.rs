//! `/battles`: what it lists, and what it never does.

mod crowd;
mod journey;
mod privacy;
mod rows;
mod searching;

use three_towers::internal::sandbox::{Answer, Error, Message, Profile, User};

use crate::harness::{World, battle_of};

/// The screen that an answer ends in. On a busy machine a loading screen comes first.
pub async fn loaded(user: &User, answer: Result<Answer, Error>) -> Message {
    let is_loaded = |screen: &Message| {
        !screen
            .embeds
            .iter()
            .any(|it| it.description.contains("⏳ **The scouts"))
    };
    let first = answer.unwrap().message();
    user.wait_on(&first, is_loaded).await.unwrap()
}

pub async fn battles(user: &User, options: &[(&str, &str)]) -> Message {
    loaded(user, user.command("battles", options).await).await
}

async fn press(user: &User, screen: &Message, label: &str) -> Message {
    loaded(user, user.press(screen, label).await).await
}

async fn choose(user: &User, screen: &Message, label: &str) -> Message {
    loaded(user, user.choose(screen, label).await).await
}

pub async fn search(user: &User, list: &Message, text: &str) -> Message {
    let form = user.press(list, "Search").await.unwrap().modal();
    loaded(user, user.submit(&form, text).await).await
}

/// Opens the preview of a list's first row.
pub async fn open_first(user: &User, list: &Message) -> Message {
    choose(user, list, &list.menus().next().unwrap().choices[0].value).await
}

/// The IDs of a list's rows.
pub fn ids(list: &Message) -> Vec<String> {
    let rows = list.embeds.iter().filter(|embed| embed.title.is_empty());
    rows.map(|row| row.description.split('`').nth(1).unwrap().into())
        .collect()
}

pub async fn offer(host: &User, options: &[(&str, &str)]) -> Message {
    host.command("challenge", options).await.unwrap().message()
}

#[tokio::test]
async fn an_empty_list_says_what_to_do() {
    let world = World::start().await;
    let user = world.user("Browser");
    let menu = user.command("menu", &[]).await.unwrap().message();
    let more = press(&user, &menu, "More…").await;
    let empty = press(&user, &more, "Battles").await;
    assert!(empty.contains("no battles here yet"), "{empty}");
    assert!(empty.can_press("Challenge"));

    let id = battle_of(&offer(&user, &[]).await);
    let none = battles(&user, &[("search", "nobody"), ("format", "Blitz")]).await;
    assert!(none.contains("No battle matches"), "{none}");
    assert_eq!(
        ids(&press(&user, &none, "Show all").await),
        [id.to_string()]
    );

    let elsewhere = battles(&user.dm(), &[]).await;
    assert!(elsewhere.contains("listed in their own server"));
}

#[tokio::test]
async fn search_ignores_case_and_accents_and_takes_wildcards_as_text() {
    const CROWN: (&str, &str) = ("deck", "Crown");
    let world = World::start().await;
    let mut offers = Vec::new();
    let names = ["Ñandú Ágil", "100% _up_", r"back\slash: it's", "100 cups"];
    for (name, title) in names.into_iter().zip(["North", "South", "East", "West"]) {
        let host = world.user(Profile::new("host").nickname(name));
        offers.push(battle_of(&offer(&host, &[CROWN, ("title", title)]).await).to_string());
    }
    let duel = world
        .duel(&[("title", "Grand Final"), CROWN])
        .await
        .id
        .to_string();
    let user = world.user("Browser");
    let list = battles(&user, &[]).await;
    assert!(list.contains("Battles: 5** · page 1 of 2"), "{list}");

    for (text, found) in [
        ("NANDU agil", &offers[0]),
        ("ñándu", &offers[0]),
        ("%", &offers[1]),
        ("％", &offers[1]),
        ("_up", &offers[1]),
        (r"k\s", &offers[2]),
        (": it's", &offers[2]),
        ("guest", &duel),
        ("grand", &duel),
        // The open challenges have this deck too, but there it is still a secret.
        ("crown", &duel),
        ("CORONA", &duel),
    ] {
        let list = search(&user, &list, text).await;
        assert_eq!(ids(&list), std::slice::from_ref(found), "{text}");
        assert!(!list.contains("page 1"), "{list}");
    }
    assert!(ids(&search(&user, &list, "1%s").await).is_empty());
    assert!(search(&user, &list, "").await.contains("Battles: 5"));
    let by_id = search(&user, &list, &duel.to_lowercase()).await;
    assert!(by_id.can_press("Watch"), "{by_id}");
}

#[tokio::test]
async fn a_preview_offers_what_fits_the_viewer() {
    let world = World::start().await;
    let [host, guest, other] = ["Host", "Guest", "Other"].map(|name| world.user(name));
    let preview = async |user: &User| open_first(user, &battles(user, &[]).await).await;
    let labels = async |user: &User| {
        let preview = preview(user).await;
        assert_eq!(preview.files.len(), 1, "{preview}");
        let labels: Vec<&str> = preview.buttons().map(|it| it.label.as_str()).collect();
        labels.join(" ")
    };

    offer(&host, &[("opponent", &guest.mention())]).await;
    assert_eq!(labels(&host).await, "Deck… Cancel Back");
    assert_eq!(labels(&guest).await, "Join Decline Deck… Back");
    assert_eq!(labels(&other).await, "Back");

    press(&guest, &preview(&guest).await, "Join").await;
    assert_eq!(labels(&host).await, "Play Watch Back");
    assert_eq!(labels(&other).await, "Watch Back");

    offer(&other, &[]).await;
    press(&other, &preview(&other).await, "Cancel").await;
    assert_eq!(ids(&battles(&other, &[]).await).len(), 1);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn two_people_racing_for_one_seat_give_one_battle() {
    let world = World::start().await;
    let challenge = offer(&world.user("Host"), &[]).await;
    let [first, second] = ["First", "Second"].map(|name| world.user(name));
    let one = open_first(&first, &battles(&first, &[]).await).await;
    let other = open_first(&second, &battles(&second, &[]).await).await;

    let answers = tokio::join!(press(&first, &one, "Join"), press(&second, &other, "Join"));
    let lost = [answers.0, answers.1].map(|answer| answer.contains("has taken that seat"));
    assert_ne!(lost[0], lost[1]);
    let [winner, loser] = if lost[1] {
        [first, second]
    } else {
        [second, first]
    };
    let mine = [("mine", "true")];
    assert_eq!(
        ids(&battles(&winner, &mine).await),
        [battle_of(&challenge).to_string()]
    );
    assert!(ids(&battles(&loser, &mine).await).is_empty());
}

#[tokio::test]
async fn views_count_each_onlooker_once_and_decide_what_is_popular() {
    let world = World::start().await;
    let (mut old, new) = (world.duel(&[]).await, world.duel(&[]).await);
    let [fan, friend] = ["Fan", "Friend"].map(|name| world.user(name));
    let id = old.id.to_string();
    for user in [&fan, &fan, &friend, &old.south.user] {
        let preview = battles(user, &[("search", &id)]).await;
        let view = press(user, &preview, "Watch").await;
        press(user, &view, "Flip").await;
    }
    fan.command("watch", &[("battle", &id)]).await.unwrap();
    old.south.resign().await;

    let recent = battles(&fan, &[]).await;
    assert_eq!(ids(&recent), [new.id.to_string(), id.clone()]);
    let popular = choose(&fan, &recent, "Popular").await;
    assert_eq!(ids(&popular), [id, new.id.to_string()]);
    let rows = &popular.embeds;
    assert!(rows[0].description.ends_with("· 2 views"), "{popular}");
    assert!(rows[1].description.ends_with("· 0 views"), "{popular}");
}

#[tokio::test]
async fn a_battle_without_a_title_is_found_by_the_name_that_it_is_shown_with() {
    use three_towers::internal::text::{Lang, Named};
    let world = World::start().await;
    let duel = world.duel(&[]).await;
    for lang in Lang::ALL {
        let found = battles(&duel.south.user, &[("search", &duel.id.name(lang))]).await;
        assert_eq!(ids(&found), [duel.id.to_string()]);
    }
}
