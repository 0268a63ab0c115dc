//! From a challenge to a dealt battle, or to none.

use std::time::Duration;

use super::battle::{Battle, Offer, Stage};
use super::duel::Duel;
use super::notice::Notices;
use super::people::Entrant;
use super::practice::side_by_lot;
use super::surfaces::ANSWER_GRACE;
use super::{
    Arena, BattleId, BattleView, CallOff, DeckChoice, DeckName, Denial, Person, Player, Reason,
    Result, Visit,
};
use crate::clock::Time;
use crate::game::{BySide, Format, Side};
use crate::store::Phase;

#[derive(Clone, Debug)]
pub struct Terms {
    pub opponent: Option<Person>,
    pub format: Format,
    pub deck: Option<DeckChoice>,
    pub name: Option<String>,
    pub listed: bool,
    pub rated: bool,
}

impl Terms {
    /// Listed and unrated, with nothing else chosen.
    pub fn casual(format: Format) -> Terms {
        Terms {
            opponent: None,
            format,
            deck: None,
            name: None,
            listed: true,
            rated: false,
        }
    }
}

pub enum Rematch {
    /// A new challenge, still to be shown.
    Offered(Box<BattleView>),
    /// The opponent asked first, or is the computer: the visitor can take their seat.
    Ready(BattleId),
}

/// How long a battle waits for each of its players to turn up.
fn patience(format: Format) -> Duration {
    Duration::from_secs(if format == Format::Daily {
        24 * 60 * 60
    } else {
        10 * 60
    })
}

impl Battle {
    pub(super) fn new(visit: &Visit, terms: &Terms, stage: Stage) -> Battle {
        Battle {
            id: 0,
            revision: 0,
            place: visit.place,
            lang: visit.public_lang,
            name: terms.name.clone(),
            format: terms.format,
            listed: terms.listed,
            rated: terms.rated,
            created: visit.at,
            expires: visit.at + patience(terms.format),
            refunded: visit.at,
            cut_off: None,
            lacking: Vec::new(),
            patron: None,
            notices: Notices::default(),
            stage,
        }
    }

    /// Deals the battle. For someone who is already in it, this does nothing.
    pub(super) fn accept(
        &mut self,
        guest: &Entrant,
        visit: &Visit,
    ) -> std::result::Result<(), Denial> {
        let user = Some(visit.person.id);
        let offer = match &self.stage {
            Stage::Dealt(duel) if duel.side_of(visit.person.id).is_some() => return Ok(()),
            _ if self.place.guild != visit.place.guild => return Err(Denial::OtherServer),
            Stage::Dealt(_) => return Err(Denial::Taken),
            Stage::Offered(offer) if visit.at <= self.expires => offer,
            _ => return Err(Denial::CalledOff),
        };
        if offer.host.player.user() == user {
            return Err(Denial::OwnChallenge);
        }
        if offer
            .invited
            .as_ref()
            .is_some_and(|invited| invited.user() != user)
        {
            return Err(Denial::NotInvited);
        }
        let host_side = offer.host_side.unwrap_or_else(side_by_lot);
        let entrants = BySide::from_fn(|side| {
            if side == host_side {
                &offer.host
            } else {
                guest
            }
            .clone()
        });
        self.stage = Stage::Dealt(Box::new(Duel::deal(self.format, entrants, visit.at)));
        self.expires = visit.at + patience(self.format);
        self.notices.call(host_side, Reason::Accepted, visit.at);
        Ok(())
    }

    fn offer(&mut self) -> std::result::Result<&mut Offer, Denial> {
        match &mut self.stage {
            Stage::Offered(offer) => Ok(offer),
            Stage::Dealt(_) => Err(Denial::Begun),
            Stage::CalledOff { .. } => Err(Denial::CalledOff),
        }
    }

    fn withdraw(&mut self, user: u64, why: CallOff, now: Time) -> std::result::Result<(), Denial> {
        let offer = self.offer()?;
        let (entitled, otherwise) = match why {
            CallOff::Declined if offer.host.player.user() == Some(user) => {
                (None, Denial::OwnChallenge)
            }
            CallOff::Declined => (offer.invited.as_ref(), Denial::NotInvited),
            _ => (Some(&offer.host.player), Denial::NotYourChallenge),
        };
        if entitled.and_then(Player::user) != Some(user) {
            return Err(otherwise);
        }
        self.call_off(why, now);
        Ok(())
    }
}

impl Arena {
    /// Makes a challenge. None if this very interaction has made one before.
    pub async fn challenge(&self, visit: &Visit, terms: Terms) -> Result<Option<BattleView>> {
        if terms
            .opponent
            .as_ref()
            .is_some_and(|opponent| opponent.id == visit.person.id)
        {
            return Err(Denial::ChallengedSelf.into());
        }
        self.require_room(visit).await?;
        let offer = Offer {
            host: self.entrant(visit, terms.deck).await?,
            invited: terms.opponent.clone().map(Player::Person),
            host_side: None,
        };
        let battle = Battle::new(visit, &terms, Stage::Offered(offer));
        let origin = visit.origin();
        let (battle, new) = self
            .create(battle, &origin, Some(visit.at + ANSWER_GRACE))
            .await?;
        Ok(new.then(|| battle.view(visit.at)))
    }

    /// Cancels the visitor's own challenge, or declines one made to them.
    pub async fn withdraw(&self, visit: &Visit, id: BattleId, why: CallOff) -> Result<BattleView> {
        let (battle, ()) = self
            .change(id, None, |battle| {
                battle.admit(visit)?;
                battle.withdraw(visit.person.id, why, visit.at)
            })
            .await?;
        Ok(battle.view(visit.at))
    }

    /// Makes a deck the visitor's default, and their deck in this challenge if it is theirs.
    pub async fn choose_deck(&self, visit: &Visit, id: BattleId, deck: DeckChoice) -> Result<()> {
        let entrant = self.entrant(visit, Some(deck)).await?;
        self.change(id, None, |battle| {
            battle.admit(visit)?;
            let offer = battle.offer()?;
            if offer.host.player.user() == Some(visit.person.id) {
                offer.host = entrant.clone();
            }
            Ok(())
        })
        .await?;
        self.set_default_deck(visit.person.id, deck).await
    }

    /// The deck with which the visitor made this challenge; none if they are one who may accept it.
    pub async fn deck_offered(&self, visit: &Visit, id: BattleId) -> Result<Option<DeckName>> {
        let mut battle = self.load(id).await?;
        battle.admit(visit)?;
        let (offer, user) = (battle.offer()?, Some(visit.person.id));
        if offer.host.player.user() == user {
            Ok(Some(offer.host.deck_name.clone()))
        } else if offer
            .invited
            .as_ref()
            .is_some_and(|invited| invited.user() != user)
        {
            Err(Denial::NotInvited.into())
        } else {
            Ok(None)
        }
    }

    /// Challenges the opponent of a finished battle again, on the same terms with sides swapped.
    pub async fn rematch(&self, visit: &Visit, id: BattleId) -> Result<Rematch> {
        let old = self.load(id).await?;
        old.show_to(visit)?;
        let duel = old.duel().ok_or(Denial::NotOver)?;
        let side = duel.side_of(visit.person.id).ok_or(Denial::NotAPlayer)?;
        if old.phase() != Phase::Over {
            return Err(Denial::NotOver.into());
        }
        if duel.seats[side.opponent()].entrant.player == Player::Departed {
            return Err(Denial::OpponentDeparted.into());
        }
        if old.place.guild != visit.place.guild {
            return Err(Denial::OtherServer.into());
        }
        self.require_room(visit).await?;
        let offer = Offer {
            host: Entrant {
                player: Player::Person(visit.person.clone()),
                is_newcomer: false,
                ..duel.seats[side].entrant.clone()
            },
            invited: Some(duel.seats[side.opponent()].entrant.player.clone()),
            host_side: Some(side.opponent()),
        };
        let terms = Terms {
            listed: old.listed,
            rated: old.rated,
            ..Terms::casual(old.format)
        };
        if offer.invited.as_ref().and_then(Player::level).is_some() {
            let swapped = BySide::from_fn(|side: Side| Entrant {
                is_newcomer: false,
                ..duel.seats[side.opponent()].entrant.clone()
            });
            return Ok(Rematch::Ready(
                self.deal_at_once(visit, &terms, swapped).await?,
            ));
        }
        let battle = Battle::new(visit, &terms, Stage::Offered(offer));

        // Both players' presses name the same origin, so they meet in one battle.
        let mut previous = id;
        loop {
            let origin = format!("rematch {previous}");
            let (next, new) = self
                .create(battle.clone(), &origin, Some(visit.at + ANSWER_GRACE))
                .await?;
            match (&next.stage, next.phase()) {
                _ if new => return Ok(Rematch::Offered(Box::new(next.view(visit.at)))),
                (Stage::Offered(offer), _) if offer.host.player.user() == Some(visit.person.id) => {
                    return Err(Denial::RematchAsked.into());
                }
                (_, Phase::Offered | Phase::Playing) => return Ok(Rematch::Ready(next.id())),
                (_, Phase::Over | Phase::CalledOff) => previous = next.id(),
            }
        }
    }
}
