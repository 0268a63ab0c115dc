//! Plainer forms of a message that Discord refused, in which the game can still be played.

use super::parts::{lines, menu_button, play_button, small};
use crate::arena::{BattleId, BattleView, DeckName, Person, Player, SeatView, StageView};
use crate::game::Side;
use crate::message::Message;
use crate::text::{Lang, escape, tr};

/// What a message leaves out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restraint {
    pub no_files: bool,
    /// Nothing that a user wrote: names, titles, typed orders.
    pub no_names: bool,
}

impl Restraint {
    /// The battle to make the message from.
    pub fn battle(self, mut battle: BattleView) -> BattleView {
        if self.no_names {
            anonymise(&mut battle);
        }
        battle
    }

    pub fn seat(self, seat: SeatView) -> SeatView {
        SeatView {
            battle: self.battle(seat.battle),
            ..seat
        }
    }

    /// The message to send.
    pub fn message(self, message: Message, lang: Lang) -> Message {
        if self.no_files && !message.files.is_empty() {
            in_words(message, lang)
        } else {
            message
        }
    }
}

/// The last resort, which holds nothing that could be refused.
pub fn plain_fallback(lang: Lang, battle: Option<BattleId>) -> Message {
    let way_on = battle.map_or_else(|| menu_button(lang), |id| play_button(id, lang));
    Message::text(tr!(lang, "trouble-message")).buttons([way_on])
}

fn anonymise(battle: &mut BattleView) {
    let lang = battle.lang;
    let rename = |(seat, player): (usize, &mut Player)| {
        if let Player::Person(Person { name, username, .. }) = player {
            *name = tr!(lang, "unnamed-player", number = seat + 1);
            username.clone_from(name);
        }
    };
    battle.name = None;
    match &mut battle.stage {
        StageView::Offered(offer) => {
            let players = [&mut offer.host].into_iter().chain(&mut offer.invited);
            players.enumerate().for_each(rename);
        }
        StageView::CalledOff { players, .. } => players.iter_mut().enumerate().for_each(rename),
        StageView::Dealt(duel) => {
            for (seat, side) in Side::BOTH.into_iter().enumerate() {
                let fighter = &mut duel.fighters[side];
                rename((seat, &mut fighter.player));
                if let DeckName::Own(name) = &mut fighter.deck_name {
                    *name = tr!(lang, "unnamed-deck");
                }
            }
        }
    }
}

/// Each file gives way to its stand-in or, if it has none, to its alt text.
fn in_words(mut message: Message, lang: Lang) -> Message {
    for file in std::mem::take(&mut message.files) {
        let words = (file.stand_in()).unwrap_or_else(|| Message::text(escape(&file.alt)));
        for embed in &mut message.embeds {
            embed.thumbnail.take_if(|name| *name == file.name);
        }
        let frame =
            (message.embeds.iter_mut()).find(|embed| embed.image.as_ref() == Some(&file.name));
        let text = match frame {
            Some(embed) => {
                embed.image = None;
                &mut embed.description
            }
            None => &mut message.content,
        };
        *text = lines([std::mem::take(text), words.content]);
        message.embeds.extend(words.embeds);
    }
    message.content = lines([message.content, small(tr!(lang, "trouble-files"))]);
    message
}
