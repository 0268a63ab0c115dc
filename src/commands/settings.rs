//! A user's own settings and data.

use serenity::all::User;

use super::dispatch::answer;
use super::envelope::named;
use super::request::{Answered, Request};
use super::{Context, Error};
use crate::arena::{Denial, NoticeMode, Person, Preferences};
use crate::screens::blocks::{self, BlockNews};
use crate::screens::settings::{self as screens, SettingsControl};

#[poise::command(slash_command)]
pub async fn settings(ctx: Context<'_>, block: Option<User>) -> Result<(), Error> {
    answer(ctx, |request| async move {
        match block {
            Some(user) if user.bot => Err(Denial::CannotBlock.into()),
            Some(user) => add_block(&request, named(ctx.interaction, &user)).await,
            None => route(&request, SettingsControl::Show).await,
        }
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
        SettingsControl::NoChallenges(on) => {
            change(request, |chosen| chosen.no_challenges = on).await
        }
        SettingsControl::Blocks(page) => show_blocks(request, page, None).await,
        SettingsControl::Block(id) => {
            let other = arena.accounts.block_opponent(&request.visit, id).await?;
            show_blocks(request, 0, Some(BlockNews::Blocked(other))).await
        }
        SettingsControl::Unblock(other, page) => {
            arena.accounts.unblock(user, other).await?;
            show_blocks(request, page, Some(BlockNews::Unblocked)).await
        }
        SettingsControl::Export => {
            // It keeps its place in the queue until it has been sent.
            let mut export = arena.accounts.export(user).await?;
            let file = screens::export(lang, std::mem::take(&mut export.bytes), export.is_gzipped);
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

async fn add_block(request: &Request, other: Person) -> Answered {
    request
        .arena()
        .accounts
        .block(request.user(), &other)
        .await?;
    show_blocks(request, 0, Some(BlockNews::Blocked(other))).await
}

async fn show_blocks(request: &Request, page: u8, news: Option<BlockNews>) -> Answered {
    let (accounts, user) = (&request.arena().accounts, request.user());
    let (blocked, met) = (
        accounts.blocks(user).await?,
        accounts.met_lately(user).await?,
    );
    let list = blocks::list(request.lang, &blocked, &met, page, news);
    request.show(&list).await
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
