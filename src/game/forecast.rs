use super::resolver::Resolver;
use super::{Action, Event, Figure, PlayerView, PublicView, Refusal};

/// What an action would do, by the same resolution as playing it. It never knows the next card or loot.
#[derive(Clone, Debug)]
pub struct Forecast {
    events: Vec<Event>,
    after: PublicView,
}

/// All that one piece suffers in some events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Harm {
    /// The piece.
    pub on: Figure,
    /// Defence lost.
    pub absorbed: u8,
    /// HP lost.
    pub wound: u8,
    /// Whether it dies.
    pub fatal: bool,
}

impl Harm {
    /// Adds up the hits by piece, in the order in which each is first hit.
    pub fn tally<'a>(events: impl IntoIterator<Item = &'a Event>) -> Vec<Harm> {
        let mut harms: Vec<Harm> = Vec::new();
        for event in events {
            let (on, absorbed, wound, fatal) = match *event {
                Event::Hit {
                    on,
                    absorbed,
                    wound,
                    ..
                } => (on, absorbed, wound, false),
                Event::Died { victim, .. } => (victim, 0, 0, true),
                _ => continue,
            };
            match harms.iter_mut().find(|harm| harm.on == on) {
                Some(harm) => {
                    harm.absorbed = harm.absorbed.saturating_add(absorbed);
                    harm.wound = harm.wound.saturating_add(wound);
                    harm.fatal |= fatal;
                }
                None => harms.push(Harm {
                    on,
                    absorbed,
                    wound,
                    fatal,
                }),
            }
        }
        harms
    }
}

impl Forecast {
    /// What would happen, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Who would be hurt, the main target first.
    pub fn harms(&self) -> Vec<Harm> {
        Harm::tally(&self.events)
    }

    /// The position afterwards, before a Blitz turn would end by itself and without any loot.
    pub fn after(&self) -> &PublicView {
        &self.after
    }
}

impl PlayerView {
    /// What one of this player's actions would do.
    pub fn forecast(&self, action: Action) -> Result<Forecast, Refusal> {
        if self.public.to_move() == Some(self.side.opponent()) {
            return Err(Refusal::NotYourTurn);
        }
        let legal = self.public.check(self.hand, action)?;
        let (mut after, mut events) = (self.public.clone(), Vec::new());
        Resolver::new(&mut after, Some(&mut events)).preview(&legal);
        Ok(Forecast { events, after })
    }
}
