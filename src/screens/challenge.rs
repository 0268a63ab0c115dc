//! The challenge, and picking a deck for it.

use super::Control;
use super::links::alerts_button;
use super::parts::{
    GOLD, button, countdown, deck_line, dotted, emoji, joined, lines, mention, menu_button, safe,
    small,
};
use super::settings::SettingsControl;
use super::time::no_clock_terms;
use super::titles::worn;
use crate::arena::{
    BattleId, BattleView, CallOff, ChallengeView, DeckOption, Offered, PAIR_BATTLES_A_DAY, Player,
    Reach,
};
use crate::game::{Cards, Format, Kind, Map, Ruleset};
use crate::message::{Button, Choice, Embed, Menu, Message, Style};
use crate::render::{Battlefield, Picture};
use crate::text::{Lang, Named, plain, tr};

pub(super) fn challenge(battle: &BattleView, offer: &ChallengeView) -> Message {
    let (id, lang) = (battle.id, battle.lang);
    let name = format!("**{}**", safe(&offer.host, lang));
    let title = offer.title.map(|title| format!("({})", worn(title, lang)));
    let host = joined([name].into_iter().chain(title), " ");
    let addressed = |guest: &Player| match offer.invited_is_elsewhere {
        true => safe(guest, lang),
        false => mention(guest, lang),
    };
    let call = match &offer.invited {
        Some(guest) if offer.is_rematch => tr!(
            lang,
            "challenge-rematch",
            host = host,
            guest = addressed(guest)
        ),
        Some(guest) => tr!(
            lang,
            "challenge-named",
            host = host,
            guest = addressed(guest)
        ),
        None if offer.reach == Reach::Code => tr!(lang, "challenge-invitation", host = host),
        None => tr!(lang, "challenge-open", host = host),
    };
    let silence = offer
        .is_silent
        .then(|| small(tr!(lang, "challenge-silent")));
    let call = lines([call].into_iter().chain(silence));
    let terms = Embed {
        title: safe(battle, lang),
        description: terms(lang, battle, offer),
        colour: Some(GOLD),
        footer: dotted([
            id.to_string(),
            if battle.listed {
                String::new()
            } else {
                tr!(lang, "challenge-private")
            },
        ]),
        ..Embed::default()
    };
    let decline = offer
        .invited
        .as_ref()
        .map(|_| button(Control::Decline(id), lang, "button-decline").style(Style::Danger));
    let buttons = [
        Some(match offer.reach {
            Reach::Code => button(Control::InviteCode(id), lang, "button-invite-code"),
            _ => button(Control::Accept(id, None), lang, "button-accept").style(Style::Success),
        }),
        decline,
        Some(button(Control::PickDeck(id, None), lang, "button-deck")),
        Some(button(Control::Cancel(id), lang, "button-cancel")),
    ];
    let message = with_field(Message::text(call).embed(terms), offer.map, lang)
        .buttons(buttons.into_iter().flatten());
    offer
        .invited
        .iter()
        .filter(|_| !offer.is_silent)
        .filter(|_| !offer.invited_is_elsewhere)
        .filter_map(Player::user)
        .fold(message, Message::ping)
}

pub(super) fn terms(lang: Lang, battle: &BattleView, offer: &ChallengeView) -> String {
    lines([
        match battle.untimed {
            true => no_clock_terms(battle.format, lang),
            false => format_line(lang, battle.format),
        },
        offer
            .map
            .map(|map| field_line(lang, map))
            .unwrap_or_default(),
        offer
            .mirror_decks
            .map(|cards| mirror_line(lang, cards))
            .unwrap_or_default(),
        if battle.rated {
            tr!(lang, "challenge-rated", limit = PAIR_BATTLES_A_DAY)
        } else {
            tr!(lang, "challenge-unrated")
        },
        match offer.reach {
            Reach::Anywhere => tr!(lang, "challenge-anywhere"),
            Reach::Server | Reach::Code => String::new(),
        },
        match (offer.mirror_decks, offer.is_rematch) {
            (Some(_), _) => String::new(),
            _ if offer.reach == Reach::Code => String::new(),
            (None, true) => tr!(lang, "challenge-same-decks"),
            (None, false) => tr!(lang, "challenge-default-deck"),
        },
        tr!(lang, "challenge-expires", when = countdown(offer.expires)),
    ])
}

fn with_field(mut message: Message, map: Option<Map>, lang: Lang) -> Message {
    message
        .files
        .extend(map.map(|map| Battlefield { map, lang }.file()));
    message
}

fn field_line(lang: Lang, map: Map) -> String {
    format!("**{}**: {}", map.name(lang.code()), map.idea(lang.code()))
}

fn mirror_line(lang: Lang, cards: Cards) -> String {
    tr!(lang, "challenge-mirror", cards = deck_line(lang, cards))
}

pub(super) fn format_line(lang: Lang, format: Format) -> String {
    format!(
        "**{}**: {}",
        format.name(lang),
        tr!(lang, format!("format-{}-terms", format.id()))
    )
}

pub(super) fn called_off(lang: Lang, players: &[Player], why: CallOff) -> Message {
    let name = |seat: usize| {
        players
            .get(seat)
            .map(|player| safe(player, lang))
            .unwrap_or_default()
    };
    let key = match why {
        CallOff::Declined => "off-declined",
        CallOff::Cancelled => "off-cancelled",
        CallOff::Expired => "off-expired",
        CallOff::NoShow => "off-no-show",
        CallOff::Left => "off-left",
        CallOff::Moderator => "off-moderator",
        CallOff::Abandoned => "off-abandoned",
        CallOff::Organiser => "off-organiser",
    };
    Message::text(tr!(lang, key, first = name(0), second = name(1))).buttons([menu_button(lang)])
}

/// A private list of decks. One who may accept the challenge can do so from here.
pub fn deck_picker(
    lang: Lang,
    id: BattleId,
    offered: &Offered,
    decks: &[DeckOption],
    chosen: Option<&DeckOption>,
) -> Message {
    let may_accept = offered.own_deck.is_none();
    let accept =
        |deck| button(Control::Accept(id, deck), lang, "button-accept").style(Style::Success);
    if let Some(cards) = offered.mirror_decks.filter(|_| may_accept) {
        let message = with_field(Message::text(mirror_line(lang, cards)), offered.map, lang);
        return message.buttons(
            [accept(None)]
                .into_iter()
                .chain(ways_out(lang, id, offered)),
        );
    }
    let choice = |option: &DeckOption| {
        Choice::new(
            Control::PickDeck(id, Some(option.choice)),
            plain(&option.name.name(lang)),
        )
        .describe(deck_line(lang, option.deck.cards().iter().copied()))
        .selected(chosen == Some(option))
    };
    let secrecy = match offered.mirror_decks {
        Some(_) => tr!(lang, "picker-shared"),
        None => tr!(lang, "picker-secret"),
    };
    let intro = Message::text(lines([tr!(lang, "picker-intro"), small(secrecy)]));
    let mut message = with_field(intro, offered.map, lang);
    if let Some(chosen) = chosen {
        let card = |&card| {
            let cost = Ruleset::CURRENT.stats(card).cost;
            // With no-break spaces, a narrow screen never parts a card from its cost.
            format!(
                "{}\u{a0}{}\u{a0}⚡{cost}",
                emoji(Kind::Unit(card)),
                card.short_name(lang)
            )
        };
        message = message.embed(Embed {
            title: tr!(lang, "picker-chosen", name = safe(&chosen.name, lang)),
            description: dotted(chosen.deck.cards().iter().map(card)),
            colour: Some(GOLD),
            ..Embed::default()
        });
    }
    for (number, some) in (0..).zip(decks.chunks(Menu::MAX_CHOICES)) {
        message = message.menu(Menu::new(
            Control::List(number),
            tr!(lang, "picker-placeholder"),
            some.iter().map(choice),
        ));
    }
    let accept = may_accept.then(|| accept(chosen.map(|chosen| chosen.choice)));
    message.buttons(accept.into_iter().chain(ways_out(lang, id, offered)))
}

/// The challenge's own message may have been deleted, or be in a channel that the viewer cannot see.
fn ways_out(lang: Lang, id: BattleId, offered: &Offered) -> Vec<Button> {
    let mut buttons = Vec::new();
    if offered.own_deck.is_some() {
        buttons.push(button(Control::Cancel(id), lang, "button-cancel"));
    } else if offered.is_invited {
        let block = Control::Settings(SettingsControl::Block(id));
        buttons.push(button(Control::Decline(id), lang, "button-decline").style(Style::Danger));
        buttons.push(button(block, lang, "button-block"));
    }
    buttons.push(menu_button(lang));
    buttons
}

pub fn how_to_challenge(lang: Lang) -> Message {
    let formats = Format::ALL.iter().map(|&format| format_line(lang, format));
    let open = |&format: &Format| {
        Button::new(Control::OpenChallenge(format), format.name(lang)).style(Style::Primary)
    };
    Message::text(lines(
        [tr!(lang, "how-to-challenge")].into_iter().chain(formats),
    ))
    .buttons(Format::ALL.iter().map(open))
    .buttons([alerts_button(lang), menu_button(lang)])
}
