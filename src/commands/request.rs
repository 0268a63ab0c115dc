//! One interaction, with the settings of its user and its server, and the ways to answer it.

use std::time::Duration;

use super::envelope::{Envelope, Source};
use crate::arena::{
    self, Arena, Denial, Live, Location, Manager, Place, Preferences, ServerSettings, SurfaceKey,
    Thread, Tidiness, Visit, Window,
};
use crate::bot::{Answer, Bot, Showing, Trouble};
use crate::clock::Time;
use crate::discord::{Access, Failure, Reply};
use crate::message::{Extras, Form, Message, Permission};
use crate::screens::Restraint;
use crate::text::Lang;

/// A little under Discord's 15 minutes, in case our clocks differ.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);
/// What Discord reports for every server that is not a Community, whatever its members speak.
const DEFAULT_LOCALE: &str = "en-US";

pub type Answered = Result<(), Trouble>;

pub struct Request {
    pub bot: Bot,
    pub reply: Reply,
    pub visit: Visit,
    /// The user's language, for what only they see.
    pub lang: Lang,
    /// That of their Discord, whatever they have chosen here.
    pub discord_lang: Lang,
    pub preferences: Preferences,
    pub server: ServerSettings,
    /// The channel or, in a thread, the one that the thread belongs to.
    pub parent_channel: u64,
    manages_server: bool,
    pub extras: Extras,
    pub source: Option<Source>,
    token: String,
    /// Why the bot cannot post here, whatever its permissions.
    closure: Option<Denial>,
}

async fn closure(bot: &Bot, access: &Access, place: Place, afresh: bool) -> Option<Denial> {
    if access.is_locked {
        return Some(Denial::ThreadLocked);
    }
    let can_see = !access.missing.contains(&Permission::ViewChannel);
    let guild = place.guild.filter(|_| access.needs_joining && can_see)?;
    let is_outside = bot.sender.is_outside(guild, place.channel, afresh).await;
    is_outside.then_some(Denial::OutsideThread)
}

impl Request {
    pub async fn open(
        bot: Bot,
        reply: Reply,
        envelope: Envelope,
        at: Time,
    ) -> arena::Result<Request> {
        let (preferences, server) = tokio::try_join!(
            bot.arena.accounts.preferences(envelope.person.id),
            bot.arena.accounts.server_settings(envelope.place.guild),
        )?;
        // The click matters more than the name.
        if let Some(guild) = envelope.place.guild
            && let Err(error) = bot.arena.ratings.note_name(guild, &envelope.person).await
        {
            tracing::debug!(%error, "a player's name was not brought up to date");
        }
        let discord_lang = Lang::from_locale(&envelope.locale);
        let lang = preferences.lang.unwrap_or(discord_lang);
        let guild_locale = envelope.guild_locale.filter(|it| it != DEFAULT_LOCALE);
        let guild_lang = guild_locale.as_deref().map(Lang::from_locale);
        let is_command = envelope.source.is_none();
        let closure = closure(&bot, &envelope.access, envelope.place, is_command).await;
        let missing = envelope.access.missing;
        let tidiness = Tidiness {
            thread: match server.game_night.threads && envelope.extras.threads {
                _ if envelope.parent_channel != envelope.place.channel => Thread::Within,
                true => Thread::Wanted,
                false => Thread::Unwanted,
            },
            short_result: server.game_night.short_results,
        };
        let visit = Visit {
            interaction: envelope.id,
            press: (envelope.source.zip(envelope.control))
                .map(|(source, control)| format!("press {} {control}", source.message)),
            person: envelope.person,
            text_board: preferences.text_board,
            place: envelope.place,
            tidiness,
            at,
            public_lang: server.lang.or(guild_lang).unwrap_or(lang),
            can_post: closure.is_none() && !missing.iter().any(|need| need.is_essential()),
            lacking: missing,
        };
        Ok(Request {
            bot,
            reply,
            visit,
            lang,
            discord_lang,
            preferences,
            server,
            parent_channel: envelope.parent_channel,
            manages_server: envelope.manages_server,
            extras: envelope.extras,
            source: envelope.source,
            token: envelope.token,
            closure,
        })
    }

    pub fn arena(&self) -> &Arena {
        &self.bot.arena
    }

    pub fn user(&self) -> u64 {
        self.visit.person.id
    }

    /// The user, if they may manage the server that they are in.
    pub fn manager(&self) -> Option<Manager> {
        let (guild, user) = (self.visit.place.guild?, self.user());
        self.manages_server.then_some(Manager { guild, user })
    }

    /// Shows a private screen, in place of the one that was clicked if that is private too.
    pub async fn show(&self, message: &Message) -> Answered {
        self.deliver(Showing::InPlace, message).await
    }

    pub async fn deliver(&self, showing: Showing, message: &Message) -> Answered {
        Ok(self.answer(showing).send(message).await.map(drop)?)
    }

    /// Answers with the live message that `record` stores under `key`, and returns the view that it shows.
    pub async fn answer_live<V>(
        &self,
        showing: Showing,
        key: SurfaceKey,
        record: impl Future<Output = arena::Result<Live<V>>>,
        screen: impl Fn(&V, Restraint) -> Message,
    ) -> Result<V, Trouble> {
        let (delivery, answer) = (&self.bot.delivery, self.answer(showing));
        delivery.answer_live(answer, key, record, screen).await
    }

    pub fn answer(&self, showing: Showing) -> Answer<'_> {
        Answer {
            reply: &self.reply,
            showing,
            from_private: self.source.is_some_and(|source| source.private),
            lang: match showing {
                Showing::Publicly => self.visit.public_lang,
                Showing::InPlace | Showing::Aside => self.lang,
            },
        }
    }

    pub async fn ask(&self, form: &Form) -> Answered {
        match self.reply.form(form).await {
            Err(Failure::AlreadyAnswered) => Err(Denial::TooSlowForForm.into()),
            other => Ok(other?),
        }
    }

    /// This request's private answer, as a message that can go on following a battle.
    pub fn window(&self, screen: String) -> Window {
        let token = Some((self.token.clone(), self.visit.at + TOKEN_LIFE));
        Window {
            location: Location {
                channel: self.visit.place.channel,
                message: None,
                token,
            },
            lang: self.lang,
            screen,
        }
    }

    /// Comes before anything public. The server must allow this channel, and so must the bot's
    /// permissions: an answer gets through anywhere, but the board and the mentions that follow it would not.
    pub fn require_posting(&self) -> Answered {
        if !self.server.allows(self.parent_channel) {
            return Err(Denial::WrongChannel(self.server.channels.clone()).into());
        }
        self.obstacle().map_or(Ok(()), |denial| Err(denial.into()))
    }

    /// What keeps the bot from keeping a board in this channel.
    pub fn obstacle(&self) -> Option<Denial> {
        let lacking = self.visit.lacking.clone();
        if lacking.contains(&Permission::ViewChannel) {
            // An application that was added without the `bot` scope looks just the same.
            let invite = self.bot.sender.invite_link();
            Some(Denial::CannotSeeChannel { lacking, invite })
        } else if lacking.is_empty() {
            self.closure.clone()
        } else {
            Some(Denial::LacksPermissions(lacking))
        }
    }
}
