//! One stretch of the test: what is asked of the bot, and what that costs it.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::FutureExt;
use three_towers::internal::sandbox::Sandbox;

use crate::crowd::{self, Shared};
use crate::figures::{Figures, spread};
use crate::process::Process;
use crate::tournament::{self, Held};
use crate::usual::Usual;

#[derive(Clone, Copy)]
pub enum Phase {
    /// With a tournament, it lasts until that has a champion too.
    Steady {
        rate: u32,
        span: Duration,
        entrants: Option<u32>,
    },
    /// As fast as the bot answers.
    FlatOut { clicks: usize },
}

pub struct Outcome {
    pub figures: Arc<Figures>,
    /// The median over the phase.
    pub megabytes: f64,
    /// From the first click to the last answer.
    took: Duration,
    cpu: Duration,
    tournament: Option<Held>,
}

impl Phase {
    pub async fn run(
        self,
        sandbox: &Sandbox,
        tables: &[Shared],
        bot: &Process,
    ) -> anyhow::Result<Outcome> {
        let (figures, cpu_before) = (Arc::new(Figures::default()), bot.cpu()?);
        let mut tournament = None;
        let play = async {
            match self {
                Phase::FlatOut { clicks } => crowd::rush(sandbox, tables, clicks, &figures).await,
                Phase::Steady {
                    rate,
                    span,
                    entrants,
                } => {
                    let hold = async {
                        if let Some(entrants) = entrants {
                            tournament = Some(tournament::hold(sandbox, entrants, &figures).await);
                        }
                    };
                    let hold = hold.shared();
                    let is_over = || hold.peek().is_some();
                    let crowd = crowd::play(sandbox, tables, rate, span, is_over, &figures);
                    tokio::join!(crowd, hold.clone()).0
                }
            }
        };
        let (took, megabytes) = bot.median_megabytes_during(play).await?;
        let breaches = sandbox.take_breaches();
        figures.0.lock().breaches = breaches.iter().map(ToString::to_string).collect();
        Ok(Outcome {
            figures,
            megabytes,
            took,
            cpu: bot.cpu()? - cpu_before,
            tournament: tournament.transpose().context("the tournament failed")?,
        })
    }
}

impl Outcome {
    pub fn print(&mut self, usual: Usual) {
        self.figures.print(self.took, self.cpu, usual);
        if let Some(held) = &mut self.tournament {
            let (rounds, took, clicks) = (held.rounds, held.took, held.answers.len());
            let spread = spread(&mut held.answers);
            println!("  tournament: {rounds} rounds in {took:.1?}; its {clicks} clicks: {spread}");
        }
    }
}

impl FromStr for Phase {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Phase> {
        let number = |text: &str| text.parse().map(NonZeroU32::get);
        let (pace, entrants) = match text.split_once('+') {
            Some((pace, entrants)) => (pace, Some(number(entrants)?)),
            None => (text, None),
        };
        ensure!(
            entrants.is_none_or(|entrants| entrants.is_multiple_of(2) && entrants <= 128),
            "a tournament needs an even number of players, up to 128"
        );
        let (rate, seconds) = (pace.split_once('x')).context("write it as 100x60 or 200x60+128")?;
        Ok(Phase::Steady {
            rate: number(rate)?,
            span: Duration::from_secs(number(seconds)?.into()),
            entrants,
        })
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Phase::FlatOut { clicks } => write!(f, "{clicks} clicks, as fast as they are answered"),
            Phase::Steady {
                rate,
                span,
                entrants: None,
            } => write!(f, "{rate} clicks/s for {span:?}"),
            Phase::Steady {
                rate,
                entrants: Some(entrants),
                ..
            } => write!(f, "{rate} clicks/s while a tournament of {entrants} runs"),
        }
    }
}
