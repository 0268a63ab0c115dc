//! A battle that someone may not see is, to them, like one that does not exist.

use three_towers::game::{Action, Side};
use three_towers::internal::arena::{BattleId, Bookmark, Emote, Query};
use three_towers::internal::sandbox::User;
use three_towers::internal::screens::Watch;
use three_towers::internal::screens::explorer::Explore;
use three_towers::internal::screens::{Control, Page};

use super::{battles, ids, loaded, offer, open_first};
use crate::harness::{World, battle_of, refusal};

const PRIVATE: (&str, &str) = ("private", "true");

fn controls(id: BattleId, channel: u64) -> Vec<Control> {
    vec![
        Control::Accept(id, None),
        Control::Decline(id),
        Control::Cancel(id),
        Control::PickDeck(id, None),
        Control::Play(id),
        Control::Panel(id, Page::Zones),
        Control::Order(id, 0, Action::EndTurn),
        Control::AskOrders(id),
        Control::Resign(id),
        Control::BringBoard(id),
        Control::Rematch(id),
        Control::Replay(id),
        Control::Explore(Explore::Preview(id, Query::default())),
        Control::Explore(Explore::Decline(id, Query::default())),
        Control::Explore(Explore::Cancel(id, Query::default())),
        Control::Emote(id, Emote::Hello),
        Control::MuteEmotes(id, true),
        Control::Watch(Watch::Resume(id, Side::North)),
        Control::Watch(Watch::Open(id)),
        Control::Watch(Watch::View(id, Side::North)),
        Control::Watch(Watch::Mirror(id, Side::South)),
        Control::Watch(Watch::Stop(id, channel)),
    ]
}

/// All that a user is told when they try an ID everywhere, with the ID itself left out.
async fn probe(user: &User, id: BattleId) -> Vec<String> {
    let (list, typed) = (battles(user, &[]).await, id.to_string());
    let from = Some(Bookmark {
        battle: id,
        skipped: 8,
    });
    let marked = Control::Explore(Explore::AskSearch(Query {
        from,
        ..Query::default()
    }));
    let mut forged: Vec<String> = (controls(id, user.channel().id()).iter())
        .map(Control::to_string)
        .collect();
    forged.push(marked.to_string().replace(":ask:", ":show:go:"));

    let mut answers = Vec::new();
    for control in &forged {
        answers.push(loaded(user, user.forge(&list, control).await).await);
    }
    for (command, option) in [
        ("play", "battle"),
        ("watch", "battle"),
        ("battles", "search"),
    ] {
        answers.push(loaded(user, user.command(command, &[(option, &typed)]).await).await);
    }
    let told = answers.iter().map(|answer| answer.text());
    told.map(|text| text.replace(&typed, "")).collect()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_guessed_id_tells_a_stranger_nothing() {
    let world = World::start().await;
    let [host, guest, stranger] = ["Host", "Guest", "Stranger"].map(|name| world.user(name));
    let abroad = world.sandbox.add_guild().add_channel("abroad");
    let mut hidden = Vec::new();
    for (channel, options) in [(world.sandbox.channel(), &[PRIVATE][..]), (&abroad, &[])] {
        let (host, guest, mention) = (host.at(channel), guest.at(channel), guest.mention());
        let named = [options, &[("opponent", &mention)]].concat();
        hidden.push(battle_of(&offer(&host, &named).await));
        hidden.push(world.duel_between(&host, &guest, options).await.id);
        let mut over = world.duel_between(&host, &guest, options).await;
        over.south.resign().await;
        hidden.push(over.id);
    }
    let side_room = world.sandbox.guild().add_channel("side-room");
    hidden.push(battle_of(&offer(&host.at(&side_room), &[PRIVATE]).await));

    let unknown = probe(&stranger, BattleId(1)).await;
    assert!(unknown[0].contains("no such battle"), "{unknown:?}");
    for id in hidden {
        assert_eq!(probe(&stranger, id).await, unknown);
    }
    for user in [&stranger, &host] {
        for options in [&[][..], &[("mine", "true")], &[("search", "host")]] {
            assert!(ids(&battles(user, options).await).is_empty());
        }
        let suggested = user.autocomplete("watch", &[("battle", "")]).await;
        assert!(suggested.unwrap().is_empty());
    }
    assert_eq!(ids(&battles(&stranger.at(&abroad), &[]).await).len(), 3);
}

#[tokio::test]
async fn a_private_open_challenge_is_for_its_own_channel_and_is_never_mirrored() {
    let world = World::start().await;
    let [host, guest] = ["Host", "Guest"].map(|name| world.user(name));
    let challenge = offer(&host, &[PRIVATE]).await;
    guest.press(&challenge, "Accept").await.unwrap();
    let board = host.wait_on(&challenge, |board| board.can_press("Play"));
    assert!(!board.await.unwrap().can_press("Watch"));

    let id = battle_of(&challenge).to_string();
    let refusal = host.command("watch", &[("battle", &id)]).await.unwrap();
    let refusal = refusal.message();
    assert!(
        refusal.ephemeral && refusal.contains("is private"),
        "{refusal}"
    );
}

#[tokio::test]
async fn a_private_board_is_not_brought_to_another_channel() {
    let world = World::start().await;
    let duel = world.duel(&[("private", "true")]).await;
    let user = duel
        .south
        .user
        .at(&world.sandbox.guild().add_channel("square"));
    let panel = user.command("play", &[]).await.unwrap().message();
    let answer = user
        .forge(&panel, &Control::BringBoard(duel.id).to_string())
        .await;
    assert!(refusal(answer).contains("is private"));
}

#[tokio::test]
async fn an_open_challenge_is_joined_only_from_its_own_channel() {
    let world = World::start().await;
    let staff = world.sandbox.guild().add_channel("staff");
    let id = battle_of(&offer(&staff.add_user("Host"), &[]).await);
    let member = world.user("Member");
    let preview = open_first(&member, &battles(&member, &[]).await).await;
    let directions = format!("Go to {} to accept", staff.mention());
    assert!(
        preview.contains(&directions) && !preview.can_press("Join"),
        "{preview}"
    );
    let accept = Control::Accept(id, None).to_string();
    assert!(refusal(member.forge(&preview, &accept).await).contains(&directions));

    let member = member.at(&staff);
    let preview = open_first(&member, &battles(&member, &[]).await).await;
    let panel = member.press(&preview, "Join").await.unwrap().message();
    assert!(panel.can_press("More…"), "{panel}");
}
