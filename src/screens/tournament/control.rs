//! What a tournament's buttons and choices mean.

use crate::arena::{DeckChoice, Fixture, TournamentId};
use crate::game::Side;
use crate::screens::token::{Fields, Token, tokens};

tokens! {
    /// Pages count from 0.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum TournamentControl {
        List(page: u32) = "list",
        /// In private, on the page that has the viewer.
        Show(id: TournamentId) = "show",
        Page(id: TournamentId, page: u32, in_words: bool) = "page",
        /// With no deck, the default one.
        Join(id: TournamentId, deck: Option<DeckChoice>) = "join",
        Decks(id: TournamentId) = "decks",
        /// Once it has begun, this asks first.
        Leave(id: TournamentId) = "leave",
        Withdraw(id: TournamentId) = "withdraw",
        Start(id: TournamentId) = "start",
        /// The presser's battle in whichever round is open.
        Play(id: TournamentId) = "play",
        Battles(id: TournamentId, page: u32) = "live",
        Results(id: TournamentId) = "csv",
        Podium(id: TournamentId) = "podium",
        Manage(id: TournamentId) = "manage",
        Removals(id: TournamentId, page: u32) = "removals",
        AskRemove(id: TournamentId, user: u64) = "ask-remove",
        Remove(id: TournamentId, user: u64) = "remove",
        Corrections(id: TournamentId, page: u32) = "corrections",
        AskCorrect(fixture: Fixture) = "ask-correct",
        /// With no winner, a draw.
        Correct(fixture: Fixture, winner: Option<Side>) = "verdict",
        AskCancel(id: TournamentId) = "ask-cancel",
        Cancel(id: TournamentId) = "cancel",
        Bring(id: TournamentId) = "bring",
    }
}

impl Token for Fixture {
    fn write(&self, fields: &mut Vec<String>) {
        self.tournament.write(fields);
        fields.extend([self.round, self.pairing].map(|number| number.to_string()));
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Fixture {
            tournament: Token::read(fields)?,
            round: u8::read(fields)?.into(),
            pairing: u8::read(fields)?.into(),
        })
    }
}
