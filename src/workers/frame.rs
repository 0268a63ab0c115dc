//! What each kind of live message should show.

use crate::arena::{
    self, BattleId, BattleView, CutOff, Parent, StageView, Surface, SurfaceKind, TournamentId,
    Upkeep, WaitingClock,
};
use crate::game::Side;
use crate::message::{Message, Permission};
use crate::screens::{self, Page, Restraint, Token, watch};
use crate::text::Lang;

/// A message, with all that the reconciler needs to know of what it shows.
pub struct Frame {
    pub message: Message,
    pub restraint: Restraint,
    /// Whether the message stops following its parent once it shows this.
    pub is_last: bool,
    /// Whether what it follows came to nothing, and is not worth a new message.
    pub is_void: bool,
    /// Why it may not be sent to its channel.
    pub cut_off: Option<CutOff>,
    pub waiting_clock: Option<WaitingClock>,
}

impl Frame {
    pub async fn of(
        upkeep: &Upkeep,
        surface: &Surface,
        restraint: Restraint,
    ) -> arena::Result<Frame> {
        let frame = match surface.key.parent {
            Parent::Battle(id) => {
                Frame::of_battle(upkeep, BattleId(id), surface, restraint).await?
            }
            Parent::Tournament(id) => {
                Frame::of_tournament(upkeep, TournamentId(id), restraint).await?
            }
            Parent::Server(guild) => Frame {
                message: screens::lobby(&upkeep.lobby(guild, surface).await?, restraint),
                restraint,
                is_last: false,
                is_void: false,
                cut_off: None,
                waiting_clock: None,
            },
            Parent::User(_) => return Err(arena::Error::WrongParent),
        };
        Ok(Frame {
            message: (frame.restraint).message(frame.message, Lang::from_locale(&surface.lang)),
            ..frame
        })
    }

    async fn of_tournament(
        upkeep: &Upkeep,
        id: TournamentId,
        mut restraint: Restraint,
    ) -> arena::Result<Frame> {
        let view = screens::tournament::restrained(restraint, upkeep.tournament_view(id).await?);
        restraint.no_files |= view.venue.lacking.contains(&Permission::AttachFiles);
        Ok(Frame {
            message: screens::tournament::board(&view),
            restraint,
            is_last: view.is_final(),
            is_void: view.called_off.is_some(),
            cut_off: view.venue.cut_off,
            waiting_clock: None,
        })
    }

    /// With its files, whatever the restraint says of them.
    async fn of_battle(
        upkeep: &Upkeep,
        id: BattleId,
        surface: &Surface,
        restraint: Restraint,
    ) -> arena::Result<Frame> {
        let (key, lang) = (surface.key, Lang::from_locale(&surface.lang));
        let bottom = Side::decode(&surface.screen).unwrap_or(Side::South);
        let must_pause = (surface.pauses_at()).is_some_and(|pause| pause <= upkeep.clock().now());
        let view = async || {
            upkeep
                .view_from(id, key.seat())
                .await
                .map(|battle| restraint.battle(battle))
        };
        let showing = |message, battle: &BattleView| Frame {
            message,
            restraint,
            is_last: battle.is_final(),
            is_void: matches!(battle.stage, StageView::CalledOff { .. }),
            cut_off: None,
            waiting_clock: None,
        };
        Ok(match key.kind {
            // The battle's end records it anew, so that no order in between costs an edit.
            SurfaceKind::Board if key.is_signpost() => {
                let battle = view().await?;
                Frame {
                    is_last: true,
                    ..showing(screens::signpost(&battle), &battle)
                }
            }
            SurfaceKind::Board => {
                let battle = view().await?;
                let mut frame = showing(screens::board(&battle), &battle);
                frame.restraint.no_files |= battle.lacking.contains(&Permission::AttachFiles);
                // The battle may have entered a thread, or left one that is gone.
                let is_left_behind = battle.place.channel != surface.location.channel;
                frame.cut_off = (battle.cut_off).or(is_left_behind.then_some(CutOff::ChannelGone));
                frame
            }
            SurfaceKind::Panel => {
                let seat = restraint.seat(upkeep.seat_view(id, key.owner).await?);
                let page = Page::decode(&surface.screen).unwrap_or(Page::MAIN);
                Frame {
                    waiting_clock: seat.waiting_clock(),
                    ..showing(screens::panel::panel(&seat, page, lang, ""), &seat.battle)
                }
            }
            SurfaceKind::View if must_pause => {
                let battle = view().await?;
                Frame {
                    is_last: true,
                    ..showing(watch::paused(&battle, bottom, lang), &battle)
                }
            }
            SurfaceKind::View => {
                let battle = view().await?;
                showing(watch::view(&battle, bottom, lang), &battle)
            }
            SurfaceKind::Mirror => {
                let battle = view().await?;
                showing(watch::mirror(&battle, bottom, lang, key.owner), &battle)
            }
        })
    }
}
