//! Check this channel.

use three_towers::internal::sandbox::{Channel, Fault, Message, Permissions, Profile, Route};

use crate::harness::{World, refusal};

async fn check(channel: &Channel) -> Message {
    let manager = channel.add_user(Profile::new("Manager").manager());
    let admin = manager.command("admin", &[]).await.unwrap().message();
    let answer = manager.press(&admin, "Check this channel").await.unwrap();
    assert!(answer.deferred);
    assert_eq!(channel.messages(), []);
    answer.message()
}

/// The marks of the deferred answer, the post, the edit, the picture, the emoji and the deletion.
fn marks(report: &Message) -> String {
    let trials = report.content.lines().skip(1).take(6);
    trials.filter_map(|line| line.chars().next()).collect()
}

#[tokio::test]
async fn it_tries_each_thing_for_real_times_it_and_leaves_nothing_behind() {
    let world = World::start().await;
    let report = check(world.sandbox.channel()).await;
    assert!(
        report.ephemeral && report.contains("Everything works"),
        "{report}"
    );
    assert_eq!(marks(&report), "✅✅✅✅✅✅");
    assert_eq!(report.content.matches(" ms").count(), 6);
    let routes = [
        Route::ChannelCreate,
        Route::ChannelEdit,
        Route::ChannelDelete,
    ];
    assert_eq!(routes.map(|route| world.sandbox.count(route)), [1, 3, 1]);
    assert!(world.sandbox.requests().iter().any(|it| it.file_bytes > 0));

    let said = refusal(world.user("Member").forge(&report, "1:admin:check").await);
    assert!(said.contains("Manage Server"), "{said}");
}

#[tokio::test]
async fn it_says_what_to_grant() {
    let world = World::start().await;
    for (lost, expected, advice) in [
        (
            Permissions::ATTACH_FILES,
            "✅✅✅❌✅✅",
            "**Attach Files**",
        ),
        (Permissions::EMBED_LINKS, "✅✅✅✅✅✅", "**Embed Links**"),
        (
            Permissions::SEND_MESSAGES,
            "✅❌➖➖➖➖",
            "**Send Messages**",
        ),
        (Permissions::USUAL, "✅❌➖➖➖➖", "scope=bot"),
    ] {
        let channel = world.sandbox.guild().add_channel("checked");
        channel.set_bot_permissions(Permissions::USUAL - lost);
        let report = check(&channel).await;
        assert_eq!(marks(&report), expected);
        assert!(
            report.contains(advice) && report.contains("Not everything"),
            "{report}"
        );
    }
    let thread = world.sandbox.channel().add_private_thread("private");
    assert!(check(&thread).await.contains("Mention me"));
}

#[tokio::test]
async fn it_tells_of_refusals_that_no_permission_explains() {
    let world = World::start().await;
    (world.sandbox).inject(Fault::code(200000).on(Route::ChannelCreate));
    assert!(check(world.sandbox.channel()).await.contains("AutoMod"));

    world.sandbox.delete_emoji();
    let report = check(world.sandbox.channel()).await;
    assert_eq!(marks(&report), "✅✅✅✅❌✅");
    assert!(report.contains("ordinary ones stand in"), "{report}");
}
