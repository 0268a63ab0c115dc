//! What a battle's end does to its players' standings.
//!
//! It runs inside the transaction that ends the battle, which only one writer can commit, and
//! holds both standings meanwhile. So a battle counts once, on top of every earlier one.

use std::time::Duration;

use skillratings::Outcomes;

use super::season_points::count_toward_season;
use super::standing::Standing;
use crate::arena::battle::{Battle, CallOff, Duel, Player, Settlement, Stage, Unrated, has_acted};
use crate::arena::error::Result;
use crate::clock::Time;
use crate::game::{Action, BySide, Ending, Outcome, Side};
use crate::sort::Sort;
use crate::store::{Tally, Tx};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
pub const EARLY_LEAVES_A_DAY: i64 = 3;
pub const PAIR_BATTLES_A_DAY: i64 = 3;

/// Settles a battle that has just ended. One that was left early may be called off instead.
pub async fn settle(tx: &mut Tx, before: &Battle, battle: &mut Battle) -> Result<()> {
    let is_between_servers = battle.other_server().is_some();
    let (Some(before), Stage::Dealt(duel)) = (before.duel(), &mut battle.stage) else {
        return Ok(());
    };
    let Some((outcome, now)) = duel.history.game().public().outcome().zip(duel.ended) else {
        return Ok(());
    };
    // A standing would give each player a profile in the other's server.
    if is_between_servers {
        duel.settlement = Some(Settlement::Unrated(Unrated::BetweenServers));
        return Ok(());
    }
    let friendly = Settlement::Unrated(duel.why_never_rated());
    let Some(guild) = battle.venue.place.guild else {
        duel.settlement = Some(friendly);
        return Ok(());
    };
    let mut ledger = Ledger {
        tx,
        guild,
        battle: battle.id,
        now,
    };
    let mut standings = ledger.hold(duel).await?;
    let leaver = early_leaver(before, duel, outcome);
    let settlement = match standings.as_mut_slice() {
        [_, _] if battle.rated && is_early_draw(duel, outcome) => {
            Settlement::Unrated(Unrated::EarlyDraw)
        }
        [(_, south), (_, north)] if battle.rated => {
            ledger.judge([south, north], outcome, leaver).await?
        }
        _ => friendly,
    };

    // A tournament needs its winner, rated or not.
    let excused = settlement == Settlement::Unrated(Unrated::LeftEarly) && battle.fixture.is_none();
    if let Some(leaver) = leaver.filter(|_| excused && outcome.by == Ending::Resignation) {
        let came = duel.seats[leaver].present;
        battle.call_off(if came { CallOff::Left } else { CallOff::NoShow }, now);
        battle.notices.seen(leaver, now);
        return Ok(());
    }
    duel.settlement = Some(settlement);
    ledger.write(standings, duel).await?;
    count_toward_season(tx, battle).await
}

/// Whoever gave up while the battle was gathering, or before their own first action.
fn early_leaver(before: &Duel, duel: &Duel, outcome: Outcome) -> Option<Side> {
    let loser = outcome.winner?.opponent();
    let gave_up = matches!(outcome.by, Ending::Resignation | Ending::Idle);
    let early = before.is_gathering() || !has_acted(duel.history.entries(), loser);
    (gave_up && early).then_some(loser)
}

fn is_early_draw(duel: &Duel, outcome: Outcome) -> bool {
    let acted = Side::BOTH.map(|side| has_acted(duel.history.entries(), side));
    outcome.by == Ending::Agreement && acted.contains(&false)
}

impl Duel {
    fn why_never_rated(&self) -> Unrated {
        match Side::BOTH.map(|side| self.seats[side].entrant.player.computer()) {
            [None, None] => Unrated::Asked,
            _ => Unrated::Computer,
        }
    }
}

struct Ledger<'a> {
    tx: &'a mut Tx,
    guild: u64,
    battle: i64,
    now: Time,
}

impl Ledger<'_> {
    /// The standings of the people who played, South's first.
    async fn hold(&mut self, duel: &Duel) -> Result<Vec<(Side, Standing)>> {
        let mut held = Vec::new();
        // Every transaction takes them in the same order, so that none waits for another in a circle.
        let mut sides = Side::BOTH;
        sides.order_by_key(|&side| duel.seats[side].entrant.player.user());
        for side in sides {
            if let Player::Person(person) = &duel.seats[side].entrant.player {
                let first = Standing::new(person.clone()).to_row(self.guild)?;
                let standing = Standing::from_row(&self.tx.hold_standing(&first).await?)?;
                held.push((side, standing));
            }
        }
        held.order_by_key(|&(side, _)| side != Side::South);
        Ok(held)
    }

    /// Rates a battle that was challenged as rated, unless a daily limit says otherwise.
    async fn judge(
        &mut self,
        [south, north]: [&mut Standing; 2],
        outcome: Outcome,
        leaver: Option<Side>,
    ) -> Result<Settlement> {
        let users = BySide::new(south.person.id, north.person.id);
        if let Some(leaver) = leaver
            && self.tally(users[leaver], None, EARLY_LEAVES_A_DAY).await?
        {
            return Ok(Settlement::Unrated(Unrated::LeftEarly));
        }
        // A pair's battles are tallied once, under the lower id.
        let (one, other) = (south.person.id, north.person.id);
        let (low, high) = (one.min(other), one.max(other));
        if !self.tally(low, Some(high), PAIR_BATTLES_A_DAY).await? {
            return Ok(Settlement::Unrated(Unrated::PairLimit));
        }
        let for_south = match outcome.winner {
            Some(Side::South) => Outcomes::WIN,
            Some(Side::North) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        Ok(Settlement::Rated {
            changes: south.rate(north, for_south, self.now).into(),
            deserter: leaver,
        })
    }

    /// False if the day's `limit` is already reached.
    async fn tally(&mut self, player: u64, opponent: Option<u64>, limit: i64) -> Result<bool> {
        let tally = Tally {
            guild: self.guild,
            player,
            battle: self.battle,
            opponent,
            ended: self.now,
        };
        Ok(self.tx.add_tally(tally, self.now - DAY, limit).await?)
    }

    async fn write(&mut self, standings: Vec<(Side, Standing)>, duel: &Duel) -> Result<()> {
        let rated = matches!(duel.settlement, Some(Settlement::Rated { .. }));
        let mut rows = Vec::new();
        for (side, mut standing) in standings {
            standing.results.unrated += u32::from(!rated);
            for entry in duel.history.entries() {
                match entry.action {
                    Action::Summon(card, _) if entry.side == side => {
                        *standing.summons.entry(card).or_default() += 1;
                    }
                    _ => {}
                }
            }
            rows.push(standing.to_row(self.guild)?);
        }
        Ok(self.tx.put_standings(&rows).await?)
    }
}
