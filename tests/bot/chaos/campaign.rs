//! One user plays the first chapter's recorded wins through every fault, clicking everything twice.

use std::time::Duration;

use futures_util::future::join_all;
use three_towers::internal::mission::{Chapter, HERO, Mission};
use three_towers::internal::sandbox::{Answer, Message, Outcome, User};
use three_towers::internal::screens::{CampaignControl, Control};
use tokio::time::{sleep, timeout};

use super::ledger::Ledger;
use crate::harness::World;

const PATIENCE: Duration = Duration::from_secs(4);
const PAUSE: Duration = Duration::from_millis(500);

pub struct Campaigner {
    user: User,
    /// How many orders of all the wins it has seen take effect.
    acknowledged: usize,
}

fn missions() -> impl Iterator<Item = &'static Mission> {
    Chapter::all().take(1).flat_map(Chapter::missions)
}

fn shown(answer: Answer) -> Option<Message> {
    match answer.outcome {
        Outcome::Created(message) | Outcome::Updated(message) => Some(message),
        _ => None,
    }
}

impl Campaigner {
    pub fn new(world: &World) -> Campaigner {
        Campaigner {
            user: world.user("Campaigner").dm(),
            acknowledged: 0,
        }
    }

    pub async fn play(&mut self, ledger: &Ledger, until: u64) {
        while ledger.interactions() < until {
            if timeout(PATIENCE, self.next_order()).await == Ok(Some(true)) {
                self.acknowledged += 1;
            }
            sleep(PAUSE).await;
        }
    }

    /// Whether an answer showed that it was given.
    async fn next_order(&self) -> Option<bool> {
        let orders = |mission: &'static Mission| {
            let numbered = (0..).zip(&mission.win);
            numbered.map(move |(position, &action)| (mission, position, action))
        };
        let (mission, position, action) = missions().flat_map(orders).nth(self.acknowledged)?;
        let screen = shown(self.user.command("campaign", &[]).await.ok()?)?;
        let order = Control::from(CampaignControl::Order(mission, position, action)).to_string();
        let undo = Control::from(CampaignControl::Undo(mission, position + 1)).to_string();
        let answers = join_all([(); 2].map(|()| self.user.forge(&screen, &order))).await;
        let mut seen = answers.into_iter().flatten().filter_map(shown);
        Some(seen.any(|it| it.contains("Mission won") || it.buttons().any(|it| it.id == undo)))
    }

    /// No order is lost or doubled, and each win has its stars. Returns how many orders are stored.
    pub async fn audit(&self, world: &World) -> usize {
        let (arena, mut stored) = (world.arena().await.0, 0);
        for mission in missions() {
            let view = arena.solo.mission(self.user.id(), mission).await.unwrap();
            let own = view.log.iter().filter(|entry| entry.side == HERO);
            let given = Vec::from_iter(own.map(|entry| entry.action));
            assert!(mission.win.starts_with(&given), "{mission:?}: {given:?}");
            assert_eq!(view.campaign.stars(mission), view.run.stars());
            stored += given.len();
        }
        assert!(stored >= self.acknowledged, "an order was lost");
        stored
    }
}
