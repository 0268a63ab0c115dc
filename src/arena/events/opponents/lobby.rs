//! The one message that shows what there is to join or watch in a server.

use crate::arena::battle::BattleView;
use crate::arena::error::Result;
use crate::arena::events::Events;
use crate::arena::tournament::TournamentView;
use crate::store::{Phase, Surface};
use crate::text::Lang;

/// Of each list. With more, the message would not fit a phone.
const SHOWN: i64 = 4;

#[derive(Clone, Debug)]
pub struct Lobby {
    pub channel: u64,
    pub lang: Lang,
    /// The newest, and how many there are in all.
    pub challenges: (Vec<BattleView>, i64),
    pub battles: (Vec<BattleView>, i64),
    pub tournament: Option<TournamentView>,
}

impl Events {
    pub(in crate::arena) async fn lobby(&self, guild: u64, surface: &Surface) -> Result<Lobby> {
        let list = async |phase| -> Result<_> {
            let (rows, count) = self.battles.store.in_lobby(guild, phase, SHOWN).await?;
            Ok((self.battles.readable_views(&rows), count))
        };
        let settings = self.accounts.server_settings(Some(guild)).await?;
        Ok(Lobby {
            channel: surface.location.channel,
            lang: settings.lang.unwrap_or(Lang::from_locale(&surface.lang)),
            challenges: list(Phase::Offered).await?,
            battles: list(Phase::Playing).await?,
            tournament: self.next_tournament(guild).await?,
        })
    }
}
