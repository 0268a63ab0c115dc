//! Battles between servers: `anywhere`, invite codes, and what the other side can learn.

use futures_util::future::join_all;
use three_towers::internal::arena::{BattleId, InviteCode};
use three_towers::internal::sandbox::{Channel, Message, Permissions, Profile, User};
use three_towers::internal::screens::settings::SettingsControl;
use three_towers::internal::screens::{Control, Page};

use super::{ask, assert_shows, challenge, count, game_night, public_with};
use crate::decks::axes;
use crate::harness::{Player, World, battle_of, eventually, refusal};
use crate::hosting::rows::dump;
use crate::hosting::shards::{await_beat, deadline, set_deadline, shard};
use crate::privacy::erase;
use crate::released::export;

const ANYWHERE: (&str, &str) = ("anywhere", "true");

async fn allow(channel: &Channel, whom: &str) {
    let choice = format!("Other servers: {whom}");
    game_night(channel).await.choose(&choice).await;
}

/// In the first server and in a Spanish one, both open to strangers. What is to stay secret has "zoux" in it.
pub async fn strangers(world: &World) -> [User; 2] {
    let guild = world.sandbox.add_guild();
    guild.set_locale("es-ES");
    let channels = [world.sandbox.channel().clone(), guild.add_channel("lejos")];
    for channel in &channels {
        allow(channel, "anywhere").await;
    }
    let [home, away] = [("Zouxhome", "Home"), ("Zouxaway", "Away")]
        .map(|(username, shown)| Profile::new(username).nickname(shown));
    [channels[0].add_user(home), channels[1].add_user(away)]
}

async fn sit(user: &User, id: BattleId) -> Player {
    Player::new(
        user,
        ask(user, "play", &[("battle", &id.to_string())]).await,
    )
}

pub async fn meet([home, away]: &[User; 2]) -> (BattleId, [Player; 2]) {
    let id = battle_of(&challenge(home, &[ANYWHERE]).await);
    assert_eq!(battle_of(&challenge(away, &[ANYWHERE]).await), id);
    (id, [sit(home, id).await, sit(away, id).await])
}

async fn press(player: &Player, control: Control) -> Message {
    let answer = player.user.forge(&player.panel, &control.to_string()).await;
    answer.unwrap().message()
}

async fn invitation(host: &User) -> (Message, String) {
    let public = challenge(host, &[("invite", "true")]).await;
    let told = host.wait_for(|it| it.ephemeral && it.contains(&battle_of(&public).to_string()));
    let told = told.await.unwrap().content;
    let code = told.lines().nth(1).unwrap().trim_matches('`').to_owned();
    (public, code)
}

#[tokio::test]
async fn strangers_meet_only_if_both_ask_and_both_servers_allow_it() {
    let world = World::start().await;
    let closed = world.sandbox.add_guild().add_channel("closed");
    let told = refusal(
        closed
            .add_user("Shut")
            .command("challenge", &[ANYWHERE])
            .await,
    );
    assert!(told.contains("have not allowed"), "{told}");

    allow(&closed, "anywhere").await;
    challenge(&closed.add_user("Shut"), &[ANYWHERE]).await;
    allow(&closed, "by invite code").await;
    let [home, away] = strangers(&world).await;
    assert!(challenge(&home, &[]).await.can_press("Accept"));
    assert_shows(&challenge(&away, &[ANYWHERE]).await, &["Aceptar", "Global"]);
    assert!(
        challenge(&world.user("Late"), &[("rated", "false")])
            .await
            .can_press("Accept")
    );
    assert_eq!(count(&world, "battles WHERE phase = 'playing'").await, 0);

    let both = [ANYWHERE, ("invite", "true")];
    assert!(refusal(home.command("challenge", &both).await).contains("only one of"));
}

#[tokio::test]
async fn each_side_has_its_own_board_and_notices_and_learns_only_a_display_name() {
    let world = World::start().await;
    let users = strangers(&world).await;
    let [home, away] = &users;
    axes(home, "Zouxhomedeck").await.press("Make default").await;
    axes(away, "Zouxawaydeck").await.press("Make default").await;
    let terms = [ANYWHERE, ("format", "Daily"), ("title", "Zouxhometitle")];
    let id = battle_of(&challenge(home, &terms).await);
    let board = challenge(away, &[ANYWHERE, ("format", "Daily")]).await;
    assert_shows(&board, &["Home", "Away", "Entre servidores", "Jugar"]);
    assert_shows(
        &public_with(home, &home.mention()).await,
        &["Away", "accepted"],
    );

    let mut players = [sit(home, id).await, sit(away, id).await];
    for _ in 0..2 {
        for player in &mut players {
            player.redraw().await;
            if player.is_to_move() {
                player.end_turn().await;
            }
        }
    }
    press(&players[0], Control::Panel(id, Page::More)).await;
    press(&players[1], Control::Resign(id)).await;
    assert_shows(
        &public_with(home, "Home wins").await,
        &["between two servers"],
    );
    let result = public_with(away, "Gana Home").await;
    assert_eq!(count(&world, "standings").await, 0);

    // A rematch is offered in both servers, and mentions its guest in their own.
    home.press(&public_with(home, "Home wins").await, "Rematch")
        .await
        .unwrap();
    world.skip(11);
    let offer = away.wait_for(|it| it.can_press("Rechazar")).await.unwrap();
    assert_shows(&offer, &[&away.mention(), "No puntuable"]);
    away.press(&offer, "Rechazar").await.unwrap();
    away.press(&result, "Revancha").await.unwrap();
    world.skip(11);
    let offer = home.wait_for(|it| it.can_press("Decline") && it.contains(&home.mention()));
    let panel = home
        .press(&offer.await.unwrap(), "Accept")
        .await
        .unwrap()
        .message();
    assert_shows(&panel, &["Away"]);

    for (player, other, secret) in [
        (&players[0], away, "zouxaway"),
        (&players[1], home, "zouxhome"),
    ] {
        let user = &player.user;
        let replay = press(player, Control::Replay(id)).await;
        let record = user.forge(&replay, &format!("1:reel:{id}:record")).await;
        let record = record.unwrap().message().files.remove(0).bytes;
        let record = String::from_utf8_lossy(&record);
        for command in ["battles", "leaderboard", "menu"] {
            ask(user, command, &[]).await;
        }
        let search = ask(user, "battles", &[("search", &other.id().to_string())]).await;
        assert!(!search.contains(&id.to_string()), "{search}");
        let mut seen = user.sees();
        seen.retain(|message| message.id != search.id);
        let learnt = format!("{seen:?} {record} {}", export(user).await).to_lowercase();
        let (channel, guild) = (other.channel(), other.channel().guild().unwrap());
        let ids = [other.id(), channel.id(), guild.id()].map(|id| id.to_string());
        for secret in ids.iter().map(String::as_str).chain([secret]) {
            assert!(!learnt.contains(secret), "{secret} in {learnt}");
        }
    }

    erase(away).await;
    let left = format!("{:?}", dump(&world.database.url).await);
    assert!(
        !left.contains(&away.id().to_string()) && !left.contains("Away"),
        "{left}"
    );
}

#[tokio::test]
async fn each_server_keeps_its_own_channel_tidy_as_it_chose() {
    let world = World::start().await;
    let users = strangers(&world).await;
    let [home, away] = &users;
    game_night(home.channel())
        .await
        .press("One-line results")
        .await;
    let guild = away.channel().guild().unwrap();
    guild.grant_bot(Permissions::CREATE_PUBLIC_THREADS);
    game_night(away.channel()).await.press("Threads").await;
    let (id, players) = meet(&users).await;
    eventually(async || !away.channel().threads().is_empty()).await;
    let thread = away.channel().threads().remove(0);
    public_with(&away.at(&thread), "board.png").await;

    press(&players[1], Control::Resign(id)).await;
    assert!(
        !public_with(&away.at(&thread), "Gana Home")
            .await
            .files
            .is_empty()
    );
    assert_shows(&public_with(away, "Gana Home").await, &[&thread.mention()]);
    let line = public_with(home, "Home wins").await;
    assert!(line.files.is_empty() && !line.contains(&thread.mention()));
    assert!(home.channel().threads().is_empty());
    let full = home.press(&line, "Full result").await.unwrap().message();
    assert!(!full.files.is_empty());
}

#[tokio::test]
async fn a_blocked_stranger_is_not_met_again_and_the_block_does_not_say_who_they_are() {
    let world = World::start().await;
    let users = strangers(&world).await;
    let [home, away] = &users;
    crate::game_night::opt_in(&away.at(home.channel())).await;
    let (id, players) = meet(&users).await;
    press(&players[0], Control::Resign(id)).await;
    let list = press(&players[0], Control::Settings(SettingsControl::Block(id))).await;
    let learnt = format!("{list:?} {}", export(home).await);
    assert!(
        list.contains("Away") && !learnt.contains(&away.id().to_string()),
        "{learnt}"
    );

    world.skip(3600);
    let told = away.pings().len();
    assert!(challenge(home, &[ANYWHERE]).await.can_press("Accept"));
    assert!(challenge(away, &[ANYWHERE]).await.can_press("Aceptar"));
    assert!(
        challenge(&away.at(home.channel()), &[])
            .await
            .can_press("Accept")
    );
    let (_, code) = invitation(home).await;
    assert!(refusal(away.command("challenge", &[("code", &code)]).await).contains("someone else"));
    world.skip(2);
    eventually(async || count(&world, "jobs WHERE kind = 'alert'").await == 0).await;
    assert_eq!(away.pings().len(), told);

    erase(away).await;
    assert!(!format!("{:?}", dump(&world.database.url).await).contains("Away"));
}

#[tokio::test]
async fn a_manager_of_either_server_can_end_it_and_refuse_a_rematch() {
    let world = World::start().await;
    let users = strangers(&world).await;
    let (id, _) = meet(&users).await;
    let mut admin = game_night(users[1].channel()).await;
    admin.press("Server settings").await;
    assert_shows(admin.press("End a battle…").await, &[&id.to_string()]);
    admin.choose(&format!("1:admin:ask-end:{id}")).await;
    admin.press("End battle").await;
    public_with(&users[0], "A moderator ended").await;

    let (id, players) = meet(&users).await;
    press(&players[0], Control::Resign(id)).await;
    allow(users[1].channel(), "never").await;
    assert_shows(
        &press(&players[0], Control::Rematch(id)).await,
        &["opponent's server"],
    );
    assert_shows(
        &press(&players[1], Control::Rematch(id)).await,
        &["turned off"],
    );
    assert_eq!(count(&world, "crossings").await, 0);
}

#[tokio::test]
async fn only_the_holder_of_a_code_takes_an_invitation_and_only_once() {
    let world = World::start().await;
    let (host, neighbour) = (world.user("Host"), world.user("Neighbour"));
    let far = world.sandbox.add_guild().add_channel("far");
    let (friend, late) = (far.add_user("Friend"), far.add_user("Late"));
    let (public, code) = invitation(&host).await;
    let id = battle_of(&public);
    assert!(!format!("{public:?}").contains(&code[8..]) && !public.contains("Accept"));
    assert!(!public.can_press("Accept"));
    assert!(refusal(neighbour.press(&public, "Invite code").await).contains("Only the challenger"));
    assert!(refusal(host.press(&public, "Invite code").await).contains(&code));
    let accept = Control::Accept(id, None).to_string();
    assert!(refusal(neighbour.forge(&public, &accept).await).contains("someone else"));
    let alike = challenge(&neighbour, &[("private", "true"), ("rated", "false")]).await;
    assert!(alike.can_press("Accept"));

    let redeem = async |user: &User, code: &str| user.command("challenge", &[("code", code)]).await;
    let mut guess: InviteCode = code.parse().unwrap();
    guess.secret ^= 1;
    for wrong in [&guess.to_string(), &id.to_string(), "¿qué?"] {
        assert!(refusal(redeem(&friend, wrong).await).contains("not an invite code"));
    }
    assert!(refusal(redeem(&host, &code).await).contains("your own"));
    allow(&far, "never").await;
    assert!(refusal(redeem(&friend, &code).await).contains("turned off"));
    allow(&far, "by invite code").await;

    let pasted = format!("join me: `{}`!", code.to_lowercase().replace('-', " – "));
    let board = redeem(&friend, &pasted).await.unwrap().message();
    assert!(!board.ephemeral && battle_of(&board) == id);
    assert_eq!(
        battle_of(&redeem(&friend, &code).await.unwrap().message()),
        id
    );
    assert!(refusal(redeem(&late, &code).await).contains("Someone else"));
    assert_eq!(far.messages().len(), 1);
}

#[test]
fn a_code_is_read_as_people_paste_it() {
    let code: InviteCode = "7K3QX9A-4F0MZ1".parse().unwrap();
    assert_eq!(code.to_string(), "7K3QX9A-4F0MZ1");
    for typed in [
        "7k3qx9a4fomzl",
        "７Ｋ３ＱＸ９Ａ－４Ｆ０ＭＺ１",
        "/challenge code:7K3QX9A-4F0MZ1",
        "7K3QX9A-4F0MZ1 starred battle",
    ] {
        assert_eq!(typed.parse(), Ok(code), "{typed}");
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn challenges_that_reach_two_processes_at_once_are_all_paired() {
    let world = World::without_bot().await;
    let _both = (shard(&world, 0).await, shard(&world, 1).await);
    let users = strangers(&world).await;
    for round in 1..=4 {
        let pair = users
            .each_ref()
            .map(|user| user.channel().add_user("Anyone"));
        join_all(pair.iter().map(|user| challenge(user, &[ANYWHERE]))).await;
        assert_eq!(
            count(&world, "battles WHERE phase = 'playing'").await,
            round
        );
        assert_eq!(count(&world, "battles").await, round);
    }
}

#[tokio::test]
async fn nobody_is_charged_while_only_the_guests_shard_is_down() {
    const SECOND: std::time::Duration = std::time::Duration::from_secs(1);
    let world = World::without_bot().await;
    let (_hosts, guests) = (shard(&world, 0).await, shard(&world, 1).await);
    let (id, _) = meet(&strangers(&world).await).await;
    drop(guests);
    let died = world.store().await.last_beat(1).await.unwrap().unwrap();
    set_deadline(&world, id, died + 2 * SECOND).await;
    await_beat(&world, 0, died + 9 * SECOND).await;
    assert_eq!(world.actions(id).await, "");

    let restarted = world.clock.now();
    let _returned = shard(&world, 1).await;
    assert!(deadline(&world, id).await >= restarted + SECOND);
    eventually(async || world.actions(id).await == "timeout").await;
}
