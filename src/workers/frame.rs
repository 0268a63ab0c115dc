//! What each kind of live message should show.

use crate::arena::{self, Arena, BattleId, BattleView, Surface, SurfaceKind};
use crate::game::Side;
use crate::message::{Message, Permission};
use crate::screens::{self, Page, Restraint, Token, watch};
use crate::text::Lang;

pub struct Frame {
    pub battle: BattleView,
    pub message: Message,
    pub starts_clock: Option<Side>,
    /// Whether the message stops following the battle once it shows this.
    pub is_last: bool,
    pub restraint: Restraint,
}

impl Frame {
    pub async fn of(
        arena: &Arena,
        surface: &Surface,
        mut restraint: Restraint,
    ) -> arena::Result<Frame> {
        let frame = Frame::whole(arena, surface, restraint).await?;
        restraint.no_files |= surface.key.kind == SurfaceKind::Board
            && frame.battle.lacking.contains(&Permission::AttachFiles);
        Ok(Frame {
            message: restraint.message(frame.message, Lang::from_locale(&surface.lang)),
            restraint,
            ..frame
        })
    }

    /// With its files, whatever the restraint says of them.
    async fn whole(arena: &Arena, surface: &Surface, restraint: Restraint) -> arena::Result<Frame> {
        let (id, owner) = (BattleId(surface.key.battle), surface.key.owner);
        let lang = Lang::from_locale(&surface.lang);
        let bottom = Side::decode(&surface.screen).unwrap_or(Side::South);
        let must_pause = (surface.pauses_at()).is_some_and(|pause| pause <= arena.clock().now());
        Ok(match surface.key.kind {
            SurfaceKind::Board => {
                let battle = restraint.battle(arena.view(id).await?);
                Frame::new(screens::board(&battle), battle)
            }
            SurfaceKind::Panel => {
                let seat = restraint.seat(arena.seat_view(id, owner).await?);
                let page = Page::decode(&surface.screen).unwrap_or(Page::MAIN);
                Frame {
                    starts_clock: seat.starts_clock(),
                    ..Frame::new(screens::panel::panel(&seat, page, lang, ""), seat.battle)
                }
            }
            SurfaceKind::View if must_pause => {
                let battle = restraint.battle(arena.view(id).await?);
                Frame {
                    is_last: true,
                    ..Frame::new(watch::paused(&battle, bottom, lang), battle)
                }
            }
            SurfaceKind::View => {
                let battle = restraint.battle(arena.view(id).await?);
                Frame::new(watch::view(&battle, bottom, lang), battle)
            }
            SurfaceKind::Mirror => {
                let battle = restraint.battle(arena.view(id).await?);
                Frame::new(watch::mirror(&battle, bottom, lang, owner), battle)
            }
        })
    }

    fn new(message: Message, battle: BattleView) -> Frame {
        Frame {
            is_last: battle.is_final(),
            battle,
            message,
            starts_clock: None,
            restraint: Restraint::default(),
        }
    }
}
