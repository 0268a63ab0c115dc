//! A battle between two people with no bot and no database, as their panels would be given it.

use crate::arena::{
    BattleId, BattleView, DeckName, Display, DuelView, Emotes, Entry, Fighter, OwnView, Person,
    Place, Player, SeatView, StageView, TimeControl, Timing,
};
use crate::clock::Time;
use crate::game::{Action, BySide, Game, Refusal, Setup, Side, Starter};
use crate::text::Lang;

/// A text's length decides how many buttons fit, so the clock and the names are of a usual length.
const NOW: Time = Time(1_800_000_000_000);
const NAMES: BySide<&str> = BySide::new("Marigold", "Torvald");

#[derive(Clone)]
pub struct Stage {
    pub game: Game,
    pub log: Vec<Entry>,
}

impl Stage {
    pub fn new(setup: &Setup) -> Stage {
        Stage::at(Game::new(setup))
    }

    pub fn at(game: Game) -> Stage {
        let log = Vec::new();
        Stage { game, log }
    }

    pub fn play(&mut self, action: Action) -> Result<&Entry, Refusal> {
        Ok(self.log.push_mut(Entry::play(&mut self.game, action)?))
    }

    pub fn seat(&self, side: Side) -> SeatView {
        let (cards, format) = (self.game.view(side), self.game.public().format());
        let clock = TimeControl::of(format);
        let fighter = |side: Side| Fighter {
            player: Player::Person(Person {
                id: side as u64 + 1,
                name: NAMES[side].into(),
                username: NAMES[side].into(),
            }),
            deck_name: DeckName::Starter(Starter::Crown),
            deck: None,
            present: true,
            time_left: clock.time,
        };
        let duel = DuelView {
            game: self.game.public().clone(),
            fighters: BySide::from_fn(fighter),
            log: self.log.clone(),
            position: self.log.len() as u32,
            deadline: Some(NOW + clock.time),
            awaits_panel: false,
            timing: Timing {
                battle_ends: clock.has_bank.then_some(NOW + 2 * clock.time),
                ..Timing::default()
            },
            computer_is_moving: false,
            draw_offer: None,
            began: NOW,
            ended: None,
            settlement: None,
            tournament: None,
        };
        let battle = BattleView {
            has_short_result: false,
            is_between_servers: false,
            id: BattleId(1),
            place: Place {
                guild: Some(1),
                channel: 1,
            },
            lang: Lang::English,
            name: None,
            format,
            number: None,
            untimed: false,
            watching: 0,
            emotes: Emotes::default(),
            honours: BySide::default(),
            has_mirror_decks: false,
            listed: true,
            rated: false,
            created: NOW,
            cut_off: None,
            lacking: Vec::new(),
            stage: StageView::Dealt(Box::new(duel)),
        };
        let own = OwnView {
            may_order: cards.is_to_move(),
            can_undo: self.log.last().is_some_and(|last| !last.ends_turn()),
            cards,
            may_offer_draw: true,
            is_newcomer: false,
            display: Display::default(),
            draft: String::new(),
        };
        let own = Some(own);
        SeatView { battle, own }
    }
}
