//! Taking a user out of a battle, and telling them what it holds about them.

use serde_json::{Value, json};

use super::honours::Honours;
use super::players::{DeckName, Entrant, Player};
use super::state::{Battle, CallOff, Stage};
use crate::clock::Time;
use crate::game::{Action, Cards, Side};
use crate::text::{Lang, Named};

impl Battle {
    pub fn leave(&mut self, user: u64, now: Time) {
        match &mut self.stage {
            Stage::Offered(offer) if offer.host.player.user() == Some(user) => {
                self.call_off(CallOff::Cancelled, now)
            }
            Stage::Offered(_) => self.call_off(CallOff::Declined, now),
            Stage::Dealt(duel) if duel.is_gathering() => self.call_off(CallOff::Left, now),
            Stage::Dealt(duel) => {
                // A simulation that ran on without its patron would count towards nobody's limit.
                let simulated = duel.to_move().filter(|_| self.patron == Some(user));
                if let Some(side) = duel.to_move().and(duel.side_of(user)).or(simulated) {
                    let resigned = duel.play(Action::Resign(side), &mut self.notices, now);
                    debug_assert!(resigned.is_ok(), "a player may always resign");
                }
            }
            Stage::CalledOff { .. } => {}
        }
    }

    /// Keeps the cards and the moves, which are the opponent's history too.
    pub fn forget(&mut self, user: u64, now: Time) {
        self.name = None;
        self.pairing.guest.take_if(|guest| *guest == user);
        self.edit_venues(|venue| {
            // A direct conversation belongs to one user, so its id would name them.
            if venue.place.guild.is_none() {
                venue.place.channel = 0;
            }
        });
        match &mut self.stage {
            Stage::Offered(_) => {}
            Stage::CalledOff { players, .. } => {
                for (player, side) in players.iter_mut().zip(Side::BOTH) {
                    if player.user() == Some(user) {
                        *player = Player::Departed;
                        self.notices.seen(side, now);
                    }
                }
                self.patron = None;
            }
            Stage::Dealt(duel) if self.patron == Some(user) => {
                self.patron = None;
                for side in Side::BOTH {
                    duel.seats[side].entrant.deck_name.forget();
                }
            }
            Stage::Dealt(duel) => {
                let Some(side) = duel.side_of(user) else {
                    return;
                };
                let seat = &mut duel.seats[side];
                seat.entrant.player = Player::Departed;
                seat.entrant.deck_name.forget();
                seat.draft.clear();
                seat.honours = Honours::default();
                self.notices.seen(side, now);
            }
        }
    }

    /// Field by field, so that nothing added to a battle later can leak through it.
    pub fn export(&self, user: u64) -> Value {
        let (own, others): (Vec<&Player>, Vec<&Player>) =
            (self.players().into_iter()).partition(|player| player.user() == Some(user));
        let you = own.first().and_then(|player| match player {
            Player::Person(person) => {
                Some(json!({ "name": person.name, "username": person.username }))
            }
            _ => None,
        });
        let place = self.venue_for(user).place;
        let mut json = json!({
            "id": self.id().to_string(),
            "server": place.guild.map(|guild| guild.to_string()),
            "channel": place.channel.to_string(),
            "title": self.name,
            "format": self.format,
            "clock": !self.untimed,
            "map": self.dealing.map,
            "mirror_decks": self.dealing.mirror_decks,
            "rated": self.rated,
            "state": self.phase().as_str(),
            "created_at": self.created,
            "you": you,
            "opponent": own.first().and(others.first()).map(|player| player.name(Lang::default())),
        });
        if let Stage::Offered(offer) = &self.stage
            && offer.host.player.user() == Some(user)
        {
            json["deck"] = export_entrant(&offer.host);
        }
        if let Some(guest) = (self.kept_deck()).filter(|guest| guest.player.user() == Some(user)) {
            json["deck"] = export_entrant(guest);
        }
        if let Some(duel) = self.duel().filter(|_| self.patron == Some(user)) {
            json["simulated_decks"] =
                json!(Side::BOTH.map(|side| export_entrant(&duel.seats[side].entrant)));
        }
        if let Some(duel) = self.duel()
            && let Some(side) = duel.side_of(user)
        {
            let actions = duel.history.entries().iter();
            let outcome = duel.history.game().public().outcome();
            json["side"] = json!(side);
            json["deck"] = export_entrant(&duel.seats[side].entrant);
            json["actions"] = actions.map(|entry| entry.action.to_string()).collect();
            json["last_emote"] = json!(duel.emotes.latest[side]);
            json["muted_emotes"] = json!(duel.emotes.mutes[side]);
            json["orders_not_given"] = json!(duel.seats[side].draft);
            json["used_auto"] = json!(duel.seats[side].has_used_auto);
            json["titles"] = json!(duel.seats[side].honours);
            json["result"] =
                json!(outcome.map(|end| json!({ "winner": end.winner, "by": end.by.id() })));
            json["ended_at"] = json!(duel.ended);
        }
        json
    }
}

impl DeckName {
    pub(super) fn forget(&mut self) {
        if let DeckName::Own(_) = self {
            *self = DeckName::Forgotten;
        }
    }
}

/// In catalogue order: how a deck was shuffled is a secret even from its owner.
pub fn export_entrant(entrant: &Entrant) -> Value {
    let cards: Cards = entrant.deck.cards().iter().copied().collect();
    json!({ "name": entrant.deck_name.name(Lang::default()), "cards": Vec::from_iter(cards) })
}
