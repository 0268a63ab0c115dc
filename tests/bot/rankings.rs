//! Ratings, their daily limits, the leaderboard and profiles.

use futures_util::future::join_all;
use three_towers::game::{Action, Format};
use three_towers::internal::arena::{
    Arena, BattleId, Intent, Location, Person, Place, Standing, Terms, Visit, Window,
};
use three_towers::internal::clock::{Clock, Time};
use three_towers::internal::sandbox::{Message, User};
use three_towers::internal::screens::{Control, Ranking};
use three_towers::internal::text::Lang;

use crate::harness::{DEAL, Duel, Player, World, battle_of};

pub const DAY: u64 = 24 * 60 * 60;

async fn rated(world: &World, one: &User, other: &User) -> Duel {
    world.duel_between(one, other, &[("rated", "true")]).await
}

fn seat_of<'a>(duel: &'a mut Duel, user: &User) -> &'a mut Player {
    if duel.south.user.id() == user.id() {
        &mut duel.south
    } else {
        &mut duel.north
    }
}

/// A rated battle in which both have summoned a unit.
pub async fn under_way(world: &World, one: &User, other: &User) -> Duel {
    let mut duel = rated(world, one, other).await;
    let record = format!(
        "{DEAL}format: standard\nloot: whetstone fire-flask iron-rune
         dawn-lancer@h1 end thunder-adept@c10 end"
    );
    world.rig(&mut duel, &record.parse().unwrap()).await;
    duel
}

/// The loser resigns, and sees the result.
pub async fn beat(world: &World, winner: &User, loser: &User) -> Message {
    let mut duel = under_way(world, winner, loser).await;
    seat_of(&mut duel, loser).resign().await.clone()
}

pub async fn ask(user: &User, command: &str) -> Message {
    user.command(command, &[]).await.unwrap().message()
}

#[track_caller]
pub fn assert_shows(message: &Message, texts: &[&str]) {
    for text in texts {
        assert!(message.contains(text), "no {text:?} in:\n{message}");
    }
}

#[tokio::test]
async fn a_challenge_says_whether_it_is_rated_and_its_rematch_follows() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    assert_shows(&ask(&host, "challenge").await, &["**Rated**"]);
    let open = Control::OpenChallenge(Format::Blitz).to_string();
    let open = host.forge(&ask(&host, "menu").await, &open).await.unwrap();
    assert_shows(&open.message(), &["**Rated**"]);
    let result = beat(&world, &host, &guest).await;
    let rematch = guest.press(&result, "Rematch").await.unwrap().message();
    assert_shows(&rematch, &["**Rated**"]);

    let mut friendly = world.duel(&[("rated", "false")]).await;
    assert_shows(&friendly.board, &["**Unrated**"]);
    assert_shows(friendly.south.resign().await, &["Unrated: the challenge"]);
    assert_shows(friendly.south.press("Rematch").await, &["**Unrated**"]);
    let profile = ask(&friendly.south.user, "profile").await;
    assert_shows(&profile, &["No rating yet", "1 unrated battle"]);
}

#[tokio::test]
async fn a_result_changes_both_ratings_once_and_in_its_own_server() {
    let world = World::start().await;
    let (winner, loser) = (world.user("*Winner*"), world.user("Loser"));
    assert_shows(&ask(&winner, "leaderboard").await, &["Nobody here"]);
    let result = beat(&world, &winner, &loser).await;
    // Glicko-2's figures for two newcomers.
    let changes = [
        r"\*Winner\*: 1500? → **1662?** (+162)",
        "Loser: 1500? → **1338?** (−162)",
    ];
    assert_shows(&result, &changes);
    let public = winner.wait_for(|it| !it.ephemeral && it.contains("wins"));
    assert_shows(&public.await.unwrap(), &changes);
    let again = Control::Resign(battle_of(&result)).to_string();
    assert_shows(
        &loser.forge(&result, &again).await.unwrap().message(),
        &changes,
    );

    let board = ask(&loser, "leaderboard").await;
    let rows = [
        r"**1662?** · \*Winner\* · 1W 0L 0D",
        "**1338?** · Loser · 0W 1L 0D 👈",
        "Not ranked · **1338?**",
        "provisional",
    ];
    assert_shows(&board, &rows);

    let elsewhere = winner.at(&world.sandbox.add_guild().add_channel("general"));
    assert_shows(&ask(&elsewhere, "leaderboard").await, &["Nobody here"]);
    assert_shows(&ask(&elsewhere, "profile").await, &["No rating yet"]);
    assert_shows(&ask(&winner.dm(), "leaderboard").await, &["in a server"]);
}

#[tokio::test]
async fn a_pair_is_rated_three_times_a_day_and_the_profile_adds_it_up() {
    let world = World::start().await;
    let (winner, loser) = (world.user("Winner"), world.user("Loser"));
    for _ in 0..3 {
        assert_shows(&beat(&world, &winner, &loser).await, &["📈"]);
    }
    let fourth = beat(&world, &loser, &winner).await;
    assert_shows(&fourth, &["Unrated: these two had already played 3"]);
    let third = world.user("Third");
    assert_shows(&beat(&world, &winner, &third).await, &["📈"]);
    world.skip(DAY);
    assert_shows(&beat(&world, &winner, &loser).await, &["📈"]);

    let named = [("player", &*winner.mention())];
    let profile = loser.command("profile", &named).await.unwrap().message();
    let totals = [
        "5 won · 0 lost · 0 drawn",
        "1 unrated battle",
        "5 wins in a row · Best streak: 5",
        "<rating.png> Rating chart of Winner: from 1500",
    ];
    assert_shows(&profile, &totals);
    let once = ask(&third, "profile").await;
    assert_eq!(once.embeds[0].fields[0].value, "0 won · 1 lost · 0 drawn");
    let summons = profile.embeds[0].fields[1].value.split(" · ").map(|card| {
        assert!(card.contains("Lancer") || card.contains("Adept"));
        card.split_once('×').unwrap().1.parse::<u32>().unwrap()
    });
    assert_eq!(summons.sum::<u32>(), 6);

    loser.set_locale("es-ES");
    assert_shows(&ask(&loser, "profile").await, &["4 derrotas seguidas"]);
    let board = ask(&loser, "leaderboard").await;
    assert_shows(&board, &["3 jugadores"]);
    assert!(!board.contains("Pág."), "{board}");
}

#[tokio::test]
async fn a_battle_against_the_computer_is_never_rated() {
    let world = World::start().await;
    let (user, bot) = (world.user("Alone"), world.sandbox.bot().mention());
    let options = [("opponent", bot.as_str()), ("rated", "true")];
    let answer = user.command("challenge", &options).await.unwrap();
    let mut player = Player::new(&user, answer.private().await.unwrap());
    let why = "Unrated: it was against the computer";
    assert_shows(player.resign().await, &[why]);
    assert_shows(&ask(&user, "leaderboard").await, &["Nobody here"]);
}

/// The guest has accepted, and the host has not pressed Play.
async fn gathering(host: &User, guest: &User) -> (Message, Player) {
    let challenge = ask(host, "challenge").await;
    let panel = guest.press(&challenge, "Accept").await.unwrap().message();
    (challenge, Player::new(guest, panel))
}

#[tokio::test]
async fn leaving_early_in_any_way_is_free_three_times_a_day() {
    let world = World::start().await;
    let (leaver, other) = (world.user("Leaver"), world.user("Other"));
    let leave = async || {
        let mut duel = rated(&world, &leaver, &other).await;
        seat_of(&mut duel, &leaver).resign().await.clone()
    };
    let leave_gathering = async || gathering(&other, &leaver).await.1.resign().await.clone();
    let never_come = async || {
        let (board, _) = gathering(&leaver, &other).await;
        world.skip(602);
        let ended = other.wait_on(&board, |board| board.can_press("Menu"));
        ended.await.unwrap()
    };

    assert_shows(&leave().await, &["called off"]);
    assert_shows(&leave_gathering().await, &["called off"]);
    assert_shows(&never_come().await, &["never came"]);
    assert_shows(&ask(&other, "leaderboard").await, &["Nobody here"]);

    let charged = ["Other wins", "📉 Leaver", "Leaver had already left 3"];
    assert_shows(&leave().await, &charged);
    assert_shows(&leave_gathering().await, &charged);
    assert_shows(&never_come().await, &charged);
    let mut duel = rated(&world, &leaver, &other).await;
    assert_shows(seat_of(&mut duel, &other).resign().await, &["called off"]);

    world.skip(DAY);
    assert_shows(&leave().await, &["called off"]);
}

#[tokio::test]
async fn only_a_players_own_action_commits_them() {
    let world = World::start().await;
    let mut duel = world.duel(&[("rated", "true")]).await;
    duel.south.end_turn().await;
    duel.south.press("More…").await;
    assert_shows(duel.south.press("Resign").await, &["It counts as a loss"]);
    duel.north.redraw().await;
    assert!(!duel.north.press("More…").await.can_press("Auto"));
    assert_shows(duel.north.press("Resign").await, &["Leaving this early"]);
    assert_shows(duel.north.press("Resign").await, &["called off"]);

    let mut idle = world.duel(&[("rated", "true")]).await;
    world.skip(182);
    idle.north.wait_for("Your turn").await;
    idle.north.end_turn().await;
    world.skip(182);
    assert_shows(
        idle.north.wait_for("wins").await,
        &["Unrated: the loser left"],
    );
}

#[tokio::test]
async fn the_leaderboard_pages_and_finds_the_viewer() {
    let world = World::start().await;
    let viewer = world.user("Viewer");
    let (store, guild) = (world.store().await, world.sandbox.guild().id());
    let mut tx = store.begin().await.unwrap();
    for place in 1..=25 {
        let id = if place == 14 {
            viewer.id()
        } else {
            100 - place
        };
        let name = "_".repeat(32);
        let mut row = Standing::new(Person { name, ..person(id) })
            .to_row(guild)
            .unwrap();
        // Seven points apart, so that pages begin inside bands of scores. The last six are level.
        row.score = Some(100_000 - 7000 * place.min(20) as i64);
        row.ranked_until = Some(Time(i64::MAX));
        tx.put_standings(&[row]).await.unwrap();
    }
    tx.commit().await.unwrap();

    let mut viewer = Player::new(&viewer, ask(&viewer, "leaderboard").await);
    assert_shows(
        &viewer.panel,
        &["Page 1 of 3 · 25 players", "No. 14", "`10.`"],
    );
    assert!(!viewer.panel.can_press("Previous") && !viewer.panel.contains("👈"));
    let own = viewer.press("Your place").await;
    let marked = own.embeds[0]
        .description
        .lines()
        .find(|it| it.contains("👈"));
    assert!(marked.unwrap().starts_with("`14.`"));
    assert_shows(
        viewer.press("Next").await,
        &["Page 3 of 3", "`21.`", "`25.`"],
    );
    assert!(!viewer.panel.can_press("Next"));
    let level = format!("22. {}", "_".repeat(32));
    assert_shows(viewer.choose(&level).await, &["No. 22"]);

    for (forged, shown) in [
        (Ranking::After(u32::MAX), "Page 3 of 3"),
        (Ranking::Profile(Some(u64::MAX)), "no profile"),
    ] {
        let control = Control::Ranking(forged).to_string();
        let answer = viewer.user.forge(&viewer.panel, &control).await.unwrap();
        assert_shows(&answer.message(), &[shown]);
    }
}

pub fn person(id: u64) -> Person {
    let name = format!("Player {id}");
    Person {
        id,
        username: name.clone(),
        name,
    }
}

/// An arena with connections of its own, as another process would have.
pub struct Node(pub Arena, Clock);

impl Node {
    pub async fn start(world: &World) -> Node {
        Node(world.arena().await.0, world.clock.clone())
    }

    pub fn visit(&self, user: u64) -> Visit {
        Visit {
            interaction: rand::random(),
            person: person(user),
            press: None,
            text_board: false,
            place: Place {
                guild: Some(1),
                channel: 1,
            },
            at: self.1.now(),
            public_lang: Lang::English,
            tidiness: Default::default(),
            can_post: true,
            lacking: Vec::new(),
        }
    }

    pub async fn sit(&self, user: u64, id: BattleId, intent: Intent) {
        let window = Window {
            location: Location {
                channel: 1,
                message: None,
                token: Some((String::new(), Time(0))),
            },
            lang: Lang::English,
            screen: String::new(),
        };
        let visit = self.visit(user);
        self.0.play.sit(&visit, id, intent, window).await.unwrap();
    }

    /// A rated battle in which both have acted.
    pub async fn battle(&self, host: u64, guest: u64) -> BattleId {
        let terms = Terms {
            rated: true,
            ..Terms::casual(Format::Standard)
        };
        let offered = self
            .0
            .play
            .challenge(&self.visit(host), terms, None, None)
            .await;
        let id = offered.unwrap().unwrap().view.id;
        self.sit(guest, id, Intent::Accept(None)).await;
        for position in 0..2 {
            for user in [host, guest] {
                let pass = Intent::Order(position, Action::EndTurn);
                self.sit(user, id, pass).await;
            }
        }
        id
    }

    /// The leaderboard's users, after checking that it agrees with their profiles.
    async fn ranked(&self) -> Vec<u64> {
        let visit = self.visit(1);
        let board = self.0.ratings.leaderboard(&visit, 0).await.unwrap();
        assert_eq!(board.players, board.leaders.len() as i64);
        let mut users = Vec::new();
        for leader in board.leaders {
            let user = leader.standing.person.id;
            let profile = self.0.ratings.profile(&visit, user).await.unwrap().unwrap();
            assert_eq!(profile.place, leader.place);
            users.push(user);
        }
        users
    }

    async fn standing(&self, user: u64) -> Option<Standing> {
        let profile = self
            .0
            .ratings
            .profile(&self.visit(user), user)
            .await
            .unwrap();
        profile.map(|profile| profile.standing)
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn battles_that_end_at_once_in_two_processes_each_count_once() {
    let world = World::without_bot().await;
    let nodes = [Node::start(&world).await, Node::start(&world).await];
    let mut battles = Vec::new();
    for rival in [2, 2, 2, 2, 2, 3, 4] {
        battles.push((nodes[0].battle(1, rival).await, rival));
    }
    let resignations = battles.iter().flat_map(|&(id, rival)| {
        let both = nodes.iter();
        both.map(move |node| node.sit(rival, id, Intent::Resign))
    });
    join_all(resignations).await;

    let winner = nodes[1].standing(1).await.unwrap();
    assert_eq!((winner.results.wins, winner.results.unrated), (5, 2));
    assert_eq!(winner.history.len(), 6);
    assert!(winner.history.is_sorted_by(|before, after| before < after));
    assert_eq!(nodes[1].standing(2).await.unwrap().results.losses, 3);
    assert_eq!(nodes[0].ranked().await.len(), 4);
}

#[tokio::test]
async fn deleting_a_players_rankings_leaves_their_opponents_whole() {
    let world = World::without_bot().await;
    let node = Node::start(&world).await;
    let id = node.battle(1, 2).await;
    node.sit(2, id, Intent::Resign).await;
    let export = async |user| {
        let file = node.0.accounts.export(user).await.unwrap().bytes;
        serde_json::from_slice::<serde_json::Value>(&file).unwrap()["rankings"].take()
    };
    let (kept, leaving) = (export(1).await, export(2).await);
    assert_eq!(leaving["standings"][0]["standing"]["history"][1], 1338);
    assert!(!leaving.to_string().contains("Player 1"));

    node.0.accounts.erase(2).await.unwrap();
    assert!(node.standing(2).await.is_none());
    assert_eq!(node.ranked().await, [1]);
    assert_eq!(export(1).await["standings"], kept["standings"]);
    let tallies = world.store().await.tallies_of(1).await.unwrap();
    assert!(tallies.iter().all(|tally| tally.opponent != Some(2)));
}
