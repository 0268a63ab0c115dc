//! Fills the database with battles at every stage, which would take the scripted users an hour.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use three_towers::ai::{Level, plan};
use three_towers::game::{Action, Format};
use three_towers::internal::arena::{
    Arena, BattleId, Intent, Person, Place, SeatView, Shards, Spot, Terms, Visit, Window,
};
use three_towers::internal::clock::Clock;
use three_towers::internal::sandbox::{Sandbox, User};
use three_towers::internal::store::Store;
use three_towers::internal::text::Lang;

const BATTLES_A_CHANNEL: usize = 2;
const BATTLES_A_SERVER: usize = 10;
/// Squires seldom finish a battle sooner.
const MOST_TURNS: usize = 14;

pub struct Seeded {
    pub id: BattleId,
    /// One, against the computer.
    pub users: Vec<User>,
}

pub async fn battles(
    sandbox: &Sandbox,
    database: &str,
    duels: usize,
    computers: usize,
) -> anyhow::Result<Vec<Seeded>> {
    let store = Store::open(database).await?;
    let arena = Arena::new(
        store.clone(),
        Clock::default(),
        Shards {
            ours: 0..=0,
            count: 1,
        },
    )
    .await?;
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut channel = sandbox.channel().clone();
    let mut all = Vec::new();
    for number in 0..duels + computers {
        if number % BATTLES_A_CHANNEL == 0 {
            let guild = channel.guild().filter(|_| number % BATTLES_A_SERVER != 0);
            channel = guild
                .unwrap_or_else(|| sandbox.add_guild())
                .add_channel("battles");
        }
        let host = channel.add_user(format!("Host {number}").as_str());
        let terms = Terms::casual(Format::Standard);
        all.push(if number < duels {
            let Some(offer) = arena.challenge(&visit(&host), terms).await? else {
                continue;
            };
            let seeded = Seeded {
                id: offer.id,
                users: vec![channel.add_user(format!("Guest {number}").as_str()), host],
            };
            advance(&arena, &seeded, rng.random_range(0..MOST_TURNS), &mut rng).await?;
            seeded
        } else {
            Seeded {
                id: arena
                    .practise(&visit(&host), Level::Warlord, &terms)
                    .await?,
                users: vec![host],
            }
        });
    }
    store.close().await;
    Ok(all)
}

/// Has squires play some turns, and stops part of the way through the last.
async fn advance(
    arena: &Arena,
    battle: &Seeded,
    turns: usize,
    rng: &mut ChaCha8Rng,
) -> anyhow::Result<()> {
    let sit = async |user: &User, intent| -> anyhow::Result<SeatView> {
        // An expired token: the panel that counts is opened later, through the bot.
        let spot = Spot {
            channel: user.channel().id(),
            message: None,
            token: Some((String::new(), Default::default())),
        };
        let window = Window {
            spot,
            lang: Lang::English,
            screen: String::new(),
        };
        Ok(arena.sit(&visit(user), battle.id, intent, window).await?.0)
    };
    sit(&battle.users[0], Intent::Accept(None)).await?;
    sit(&battle.users[1], Intent::Look).await?;
    for turn in 0..=turns {
        for user in &battle.users {
            let Some(own) = arena
                .seat_view(battle.id, user.id())
                .await?
                .own
                .filter(|own| own.may_order)
            else {
                continue;
            };
            let mut orders = plan(&own.cards, Level::Squire, rng.random());
            if turn == turns {
                orders.truncate(rng.random_range(0..orders.len()));
            }
            let typed: Vec<String> = orders.iter().map(Action::to_string).collect();
            sit(user, Intent::Typed(None, typed.join(" "))).await?;
            break;
        }
    }
    Ok(())
}

fn visit(user: &User) -> Visit {
    Visit {
        interaction: user.id(),
        person: Person {
            id: user.id(),
            name: user.name(),
            username: user.name(),
        },
        preferences: Default::default(),
        place: Place {
            guild: user.channel().guild().map(|guild| guild.id()),
            channel: user.channel().id(),
        },
        at: Clock::default().now(),
        public_lang: Lang::English,
        can_post: true,
        lacking: Vec::new(),
    }
}
