//! Options that several commands take.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::Context;
use super::request::Request;
use crate::arena::{DeckChoice, DeckOption, Denial};
use crate::bot::Trouble;
use crate::game::Format;
use crate::message::Menu;
use crate::screens::Token;
use crate::text::{Lang, Named, clip, fold, plain};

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
        .map(|(label, value)| AutocompleteChoice::new(clip(&plain(&label), CHOICE_LENGTH), value));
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

/// The deck that an option names: a suggestion's value, its name in either language, or enough of that.
pub async fn deck(request: &Request, typed: Option<&str>) -> Result<Option<DeckChoice>, Trouble> {
    let Some(typed) = typed else { return Ok(None) };
    let (decks, wanted) = (
        request.arena().accounts.decks(request.user()).await?,
        fold(typed),
    );
    let names = |deck: &DeckOption| Lang::ALL.map(|lang| fold(&deck.name.name(lang)));
    let exact = decks
        .iter()
        .find(|deck| deck.choice.encode() == wanted || deck.is_named(typed));
    let partial: Vec<&DeckOption> = decks
        .iter()
        .filter(|deck| names(deck).iter().any(|name| name.contains(&wanted)))
        .collect();
    match (exact, partial.as_slice()) {
        (Some(deck), _) | (None, &[deck]) => Ok(Some(deck.choice)),
        _ => Err(Denial::NoSuchDeck(typed.into()).into()),
    }
}
