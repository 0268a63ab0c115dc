//! Random users press everything, under hostile names, while Discord fails and the bot is killed.
//!
//! `CHAOS_SEED`, `CHAOS_INTERACTIONS` and `CHAOS_KILLS` make it longer or different. The seed fixes
//! the dice of the users and of the faults, but not the deals or the timing.

mod actor;
mod audit;
mod campaign;
mod excuses;
mod game_night;
mod ledger;
mod mischief;
mod puzzles;
mod results;
mod silence;
mod strays;
mod titles;
mod tournaments;
mod typing;

use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use three_towers::internal::arena::{GameNight, Manager, Outsiders};
use three_towers::internal::sandbox::{Channel, Permissions, Profile, Role, Rule, User};

use crate::faults::relay::Relay;
use crate::harness::{Process, World, log};
use crate::privacy::seats;
use actor::Actor;
use campaign::Campaigner;
use ledger::Ledger;
use mischief::Mischief;
use silence::Silences;

/// A long run is a series of worlds, as the sandbox forgets old messages.
const INTERACTIONS_PER_WORLD: u64 = 2500;
const TIME_PER_WORLD: Duration = Duration::from_secs(30 * 60);
const PLAYERS_PER_CHANNEL: usize = 3;

/// A new process cannot know what its predecessor was told, and a loaded machine is late.
const EXCUSED: [Rule; 4] = [
    Rule::Late,
    Rule::GlobalLimit,
    Rule::RetryAfter,
    Rule::Doomed,
];

/// The places and people of one world.
struct Stage {
    channels: Vec<Channel>,
    /// One of the channels.
    thread: Channel,
    users: Vec<User>,
    /// Never acts and is never challenged, but is mentioned in names.
    bystander: User,
    hostile: Vec<String>,
    role: Role,
}

fn setting(name: &str, default: u64) -> u64 {
    let number = |text: String| {
        text.parse()
            .unwrap_or_else(|_| panic!("{name} must be a number"))
    };
    std::env::var(name).map_or(default, number)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_is_lost_in_chaos() {
    let seed = setting("CHAOS_SEED", 1);
    let (interactions, kills) = (
        setting("CHAOS_INTERACTIONS", 400),
        setting("CHAOS_KILLS", 2),
    );
    let worlds = interactions.div_ceil(INTERACTIONS_PER_WORLD);
    let mut dice = StdRng::seed_from_u64(seed);
    for world in 0..worlds {
        let share = |total| total * (world + 1) / worlds - total * world / worlds;
        println!("seed {seed}, world {} of {worlds}", world + 1);
        let run = run_world(&mut dice, share(interactions), share(kills));
        (tokio::time::timeout(TIME_PER_WORLD, run).await).expect("the world took too long");
    }
}

async fn run_world(dice: &mut StdRng, interactions: u64, kills: u64) {
    let mut world = World::without_bot().await;
    let (stage, ledger) = (Stage::new(&world), Ledger::new(world.store().await));
    let relay = Relay::before(&world.database.url).await;
    if let Some(relay) = &relay {
        world.database.url.clone_from(&relay.url);
    }
    stage.hold_game_night(&world).await;
    let mut actors: Vec<Actor> = (stage.users.iter())
        .map(|user| Actor::new(user, dice.random()))
        .collect();
    let mut mischief = Mischief::new(dice.random());
    let mut campaigner = Campaigner::new(&world);
    let mut solved = Vec::new();

    for life in 0..=kills {
        // The last life runs in this process, so that the audit can skip its clock.
        let process = match life < kills {
            true => Some(Process::serve(&world).await),
            false => {
                world.start_bot().await;
                None
            }
        };
        if life == 0 {
            titles::begin(&world, &stage).await;
            solved = puzzles::solve(&world, &stage).await;
            tournaments::begin(&stage).await;
            game_night::begin(&stage).await;
            begin_duels(&world, &stage, &mut actors).await;
        }
        let until = interactions * (life + 1) / (kills + 1);
        let crowd = (actors.iter_mut()).map(|actor| actor.act(&world, &stage, &ledger, until));
        let kill = async {
            let silences = Silences {
                world: &world,
                ledger: &ledger,
                relay: relay.as_ref(),
                process: process.as_ref(),
            };
            silences.strike(dice, until).await;
            ledger.wait_for_interactions(until).await;
            // Somewhere among the clicks that are still under way.
            tokio::time::sleep(Duration::from_millis(dice.random_range(0..60))).await;
            if let Some(process) = process {
                process.kill(&world).await;
            }
        };
        tokio::join!(
            join_all(crowd),
            kill,
            campaigner.play(&ledger, until),
            puzzles::share(&solved, &ledger, until),
            mischief.make(&world, &stage, &ledger, until)
        );
        world.sandbox.clear_faults();
        ledger.look_around(&world, &stage);
    }

    puzzles::none_was_shared_twice(&stage);
    mischief.make_amends(&world, &stage);
    let findings = audit::audit(&world, &stage, &ledger).await;
    println!("{} orders in missions", campaigner.audit(&world).await);
    world.stop_bot().await;
    log::assert_clean();
    let (excused, breaches): (Vec<_>, Vec<_>) = (world.sandbox.take_breaches().into_iter())
        .partition(|breach| EXCUSED.contains(&breach.rule));
    assert!(breaches.is_empty(), "{breaches:#?}");
    println!(
        "{ledger}, {kills} kills, {} faults; {findings}",
        mischief.made
    );
    for breach in excused {
        println!("excused: {breach}");
    }
}

/// In each channel, since a short run of random users may get no battle as far as an order.
async fn begin_duels(world: &World, stage: &Stage, actors: &mut [Actor]) {
    let channels = stage.users.chunks(PLAYERS_PER_CHANNEL);
    for (users, actors) in channels.zip(actors.chunks_mut(PLAYERS_PER_CHANNEL)) {
        let mut duel = world.duel_between(&users[1], &users[2], &[]).await;
        for (user, actor) in users.iter().zip(actors).skip(1) {
            actor.remember(seats(&mut duel, user).0.panel.clone());
        }
    }
}

impl Stage {
    /// Both servers play each other, and the second keeps its channel tidy.
    async fn hold_game_night(&self, world: &World) {
        let (arena, _) = world.arena().await;
        for (channel, is_tidy) in [(&self.channels[0], false), (&self.channels[2], true)] {
            let guild = channel.guild().unwrap();
            guild.grant_bot(Permissions::CREATE_PUBLIC_THREADS | Permissions::MANAGE_ROLES);
            let choose = |it: &mut GameNight| {
                (it.outsiders, it.threads, it.short_results) =
                    (Outsiders::Anyone, is_tidy, is_tidy);
            };
            let manager = Manager {
                guild: guild.id(),
                user: 1,
            };
            arena
                .events
                .change_game_night(manager, choose)
                .await
                .unwrap();
        }
    }

    /// With the threads that the bot has made.
    fn channels_and_threads(&self) -> Vec<Channel> {
        let threads = self.channels.iter().flat_map(Channel::threads);
        let made = threads.filter(|thread| thread.id() != self.thread.id());
        self.channels.iter().cloned().chain(made).collect()
    }

    fn channel(&self, id: u64) -> Option<Channel> {
        (self.channels_and_threads().into_iter()).find(|channel| channel.id() == id)
    }

    fn new(world: &World) -> Stage {
        let bystander = world.user("Bystander");
        let hostile = typing::hostile_texts(&bystander);
        let (first, spanish) = (world.sandbox.channel(), world.sandbox.add_guild());
        spanish.set_locale("es-ES");
        let channels = vec![
            first.clone(),
            first.add_thread("war"),
            spanish.add_channel("batallas"),
        ];
        let seats = (channels.iter()).flat_map(|channel| [channel; PLAYERS_PER_CHANNEL]);
        let user = |(number, (channel, name)): (usize, (&Channel, &String))| {
            let locale = ["en-US", "es-419", "fr"][number % 3];
            let profile = Profile::new(name.as_str()).locale(locale);
            channel.add_user(if number % 2 == 0 {
                profile.manager()
            } else {
                profile
            })
        };
        let users = seats
            .zip(hostile.iter().cycle())
            .enumerate()
            .map(user)
            .collect();
        Stage {
            thread: channels[1].clone(),
            channels,
            users,
            bystander,
            role: spanish.add_role("Campeón", Permissions::NONE),
            hostile,
        }
    }
}
