//! What a search finds.

use three_towers::internal::sandbox::{Profile, User};
use three_towers::internal::store::Store;

use super::{battles, ids, offer};
use crate::harness::{World, battle_of, eventually};
use crate::hosting::rows::sql;

async fn found(user: &User, text: &str) -> Vec<String> {
    ids(&battles(user, &[("search", text)]).await)
}

#[tokio::test]
async fn a_search_takes_mentions_the_start_of_an_id_and_words_in_any_order() {
    let world = World::start().await;
    let [ursula, bruno, hugo] = ["Ursula", "Bruno", "Hugo"].map(|name| world.user(name));
    let first = world
        .duel_between(&ursula, &bruno, &[("title", "Autumn Cup")])
        .await;
    world.skip(1);
    let second = world
        .duel_between(&hugo, &ursula, &[("title", "Summer Cup")])
        .await;
    let (first, second) = (&*first.id.to_string(), &*second.id.to_string());

    for (text, wanted) in [
        (ursula.mention(), &[second, first][..]),
        (bruno.mention(), &[first]),
        (format!("<@!{}>", hugo.id()), &[second]),
        (format!("Hugo<\u{200b}@{}>", hugo.id()), &[second]),
        (hugo.id().to_string(), &[second]),
        (format!("cup {}", bruno.mention()), &[first]),
        (format!("{} summer", bruno.mention()), &[]),
        ("@bruno".into(), &[first]),
        ("bruno ursula".into(), &[first]),
        ("Ursula vs Hugo".into(), &[second]),
        ("cup, URSULA autumn".into(), &[first]),
        ("bruno hugo".into(), &[]),
        (first[..4].to_lowercase(), &[first]),
        (format!("#{} ursula", &second[..5]), &[second]),
        (first[2..].into(), &[]),
    ] {
        assert_eq!(found(&hugo, &text).await, wanted, "{text}");
    }
    let together = battles(&hugo, &[("search", &ursula.mention()), ("mine", "true")]).await;
    assert_eq!(ids(&together), [second]);
    assert!(together.content.contains(&ursula.mention()), "{together}");
}

/// Needs the server of `.ci/postgres`. Its role `tls_only` may add no extension to another's database.
#[tokio::test]
async fn a_search_works_on_a_postgres_that_refuses_the_trigrams() {
    let Ok(server) = std::env::var("TEST_POSTGRES_TLS_URL") else {
        return eprintln!("skipped: TEST_POSTGRES_TLS_URL is not set");
    };
    let mut world = World::without_bot().await;
    let as_owner = world.database.url.clone();
    sql(&as_owner, "GRANT CREATE ON SCHEMA public TO tls_only").await;
    world.database.url = format!("{server}/{}", as_owner.rsplit('/').next().unwrap());
    world.start_bot().await;

    let host = world.user("Ursula");
    let id = battle_of(&offer(&host, &[]).await).to_string();
    assert_eq!(found(&host, "rsul").await, [id]);
    let index = "SELECT 1 FROM pg_indexes WHERE indexname = 'listings_trigrams'";
    assert_eq!(sql(&as_owner, index).await.len(), 0);
    Store::open(&as_owner).await.unwrap();
    assert_eq!(sql(&as_owner, index).await.len(), 1);
}

#[tokio::test]
async fn either_apostrophe_finds_the_other_also_in_rows_of_an_older_release() {
    let world = World::start().await;
    let user = world.user("Browser");
    let mut both = Vec::new();
    for (name, title) in [("O’Neill", "Curly"), ("O'Neill", "Straight")] {
        let host = world.user(Profile::new("host").nickname(name));
        both.insert(
            0,
            battle_of(&offer(&host, &[("title", title)]).await).to_string(),
        );
        world.skip(1);
    }
    for typed in ["O'Neill", "o’neill"] {
        assert_eq!(found(&user, typed).await, both, "{typed}");
    }

    let as_released = "UPDATE listings SET search = REPLACE(search, '''', '’'), refolded = 0";
    sql(&world.database.url, as_released).await;
    world.skip(20);
    eventually(async || found(&user, "O'Neill").await == both).await;
    assert_eq!(found(&user, "o’neill").await, both);
}
