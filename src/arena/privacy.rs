//! A user's data: a copy of it, or its end.

use serde_json::{Value, json};

use super::battle::{Battle, Stage};
use super::people::Entrant;
use super::quota::Limits;
use super::{Arena, BattleId, CallOff, DeckName, DeckOption, Denial, Player, Result};
use crate::clock::Time;
use crate::game::{Action, Cards, Side};
use crate::text::{Lang, Named, deck_code};

pub(super) const EXPORTS: Limits = Limits {
    per_user: 3,
    in_total: 200,
    at_once: 4,
};

impl Arena {
    /// Ends the user's open battles, takes them out of all their battles and deletes the rest.
    /// If it is interrupted, asking again finishes it.
    pub async fn erase(&self, user: u64) -> Result<()> {
        for id in self.store.battle_ids_of(user).await? {
            match self.erase_from(BattleId(id), user).await {
                // The user cannot be taken out of it, and nobody can play or replay it.
                Err(error) if error.is_damage() => {
                    let mut tx = self.store.begin().await?;
                    tx.delete_battle(id).await?;
                    tx.commit().await?;
                }
                erased => erased?,
            }
        }
        Ok(self.store.erase_user(user).await?)
    }

    /// Two commits, so that the opponent's win is rated like any other.
    async fn erase_from(&self, id: BattleId, user: u64) -> Result<()> {
        self.update(id, |battle, now| battle.leave(user, now))
            .await?;
        self.update(id, |battle, now| battle.forget(user, now))
            .await
    }

    /// All that is kept about the user, less tokens and whatever the rules hide from them.
    pub async fn export(&self, user: u64) -> Result<Value> {
        let place = self.exports.admit(user, self.clock.now());
        let _place = place.map_err(|_| Denial::ExportsBusy)?;
        let decks = self.decks(user).await?;
        let mut battles = Vec::new();
        for id in self.store.battle_ids_of(user).await? {
            battles.push(match self.load(BattleId(id)).await {
                Err(error) if error.is_damage() => {
                    json!({ "id": BattleId(id).to_string(), "state": "unreadable" })
                }
                battle => battle?.export(user),
            });
        }
        let viewed = self.store.battle_ids_viewed_by(user).await?.into_iter();
        let mirrors = self.mirrors_by(user).await?.into_iter().map(|mirror| {
            let (battle, channel) = (BattleId(mirror.key.battle), mirror.spot.channel);
            json!({ "battle": battle.to_string(), "channel": channel.to_string() })
        });
        Ok(json!({
            "user": user.to_string(),
            "exported_at": self.clock.now(),
            "settings": self.preferences(user).await?,
            "decks": Value::from_iter(decks.iter().filter_map(export_deck)),
            "learning": self.progress(user).await?,
            "battles": battles,
            "battles_viewed": Value::from_iter(viewed.map(|id| BattleId(id).to_string())),
            "mirrors": Value::from_iter(mirrors),
            "rankings": self.export_rankings(user).await?,
        }))
    }
}

impl Battle {
    pub(super) fn leave(&mut self, user: u64, now: Time) {
        match &mut self.stage {
            Stage::Offered(offer) if offer.host.player.user() == Some(user) => {
                self.call_off(CallOff::Cancelled, now)
            }
            Stage::Offered(_) => self.call_off(CallOff::Declined, now),
            Stage::Dealt(duel) if duel.is_gathering() => self.call_off(CallOff::Left, now),
            Stage::Dealt(duel) => {
                if let Some(side) = duel.to_move().and(duel.side_of(user)) {
                    let resigned = duel.play(Action::Resign(side), &mut self.notices, now);
                    debug_assert!(resigned.is_ok(), "a player may always resign");
                }
            }
            Stage::CalledOff { .. } => {}
        }
    }

    /// Keeps the cards and the moves, which are the opponent's history too.
    fn forget(&mut self, user: u64, now: Time) {
        self.name = None;
        if self.place.guild.is_none() {
            // A direct conversation belongs to one user, so its id would name them.
            self.place.channel = 0;
        }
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
                self.notices.seen(side, now);
            }
        }
    }

    /// Field by field, so that nothing added to a battle later can leak through it.
    fn export(&self, user: u64) -> Value {
        let (own, others): (Vec<&Player>, Vec<&Player>) =
            (self.players().into_iter()).partition(|player| player.user() == Some(user));
        let you = own.first().and_then(|player| match player {
            Player::Person(person) => {
                Some(json!({ "name": person.name, "username": person.username }))
            }
            _ => None,
        });
        let mut json = json!({
            "id": self.id().to_string(),
            "server": self.place.guild.map(|guild| guild.to_string()),
            "channel": self.place.channel.to_string(),
            "title": self.name,
            "format": self.format,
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
            json["orders_not_given"] = json!(duel.seats[side].draft);
            json["result"] =
                json!(outcome.map(|end| json!({ "winner": end.winner, "by": end.by.id() })));
            json["ended_at"] = json!(duel.ended);
        }
        json
    }
}

impl DeckName {
    fn forget(&mut self) {
        if let DeckName::Own(_) = self {
            *self = DeckName::Forgotten;
        }
    }
}

/// In catalogue order: how a deck was shuffled is a secret even from its owner.
fn export_entrant(entrant: &Entrant) -> Value {
    let cards: Cards = entrant.deck.cards().iter().copied().collect();
    json!({ "name": entrant.deck_name.name(Lang::default()), "cards": Vec::from_iter(cards) })
}

fn export_deck(deck: &DeckOption) -> Option<Value> {
    Some(json!({
        "id": deck.own()?,
        "name": deck.name.name(Lang::default()),
        "code": deck_code(&deck.deck),
        "cards": deck.deck,
    }))
}
