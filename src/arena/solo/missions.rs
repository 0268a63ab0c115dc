//! Playing a mission. An order and the rival's whole reply are one write, so no work is left over
//! for a crash to interrupt.

use super::{Campaign, Solo};
use crate::ai::mission::{Chapter, HERO, Mission, Run};
use crate::arena::battle::{Entry, Remark};
use crate::arena::denial::Denial;
use crate::arena::document;
use crate::arena::error::Result;
use crate::game::{Action, PlayerView};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Order(Action),
    Undo,
    Retry,
}

/// A user's latest try at a mission.
#[derive(Clone, Debug)]
pub struct MissionView {
    pub campaign: Campaign,
    pub run: Run<'static>,
    pub log: Vec<Entry>,
    pub position: u32,
    /// Why the click changed nothing.
    pub remark: Option<Remark>,
    /// The chapter that the click's win opened.
    pub opened: Option<Chapter>,
}

impl MissionView {
    /// A try that no longer replays, because its mission has been revised, is started again.
    fn of(campaign: Campaign, mission: &'static Mission) -> MissionView {
        let replayed = replay(mission, campaign.actions(mission));
        let (run, log) = replayed.unwrap_or_else(|| (Run::new(mission), Vec::new()));
        MissionView {
            position: campaign.position(mission),
            campaign,
            run,
            log,
            remark: None,
            opened: None,
        }
    }

    pub fn cards(&self) -> PlayerView {
        self.run.view()
    }

    /// As in a battle: within the turn, and not past a draw or loot.
    pub fn can_undo(&self) -> bool {
        self.run.verdict().is_none() && self.log.last().is_some_and(Entry::can_be_undone)
    }

    fn changed(&self, change: Change) -> Result<Run<'static>, Remark> {
        let (mut run, mission) = (self.run.clone(), self.run.mission);
        match change {
            Change::Retry => Ok(Run::new(mission)),
            Change::Order(action) => match run.order(action) {
                Ok(()) => Ok(run),
                Err(why) => Err(Remark::Refused(action, why)),
            },
            Change::Undo => {
                let earlier = run.actions().split_last().filter(|_| self.can_undo());
                let earlier = earlier.and_then(|(_, earlier)| replay(mission, earlier));
                earlier.map(|(run, _)| run).ok_or(Remark::NothingToUndo)
            }
        }
    }

    fn with(mut self, remark: Remark) -> MissionView {
        self.remark = Some(remark);
        self
    }
}

/// None unless the actions lead to the player's turn or to the end.
fn replay(mission: &'static Mission, actions: &[Action]) -> Option<(Run<'static>, Vec<Entry>)> {
    let (mut run, mut log) = (Run::new(mission), Vec::new());
    for &action in actions {
        let (side, round) = (run.public().to_move()?, run.public().round());
        let events = run.play(action).ok()?;
        log.push(Entry {
            side,
            round,
            action,
            events,
        });
    }
    (run.verdict().is_some() || run.public().to_move() == Some(HERO)).then_some((run, log))
}

impl Solo {
    pub async fn campaign(&self, user: u64) -> Result<Campaign> {
        document::read(&self.store, user).await
    }

    pub async fn mission(&self, user: u64, mission: &'static Mission) -> Result<MissionView> {
        let (campaign, chapter) = (self.campaign(user).await?, mission.chapter());
        match campaign.is_open(chapter) {
            true => Ok(MissionView::of(campaign, mission)),
            false => Err(Denial::ChapterLocked(chapter.stars_to_open()).into()),
        }
    }

    /// Nothing changes unless the try is still at `position`.
    pub async fn change_mission(
        &self,
        user: u64,
        mission: &'static Mission,
        position: u32,
        change: Change,
    ) -> Result<MissionView> {
        let before = self.mission(user, mission).await?;
        if before.position != position {
            return Ok(before.with(Remark::Stale));
        }
        let work = move || (before.changed(change), before);
        let (changed, before) = match change {
            Change::Order(Action::EndTurn) => self.rivals.run(work).await?,
            _ => work(),
        };
        let run = match changed {
            Ok(run) => run,
            Err(remark) => return Ok(before.with(remark)),
        };
        let keep = |campaign: &mut Campaign| {
            let is_current = campaign.position(mission) == position;
            Ok(is_current.then(|| campaign.keep(&run)).is_some())
        };
        let (campaign, is_kept) = document::change(&self.store, user, keep).await?;
        let opened = (before.campaign.first_locked()).filter(|&it| campaign.is_open(it));
        let after = MissionView {
            opened,
            ..MissionView::of(campaign, mission)
        };
        Ok(match is_kept {
            true => after,
            false => after.with(Remark::Stale),
        })
    }
}
