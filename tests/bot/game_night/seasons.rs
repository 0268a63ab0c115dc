//! A season's points, its end, and the champion's role.

use three_towers::internal::arena::Season;
use three_towers::internal::clock::Time;
use three_towers::internal::sandbox::{Fault, Message, Permissions, Profile, Role, Route, User};
use three_towers::internal::screens::Control;
use three_towers::internal::text::{Lang, Named};

use super::{ask, assert_shows, count, game_night, public_with};
use crate::harness::{Player, Process, World, eventually, refusal};
use crate::hosting::rows::{dump, sql};
use crate::privacy::erase;
use crate::rankings::{beat, under_way};
use crate::released::export;

/// Skips to the start of the next month, and returns the name of the one that ended.
fn end_month(world: &World) -> String {
    let (now, season) = (world.clock.now(), Season::of(world.clock.now()));
    world.clock.skip(season.end().since(now));
    season.name(Lang::English)
}

/// With a whole month ahead of it.
async fn new_month() -> World {
    let mut world = World::without_bot().await;
    end_month(&world);
    world.start_bot().await;
    world
}

async fn table(user: &User) -> Player {
    let mut table = Player::new(user, ask(user, "leaderboard", &[]).await);
    table.press("Season").await;
    table
}

async fn settled(world: &World) {
    let now = world.clock.now().0;
    let due = format!(
        "jobs WHERE kind IN ('season', 'crown') AND due_at <= {}",
        now + 60_000
    );
    eventually(async || count(world, &due).await == 0).await;
}

fn announcements(user: &User) -> Vec<Message> {
    let mut messages = user.channel().messages();
    messages.retain(|message| message.contains("### 📅"));
    messages
}

async fn name_role(world: &World, role: &Role) -> Player {
    let manager = world.user(Profile::new("Manager").manager());
    let page = ask(&manager, "admin", &[("role", &role.mention())]).await;
    settled(world).await;
    Player::new(&manager, page)
}

#[test]
fn a_season_is_a_calendar_month_in_utc() {
    // The first moments of March 2028, after a leap day, and of 2027.
    for (start, before, after) in [
        (1_835_481_600_000, "February 2028", "marzo de 2028"),
        (1_798_761_600_000, "December 2026", "enero de 2027"),
    ] {
        let old = Season::of(Time(start - 1));
        assert_eq!(
            (old.end(), old.name(Lang::English).as_str()),
            (Time(start), before)
        );
        assert_eq!(Season::of(Time(start)).name(Lang::Spanish), after);
    }
}

#[tokio::test]
async fn rated_battles_earn_points_that_start_again_each_month_while_ratings_stay() {
    let world = new_month().await;
    let [ana, ben, cy] = ["Ana", "Ben", "Cy"].map(|name| world.user(name));
    world
        .duel_between(&ana, &ben, &[])
        .await
        .south
        .resign()
        .await;
    assert_shows(&table(&ana).await.panel, &["Nobody has played"]);
    beat(&world, &ben, &cy).await;
    beat(&world, &ana, &cy).await;
    assert_shows(
        &table(&cy).await.panel,
        &["🥇 **3 pts** · Ben", "🥈 **3 pts** · Ana"],
    );
    let drawn = under_way(&world, &ana, &cy).await;
    for player in [&drawn.south, &drawn.north] {
        let offer = Control::OfferDraw(drawn.id).to_string();
        player.user.forge(&player.panel, &offer).await.unwrap();
    }
    let rows = [
        "🥇 **4 pts** · Ana · 1W 0L 1D",
        "🥉 **1 pt** · Cy · 0W 2L 1D 👈",
    ];
    assert_shows(&table(&cy).await.panel, &rows);
    let ratings = ask(&cy, "leaderboard", &[]).await.text();

    let month = end_month(&world);
    let end = public_with(&ana, "is over").await;
    assert_shows(&end, &[&month, "Champion: **Ana**", "3 players"]);
    assert_shows(
        &cy.press(&end, "Final table").await.unwrap().message(),
        &rows,
    );
    let mut page = table(&ana).await;
    assert_shows(&page.panel, &["Nobody has played"]);
    assert_shows(
        page.press("Champions").await,
        &[&format!("{month} · **Ana** · 4 pts")],
    );
    let points = |text: &str| text.split("**").nth(1).map(String::from);
    assert_eq!(
        points(&ask(&cy, "leaderboard", &[]).await.text()),
        points(&ratings)
    );
    assert_eq!(export(&ana).await["seasons"]["scores"][0]["final_place"], 1);

    // Nobody inherits a deleted champion's title, and a month without battles has no end to announce.
    erase(&ana).await;
    let mut page = table(&ben).await;
    assert_shows(
        page.press("Champions").await,
        &[&format!("{month} · **Former player**")],
    );
    assert_shows(page.choose(&month).await, &["🥈 **3 pts** · Ben"]);
    end_month(&world);
    settled(&world).await;
    assert_eq!(announcements(&ben).len(), 1);
    for forged in [
        "table:-9223372036854775808:4294967295",
        "table:9223372036854775807:0",
        "champions:4294967295",
    ] {
        ben.forge(&end, &format!("1:season:{forged}"))
            .await
            .unwrap();
    }
}

#[tokio::test]
async fn a_tournaments_battles_earn_points_and_the_end_is_not_hidden_in_its_thread() {
    let world = new_month().await;
    let (cup, _) = super::threads::cup_with_thread(&world, &[]).await;
    cup.start().await;
    let [south, north] = cup.sides_around(0).await;
    cup.sit(north).await;
    let mut loser = cup.sit(south).await;
    loser.end_turn().await;
    loser.resign().await;
    let winner = format!("🥇 **3 pts** · P{}", north + 1);
    assert_shows(&table(&loser.user).await.panel, &[&winner]);
    end_month(&world);
    public_with(&loser.user, &winner).await;
}

#[tokio::test]
async fn an_end_is_announced_once_after_downtime_in_the_servers_language() {
    let mut world = new_month().await;
    let guild = world.sandbox.add_guild();
    guild.set_locale("es-ES");
    let channel = guild.add_channel("batallas");
    let [ana, ben] = ["Ana", "Ben"].map(|name| channel.add_user(name));
    beat(&world, &ana, &ben).await;
    world.stop_bot().await;
    end_month(&world);
    end_month(&world);
    for _ in 0..2 {
        world.start_bot().await;
        settled(&world).await;
        world.stop_bot().await;
    }
    let [end] = &announcements(&ana)[..] else {
        panic!("{:#?}", announcements(&ana));
    };
    assert_shows(end, &["Ha terminado la temporada", "**Ana**"]);
}

#[tokio::test]
async fn a_kill_around_the_announcement_neither_loses_nor_repeats_it_however_long_the_bot_is_down()
{
    for arrives in [true, false] {
        let mut world = World::without_bot().await;
        let bot = Process::serve(&world).await;
        let [ana, ben] = ["Ana", "Ben"].map(|name| world.user(name));
        beat(&world, &ana, &ben).await;
        let others = "jobs WHERE kind <> 'season'";
        eventually(async || count(&world, others).await == 0).await;
        let hang = Fault::hang().on(Route::ChannelCreate);
        (world.sandbox).inject(if arrives { hang.after_applying() } else { hang });
        // A process of its own keeps the wall clock, so the season is made older instead.
        for older in [
            "season_scores SET season = season - 1",
            "seasons SET season = season - 1",
            "jobs SET due_at = 0",
        ] {
            sql(&world.database.url, &format!("UPDATE {older}")).await;
        }
        let is_hit = || world.sandbox.pending_faults() == 0;
        world.sandbox.wait_until(is_hit).await.unwrap();
        bot.kill(&world).await;
        assert_eq!(announcements(&ana).len(), usize::from(arrives));

        world.skip(3600);
        world.start_bot().await;
        settled(&world).await;
        assert_eq!(announcements(&ana).len(), 1);
    }
}

#[tokio::test]
async fn an_end_goes_to_the_lobbys_channel_or_else_where_the_season_was_played() {
    let world = new_month().await;
    let [ana, ben] = ["Ana", "Ben"].map(|name| world.user(name));
    let hall = world.sandbox.guild().add_channel("hall");
    game_night(&hall).await.press("Post the lobby here").await;
    beat(&world, &ana, &ben).await;
    end_month(&world);
    public_with(&ana.at(&hall), "Champion: **Ana**").await;
    beat(&world, &ben, &ana).await;
    hall.delete();
    end_month(&world);
    public_with(&ana, "Champion: **Ben**").await;
    assert_eq!(announcements(&ana).len(), 1);
}

#[tokio::test]
async fn the_role_moves_to_each_new_champion_and_leaves_one_who_deletes_their_data() {
    let world = new_month().await;
    let guild = world.sandbox.guild();
    guild.grant_bot(Permissions::MANAGE_ROLES);
    let [old, new] = ["Old", "New"].map(|name| guild.add_role(name, Permissions::NONE));
    let [ana, ben] = ["Ana", "Ben"].map(|name| world.user(name));
    let page = name_role(&world, &old).await.panel;
    assert!(
        page.contains(&old.mention()) && !page.contains("⚠️"),
        "{page}"
    );
    for (winner, loser) in [(&ana, &ben), (&ben, &ana)] {
        beat(&world, winner, loser).await;
        (world.sandbox).inject(Fault::status(502).on(Route::RoleAdd).after_applying());
        end_month(&world);
        settled(&world).await;
        assert_eq!(old.wearers(), [winner.id()]);
    }
    let mut admin = name_role(&world, &new).await;
    assert_eq!((old.wearers(), new.wearers()), (vec![], vec![ben.id()]));
    assert_eq!(
        export(&ben).await["seasons"]["roles"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    admin.press("Remove role").await;
    eventually(async || new.wearers().is_empty()).await;

    name_role(&world, &new).await;
    erase(&ben).await;
    settled(&world).await;
    assert!(new.wearers().is_empty());
    let left = format!("{:?}", dump(&world.database.url).await);
    assert!(!left.contains(&ben.id().to_string()), "{left}");
}

#[tokio::test]
async fn without_the_permission_a_season_still_ends_and_admin_says_what_to_grant() {
    let world = new_month().await;
    let guild = world.sandbox.guild();
    let role = guild.add_role("Champion", Permissions::NONE);
    let [ana, ben] = ["Ana", "Ben"].map(|name| world.user(name));
    assert_shows(&name_role(&world, &role).await.panel, &["**Manage Roles**"]);
    beat(&world, &ana, &ben).await;
    end_month(&world);
    public_with(&ana, "Champion: **Ana**").await;
    settled(&world).await;

    guild.grant_bot(Permissions::MANAGE_ROLES);
    for is_above in [true, false] {
        role.set_above_bot(is_above);
        let mut admin = game_night(world.sandbox.channel()).await;
        assert_shows(&admin.panel, &["my own role above it"]);
        admin.press("Try again").await;
        settled(&world).await;
        assert_eq!(role.wearers().is_empty(), is_above);
    }
    role.delete();
    beat(&world, &ben, &ana).await;
    end_month(&world);
    settled(&world).await;
    assert_shows(
        &game_night(world.sandbox.channel()).await.panel,
        &["has been deleted"],
    );

    let staff = guild.add_role("Staff", Permissions::MANAGE_GUILD);
    assert_shows(
        &name_role(&world, &staff).await.panel,
        &["without such permissions"],
    );
    let told = refusal(ana.command("admin", &[("role", &staff.mention())]).await);
    assert!(told.contains("Manage Server"), "{told}");
}
