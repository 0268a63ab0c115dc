//! Where every interaction arrives. Each is answered once, in time, whatever goes wrong.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use poise::FrameworkError;
use quick_cache::sync::Cache;
use serenity::all::{ActionRowComponent, ComponentInteractionDataKind, FullEvent, Interaction};

use super::envelope::{Envelope, Source};
use super::request::{Answered, Request};
use super::{Context, Error};
use crate::arena::{self, Denial};
use crate::bot::{Bot, Trouble};
use crate::discord::{Failure, OwnMessage, Reply, Sent, Waiting, created_at};
use crate::message::Message;
use crate::screens::{self, Control};
use crate::text::{Lang, tr};

/// Enough to recognise an event that Discord repeats. The database catches the rest.
const REMEMBERED: usize = 4096;

/// Boxed, so that what surrounds every handler is compiled once.
type Handler<'a> = Box<dyn FnOnce(Request) -> BoxFuture<'a, Answered> + Send + 'a>;

pub struct Dispatcher {
    pub bot: Bot,
    seen: Cache<u64, ()>,
}

/// Answers a slash command with `handler`.
pub fn answer<'a, F: Future<Output = Answered> + Send + 'a>(
    ctx: Context<'a>,
    handler: impl FnOnce(Request) -> F + Send + 'a,
) -> BoxFuture<'a, Result<(), Error>> {
    answer_command(ctx, Box::new(|request| Box::pin(handler(request))))
}

fn answer_command<'a>(ctx: Context<'a>, handler: Handler<'a>) -> BoxFuture<'a, Result<(), Error>> {
    Box::pin(async move {
        let envelope = Envelope::from(ctx.interaction);
        ctx.data().answer(envelope, handler).await;
        Ok(())
    })
}

/// poise's own complaints: an unknown command, or options that do not match this version's.
pub async fn report(error: FrameworkError<'_, Dispatcher, Error>) {
    tracing::warn!(%error, "a command was not understood");
    let (dispatcher, interaction) = match (&error, error.ctx()) {
        (
            FrameworkError::UnknownInteraction {
                framework,
                interaction,
                ..
            },
            _,
        ) => (framework.user_data, *interaction),
        (_, Some(poise::Context::Application(ctx)))
            if ctx.interaction_type == poise::CommandInteractionType::Command =>
        {
            (ctx.data(), ctx.interaction)
        }
        _ => return,
    };
    let refuse: Handler<'_> = Box::new(|_| Box::pin(async { Err(Denial::UnknownCommand.into()) }));
    dispatcher.answer(Envelope::from(interaction), refuse).await;
}

impl Dispatcher {
    pub fn new(bot: Bot) -> Dispatcher {
        Dispatcher {
            bot,
            seen: Cache::new(REMEMBERED),
        }
    }

    /// Clicks and forms, which poise does not route.
    pub async fn hear<F: Future<Output = Answered> + Send + 'static>(
        &self,
        event: &FullEvent,
        route: fn(Request, Option<Control>, String) -> F,
    ) -> Result<(), Error> {
        let FullEvent::InteractionCreate { interaction } = event else {
            return Ok(());
        };
        let (mut envelope, control, typed) = match interaction {
            Interaction::Component(click) => {
                let id = &click.data.custom_id;
                let (control, ticked) = match &click.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => {
                        (Control::of_menu(id, values), values.join("\n"))
                    }
                    _ => (Control::parse(id), String::new()),
                };
                (Envelope::from(click), control, ticked)
            }
            Interaction::Modal(form) => {
                let typed = form
                    .data
                    .components
                    .iter()
                    .flat_map(|row| &row.components)
                    .find_map(|part| match part {
                        ActionRowComponent::InputText(input) => input.value.clone(),
                        _ => None,
                    });
                let control = Control::parse(&form.data.custom_id);
                (Envelope::from(form), control, typed.unwrap_or_default())
            }
            _ => return Ok(()),
        };
        envelope.control = control.as_ref().map(Control::to_string);
        let is_public = envelope.source.is_some_and(|source| !source.private);
        let handler: Handler<'_> =
            Box::new(move |request| Box::pin(route(request, control, typed)));
        self.answer(envelope, handler).await;
        if let Interaction::Component(click) = interaction
            && let Some(guild) = click.guild_id.filter(|_| is_public)
        {
            let _under_way = self.bot.tasks.token();
            let place = (guild.get(), click.channel_id.get());
            let pressed = OwnMessage::from(&*click.message);
            self.bot.delivery.strays.clear(place, &pressed).await;
        }
        Ok(())
    }

    async fn answer(&self, envelope: Envelope, handler: Handler<'_>) {
        let bot = &self.bot;
        bot.clock.catch_up(created_at(envelope.id));
        let at = bot.clock.now();
        if !self.is_new(envelope.id) {
            return;
        }
        let _under_way = bot.tasks.token();
        // After a silent acknowledgement the token stands for the clicked message. Were that
        // public, a panel sent with the token later would show its hand to the whole channel.
        let waiting = match envelope.source {
            Some(Source { private: true, .. }) => Waiting::Silently,
            _ => Waiting::Privately,
        };
        let reply = Reply::new(&bot.sender, envelope.id, &envelope.token, waiting);
        let mut lang = Lang::from_locale(&envelope.locale);
        reply
            .in_time(async {
                let work = async {
                    let request = Request::open(bot.clone(), reply.clone(), envelope, at).await?;
                    lang = request.lang;
                    handler(request).await
                };
                let outcome = AssertUnwindSafe(work)
                    .catch_unwind()
                    .await
                    .unwrap_or(Err(Trouble::Panic));
                if let Some(excuse) = outcome.err().and_then(|trouble| excuse(lang, trouble))
                    && let Err(failure) = apologise(&reply, lang, excuse).await
                {
                    tracing::warn!(%failure, "cannot tell a user what went wrong");
                }
            })
            .await;
    }

    fn is_new(&self, interaction: u64) -> bool {
        let mut new = false;
        let mark = || {
            new = true;
            Ok::<(), ()>(())
        };
        self.seen.get_or_insert_with(&interaction, mark).is_ok() && new
    }
}

/// With no followup left, it takes the place of the message that was clicked.
async fn apologise(reply: &Reply, lang: Lang, excuse: Message) -> Result<Sent, Failure> {
    match reply.private(&excuse).await {
        Err(Failure::NoMoreFollowups) => {
            let mut stand_in = screens::plain_fallback(lang, None);
            stand_in.content = excuse.content;
            reply.update(&stand_in).await
        }
        sent => sent,
    }
}

/// What to tell the user. Internal errors go to the log, never to the chat.
fn excuse(lang: Lang, trouble: Trouble) -> Option<Message> {
    match trouble {
        Trouble::Arena(arena::Error::Denied(denial)) => {
            Some(Message::text(screens::denial(lang, &denial)))
        }
        Trouble::Delivery(failure) => {
            tracing::warn!(%failure, "an answer was not delivered");
            (failure.blames_the_message() || failure == Failure::NoMoreFollowups)
                .then(|| screens::plain_fallback(lang, None))
        }
        Trouble::Arena(_) | Trouble::Panic => {
            tracing::error!(%trouble, "a request failed");
            let key = match trouble {
                Trouble::Arena(error) if error.is_outage() => "trouble-database",
                Trouble::Arena(error) if error.is_damage() => "trouble-corrupt",
                Trouble::Arena(arena::Error::Newer(_)) => "trouble-newer",
                _ => "trouble-internal",
            };
            Some(Message::text(tr!(lang, key)))
        }
    }
}
