//! Making and withdrawing challenges.

use super::Play;
use crate::arena::battle::{
    Battle, BattleView, CallOff, DeckChoice, DeckName, Offer, Player, Stage, Terms, Venue,
};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::live::{ANSWER_GRACE, Live};
use crate::arena::visit::{Person, Visit};
use crate::game::{Cards, Deck, Map};
use crate::store::{SurfaceKey, Tx};

/// What one who picks a deck for a challenge needs to know of it.
pub struct Offered {
    pub map: Option<Map>,
    /// The deck that both will play, if the challenge asks for that.
    pub mirror_decks: Option<Cards>,
    /// The deck with which they made the challenge. None if they are one who may accept it.
    pub own_deck: Option<DeckName>,
    /// Whether it was made to them by name.
    pub is_invited: bool,
    /// What they play in a rematch unless they pick another deck.
    pub kept_deck: Option<(DeckName, Deck)>,
}

pub struct Withdrawn {
    pub battle: BattleView,
    /// The message that showed the challenge.
    pub board: Option<u64>,
}

impl Play {
    /// Challenges `opponent`, or anyone. None if this very interaction has done so before.
    pub async fn challenge(
        &self,
        visit: &Visit,
        terms: Terms,
        opponent: Option<Person>,
        deck: Option<DeckChoice>,
    ) -> Result<Option<Live<BattleView>>> {
        let challenge = self.draft_challenge(visit, terms, opponent, deck).await?;
        self.post_challenge(None, challenge, visit).await
    }

    pub(in crate::arena) async fn draft_challenge(
        &self,
        visit: &Visit,
        terms: Terms,
        opponent: Option<Person>,
        deck: Option<DeckChoice>,
    ) -> Result<Battle> {
        if opponent.as_ref().map(|opponent| opponent.id) == Some(visit.person.id) {
            return Err(Denial::ChallengedSelf.into());
        }
        if let Some(opponent) = &opponent {
            self.require_open_to_challenges(opponent.id).await?;
        }
        let offer = Offer {
            host: self.accounts.entrant(visit, deck).await?,
            invited: opponent.map(Player::Person),
            host_side: None,
            guest: None,
            is_silent: false,
            title: None,
        };
        Ok(Battle::new(
            Venue::of(visit),
            terms,
            Stage::Offered(offer),
            visit.at,
        ))
    }

    pub(in crate::arena) async fn post_challenge(
        &self,
        begun: Option<Tx>,
        challenge: Battle,
        visit: &Visit,
    ) -> Result<Option<Live<BattleView>>> {
        let (origin, due) = (visit.origin(), Some(visit.at + ANSWER_GRACE));
        let (battle, new) = self.battles.create(begun, challenge, &origin, due).await?;
        Ok(new.then(|| announcement(&battle)))
    }

    /// Cancels the visitor's own challenge, or declines one made to them.
    pub async fn withdraw(&self, visit: &Visit, id: BattleId, why: CallOff) -> Result<Withdrawn> {
        // Read first, since the workers let go of the board once they have shown the end.
        let board = self.battles.store.surface(SurfaceKey::board(id)).await?;
        let withdraw = |battle: &mut Battle| {
            battle.admit(visit)?;
            battle.withdraw(visit.person.id, why, visit.at)
        };
        let (battle, ()) = self.battles.change(id, None, withdraw).await?;
        Ok(Withdrawn {
            battle: battle.view_from(battle.seat_of(visit.person.id), visit.at),
            board: board.and_then(|board| board.location.message),
        })
    }

    /// Makes a deck the visitor's default, and their deck in this challenge if it holds one of theirs.
    pub async fn choose_deck(&self, visit: &Visit, id: BattleId, deck: DeckChoice) -> Result<()> {
        let entrant = self.accounts.entrant(visit, Some(deck)).await?;
        self.battles
            .change(id, None, |battle| {
                battle.admit(visit)?;
                let offer = battle.offer()?;
                if offer.host.player.user() == Some(visit.person.id) {
                    offer.host = entrant.clone();
                } else if let Some(guest) = &mut offer.guest
                    && guest.player.user() == Some(visit.person.id)
                {
                    **guest = entrant.clone();
                }
                Ok(())
            })
            .await?;
        self.accounts.set_default_deck(visit.person.id, deck).await
    }

    /// A challenge that the visitor has made or may accept.
    pub async fn offered(&self, visit: &Visit, id: BattleId) -> Result<Offered> {
        let mut battle = self.battles.load(id).await?;
        battle.admit(visit)?;
        let (map, mirror_decks) = (battle.dealing.map, battle.mirror_deck());
        let (offer, user) = (battle.offer()?, Some(visit.person.id));
        let is_host = offer.host.player.user() == user;
        if !is_host && (offer.invited.as_ref()).is_some_and(|invited| invited.user() != user) {
            return Err(Denial::NotInvited.into());
        }
        let own_deck = is_host.then(|| offer.host.deck_name.clone());
        let kept = offer.guest.as_ref().filter(|_| !is_host);
        Ok(Offered {
            is_invited: !is_host && offer.invited.is_some(),
            kept_deck: kept.map(|kept| (kept.deck_name.clone(), kept.deck)),
            map,
            mirror_decks,
            own_deck,
        })
    }

    /// Settings that cannot be read are their owner's trouble, and not the challenger's.
    pub(super) async fn require_open_to_challenges(&self, user: u64) -> Result<()> {
        match self.accounts.preferences(user).await {
            Ok(chosen) if chosen.no_challenges => Err(Denial::NotTakingChallenges.into()),
            Err(error) if !error.is_unreadable() => Err(error),
            _ => Ok(()),
        }
    }
}

/// A challenge that has just been created, and its board.
pub(super) fn announcement(battle: &Battle) -> Live<BattleView> {
    let board = battle.new_board(None, battle.created + ANSWER_GRACE);
    Live::new(battle.view(battle.created), board)
}
