//! A Swiss tournament beside the crowd, from its sign-up to its champion. Its battles are cut
//! short, so that all of its rounds fit in one phase.

use std::time::Duration;

use anyhow::{Context, ensure};
use three_towers::internal::sandbox::{Answer, Error, Message, Sandbox, User};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval};

use crate::figures::Figures;
use crate::table::{act, panel_in};

/// Its clicks come on top of the crowd's. In all they are somewhat faster than in as many other battles.
const CLICK_EVERY: Duration = Duration::from_millis(50);
const ORDERS: usize = 3;
const RESIGNING: [&str; 3] = ["More…", "Resign", "Resign"];
/// A round's battles are dealt a moment after it is shown.
const DEALING_PATIENCE: Duration = Duration::from_secs(30);

pub struct Held {
    pub rounds: u32,
    pub took: Duration,
    /// Of its own clicks, which the phase's figures count too.
    pub answers: Vec<Duration>,
}

struct Clicks<'a> {
    beat: Interval,
    figures: &'a Figures,
    answers: Vec<Duration>,
}

impl Clicks<'_> {
    async fn time(
        &mut self,
        click: impl Future<Output = Result<Answer, Error>>,
    ) -> Result<Answer, Error> {
        self.beat.tick().await;
        let pressed = Instant::now();
        let answer = click.await?;
        let took = pressed.elapsed();
        self.figures.answered(took, answer.deferred);
        self.answers.push(took);
        Ok(answer)
    }
}

/// `entrants` is even, so nobody has a bye.
pub async fn hold(sandbox: &Sandbox, entrants: u32, figures: &Figures) -> anyhow::Result<Held> {
    let (began, mut beat) = (Instant::now(), interval(CLICK_EVERY));
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut clicks = Clicks {
        beat,
        figures,
        answers: Vec::new(),
    };
    let channel = sandbox.add_guild().add_channel("tournament");
    let entrant = |number| channel.add_user(format!("Entrant {number}"));
    let players: Vec<User> = (1..=entrants).map(entrant).collect();
    let (organiser, rounds) = (&players[0], entrants.next_power_of_two().ilog2());

    let plan = [("name", "Load Cup"), ("system", "Swiss")];
    let created = clicks.time(organiser.command("tournament create", &plan));
    let post = created.await?.public().await?;
    for player in &players {
        clicks.time(player.press(&post, "Join")).await?;
    }
    clicks.time(organiser.press(&post, "Start")).await?;
    for round in 1..=rounds {
        let heading = format!("Round {round} of {rounds}");
        let post = organiser.wait_on(&post, |post| post.content.contains(&heading));
        play_round(&players, &post.await?, &mut clicks).await?;
    }
    let end = organiser.wait_on(&post, |post| post.contains("is the champion"));
    end.await?;
    Ok(Held {
        rounds,
        took: began.elapsed(),
        answers: clicks.answers,
    })
}

/// Everyone opens their panel. Then those who have the turn give a few orders, and resign.
async fn play_round(
    players: &[User],
    post: &Message,
    clicks: &mut Clicks<'_>,
) -> anyhow::Result<()> {
    let (mut movers, deadline) = (Vec::new(), Instant::now() + DEALING_PATIENCE);
    for player in players {
        let panel = loop {
            match panel_in(clicks.time(player.press(post, "Play")).await?) {
                Err(_) if Instant::now() < deadline => {}
                opened => break opened.context("a battle was never dealt")?,
            }
        };
        if panel.can_press("End turn") {
            movers.push((player, panel));
        }
    }
    ensure!(2 * movers.len() == players.len(), "a battle has no mover");
    for _ in 0..ORDERS {
        for (player, panel) in &mut movers {
            *panel = panel_in(clicks.time(act(player, panel)).await?)?;
        }
    }
    for (player, mut panel) in movers {
        for label in RESIGNING {
            let answer = clicks.time(player.press(&panel, label)).await?;
            panel = answer.private().await?;
        }
    }
    Ok(())
}
