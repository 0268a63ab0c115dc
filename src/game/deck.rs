use super::{Card, Cards};

/// Seven distinct cards in some order, top first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck(pub(super) [Card; Deck::SIZE]);

/// Why some cards are not a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// There are this many cards instead of seven.
    #[error("a deck has 7 cards, not {0}")]
    Size(usize),
    /// This card is there twice.
    #[error("{0:?} is in the deck twice")]
    Repeated(Card),
}

impl Deck {
    /// How many cards a deck has.
    pub const SIZE: usize = 7;
    /// How many of them are the opening hand.
    pub const HAND: usize = 5;

    /// Checks that the cards are a deck.
    pub fn new(cards: &[Card]) -> Result<Deck, DeckError> {
        let mut seen = Cards::default();
        for &card in cards {
            if seen.contains(card) {
                return Err(DeckError::Repeated(card));
            }
            seen.insert(card);
        }
        cards
            .try_into()
            .map(Deck)
            .map_err(|_| DeckError::Size(cards.len()))
    }

    /// The cards, top first.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }
}

/// A ready-made deck. Between them the starters hold every card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Starter {
    /// Host of the Crown.
    Crown,
    /// Northern Raiders.
    Raiders,
    /// Greenwood Company.
    Greenwood,
    /// Ashen Circle.
    Ashen,
}

impl Starter {
    /// Every starter deck.
    pub const ALL: &[Starter] = &[
        Starter::Crown,
        Starter::Raiders,
        Starter::Greenwood,
        Starter::Ashen,
    ];

    /// A one-word name.
    pub fn id(self) -> &'static str {
        match self {
            Starter::Crown => "crown",
            Starter::Raiders => "raiders",
            Starter::Greenwood => "greenwood",
            Starter::Ashen => "ashen",
        }
    }

    /// The starter with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Starter> {
        Starter::ALL
            .iter()
            .copied()
            .find(|starter| starter.id() == id)
    }

    /// Its cards.
    pub fn deck(self) -> Deck {
        let ids = match self {
            Starter::Crown => [
                "banner-squire",
                "dawn-lancer",
                "oathbound-paladin",
                "gate-warden",
                "gryphon-rider",
                "wyrmbane-ballista",
                "wellspring-healer",
            ],
            Starter::Raiders => [
                "bearskin-berserker",
                "gale-axeman",
                "fjord-reaver",
                "rimebeard-jarl",
                "gryphon-rider",
                "marsh-trapper",
                "winter-witch",
            ],
            Starter::Greenwood => [
                "ironbolt-crossbow",
                "nightshade-huntress",
                "yew-longbowman",
                "kestrel-ranger",
                "wyrmbane-ballista",
                "briar-shieldmaiden",
                "oakhead-ram",
            ],
            Starter::Ashen => [
                "cinder-pyromancer",
                "thunder-adept",
                "barrow-warlock",
                "reckless-apprentice",
                "winter-witch",
                "oathbound-paladin",
                "wolfblood-huscarl",
            ],
        };
        Deck(ids.map(|id| Card::from_id(id).expect("starter decks name catalogue cards")))
    }
}
