//! Looking up the cards and the rules.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::dispatch::answer;
use super::{Context, Error};
use crate::arena::Denial;
use crate::game::Class;
use crate::message::Menu;
use crate::screens::{self, Shelf, Topic};
use crate::text::{Lang, Named};

/// Discord sends the index of a choice, so only ever append.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum ShelfChoice {
    #[name = "gallery-knight"]
    Knights,
    #[name = "gallery-viking"]
    Vikings,
    #[name = "gallery-archer"]
    Archers,
    #[name = "gallery-mage"]
    Mages,
    #[name = "gallery-others"]
    Others,
}

impl From<ShelfChoice> for Shelf {
    fn from(choice: ShelfChoice) -> Shelf {
        match choice {
            ShelfChoice::Knights => Shelf::Class(Class::Knight),
            ShelfChoice::Vikings => Shelf::Class(Class::Viking),
            ShelfChoice::Archers => Shelf::Class(Class::Archer),
            ShelfChoice::Mages => Shelf::Class(Class::Mage),
            ShelfChoice::Others => Shelf::Others,
        }
    }
}

#[poise::command(slash_command)]
pub async fn cards(
    ctx: Context<'_>,
    #[autocomplete = "suggest_names"]
    #[max_length = 100]
    card: Option<String>,
    class: Option<ShelfChoice>,
) -> Result<(), Error> {
    answer(ctx, |request| async move {
        let lang = request.lang;
        let shelf = class.map_or(Shelf::Cards, Shelf::from);
        let message = match card {
            Some(typed) => {
                screens::look_up_card(lang, shelf, &typed).ok_or(Denial::NoSuchCard(typed))?
            }
            None => screens::gallery(lang, shelf, None),
        };
        request.show(&message).await
    })
    .await
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>) -> Result<(), Error> {
    answer(ctx, |request| async move {
        request
            .show(&screens::rules(request.lang, Topic::Goal))
            .await
    })
    .await
}

async fn suggest_names(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let lang = super::options::language(ctx).await;
    let found = screens::search_gallery(typed)
        .into_iter()
        .take(Menu::MAX_CHOICES);
    let choices = found.map(|it| AutocompleteChoice::new(it.name(lang), it.name(Lang::English)));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}
