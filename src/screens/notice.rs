use super::parts::{countdown, mention, play_button, safe};
use crate::arena::{BattleView, Call, Reason};
use crate::message::Message;
use crate::text::{Lang, tr};

/// A mention for the one player who is called. None if they are not a person.
pub fn notice(battle: &BattleView, call: Call, lang: Lang) -> Option<Message> {
    let duel = battle.duel()?;
    let player = &duel.fighters[call.side].player;
    let key = match call.reason {
        Reason::Accepted => "notice-accepted",
        Reason::YourTurn => "notice-your-turn",
        Reason::Warning => "notice-warning",
        Reason::Over => "notice-over",
    };
    let text = tr!(
        lang,
        key,
        player = mention(player, lang),
        opponent = safe(&duel.fighters[call.side.opponent()].player, lang),
        when = duel.deadline.map(countdown).unwrap_or_default(),
    );
    Some(
        Message::text(text)
            .buttons([play_button(battle.id, lang)])
            .ping(player.user()?),
    )
}
