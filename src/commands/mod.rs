//! Slash commands, buttons, menus and forms: read the request, call the arena, show a screen.

mod admin;
mod alerts;
mod campaign;
mod challenge;
mod channel_check;
mod deck;
mod dispatch;
mod envelope;
mod explorer;
mod game_night;
mod localise;
mod menu;
mod options;
mod play;
mod practice;
mod rankings;
mod reference;
mod replay;
mod request;
mod review;
mod router;
mod seasons;
mod settings;
mod solo;
mod titles;
mod tournament;
mod watch;

use serenity::all::{CreateCommand, InstallationContext, InteractionContext};

use crate::bot::Bot;
use dispatch::Dispatcher;

type Error = Box<dyn std::error::Error + Send + Sync>;
type Context<'a> = poise::ApplicationContext<'a, Dispatcher, Error>;
type Command = poise::Command<Dispatcher, Error>;

fn commands() -> Vec<Command> {
    let mut commands = vec![
        menu::menu(),
        challenge::challenge(),
        play::play(),
        rankings::leaderboard(),
        rankings::profile(),
        tournament::tournament(),
        explorer::battles(),
        watch::watch(),
        reference::cards(),
        reference::rules(),
        practice::practice(),
        solo::tutorial(),
        solo::puzzle(),
        deck::deck(),
        settings::settings(),
        admin::admin(),
        campaign::campaign(),
    ];
    for command in &mut commands {
        localise::localise(command);
        // Installed for a user alone, the bot could not post boards or mentions.
        command.install_context = Some(vec![InstallationContext::Guild]);
        command
            .interaction_context
            .get_or_insert(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    }
    commands
}

/// The commands as Discord is told of them.
pub fn declarations() -> Vec<CreateCommand> {
    poise::builtins::create_application_commands(&commands())
}

pub fn framework(bot: Bot) -> poise::Framework<Dispatcher, Error> {
    let options = poise::FrameworkOptions {
        commands: commands(),
        event_handler: |framework, event| Box::pin(framework.user_data.hear(event, router::route)),
        on_error: |error| Box::pin(dispatch::report(error)),
        // poise would remember every user for cooldowns that we do not have.
        manual_cooldowns: true,
        ..Default::default()
    };
    poise::Framework::builder()
        .options(options)
        .initialize_owners(false)
        .setup(|_, _, _| Box::pin(async { Ok(Dispatcher::new(bot)) }))
        .build()
}
