//! Tournaments, from the sign-up to the champion.

mod evenings;
mod mishaps;
mod organising;
mod screens;
mod sign_up;

use three_towers::game::Side;
use three_towers::internal::arena::{
    BattleId, Contest, Seed, TournamentId, TournamentView, Upkeep,
};
use three_towers::internal::sandbox::{Answer, Message, User};
use three_towers::internal::screens::Control;
use three_towers::internal::screens::tournament::TournamentControl;

use crate::harness::{Player, World, eventually};
use crate::hosting::rows::count;

/// A tournament whose players are called P1, P2 and so on. The first organises it.
pub struct Cup {
    pub id: TournamentId,
    /// Its public message, as it was at the start of the sign-up.
    pub post: Message,
    /// In the order in which they joined, which between newcomers is that of their seeds.
    pub players: Vec<User>,
    upkeep: Upkeep,
}

fn control(control: TournamentControl) -> String {
    Control::Tournament(control).to_string()
}

async fn ask(organiser: &User, name: &str, system: &str, options: &[(&str, &str)]) -> Answer {
    let options = [&[("name", name), ("system", system)], options].concat();
    let answer = organiser.command("tournament create", &options).await;
    answer.unwrap()
}

/// The sign-up, or the refusal.
async fn create(organiser: &User, name: &str, system: &str, options: &[(&str, &str)]) -> Message {
    ask(organiser, name, system, options).await.message()
}

/// On a busy machine the sign-up follows a private acknowledgement.
async fn sign_up(organiser: &User, name: &str, system: &str, options: &[(&str, &str)]) -> Message {
    let answer = ask(organiser, name, system, options).await;
    answer.public().await.unwrap()
}

async fn press(user: &User, message: &Message, label: &str) -> Player {
    Player::new(user, user.press(message, label).await.unwrap().message())
}

/// Starts a Swiss of these players, in any language, for the tests of other features.
pub async fn hold(organiser: &User, name: &str, players: &[&User]) {
    let post = sign_up(organiser, name, "Swiss", &[]).await;
    let id = tournament_of(&post);
    for player in players {
        let join = control(TournamentControl::Join(id, None));
        player.forge(&post, &join).await.unwrap();
    }
    let [start, play] = [TournamentControl::Start(id), TournamentControl::Play(id)].map(control);
    organiser.forge(&post, &start).await.unwrap();
    let has_begun = organiser.wait_on(&post, |post| post.buttons().any(|it| it.id == play));
    has_begun.await.unwrap();
}

fn tournament_of(post: &Message) -> TournamentId {
    match post.buttons().find_map(|it| Control::parse(&it.id)) {
        Some(Control::Tournament(TournamentControl::Join(id, _))) => id,
        _ => panic!("no tournament in:\n{post}"),
    }
}

impl Cup {
    pub async fn open(world: &World, system: &str, field: usize, options: &[(&str, &str)]) -> Cup {
        let players = (1..=field).map(|number| world.user(format!("P{number}").as_str()));
        Cup::among(world, players.collect(), system, options).await
    }

    pub async fn among(
        world: &World,
        players: Vec<User>,
        system: &str,
        options: &[(&str, &str)],
    ) -> Cup {
        let post = sign_up(&players[0], "Friday Cup", system, options).await;
        for player in &players {
            press(player, &post, "Join").await;
        }
        let upkeep = world.arena().await.1;
        Cup {
            id: tournament_of(&post),
            post,
            players,
            upkeep,
        }
    }

    /// With its first round dealt and announced.
    pub async fn begun(world: &World, system: &str, field: usize, options: &[(&str, &str)]) -> Cup {
        let cup = Cup::open(world, system, field, options).await;
        cup.start().await;
        cup
    }

    pub async fn start(&self) {
        press(&self.players[0], &self.post, "Start").await;
        self.round(0).await;
    }

    pub async fn view(&self) -> TournamentView {
        self.upkeep.tournament_view(self.id).await.unwrap()
    }

    /// Waits until this round is dealt and its players are told, or the tournament has ended.
    pub async fn round(&self, round: usize) -> Contest {
        eventually(async || {
            let Some(news) = self.upkeep.due_announcement(self.id).await.unwrap() else {
                return false;
            };
            let is_dealt = |contest: &Contest| {
                let mut pairings = contest.open_round().iter();
                contest.round() == round
                    && pairings.all(|it| it.verdict.is_some() || it.battle.is_some())
            };
            news.audience.is_empty() && news.tournament.running().is_none_or(is_dealt)
        })
        .await;
        self.view().await.contest.unwrap()
    }

    /// Waits until the public message shows this.
    pub async fn shows(&self, text: &str) -> Message {
        let shown = self.players[0].wait_on(&self.post, |post| post.contains(text));
        shown.await.unwrap()
    }

    /// What a control answers, as if it were on the public message.
    pub async fn click(&self, user: &User, what: TournamentControl) -> Player {
        let answer = user.forge(&self.post, &control(what)).await;
        Player::new(user, answer.unwrap().message())
    }

    pub async fn sit(&self, seed: Seed) -> Player {
        self.click(&self.players[seed], TournamentControl::Play(self.id))
            .await
    }

    pub async fn battle_of(&self, seed: Seed) -> BattleId {
        let contest = self.view().await.contest.unwrap();
        contest.open_round()[contest.seat_of(seed).unwrap().0]
            .battle
            .unwrap()
    }

    /// In one click, which is the cheapest way to a result.
    pub async fn resign(&self, seed: Seed, battle: BattleId) -> Message {
        let resign = Control::Resign(battle).to_string();
        let answer = self.players[seed].forge(&self.post, &resign).await;
        answer.unwrap().message()
    }

    /// Resigns, and waits until the tournament knows.
    pub async fn loses(&self, seed: Seed) {
        let before = self.view().await;
        self.resign(seed, self.battle_of(seed).await).await;
        eventually(async || self.view().await != before).await;
    }

    /// The worse seed of each battle that is left of a round, and the battle.
    pub async fn underdogs(&self, round: usize) -> Vec<(Seed, BattleId)> {
        let contest = self.round(round).await;
        let open = contest
            .open_round()
            .iter()
            .filter(|it| it.verdict.is_none());
        open.map(|it| (it.seeds().max().unwrap(), it.battle.unwrap()))
            .collect()
    }

    pub async fn favourites_win(&self, round: usize) {
        for (seed, battle) in self.underdogs(round).await {
            self.resign(seed, battle).await;
        }
    }

    /// South and North of a player's pairing in the open round.
    pub async fn sides_around(&self, seed: Seed) -> [Seed; 2] {
        let contest = self.view().await.contest.unwrap();
        let pairing = &contest.open_round()[contest.seat_of(seed).unwrap().0];
        Side::BOTH.map(|side| pairing.seats[side].unwrap())
    }

    pub async fn csv(&self, user: &User) -> String {
        let answer = self.click(user, TournamentControl::Results(self.id)).await;
        String::from_utf8(answer.panel.file("results.csv").unwrap().bytes.to_vec()).unwrap()
    }
}
