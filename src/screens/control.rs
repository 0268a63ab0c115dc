//! What each button, menu choice and form means. Nothing about a control is kept in memory.

use std::fmt;

use super::admin::AdminControl;
use super::campaign::CampaignControl;
use super::deck::DeckControl;
use super::explorer::Explore;
use super::rankings::Ranking;
use super::replay::ReplayControl;
use super::review::ReviewPage;
use super::settings::SettingsControl;
use super::solo::SoloControl;
use super::token::{Fields, Token, tokens};
use super::tournament::TournamentControl;
use super::{Shelf, Topic};
use crate::ai::Level;
use crate::ai::rival::Rival;
use crate::arena::{BattleId, DeckChoice, Emote, Matchup, Season, Title, TitleGroup};
use crate::game::{Action, Card, Format, Map, Side, Square, Starter};
use crate::render::Subject;

const VERSION: &str = "1:";

tokens! {
    /// It prints as a `custom_id`. A menu choice's value is a whole control too.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Control {
        /// The id of a menu itself, which only tells it from the message's other menus.
        List(number: u8) = "list",
        Menu = "menu",
        MoreMenu = "menu-more",
        /// Whatever the menu would lead with when this is pressed.
        NextStep = "next",
        Campaign(control: CampaignControl) = "camp",
        /// All of the presser's battles and challenges.
        OpenBattles = "mine",
        Gallery(shelf: Shelf, open: Option<Subject>) = "cards",
        Rules(topic: Topic) = "rules",
        RulesExample(topic: Topic) = "example",
        Explore(control: Explore) = "ex",
        Watch(control: Watch) = "watch",
        HowToChallenge = "how",
        OpenChallenge(format: Format) = "open",
        InviteCode(battle: BattleId) = "code",
        Alerts(control: AlertControl) = "alerts",
        Season(control: SeasonControl) = "season",
        Accept(battle: BattleId, deck: Option<DeckChoice>) = "accept",
        Decline(battle: BattleId) = "decline",
        Cancel(battle: BattleId) = "cancel",
        PickDeck(battle: BattleId, deck: Option<DeckChoice>) = "pick",
        Practice(format: Format, level: Option<Level>) = "practice",
        Ladder(bout: Bout, start: bool) = "ladder",
        Simulate(matchup: Matchup, start: bool) = "simulate",
        Solo(control: SoloControl) = "solo",
        Play(battle: BattleId) = "play",
        Panel(battle: BattleId, page: Page) = "panel",
        Order(battle: BattleId, position: u32, action: Action) = "order",
        Undo(battle: BattleId, position: u32) = "undo",
        Auto(battle: BattleId, position: u32) = "auto",
        AskOrders(battle: BattleId) = "ask",
        TypedOrders(battle: BattleId, position: u32) = "typed",
        Display(battle: BattleId, threats: bool, text_board: bool) = "display",
        /// With the seconds that the opponent had been given, so that a doubled click gives once.
        GiveTime(battle: BattleId, before: u32) = "time",
        Emote(battle: BattleId, emote: Emote) = "emote",
        MuteEmotes(battle: BattleId, muted: bool) = "mute",
        OfferDraw(battle: BattleId) = "offer",
        AnswerDraw(battle: BattleId, agreed: bool) = "answer",
        Resign(battle: BattleId) = "resign",
        BringBoard(battle: BattleId) = "bring",
        Rematch(battle: BattleId) = "rematch",
        Replay(battle: BattleId) = "replay",
        LastTurn(battle: BattleId) = "last",
        InReplay(battle: BattleId, control: ReplayControl) = "reel",
        /// With no page, it opens in a message of its own.
        Review(battle: BattleId, page: Option<ReviewPage>) = "review",
        Deck(control: DeckControl) = "deck",
        Ranking(ranking: Ranking) = "rank",
        Tournament(control: TournamentControl) = "cup",
        Settings(control: SettingsControl) = "settings",
        Admin(control: AdminControl) = "admin",
        Titles(control: TitleControl) = "titles",
    }
}

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum TitleControl {
        /// That of the next title, if it names no group.
        Show(group: Option<TitleGroup>) = "show",
        Wear(group: TitleGroup, title: Option<Title>) = "wear",
    }
}

tokens! {
    /// A screen of the private panel.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Page {
        /// The board, with the page shown of its menu. The first number, from a menu that it once
        /// had besides, is in posted buttons.
        Board(focus: Focus, unused: u8, menu: u8) = "board",
        /// The board, with more of the selection's orders as buttons.
        Pad(focus: Focus) = "pad",
        /// The board, asking once before the turn ends in this position.
        ConfirmEnd(position: u32) = "end",
        More = "more",
        Zones = "zones",
        /// A turn of the log; the last, if none is named.
        Log(turn: Option<u8>) = "log",
        Inspect(square: Square) = "inspect",
        ConfirmResign = "resign",
        DrawOffer = "draw",
    }
}

tokens! {
    /// What a player asked to select. If it is no longer there, the panel chooses.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Focus {
        Any = "any",
        Army = "army",
        Unit(square: Square) = "unit",
        Hand = "hand",
        Card(card: Card) = "card",
    }
}

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Watch {
        /// A live view in a new private message.
        Open(battle: BattleId) = "open",
        /// A live view in place of the one that was clicked.
        View(battle: BattleId, side: Side) = "view",
        /// The same, from a view that has paused.
        Resume(battle: BattleId, side: Side) = "resume",
        Mirror(battle: BattleId, side: Side) = "mirror",
        Stop(battle: BattleId, channel: u64) = "stop",
    }
}

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum AlertControl {
        Show = "show",
        Start = "start",
        Stop(guild: u64) = "stop",
    }
}

tokens! {
    /// Pages count from 0.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum SeasonControl {
        /// This month's, if it names none.
        Table(season: Option<Season>, page: u32) = "table",
        Champions(page: u32) = "champions",
    }
}

/// A practice battle as it is chosen on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    /// With none, the one that is suggested.
    pub rival: Option<Rival>,
    pub format: Format,
    pub map: MapChoice,
    /// With none, the player's default.
    pub deck: Option<DeckChoice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapChoice {
    /// That of whichever rival is chosen.
    Home,
    ByLot,
    Named(Map),
}

impl Bout {
    pub const SUGGESTED: Bout = Bout {
        rival: None,
        format: Format::Standard,
        map: MapChoice::Home,
        deck: None,
    };
}

impl MapChoice {
    /// None if it is to be drawn by lot.
    pub fn against(self, rival: Rival) -> Option<Map> {
        match self {
            MapChoice::Home => Some(rival.home()),
            MapChoice::ByLot => None,
            MapChoice::Named(map) => Some(map),
        }
    }
}

impl Page {
    pub const MAIN: Page = Page::on(Focus::Any);

    pub const fn on(focus: Focus) -> Page {
        Page::Board(focus, 0, 0)
    }
}

impl Control {
    pub fn parse(id: &str) -> Option<Control> {
        Control::decode(id.strip_prefix(VERSION)?)
    }

    /// What was picked in a menu: its choice or, where several can be ticked, the menu's own control.
    pub fn of_menu(id: &str, values: &[String]) -> Option<Control> {
        let choice = values.first().and_then(|value| Control::parse(value));
        choice.or_else(|| Control::parse(id))
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}{}", self.encode())
    }
}

impl Token for DeckChoice {
    fn write(&self, fields: &mut Vec<String>) {
        match self {
            DeckChoice::Starter(starter) => starter.write(fields),
            DeckChoice::Own(id) => id.write(fields),
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let field = fields.next()?;
        let starter = Starter::from_id(field).map(DeckChoice::Starter);
        starter.or_else(|| field.parse().ok().map(DeckChoice::Own))
    }
}

impl Token for Bout {
    fn write(&self, fields: &mut Vec<String>) {
        self.rival.write(fields);
        self.format.write(fields);
        fields.push(match self.map {
            MapChoice::Home => String::new(),
            MapChoice::ByLot => "?".into(),
            MapChoice::Named(map) => map.id().into(),
        });
        self.deck.write(fields);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Bout {
            rival: Token::read(fields)?,
            format: Token::read(fields)?,
            map: match fields.next()? {
                "" => MapChoice::Home,
                "?" => MapChoice::ByLot,
                id => MapChoice::Named(Map::from_id(id)?),
            },
            deck: Token::read(fields)?,
        })
    }
}
