//! A user who runs any command and presses anything in sight.

use std::collections::VecDeque;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use three_towers::internal::sandbox::{Answer, Error, Menu, Message, Modal, Outcome, User};
use three_towers::internal::screens::Control;

use super::Stage;
use super::ledger::Ledger;
use super::typing::{self, Command};
use crate::harness::World;

/// A user gives up on an answer this long after so many later interactions have had theirs. By the
/// clock alone they would pile more work on a bot that a busy machine has slowed down.
const PATIENCE: Duration = Duration::from_secs(4);
const OVERTAKEN_BY: u64 = 18;
const REMEMBERED: usize = 12;

pub struct Actor {
    user: User,
    dice: StdRng,
    /// Answers as they were when they came, newest first.
    seen: VecDeque<Message>,
    form: Option<Modal>,
}

/// A button, or one choice of a menu.
struct Target<'a> {
    id: &'a str,
    menu: Option<&'a Menu>,
}

fn targets(message: &Message) -> Vec<Target<'_>> {
    let buttons = (message.buttons())
        .filter(|button| !button.disabled && !button.id.is_empty())
        .map(|button| Target {
            id: &button.id,
            menu: None,
        });
    let choices = message
        .menus()
        .filter(|menu| !menu.disabled)
        .flat_map(|menu| {
            (menu.choices.iter()).map(move |choice| Target {
                id: &choice.value,
                menu: Some(menu),
            })
        });
    buttons.chain(choices).collect()
}

/// Whether pressing it makes a battle begin or go on.
fn advances(target: &Target) -> bool {
    matches!(
        Control::parse(target.id),
        Some(Control::Accept(..) | Control::Play(_) | Control::Order(..))
    )
}

impl Actor {
    pub fn new(user: &User, seed: u64) -> Actor {
        Actor {
            user: user.clone(),
            dice: StdRng::seed_from_u64(seed),
            seen: VecDeque::new(),
            form: None,
        }
    }

    pub fn remember(&mut self, panel: Message) {
        self.seen.push_front(panel);
    }

    /// Acts until the crowd has had this many interactions.
    pub async fn act(&mut self, world: &World, stage: &Stage, ledger: &Ledger, until: u64) {
        while ledger.interactions() < until {
            let mut gone = Box::pin(world.sandbox.wait_until_offline());
            let overtaken = until.min(ledger.interactions() + OVERTAKEN_BY);
            let given_up = async {
                ledger.wait_for_interactions(overtaken).await;
                tokio::time::sleep(PATIENCE).await;
            };
            let answer = tokio::select! {
                biased;
                answer = self.step(world, stage, ledger) => answer,
                () = given_up => Err(Error::Timeout(String::new())),
                Ok(()) = &mut gone, if !world.sandbox.connected_shards().is_empty() => Err(Error::Timeout(String::new())),
            };
            match answer {
                // Neither reached the bot.
                Err(Error::Impossible(_) | Error::Offline) => {
                    tokio::time::sleep(Duration::from_millis(20)).await;
                }
                Err(_) => ledger.count(false),
                Ok(answer) => {
                    ledger.count(true);
                    self.read(answer.outcome, ledger).await;
                }
            }
        }
    }

    async fn read(&mut self, outcome: Outcome, ledger: &Ledger) {
        match outcome {
            Outcome::Created(message) | Outcome::Updated(message) => {
                ledger.saw(&message).await;
                if !targets(&message).is_empty() {
                    self.seen.push_front(message);
                    self.seen.truncate(REMEMBERED);
                }
            }
            Outcome::Modal(form) => self.form = Some(form),
            Outcome::Deleted | Outcome::Suggestions(_) => {}
        }
    }

    async fn step(
        &mut self,
        world: &World,
        stage: &Stage,
        ledger: &Ledger,
    ) -> Result<Answer, Error> {
        if let Some(form) = self.form.take() {
            let text = typing::any_text(&mut self.dice, stage);
            return self.user.submit(&form, &text).await;
        }
        match self
            .message(world)
            .filter(|message| !targets(message).is_empty())
        {
            Some(message) => self.press(&message, ledger).await,
            None => self.command(world, stage, ledger).await,
        }
    }

    /// Mostly the latest answer or a panel that awaits orders; sometimes a stale or a public one.
    fn message(&mut self, world: &World) -> Option<Message> {
        let mut current = self
            .seen
            .iter()
            .filter_map(|seen| world.sandbox.current(seen));
        match self.dice.random_range(0..100) {
            0..15 => None,
            15..35 => {
                let public = self.user.channel().messages();
                let recent = &public[public.len().saturating_sub(4)..];
                recent.choose(&mut self.dice).cloned()
            }
            35..40 => self.seen.make_contiguous().choose(&mut self.dice).cloned(),
            40..70 => current.find(|panel| panel.ephemeral && targets(panel).iter().any(advances)),
            _ => current.next(),
        }
    }

    async fn press(&mut self, message: &Message, ledger: &Ledger) -> Result<Answer, Error> {
        let all = targets(message);
        let advancing: Vec<_> = all.iter().filter(|target| advances(target)).collect();
        let novel = all.iter().find(|target| ledger.is_new_control(target.id));
        let target = match self.dice.random_range(0..10) {
            0..5 => advancing.choose(&mut self.dice).copied().or(novel),
            5..8 => novel,
            _ => None,
        };
        let target = target.unwrap_or_else(|| all.choose(&mut self.dice).unwrap());

        ledger.pressing(self.user.id(), target.id);
        let answer = match target.menu {
            None => self.user.forge(message, target.id).await?,
            Some(menu) => {
                let count = self
                    .dice
                    .random_range(menu.min_values.max(1)..=menu.max_values);
                let others = (menu.choices.iter().map(|choice| choice.value.as_str()))
                    .filter(|&value| value != target.id);
                let values: Vec<_> = [target.id]
                    .into_iter()
                    .chain(others)
                    .take(count as usize)
                    .collect();
                self.user.forge_choice(message, &menu.id, &values).await?
            }
        };
        ledger.answered(self.user.id(), target.id, &answer);
        Ok(answer)
    }

    async fn command(
        &mut self,
        world: &World,
        stage: &Stage,
        ledger: &Ledger,
    ) -> Result<Answer, Error> {
        let all: Vec<Command> = world
            .sandbox
            .commands()
            .iter()
            .flat_map(typing::runnable)
            .collect();
        let named = |name| all.iter().find(|command| command.name == name);
        let command = match self.dice.random_range(0..10) {
            0..2 => named("challenge"),
            2..4 => named("play"),
            _ => all.iter().find(|command| !ledger.has_run(&command.name)),
        };
        let command = command.unwrap_or_else(|| all.choose(&mut self.dice).unwrap());
        let user = match self.dice.random_range(0..20) {
            0 => self.user.dm(),
            1 => self.user.at(stage.channels.choose(&mut self.dice).unwrap()),
            _ => self.user.clone(),
        };

        let mut given = Vec::new();
        for option in &command.options {
            // A made-up invite code only gets the challenge refused.
            let chance = if option["name"] == "code" { 0.05 } else { 0.4 };
            if option["required"] == true || self.dice.random_bool(chance) {
                let name = option["name"].as_str().unwrap();
                let mut value = typing::value_for(option, &mut self.dice, stage, &user);
                if option["autocomplete"] == true && self.dice.random_bool(0.8) {
                    let typed = if self.dice.random_bool(0.3) {
                        value.as_str()
                    } else {
                        ""
                    };
                    let suggestions = user.autocomplete(&command.name, &[(name, typed)]).await?;
                    ledger.count(true);
                    let picked = suggestions.choose(&mut self.dice);
                    value = picked.map_or(value, |picked| picked.value.clone());
                }
                given.push((name, value));
            }
        }
        let given: Vec<_> = given
            .iter()
            .map(|(name, value)| (*name, value.as_str()))
            .collect();
        let answer = user.command(&command.name, &given).await?;
        ledger.ran(&command.name);
        Ok(answer)
    }
}
