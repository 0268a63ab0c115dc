//! A user's own settings and data.

use super::dispatch::answer;
use super::request::{Answered, Request};
use super::{Context, Error};
use crate::arena::{self, NoticeMode, Preferences};
use crate::screens::settings::{self as screens, SettingsControl};

#[poise::command(slash_command)]
pub async fn settings(ctx: Context<'_>) -> Result<(), Error> {
    answer(ctx, |request| async move {
        route(&request, SettingsControl::Show).await
    })
    .await
}

pub async fn route(request: &Request, control: SettingsControl) -> Answered {
    let (arena, user, lang) = (request.arena(), request.user(), request.lang);
    let notices = |mode| change(request, move |chosen| chosen.notices = mode);
    match control {
        SettingsControl::Show => show(request, &request.preferences).await,
        SettingsControl::Language(lang) => change(request, |chosen| chosen.lang = lang).await,
        SettingsControl::NoticesInChannel => notices(NoticeMode::Channel).await,
        SettingsControl::NoticesDirect => notices(NoticeMode::Direct(request.discord_lang)).await,
        SettingsControl::NoticesOff => notices(NoticeMode::Off).await,
        SettingsControl::TextBoard(on) => change(request, |chosen| chosen.text_board = on).await,
        SettingsControl::Export => {
            let data = arena.accounts.export(user).await?;
            let packing = tokio::task::spawn_blocking(move || screens::export(lang, &data));
            let file = packing.await.map_err(arena::Error::from)?;
            Ok(request.reply.private(&file).await.map(drop)?)
        }
        SettingsControl::Erase(asked) if asked == user => {
            arena.accounts.erase(user).await?;
            request.show(&screens::erased(lang)).await
        }
        SettingsControl::AskErase | SettingsControl::Erase(_) => {
            let open = arena.play.open_battles(user).await?.len();
            request
                .show(&screens::confirm_erase(lang, user, open))
                .await
        }
    }
}

async fn change(request: &Request, edit: impl Fn(&mut Preferences)) -> Answered {
    let changed = request
        .arena()
        .accounts
        .change_preferences(request.user(), edit);
    show(request, &changed.await?).await
}

async fn show(request: &Request, chosen: &Preferences) -> Answered {
    let lang = chosen.lang.unwrap_or(request.discord_lang);
    let privacy_url = request.bot.privacy_url.as_deref();
    request
        .show(&screens::settings(lang, chosen, privacy_url))
        .await
}
