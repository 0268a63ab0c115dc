//! Refusals in the place where they appear: the real cause, the next step, and commands that can be clicked.

use three_towers::internal::arena::BattleId;
use three_towers::internal::sandbox::Profile;

use crate::harness::{World, battle_of, refusal};

fn mention(world: &World, name: &str) -> String {
    let commands = world.sandbox.commands();
    let command = commands.iter().find(|it| it["name"] == name).unwrap();
    format!("</{name}:{}>", command["id"].as_str().unwrap())
}

#[tokio::test]
async fn a_command_in_a_refusal_can_be_clicked_in_both_languages() {
    let world = World::start().await;
    for locale in ["en-US", "es-ES"] {
        let user = world.user("Lost");
        user.set_locale(locale);
        let said = refusal(user.command("play", &[("battle", "0000000")]).await);
        assert!(
            said.contains(&format!(" {} ", mention(&world, "play"))),
            "{said}"
        );
    }
}

#[tokio::test]
async fn unreadable_orders_mention_our_command_and_not_the_players() {
    let world = World::start().await;
    let mut duel = world.rigged("").await;
    let panel = duel.south.type_orders("/qqq_zzz@h1").await;
    assert!(panel.contains(&mention(&world, "cards")), "{panel}");
    assert!(panel.contains(r"\/qqq\_zzz"), "{panel}");
}

#[tokio::test]
async fn a_challenge_that_is_gone_says_how_it_went() {
    let world = World::start().await;
    for (ending, cause) in [
        ("Cancel", "cancelled"),
        ("Decline", "declined"),
        ("", "expired"),
    ] {
        let (host, guest) = (world.user("Host"), world.user("Guest"));
        let challenge = host
            .command("challenge", &[("opponent", &guest.mention())])
            .await;
        let challenge = challenge.unwrap().message();
        match ending {
            "Cancel" => drop(host.press(&challenge, ending).await.unwrap()),
            "Decline" => drop(guest.press(&challenge, ending).await.unwrap()),
            _ => world.skip(7 * 24 * 3600),
        }
        let said = refusal(guest.press(&challenge, "Accept").await);
        assert!(
            said.contains(cause) && said.contains("</challenge:"),
            "{said}"
        );
    }
}

#[tokio::test]
async fn a_manager_is_not_told_what_a_player_would_be() {
    let world = World::start().await;
    let manager = world.user(Profile::new("Manager").manager());
    let challenge = manager.command("challenge", &[]).await.unwrap().message();
    manager.press(&challenge, "Cancel").await.unwrap();
    for (id, cause) in [
        (battle_of(&challenge), "already ended"),
        (BattleId(1), "no battle with"),
    ] {
        let said = refusal(
            manager
                .command("admin", &[("end", &format!("`{id}`"))])
                .await,
        );
        assert!(said.contains(cause) && said.contains("</admin:"), "{said}");
    }
}
