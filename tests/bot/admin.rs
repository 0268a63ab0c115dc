//! What a server's managers can do, and nobody else.

use three_towers::internal::sandbox::{Message, Profile, User};
use three_towers::internal::screens::Control;
use three_towers::internal::screens::admin::AdminControl;

use crate::harness::{Player, World, battle_of, refusal};

async fn manager(world: &World) -> Player {
    let user = world.user(Profile::new("Manager").manager());
    Player::new(&user, user.command("admin", &[]).await.unwrap().message())
}

async fn may_challenge(user: &User) -> bool {
    !user
        .command("challenge", &[])
        .await
        .unwrap()
        .message()
        .ephemeral
}

#[tokio::test]
async fn every_use_needs_the_permission_to_manage_the_server() {
    let world = World::start().await;
    let commands = world.sandbox.commands();
    let admin = commands.iter().find(|command| command["name"] == "admin");
    assert_eq!(admin.unwrap()["default_member_permissions"], "32");

    let (screen, member) = (manager(&world).await.panel, world.user("Member"));
    let duel = world.duel(&[]).await;
    for control in [
        AdminControl::Show,
        AdminControl::Language(None),
        AdminControl::Allow(1),
        AdminControl::Disallow(1),
        AdminControl::AllowAll,
        AdminControl::Battles(0),
        AdminControl::AskEnd(duel.id),
        AdminControl::End(duel.id),
    ] {
        let answer = member
            .forge(&screen, &Control::Admin(control).to_string())
            .await;
        assert!(refusal(answer).contains("Manage Server"), "{control:?}");
    }
}

#[tokio::test]
async fn the_servers_language_is_for_its_public_messages_alone() {
    let world = World::start().await;
    assert!(
        manager(&world)
            .await
            .choose("Español")
            .await
            .contains("Server settings")
    );
    let member = world.user("Member");
    let challenge = member.command("challenge", &[]).await.unwrap().message();
    assert!(challenge.can_press("Aceptar"));
    assert!(refusal(member.press(&challenge, "Aceptar").await).contains("your own challenge"));

    let abroad = member.at(&world.sandbox.add_guild().add_channel("general"));
    let challenge = abroad.command("challenge", &[]).await.unwrap().message();
    assert!(challenge.can_press("Accept"));
}

#[tokio::test]
async fn only_allowed_channels_and_their_threads_take_new_posts() {
    let world = World::start().await;
    let (mut admin, member) = (manager(&world).await, world.user("Member"));
    let mut duel = world.rigged("").await;
    let (general, arena) = (
        world.sandbox.channel(),
        world.sandbox.guild().add_channel("arena"),
    );
    let allowed = admin
        .user
        .command("admin", &[("allow", &arena.mention())])
        .await;
    admin.panel = allowed.unwrap().message();

    assert!(refusal(member.command("challenge", &[]).await).contains(&arena.mention()));
    assert!(!may_challenge(&member.at(&general.add_thread("chat"))).await);
    assert!(may_challenge(&member.at(&arena)).await);
    assert!(may_challenge(&member.at(&arena.add_thread("finals"))).await);
    let deck = member.command("deck", &[]).await.unwrap().message();
    assert!(refusal(member.press(&deck, "Share").await).contains(&arena.mention()));
    duel.south.type_orders("lancer@h1").await;
    assert_eq!(world.actions(duel.id).await, "dawn-lancer@h1");

    let in_thread = admin.user.at(&general.add_thread("staff"));
    let screen = in_thread.command("admin", &[]).await.unwrap().message();
    admin.panel = in_thread
        .press(&screen, "Allow this channel")
        .await
        .unwrap()
        .message();
    assert!(may_challenge(&member).await);
    admin.choose("Remove number 1").await;
    assert!(!may_challenge(&member.at(&arena)).await);
    admin.press("Allow every channel").await;
    assert!(may_challenge(&member.at(&arena)).await);
}

#[tokio::test]
async fn the_list_of_channels_has_a_limit() {
    let world = World::start().await;
    let admin = manager(&world).await;
    let guild = world.sandbox.channel().guild().unwrap();
    for number in 0..=25 {
        let channel = guild.add_channel("another").mention();
        let answer = admin.user.command("admin", &[("allow", &channel)]).await;
        assert_eq!(refusal(answer).contains("which is the limit"), number == 25);
    }
}

#[tokio::test]
async fn a_forged_button_cannot_allow_another_servers_channel() {
    let world = World::start().await;
    let admin = manager(&world).await;
    let foreign = world.sandbox.add_guild().add_channel("foreign");
    let allow = Control::Admin(AdminControl::Allow(foreign.id()));
    let answer = admin.user.forge(&admin.panel, &allow.to_string()).await;
    let settings = answer.unwrap().message();
    assert!(!settings.contains(&foreign.mention()), "{settings}");
    assert!(settings.contains(&world.sandbox.channel().mention()));
}

#[tokio::test]
async fn a_manager_ends_a_battle_of_their_own_server_and_it_is_not_rated() {
    let world = World::start().await;
    let mut admin = manager(&world).await;
    let mut duel = world.duel(&[("private", "true")]).await;
    let id = duel.id.to_string().to_lowercase();

    let abroad = admin
        .user
        .at(&world.sandbox.add_guild().add_channel("general"));
    let screen = abroad.command("admin", &[]).await.unwrap().message();
    let end = Control::Admin(AdminControl::End(duel.id)).to_string();
    assert!(refusal(abroad.forge(&screen, &end).await).contains("no battle with that ID"));
    assert!(refusal(abroad.command("admin", &[("end", &id)]).await).contains("no battle with"));
    assert!(refusal(abroad.press(&screen, "End a battle…").await).contains("no open battles"));

    let title = format!("{} vs {}", duel.south.user.name(), duel.north.user.name());
    admin.press("End a battle…").await;
    assert!(admin.choose(&title).await.contains("will not be rated"));
    assert!(admin.press("End battle").await.contains("You ended"));
    let told = "A moderator ended this battle. It has no winner and is not rated.";
    duel.north.wait_for(told).await;
    admin
        .user
        .wait_on(&duel.board, |board| board.contains(told))
        .await
        .unwrap();
    assert!(refusal(admin.user.command("admin", &[("end", &id)]).await).contains("already ended"));
    let standings = world.store().await.standings_of(duel.south.user.id()).await;
    assert!(standings.unwrap().is_empty());
}

#[tokio::test]
async fn open_battles_are_paged() {
    let world = World::start().await;
    let mut ids = Vec::new();
    for number in 0..26 {
        let own_terms = [("title", &*number.to_string())];
        let challenge = world.user("Host").command("challenge", &own_terms).await;
        ids.push(battle_of(&challenge.unwrap().message()).to_string());
    }
    let mut admin = manager(&world).await;
    let first = admin.press("End a battle…").await.text();
    let second = admin.press("Next").await.text();
    assert!(
        ids.iter()
            .all(|id| first.contains(id) != second.contains(id))
    );
    assert!(admin.panel.can_press("Previous") && !admin.panel.can_press("Next"));
}

#[tokio::test]
async fn a_manager_who_ends_their_own_rated_battle_resigns_it() {
    let world = World::start().await;
    let (manager, rival) = (
        world.user(Profile::new("Manager").manager()),
        world.user("Rival"),
    );
    let mut duel = world
        .duel_between(&manager, &rival, &[("rated", "true")])
        .await;
    duel.south.end_turn().await;
    duel.north.redraw().await;
    duel.north.end_turn().await;
    let asked = manager
        .command("admin", &[("end", &duel.id.to_string())])
        .await
        .unwrap()
        .message();
    assert!(asked.contains("counts as your resignation"), "{asked}");
    let end = Control::Admin(AdminControl::End(duel.id)).to_string();
    assert!(refusal(manager.forge(&asked, &end).await).contains("You resigned"));
    let result = rival
        .wait_on(&duel.board, |board| board.contains("Rival wins"))
        .await;
    assert!(result.unwrap().contains("📉 Manager"));
}

#[tokio::test]
async fn both_players_hear_that_their_daily_battle_was_ended() {
    let world = World::start().await;
    let duel = world.duel(&[("format", "Daily")]).await;
    let admin = manager(&world).await;
    let end = Control::Admin(AdminControl::End(duel.id)).to_string();
    admin.user.forge(&admin.panel, &end).await.unwrap();
    for user in [&duel.south.user, &duel.north.user] {
        let told = |message: &Message| {
            message.content.starts_with(&user.mention()) && message.contains("was called off")
        };
        user.wait_for(told).await.unwrap();
    }
}
