//! Servers and channels that are not what their interactions suggest.

use three_towers::internal::sandbox::{Channel, Fault, Message, Permissions, Profile, Route};

use super::forbidden;
use crate::faults::{board_calling, settle};
use crate::harness::{World, refusal};

async fn challenge_in(channel: &Channel) -> Message {
    let answer = channel.add_user("Host").command("challenge", &[]).await;
    answer.unwrap().message()
}

#[tokio::test]
async fn a_board_has_the_challengers_language_unless_the_server_really_has_one() {
    let world = World::start().await;
    for (server, chosen, accept) in [
        ("en-US", None, "Aceptar"),
        ("en-GB", None, "Accept"),
        ("en-US", Some("English"), "Accept"),
    ] {
        let guild = world.sandbox.add_guild();
        guild.set_locale(server);
        let host =
            (guild.add_channel("sala")).add_user(Profile::new("Ana").locale("es-ES").manager());
        if let Some(language) = chosen {
            let admin = host.command("admin", &[]).await.unwrap().message();
            let mut choices = admin.menus().flat_map(|menu| &menu.choices);
            let choice = choices.find(|it| it.label.contains(language)).unwrap();
            host.choose(&admin, &choice.value).await.unwrap();
        }
        let challenge = host.command("challenge", &[]).await.unwrap().message();
        assert!(
            challenge.can_press(accept),
            "{server} {chosen:?}\n{challenge}"
        );
    }
}

#[tokio::test]
async fn a_channel_that_only_looks_open_is_refused_with_its_remedy_which_then_works() {
    let world = World::start().await;
    let (guild, text) = (world.sandbox.guild(), world.sandbox.channel());
    let (voice, private, locked) = (
        guild.add_voice_channel("voice"),
        text.add_private_thread("private"),
        text.add_thread("locked"),
    );
    locked.lock_active();
    type Remedy = fn(&Channel);
    let remedies: [(&Channel, &str, Remedy); 3] = [
        (&voice, "**Connect**", |it| {
            it.set_bot_permissions(Permissions::USUAL | Permissions::CONNECT)
        }),
        (&private, "Mention me", |it| it.set_bot_member(true)),
        (&locked, "unlock it", Channel::reopen),
    ];
    for (channel, advice, remedy) in remedies {
        let refused = challenge_in(channel).await;
        assert!(refused.ephemeral && refused.contains(advice), "{refused}");
        remedy(channel);
        let (host, guest) = (channel.add_user("Host"), channel.add_user("Guest"));
        let duel = world.duel_between(&host, &guest, &[]).await;
        host.wait_on(&duel.board, |it| it.can_press("Play"))
            .await
            .unwrap();
    }
    assert_eq!(forbidden(&world.sandbox), 0);
}

#[tokio::test]
async fn a_bot_that_manages_threads_needs_neither_adding_nor_unlocking() {
    let world = World::start().await;
    let thread = world.sandbox.channel().add_private_thread("private");
    thread.lock_active();
    thread.set_bot_permissions(Permissions::USUAL | Permissions::MANAGE_THREADS);
    assert!(challenge_in(&thread).await.can_press("Accept"));
}

#[tokio::test]
async fn removed_from_a_private_thread_it_is_refused_once_and_not_at_every_click() {
    for is_listing_down in [false, true] {
        let world = World::start().await;
        let thread = world.sandbox.channel().add_private_thread("private");
        thread.set_bot_member(true);
        let (host, guest) = (thread.add_user("Host"), thread.add_user("Guest"));
        let mut duel = world.duel_between(&host, &guest, &[]).await;
        settle(&world, &duel).await;
        thread.set_bot_member(false);
        if is_listing_down {
            let down = Fault::status(502).on(Route::ActiveThreads).times(u32::MAX);
            world.sandbox.inject(down);
        }
        duel.south.end_turn().await;
        duel.north.wait_for("I may not post").await;
        for _ in 0..3 {
            world.skip(11);
            assert!(duel.north.redraw().await.contains("I may not post"));
        }
        assert_eq!(forbidden(&world.sandbox), 1);

        world.sandbox.clear_faults();
        thread.set_bot_member(true);
        world.skip(11);
        assert!(!duel.north.redraw().await.contains("I may not post"));
        board_calling(&duel.north.user).await;
    }
}

#[tokio::test]
async fn where_only_the_commands_were_added_the_refusal_has_the_invite_link() {
    let world = World::start().await;
    world.sandbox.guild().remove_bot();
    let said = refusal(world.user("Host").command("challenge", &[]).await);
    let link = format!("client_id={}&scope=bot+", world.sandbox.bot().id());
    assert!(
        said.contains(&link) && said.contains("View Channel"),
        "{said}"
    );
}
