use super::parts::{countdown, mention, play_button, safe};
use crate::arena::{BattleView, Call, Reason};
use crate::message::Message;
use crate::text::{Lang, tr};

/// A mention for the one player who is called. None if they are not a person.
pub fn notice(battle: &BattleView, call: Call, lang: Lang) -> Option<Message> {
    let (player, duel) = (battle.player(call.side)?, battle.duel());
    let abandoned_at = duel.and_then(|duel| duel.timing.abandoned_at);
    let key = match call.reason {
        _ if duel.is_none() => "notice-called-off",
        Reason::Accepted => "notice-accepted",
        Reason::YourTurn if abandoned_at.is_some() => "notice-your-turn-no-clock",
        Reason::Warning if abandoned_at.is_some() => "notice-abandoning",
        Reason::YourTurn => "notice-your-turn",
        Reason::Warning => "notice-warning",
        Reason::Over => "notice-over",
    };
    let text = tr!(
        lang,
        key,
        player = mention(player, lang),
        opponent = safe(battle.player(call.side.opponent())?, lang),
        when = duel
            .and_then(|duel| duel.deadline)
            .or(abandoned_at)
            .map(countdown)
            .unwrap_or_default(),
    );
    let play = duel.map(|_| play_button(battle.id, lang));
    Some(Message::text(text).buttons(play).ping(player.user()?))
}
