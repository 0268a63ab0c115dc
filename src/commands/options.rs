//! Options that several commands take.

use std::borrow::Cow;

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::Context;
use super::localise::localised_choice;
use super::request::Request;
use crate::ai::rival::Rival;
use crate::arena::{BattleId, DeckChoice, Denial};
use crate::bot::Trouble;
use crate::game::{Format, Map, Ruleset};
use crate::message::Menu;
use crate::screens::Token;
use crate::sort::Sort;
use crate::text::{Lang, Named, fold, literal, plain};

const CHOICE_LENGTH: usize = 100;

/// Discord sends the index of a choice, so only ever append.
#[derive(Clone, Copy, Default, poise::ChoiceParameter)]
pub enum FormatChoice {
    #[default]
    #[name = "format-standard"]
    Standard,
    #[name = "format-blitz"]
    Blitz,
    #[name = "format-daily"]
    Daily,
}

impl From<FormatChoice> for Format {
    fn from(choice: FormatChoice) -> Format {
        match choice {
            FormatChoice::Standard => Format::Standard,
            FormatChoice::Blitz => Format::Blitz,
            FormatChoice::Daily => Format::Daily,
        }
    }
}

/// The maps are its choices, so a new map needs no code. Discord sends the index, and a map's number keeps that.
#[derive(Clone, Copy)]
pub struct MapOption(pub Map);

impl poise::ChoiceParameter for MapOption {
    fn list() -> Cow<'static, [poise::CommandParameterChoice]> {
        let choice = |map: &Map| localised_choice(|lang| map.name(lang.code()).into());
        Ruleset::CURRENT.maps().iter().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<MapOption> {
        Ruleset::CURRENT.maps().get(index).copied().map(MapOption)
    }

    fn from_name(name: &str) -> Option<MapOption> {
        let mut all = Ruleset::CURRENT.maps().iter().copied().map(MapOption);
        all.find(|option| option.name() == name)
    }

    fn name(&self) -> &'static str {
        self.0.name(Lang::English.code())
    }

    fn localized_name(&self, locale: &str) -> Option<&'static str> {
        Some(self.0.name(Lang::from_locale(locale).code()))
    }
}

/// The labels that contain what is typed so far, each with the value that it stands for.
pub fn suggestions(
    typed: &str,
    all: impl IntoIterator<Item = (String, String)>,
) -> CreateAutocompleteResponse {
    let typed = fold(typed);
    let matching = all
        .into_iter()
        .filter(|(label, _)| fold(label).contains(&typed));
    let choices = matching
        .take(Menu::MAX_CHOICES)
        .map(|(label, value)| AutocompleteChoice::new(literal(&label, CHOICE_LENGTH), value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// The user's language while they type an option.
pub async fn language(ctx: Context<'_>) -> Lang {
    let preferences = ctx
        .data()
        .bot
        .arena
        .accounts
        .preferences(ctx.author().id.get());
    let chosen = preferences.await.ok().and_then(|chosen| chosen.lang);
    chosen.unwrap_or(Lang::from_locale(&ctx.interaction.locale))
}

pub async fn suggest_decks(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let lang = language(ctx).await;
    let decks = ctx
        .data()
        .bot
        .arena
        .accounts
        .decks(ctx.author().id.get())
        .await
        .unwrap_or_default();
    suggestions(
        typed,
        decks
            .iter()
            .map(|deck| (deck.name.name(lang), deck.choice.encode())),
    )
}

pub async fn suggest_rivals(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let lang = language(ctx).await;
    suggestions(
        typed,
        Rival::all().map(|rival| (rival.name(lang), rival.id().into())),
    )
}

pub async fn deck(request: &Request, typed: Option<&str>) -> Result<Option<DeckChoice>, Trouble> {
    let Some(typed) = typed else { return Ok(None) };
    let decks = request.arena().accounts.decks(request.user()).await?;
    let all = decks
        .iter()
        .map(|deck| (deck.choice, deck.choice.encode(), deck.name.clone()));
    Ok(Some(the_one(typed, all, Denial::NoSuchDeck)?))
}

pub fn rival(typed: &str) -> Result<Rival, Denial> {
    let all = Rival::all().map(|rival| (rival, rival.id().into(), rival));
    the_one(typed, all, Denial::NoSuchRival)
}

/// The IDs in what was sent for a battle: the text itself or, since clients sometimes send a
/// suggestion's label in place of its value, the parts of that.
pub fn battle_ids(typed: &str) -> Vec<BattleId> {
    // A name of seven letters reads as an ID too, so a part must be printed exactly as one.
    let printed = |part: &str| {
        part.parse()
            .ok()
            .filter(|id: &BattleId| id.to_string() == part)
    };
    match typed.parse() {
        Ok(id) => vec![id],
        Err(()) => typed
            .split('·')
            .map(str::trim)
            .filter_map(printed)
            .collect(),
    }
}

/// What an option names: by a suggestion's value or label, by its name in either language, or by enough of that.
fn the_one<T: Copy>(
    typed: &str,
    all: impl Iterator<Item = (T, String, impl Named)>,
    unknown: fn(String) -> Denial,
) -> Result<T, Denial> {
    let wanted = fold(typed);
    let fit = |(thing, value, named): (T, String, _)| {
        let names = Lang::ALL.map(|lang| Named::name(&named, lang));
        let folded = names.each_ref().map(|name| fold(name));
        let from_the_closest = [
            value == typed,
            names.iter().any(|name| plain(name) == plain(typed)),
            folded.contains(&wanted),
            value == wanted,
            !wanted.is_empty() && folded.iter().any(|name| name.contains(&wanted)),
        ];
        Some((from_the_closest.iter().position(|&fits| fits)?, thing))
    };
    let mut fits: Vec<(usize, T)> = all.filter_map(fit).collect();
    fits.order_by_key(|&(distance, _)| distance);
    match fits[..] {
        [] => Err(unknown(typed.into())),
        [(first, _), (second, _), ..] if first == second => Err(Denial::Ambiguous(typed.into())),
        [(_, thing), ..] => Ok(thing),
    }
}
