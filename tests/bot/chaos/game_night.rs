//! The tidy server has a lobby, alerts and a tournament in a thread, and every season comes to an end.

use std::collections::BTreeMap;
use std::time::Duration;

use three_towers::internal::arena::Season;
use three_towers::internal::screens::admin::{AdminControl, GameNightControl};
use three_towers::internal::screens::{AlertControl, Control, seasons};

use super::{PLAYERS_PER_CHANNEL, Stage};
use crate::harness::World;
use crate::hosting::rows::{count, sql};
use crate::tournaments::hold;

const A_MONTH_AND_MORE: u64 = 32 * 24 * 60 * 60;
const PATIENCE: u32 = 600;

const RATED_RESULTS: &str = "SELECT state, (
        SELECT CAST(COALESCE(SUM(wins + losses + draws), 0) AS BIGINT) FROM season_scores scores
        WHERE scores.guild = standings.guild AND scores.player = standings.player
    ) AS in_seasons FROM standings";

/// Random users would seldom get that far.
pub async fn begin(stage: &Stage) {
    let members: Vec<_> = stage.users.iter().skip(2 * PLAYERS_PER_CHANNEL).collect();
    let manager = members[0];
    hold(manager, &stage.hostile[2], &members).await;
    let lobby = Control::Admin(AdminControl::GameNight(GameNightControl::Lobby(true)));
    let alerts = members
        .iter()
        .map(|&user| (user, Control::Alerts(AlertControl::Start)));
    for (user, control) in alerts.chain([(manager, lobby)]) {
        let menu = user.command("menu", &[]).await.unwrap().message();
        user.forge(&menu, &control.to_string()).await.unwrap();
    }
}

/// For when every battle between two people has ended. Returns how many seasons there were.
pub async fn all_settles(world: &World, stage: &Stage) -> usize {
    world.skip(A_MONTH_AND_MORE);
    let unsettled = "(SELECT guild FROM seasons WHERE announced = 0
        UNION ALL SELECT parent FROM surfaces WHERE parent_kind = 'server' AND due_at IS NOT NULL
        UNION ALL SELECT parent FROM jobs WHERE kind IN ('alert', 'thread', 'crown')
        UNION ALL SELECT battle FROM crossings) AS unsettled";
    let mut waits = 0..PATIENCE;
    while count(world, unsettled).await > 0 {
        waits.next().expect("game night never settled");
        world.skip(1);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    let select = async |statement| sql(&world.database.url, statement).await;
    for row in select(RATED_RESULTS).await {
        let standing: serde_json::Value = serde_json::from_str(&row["state"]).unwrap();
        let rated = ["wins", "losses", "draws"].map(|kind| standing["results"][kind].as_u64());
        let rated: Option<u64> = rated.into_iter().sum();
        assert_eq!(rated, row["in_seasons"].parse().ok(), "{row:?}");
    }

    let public = |guild: &str| {
        let channels = stage.channels.iter();
        let own = channels.filter(|it| it.guild().unwrap().id().to_string() == guild);
        let all = own.flat_map(|channel| [channel.clone()].into_iter().chain(channel.threads()));
        let messages = all.flat_map(|channel| channel.messages());
        BTreeMap::from_iter(messages.map(|it| (it.id.to_string(), it)))
    };
    let lobbies =
        "SELECT parent, message FROM surfaces WHERE parent_kind = 'server' AND message IS NOT NULL";
    for row in select(lobbies).await {
        let lobby = public(&row["parent"]).remove(&row["message"]);
        // It has menus only while there is something to accept or watch.
        assert!(lobby.iter().all(|it| it.menus().count() == 0), "{lobby:#?}");
    }
    let ended = select("SELECT guild, season FROM seasons").await;
    for row in &ended {
        let button = seasons::final_table(Season(row["season"].parse().unwrap())).to_string();
        let mut ends = public(&row["guild"]);
        ends.retain(|_, post| post.buttons().any(|it| it.id == button));
        assert!(ends.len() <= 1, "{row:?}: {ends:#?}");
    }
    ended.len()
}
