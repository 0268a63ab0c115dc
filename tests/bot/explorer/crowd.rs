//! A server with many battles.

use std::time::Duration;

use three_towers::game::{Format, Starter};
use three_towers::internal::arena::{
    Arena, BattleId, DeckChoice, Intent, Location, Person, Place, State, Terms, Viewing, Visit,
    Window,
};
use three_towers::internal::sandbox::{Message, Route, User};
use three_towers::internal::text::Lang;

use super::{battles, choose, ids, offer, open_first, press, search};
use crate::faults::database::execute;
use crate::harness::{World, eventually};

/// What a battle should be found by.
struct Seeded {
    id: BattleId,
    format: Format,
    state: State,
    mine: bool,
    views: u64,
}

/// Makes battles without Discord, each a millisecond newer than the last.
struct Seeder<'a> {
    world: &'a World,
    arena: Arena,
}

impl Seeder<'_> {
    /// Names as long as Discord allows, of letters that escaping doubles or folding multiplies.
    fn visit(&self, number: u64, user: u64) -> Visit {
        let letter = ["*", "😀", "ﷺ"][(user % 3) as usize];
        Visit {
            interaction: number,
            person: Person {
                id: user,
                name: letter.repeat(32),
                username: "_".repeat(32),
            },
            press: None,
            text_board: false,
            place: Place {
                guild: Some(self.world.sandbox.guild().id()),
                channel: self.world.sandbox.channel().id(),
            },
            at: self.world.clock.now(),
            public_lang: Lang::English,
            tidiness: Default::default(),
            can_post: true,
            lacking: Vec::new(),
        }
    }

    async fn deck(&self, owner: &Visit) -> Option<DeckChoice> {
        let name = "~".repeat(40);
        let added = (self.arena)
            .accounts
            .add_deck(owner.person.id, &name, Starter::Crown.deck());
        Some(added.await.unwrap())
    }

    fn window(&self) -> Window {
        Window {
            location: Location {
                channel: 1,
                message: None,
                token: None,
            },
            lang: Lang::English,
            screen: String::new(),
        }
    }

    async fn battle(&self, number: u64, browser: u64) -> Seeded {
        let format = Format::ALL[(number % 3) as usize];
        let state = State::ALL[(number / 3 % 3) as usize];
        let mine = number.is_multiple_of(10);
        let host = self.visit(number, if mine { browser } else { 1000 + number });
        let guest = self.visit(number, 2000 + number / 2);
        let terms = Terms {
            name: Some("_".repeat(40)),
            ..Terms::casual(format)
        };
        let (opponent, deck) = (Some(guest.person.clone()), self.deck(&host).await);
        let offered = self.arena.play.challenge(&host, terms, opponent, deck);
        let id = offered.await.unwrap().unwrap().view.id;
        let steps = match state {
            State::Available => 0,
            State::InProgress => 1,
            State::Finished => 3,
        };
        let moves = [
            (&guest, Intent::Accept(self.deck(&guest).await)),
            (&host, Intent::Look),
            (&host, Intent::Resign),
        ];
        for (visit, intent) in moves.into_iter().take(steps) {
            let sitting = self.arena.play.sit(visit, id, intent, self.window());
            sitting.await.unwrap();
        }
        let views = if steps == 0 { 0 } else { number % 7 / 3 };
        for viewer in 1..=views {
            let visit = self.visit(number, viewer);
            self.arena
                .browse
                .watch(&visit, id, self.window(), Viewing::Opened)
                .await
                .unwrap();
        }
        self.world.clock.skip(Duration::from_millis(1));
        Seeded {
            id,
            format,
            state,
            mine,
            views,
        }
    }
}

/// A running bot whose server has so many battles, which are returned newest first.
async fn crowded(count: u64) -> (World, User, Vec<Seeded>) {
    let mut world = World::without_bot().await;
    let user = world.user("Browser");
    let seeder = Seeder {
        arena: world.arena().await.0,
        world: &world,
    };
    let mut all = Vec::new();
    for number in 1..=count {
        all.insert(0, seeder.battle(number, user.id()).await);
    }
    // They stand still: no board to post, and no deadline.
    execute(&world, "DELETE FROM surfaces; DELETE FROM jobs").await;
    world.start_bot().await;
    (world, user, all)
}

fn tally(list: &Message) -> &str {
    let heading = list.content.lines().next().unwrap();
    heading.split_once("Battles: ").unwrap().1
}

/// Presses Next to the end, checking each page.
async fn page_through(user: &User, mut list: Message, wanted: &[&Seeded]) -> Message {
    for (number, page) in wanted.chunks(3).enumerate() {
        if number > 0 {
            list = press(user, &list, "Next").await;
        }
        let page: Vec<String> = page.iter().map(|battle| battle.id.to_string()).collect();
        assert_eq!(ids(&list), page, "{list}");
        let (total, pages) = (wanted.len(), wanted.len().div_ceil(3));
        let expected = match pages {
            1 => format!("{total}**"),
            _ => format!("{total}** · page {} of {pages}", number + 1),
        };
        assert_eq!(tally(&list), expected);
        assert_eq!(list.can_press("Previous"), number > 0);
        // The sender would clip what did not fit, and so hide a breach.
        assert!(
            list.embeds
                .iter()
                .all(|row| row.description.contains(":R>")),
            "{list}"
        );
    }
    assert_eq!(ids(&list).is_empty(), wanted.is_empty());
    assert!(!list.can_press("Next"));
    list
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn many_battles_with_the_longest_names_page_under_every_filter() {
    let (_world, user, all) = crowded(180).await;
    let states = [
        ("Any state", None),
        ("Available", Some(State::Available)),
        ("In progress", Some(State::InProgress)),
        ("Finished", Some(State::Finished)),
    ];
    let formats = [
        ("Any format", None),
        ("Standard", Some(Format::Standard)),
        ("Blitz", Some(Format::Blitz)),
        ("Daily", Some(Format::Daily)),
    ];
    // Every title matches the longest search, which so rides in every control.
    let mut list = battles(&user, &[("search", &"_".repeat(40))]).await;
    for (popular, mine, toggle) in [
        (false, false, "Mine"),
        (false, true, "Popular"),
        (true, true, "Mine"),
        (true, false, "Recent"),
    ] {
        for (label, state) in states {
            list = choose(&user, &list, label).await;
            for (label, format) in formats {
                let mut wanted: Vec<&Seeded> = (all.iter())
                    .filter(|it| state.is_none_or(|state| it.state == state))
                    .filter(|it| format.is_none_or(|format| it.format == format))
                    .filter(|it| it.mine || !mine)
                    .collect();
                wanted.sort_by_key(|it| std::cmp::Reverse(it.views * u64::from(popular)));
                list = page_through(&user, choose(&user, &list, label).await, &wanted).await;
            }
        }
        list = match toggle {
            "Mine" => press(&user, &list, toggle).await,
            _ => choose(&user, &list, toggle).await,
        };
    }
}

#[tokio::test]
async fn a_page_keeps_its_filters_and_its_place() {
    let (mut world, user, _) = crowded(33).await;
    let first = battles(&user, &[("format", "Standard"), ("sort", "Popular")]).await;
    let first = search(&user, &first, "__").await;
    let second = press(&user, &first, "Next").await;
    let third = press(&user, &second, "Next").await;
    let last = press(&user, &third, "Next").await;
    assert_eq!(tally(&last), "11** · page 4 of 4");

    world.stop_bot().await;
    world.start_bot().await;
    let mut list = press(&user, &open_first(&user, &last).await, "Back").await;
    assert_eq!(list.text(), last.text());
    let by_id = search(&user, &last, &ids(&first)[0]).await;
    assert_eq!(press(&user, &by_id, "Back").await.text(), last.text());
    for earlier in [&third, &second, &first] {
        list = press(&user, &list, "Previous").await;
        assert_eq!(list.text(), earlier.text());
    }

    let before = press(&user, &battles(&user, &[]).await, "Next").await;
    offer(&world.user("Newcomer"), &[]).await;
    let after = press(&user, &before, "Refresh").await;
    assert_eq!(ids(&after), ids(&before));
    assert_eq!(tally(&after), "34** · page 3 of 12");
}

/// A running bot whose server has one battle, and so many copies of it.
async fn copied(copies: u32) -> (World, User) {
    let (world, user, _) = crowded(1).await;
    let copying = format!(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies})
         INSERT INTO battles (id, origin, revision, guild, format, phase, listed, created_at, state)
         SELECT n, 'copy ' || n, 0, guild, format, phase, listed, created_at, state FROM copies, battles;
         INSERT INTO listings (battle, player, guild, phase, format, views, created_at, search, refolded)
         SELECT id, 0, guild, phase, format, 0, created_at, '', 1 FROM battles WHERE origin LIKE 'copy%'"
    );
    execute(&world, &copying).await;
    (world, user)
}

#[tokio::test]
async fn a_slow_list_shows_a_loading_screen_first() {
    let (world, user) = copied(10_000).await;
    // Only until the first response, or the token could expire before the second.
    let hurry = async || {
        let before = world.sandbox.count(Route::Callback);
        while world.sandbox.count(Route::Callback) == before {
            world.skip(1);
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    };
    eventually(async || {
        let (list, ()) = tokio::join!(battles(&user, &[("search", "nobody")]), hurry());
        assert!(list.contains("No battle matches"), "{list}");
        list.edits > 0
    })
    .await;
}

#[tokio::test]
async fn the_newest_battle_comes_first_however_many_are_counted_before_it() {
    let (world, user) = copied(1006).await;
    for (battle, format) in (1..).zip(Format::ALL) {
        let format = format.id();
        let renew = format!(
            "UPDATE listings SET phase = 'over', format = '{format}', created_at = created_at + {battle}
             WHERE battle = {battle}"
        );
        execute(&world, &renew).await;
    }
    let list = battles(&user, &[]).await;
    assert_eq!(tally(&list), "1000+** · page 1 of 334+");
    assert_eq!(ids(&list), [3, 2, 1].map(|id| BattleId(id).to_string()));
}

#[tokio::test]
async fn counting_stops_a_thousand_ahead() {
    let (_world, user) = copied(1006).await;
    let mut list = battles(&user, &[]).await;
    assert_eq!(tally(&list), "1000+** · page 1 of 334+");
    for expected in [
        "1003+** · page 2 of 335+",
        "1006+** · page 3 of 336+",
        "1007** · page 4 of 336",
    ] {
        list = press(&user, &list, "Next").await;
        assert_eq!(tally(&list), expected);
    }
}
