//! What must hold when the dust has settled.

use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use three_towers::internal::arena::{
    BattleId, BattleView, CutOff, Player, StageView, SurfaceKey, Upkeep,
};
use three_towers::internal::message::{Emoji, Message as Screen};
use three_towers::internal::sandbox::Message;
use three_towers::internal::screens::{self, Control, Restraint};
use three_towers::internal::store::Phase;

use super::ledger::{Ledger, board_of, controls};
use super::{Stage, game_night, results, strays, titles, tournaments};
use crate::harness::World;
use crate::hosting::rows::{connect, count};

/// Longer than a Daily turn or challenge.
const A_DAY_AND_MORE: u64 = 25 * 60 * 60;
/// How many times the audit lets the clock run on before it gives up waiting.
const PATIENCE: u32 = 600;
/// The rest may go unanswered through kills, lost events and Discord's errors.
const PERCENT_ANSWERED: u64 = 85;

struct Audit<'a> {
    world: &'a World,
    stage: &'a Stage,
    ledger: &'a Ledger,
    upkeep: Upkeep,
    battles: Vec<BattleId>,
}

/// Returns a summary of what it checked.
pub async fn audit(world: &World, stage: &Stage, ledger: &Ledger) -> String {
    let mut database = connect(&world.database.url).await;
    let ids = sqlx::query_scalar("SELECT id FROM battles").fetch_all(&mut database);
    let audit = Audit {
        battles: ids.await.unwrap().into_iter().map(BattleId).collect(),
        upkeep: world.arena().await.1,
        world,
        stage,
        ledger,
    };
    audit.every_board_shows_the_latest_state().await;
    ledger.look_around(world, stage);
    let mut pressed = strays::all_go_when_pressed(world, stage, &audit.upkeep).await;
    audit.every_erasure_ends().await;
    let finished = audit.every_duel_ends().await;
    audit.every_board_shows_the_latest_state().await;
    pressed += strays::all_go_when_pressed(world, stage, &audit.upkeep).await;
    let stale = audit.every_board_shows_the_latest_state().await;
    for copy in &stale {
        println!("This stale copy was left:\n{copy}");
    }
    let stale = stale.len();
    audit.no_result_changed().await;
    assert_eq!(results::miscounted(world).await, [""; 0], "results");
    assert_eq!(titles::misawarded(world).await, [""; 0], "titles");
    let orders = audit.no_acknowledged_action_is_lost().await;
    assert_eq!(stage.bystander.pings(), [], "the bystander");
    let fallbacks = audit.all_trouble_had_a_cause();
    let answered = ledger.entries().answered;
    assert!(
        is_enough(answered, ledger.interactions()),
        "too few answers: {ledger}"
    );
    assert!(
        ledger.entries().has_ordered && finished > 0,
        "the users achieved nothing"
    );
    let (battles, tournaments) = (audit.battles.len(), tournaments::all_end(world).await);
    let seasons = game_night::all_settles(world, stage).await;
    format!(
        "{battles} battles, {finished} duels finished, {tournaments} tournaments played, {seasons} seasons, {orders} acknowledged orders, {fallbacks} fallbacks, {pressed} stray boards went when pressed, {stale} stale copies left"
    )
}

impl Audit<'_> {
    async fn pass(&self, seconds: u64) {
        self.world.skip(seconds);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }

    /// None if it was purged, as the audit skips days at a time. `no_result_changed` guards the played.
    async fn view(&self, id: BattleId) -> Option<BattleView> {
        match self.upkeep.view(id).await {
            Err(error) if error.is_unknown_battle() => None,
            view => Some(view.unwrap()),
        }
    }

    /// Returns the other copies that were left behind.
    async fn every_board_shows_the_latest_state(&self) -> Vec<Message> {
        let (mut strays, mut unsettled) = (Vec::new(), self.battles.clone());
        for _ in 0..PATIENCE {
            for id in std::mem::take(&mut unsettled) {
                match self.check_board(id).await {
                    Some(copies) => strays.extend(copies),
                    None => unsettled.push(id),
                }
            }
            if unsettled.is_empty() {
                return strays;
            }
            self.pass(1).await;
        }
        panic!("these boards were never brought up to date: {unsettled:?}");
    }

    /// None while the bot still owes it something. Once the bot thinks it current, it must be.
    async fn check_board(&self, id: BattleId) -> Option<Vec<Message>> {
        let store = &self.ledger.store;
        let read = async || {
            (
                store.battle(id.0).await.unwrap(),
                store.surface(SurfaceKey::board(id)).await.unwrap(),
            )
        };
        let before = read().await;
        let Some(battle) = self.view(id).await else {
            return Some(Vec::new());
        };
        let channel = self.stage.channel(battle.place.channel);
        let public = channel
            .map(|channel| channel.messages())
            .unwrap_or_default();
        let surface = before.1.as_ref();
        if read().await != before || surface.is_some_and(|surface| surface.due.is_some()) {
            return None;
        }
        if battle.cut_off == Some(CutOff::Forbidden) && surface.is_some() && battle.duel().is_some()
        {
            return self.click_in_channel(&battle).await;
        }

        let copies: Vec<_> = public
            .iter()
            .filter(|message| board_of(message) == Some(id))
            .collect();
        let (current, stale): (Vec<&Message>, Vec<_>) =
            copies.iter().partition(|copy| shows(copy, &battle));
        let was_given_up = |copy: &Message| self.ledger.entries().excuses.was_given_up(copy);
        let owed = match surface {
            Some(surface) => current
                .iter()
                .any(|copy| Some(copy.id) == surface.location.message),
            // A tournament posts no boards.
            None if battle.duel().is_some_and(|duel| duel.tournament.is_some()) => true,
            // A result that was posted keeps the name of one who deletes their data afterwards.
            None if is_duel(&battle) && battle.players().contains(&&Player::Departed) => {
                (copies.iter()).any(|copy| controls(copy).any(|it| it == Control::Rematch(id)))
            }
            None if is_duel(&battle) => !current.is_empty(),
            // A battle that was called off no longer names itself, and one with the computer has no board.
            None => {
                battle.duel().is_some()
                    || stale.is_empty()
                    || public.iter().any(|message| shows(message, &battle))
                    || stale
                        .iter()
                        .all(|copy| copy.edits == 0 || was_given_up(copy))
            }
        };
        let recorded = surface.and_then(|surface| surface.location.message);
        let deleted = self.ledger.entries().deleted.contains(&id.0)
            && stale.iter().all(|copy| Some(copy.id) != recorded);
        assert!(
            owed || deleted || battle.cut_off.is_some(),
            "battle {id} should show:\n{}\nbut its surface is {surface:?} and its messages are:\n{copies:#?}",
            screens::board(&battle).content,
        );
        Some(stale.into_iter().cloned().collect())
    }

    /// A board that was cut off resumes at a player's click.
    async fn click_in_channel(&self, battle: &BattleView) -> Option<Vec<Message>> {
        let duel = battle.duel()?;
        let mut users = self.stage.users.iter();
        let Some(player) = users.find(|user| duel.side_of(user.id()).is_some()) else {
            // Its players have deleted their data.
            return Some(Vec::new());
        };
        let channel = self.stage.channel(battle.place.channel)?;
        let id = battle.id.to_string();
        player
            .at(&channel)
            .command("play", &[("battle", &id)])
            .await
            .ok();
        None
    }

    /// One that a kill cut short has taken its user out of some battles, but has left their records.
    async fn every_erasure_ends(&self) {
        let mut waits = 0..PATIENCE;
        while count(self.world, "jobs WHERE kind = 'erase'").await > 0 {
            waits.next().expect("an erasure never ended");
            self.pass(5).await;
        }
    }

    /// Left alone, every battle between two people ends on the clock. Returns how many have a result.
    async fn every_duel_ends(&self) -> usize {
        for _ in 0..PATIENCE {
            let (mut finished, mut open) = (0, 0);
            for &id in &self.battles {
                let Some(battle) = self.view(id).await else {
                    continue;
                };
                finished += usize::from(is_duel(&battle) && battle.is_final());
                let waits = is_duel(&battle) || matches!(battle.stage, StageView::Offered(_));
                open += usize::from(waits && !battle.is_final());
            }
            if open == 0 {
                return finished;
            }
            self.pass(A_DAY_AND_MORE).await;
        }
        panic!("a battle never ended");
    }

    async fn no_result_changed(&self) {
        let results = self.ledger.entries().results.clone();
        for (battle, actions) in results {
            assert_eq!(
                self.ledger.actions(battle).await,
                actions,
                "battle {}",
                BattleId(battle)
            );
            let row = self.ledger.store.battle(battle).await.unwrap().unwrap();
            assert_eq!(row.phase, Phase::Over);
        }
    }

    /// Returns how many screens reported trouble.
    fn all_trouble_had_a_cause(&self) -> usize {
        self.ledger.look_around(self.world, self.stage);
        let excuses = &self.ledger.entries().excuses;
        let unexplained = excuses.unexplained();
        assert!(
            unexplained.is_empty(),
            "no fault called for {unexplained:#?}"
        );
        excuses.count()
    }

    /// Returns how many orders were checked.
    async fn no_acknowledged_action_is_lost(&self) -> usize {
        let (shown, all) = {
            let entries = self.ledger.entries();
            (entries.battles.clone(), entries.orders.clone())
        };
        assert!(shown.iter().all(|&id| self.battles.contains(&BattleId(id))));
        let mut checked = 0;
        for (battle, mut orders) in all {
            // A battle that a moderator or an early leaver calls off keeps no moves.
            if self.ledger.is_called_off(battle).await {
                continue;
            }
            orders.sort_by_key(|order| order.position);
            let stored = self.ledger.actions(battle).await;
            let mut rest = stored.iter();
            assert!(
                orders.is_sorted_by(|one, next| one.position < next.position)
                    && orders
                        .iter()
                        .all(|order| rest.any(|action| *action == order.action.to_string())),
                "battle {} acknowledged {orders:?} but has {stored:?}",
                BattleId(battle),
            );
            checked += orders.len();
        }
        checked
    }
}

fn is_enough(answered: u64, interactions: u64) -> bool {
    100 * answered >= PERCENT_ANSWERED * interactions
}

fn is_duel(battle: &BattleView) -> bool {
    battle.duel().is_some_and(|duel| !duel.has_computer())
}

/// Whether a message is the battle's board as it stands, in any of the forms that a refusal leads to.
/// Whether there was such a refusal for the plainest is checked with the other excuses.
/// The count of onlookers is taken as it is shown, since one whose view was lost leaves unannounced.
fn shows(message: &Message, battle: &BattleView) -> bool {
    static WATCHING: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"👁️ (\d+)").unwrap());
    let shown = WATCHING.captures(&message.content);
    let battle = &BattleView {
        watching: shown.map_or(0, |found| found[1].parse().unwrap()),
        ..battle.clone()
    };
    let form = |(no_files, no_names)| {
        let restraint = Restraint { no_files, no_names };
        restraint.message(
            screens::board(&restraint.battle(battle.clone())),
            battle.lang,
        )
    };
    let same = |screen: Screen| {
        let alts = screen.files.iter().map(|file| &file.alt);
        timeless(&without_ids(&screen.content)) == timeless(&without_ids(&message.content))
            && alts.eq(message.files.iter().map(|file| &file.alt))
    };
    let forms = [(false, false), (true, false), (false, true), (true, true)].map(form);
    (forms.into_iter())
        .chain([screens::plain_fallback(battle.lang, None)])
        .any(same)
}

/// With Unicode emoji, in whichever form they came, and without commands.
fn without_ids(content: &str) -> String {
    static EMOJI: LazyLock<Vec<Emoji>> = LazyLock::new(screens::application_emoji);
    static IDS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"<:(\w+):\d+>|</[^>]+>|`/[^`]+`").unwrap());
    let named = IDS.replace_all(content, "$1").into_owned();
    EMOJI.iter().fold(named, |text, emoji| {
        let text = text.replace(emoji.placeholder, emoji.unicode);
        text.replace(&emoji.name, emoji.unicode)
    })
}

/// Without the clocks, which depend on when it was drawn.
fn timeless(content: &str) -> Vec<&str> {
    let lines = content.lines().filter(|line| !line.contains("⏱️"));
    lines
        .flat_map(str::split_whitespace)
        .filter(|word| !word.contains("<t:"))
        .collect()
}
