//! Small pieces that several screens share.

use std::time::Duration;

use super::Control;
use super::signs::sign;
use super::turn::Turn;
use crate::arena::{BattleId, BattleView, DeckName, DuelView, Player};
use crate::clock::Time;
use crate::game::{BySide, Card, Event, Item, Kind, Map, Piece, Side, Stats, Terrain};
use crate::message::{Button, Message, Style};
use crate::render::{Board, Emblem, Marks, Plate, Portrait, Subject};
use crate::text::{Lang, Named, clip, escape, plain, tr};

pub const GOLD: u32 = 0xf2c14e;

/// A button whose label is the message with this key.
pub fn button(control: Control, lang: Lang, key: &str) -> Button {
    Button::new(control, tr!(lang, key))
}

pub fn play_button(id: BattleId, lang: Lang) -> Button {
    button(Control::Play(id), lang, "button-play")
        .emoji("⚔️")
        .style(Style::Primary)
}

/// It has no emoji, since it must fit at the end of nearly every screen's last row.
pub fn menu_button(lang: Lang) -> Button {
    button(Control::Menu, lang, "button-menu")
}

/// A question before something that cannot be undone. The deed is above the last row, away from the
/// button that asked, so that a double tap confirms nothing.
pub fn confirmation(question: Message, deed: Button, back: Button) -> Message {
    question
        .buttons([deed.style(Style::Danger)])
        .buttons([back.style(Style::Primary)])
}

/// Previous and Next, unless there is only one page.
pub fn paging(page: u32, has_more: bool, to: impl Fn(u32) -> Control, lang: Lang) -> Vec<Button> {
    if page == 0 && !has_more {
        return Vec::new();
    }
    // The first page's Previous leads nowhere, but its id must differ from every other.
    let before = page.checked_sub(1).unwrap_or(u32::MAX);
    vec![
        button(to(before), lang, "button-previous").enabled(page > 0),
        button(to(page.saturating_add(1)), lang, "button-next").enabled(has_more),
    ]
}

/// Joins the lines that have something to say.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    joined(lines, "\n")
}

/// Joins the parts of a line that have something to say.
pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    joined(parts, " · ")
}

pub fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(separator)
}

/// Discord's small grey print.
pub fn small(line: String) -> String {
    if line.is_empty() {
        line
    } else {
        format!("-# {line}")
    }
}

/// "in 3 minutes": it keeps counting with no edit.
pub fn countdown(time: Time) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// "1:30", rounded up as a clock shows it.
pub fn stopwatch(span: Duration) -> String {
    let seconds = span.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn duration(lang: Lang, span: Duration) -> String {
    match span.as_secs() {
        seconds @ ..120 => tr!(lang, "duration-seconds", count = seconds),
        seconds @ ..7200 => tr!(lang, "duration-minutes", count = seconds / 60),
        seconds @ ..172_800 => tr!(lang, "duration-hours", count = seconds / 3600),
        seconds => tr!(lang, "duration-days", count = seconds / 86_400),
    }
}

/// A name that is safe in Markdown.
pub fn safe(named: &impl Named, lang: Lang) -> String {
    escape(&named.name(lang))
}

/// As [`safe`], and short enough to share a phone's line with some more words.
pub fn clipped(named: &impl Named, lang: Lang) -> String {
    escape(&clip(&plain(&named.name(lang)), 14))
}

/// Only a message that [pings](crate::message::Message::ping) the player notifies them.
pub fn mention(player: &Player, lang: Lang) -> String {
    player
        .user()
        .map_or_else(|| safe(player, lang), |user| format!("<@{user}>"))
}

/// A piece's portrait.
pub fn emoji(kind: Kind) -> &'static str {
    sign(Emblem::Subject(match kind {
        Kind::Tower => Subject::Tower,
        Kind::Goblin => Subject::Goblin,
        Kind::Unit(card) => Subject::Card(card),
    }))
}

pub fn item_emoji(item: Item) -> &'static str {
    sign(Emblem::Subject(Subject::Item(item)))
}

pub fn terrain_emoji(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Rock => "🪨",
        Terrain::Water => "🌊",
        Terrain::Forest => "🌲",
        Terrain::Hill => "⛰️",
        Terrain::Catapult => "☄️",
    }
}

/// The cards' short names, on one line.
pub fn deck_line(lang: Lang, cards: impl Iterator<Item = Card>) -> String {
    joined(cards.map(|card| card.short_name(lang)), ", ")
}

/// The format, the map unless its ruleset has no other, and mirror decks if it has them.
pub fn conditions(battle: &BattleView, duel: &DuelView, lang: Lang) -> String {
    let map = Some(duel.game.map()).filter(|&map| map != Map::CLASSIC);
    let map = map.map(|map| map.name(lang.code()).to_owned());
    let mirror = battle.has_mirror_decks.then(|| tr!(lang, "mirror-decks"));
    dotted(
        [battle.format.name(lang)]
            .into_iter()
            .chain(map)
            .chain(mirror)
            .chain((battle.is_between_servers).then(|| tr!(lang, "between-servers"))),
    )
}

/// The base that a side's units stand on in the pictures.
pub fn side_mark(side: Side) -> &'static str {
    sign(Emblem::Side(side))
}

/// The numbers of a card or, with its present HP and Defence, of a piece.
pub fn stat_line(lang: Lang, stats: Stats, piece: Option<&Piece>) -> String {
    let hp = match piece {
        Some(piece) if piece.hp < stats.hp => format!("{}/{}", piece.hp, stats.hp),
        _ => stats.hp.to_string(),
    };
    tr!(
        lang,
        "stat-line",
        hp = hp,
        attack = stats.attack + piece.map_or(0, |piece| piece.bonus_attack),
        defence = piece.map_or(stats.defence, |piece| piece.defence),
        range = stats.range,
        speed = stats
            .speed
            .saturating_sub(piece.map_or(0, |piece| piece.slow)),
        power = stats.power,
    )
}

pub fn statuses(lang: Lang, piece: &Piece) -> String {
    let all = [
        piece.spent.then(|| tr!(lang, "status-spent")),
        piece.stunned.then(|| tr!(lang, "status-stunned")),
        (piece.slow > 0).then(|| tr!(lang, "status-slowed", amount = piece.slow)),
        (piece.bonus_attack > 0)
            .then(|| tr!(lang, "status-sharpened", amount = piece.bonus_attack)),
        (piece.cooldown > 0).then(|| tr!(lang, "status-cooldown")),
    ];
    joined(all.into_iter().flatten(), ", ")
}

pub fn plate(duel: &DuelView, side: Side, lang: Lang) -> Plate {
    let fighter = &duel.fighters[side];
    let name = fighter.player.name(lang);
    let username = match &fighter.player {
        Player::Person(person) => person.username.clone(),
        _ => name.clone(),
    };
    Plate {
        name,
        username,
        deck: fighter.deck_name.name(lang),
        portrait: portrait(duel, side),
    }
}

/// A starter's cards are known from its name. Any other deck shows only a card that has been played.
fn portrait(duel: &DuelView, side: Side) -> Portrait {
    let fighter = &duel.fighters[side];
    if let Some(rival) = fighter.player.rival() {
        return Portrait::Rival(rival.id());
    }
    let known = match fighter.deck_name {
        DeckName::Starter(starter) => Some(starter.deck()),
        _ => None,
    };
    let mut events = duel.log.iter().flat_map(|entry| &entry.events);
    let first_summoned = events.find_map(|event| match event {
        Event::Summoned(unit) if unit.side == Some(side) => unit.kind.card(),
        _ => None,
    });
    let of_deck = |deck| Portrait::of_deck(deck, duel.game.ruleset());
    (known.map(of_deck))
        .or(first_summoned.map(Portrait::Card))
        .or(fighter.deck.map(of_deck))
        .unwrap_or_default()
}

/// The board as an onlooker sees it from one side, with the trail of the latest turn.
pub fn picture(duel: &DuelView, bottom: Side, lang: Lang) -> Board {
    let latest = Turn::latest(duel, |_| true);
    let trail = latest.iter().flat_map(Turn::events).collect();
    Board {
        view: duel.game.clone(),
        bottom,
        viewer: None,
        plates: BySide::from_fn(|side| plate(duel, side, lang)),
        marks: Marks::default(),
        trail,
        lang,
    }
}
