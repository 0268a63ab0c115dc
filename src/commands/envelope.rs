//! serenity's interactions, read into the bot's own terms.

use serenity::all::{
    CommandInteraction, ComponentInteraction, MessageFlags, ModalInteraction, User,
};

use crate::arena::{Person, Place};
use crate::discord::{Access, extras};
use crate::message::Extras;
use crate::text::given_name;

/// The message whose control was used.
#[derive(Clone, Copy)]
pub struct Source {
    pub message: u64,
    pub private: bool,
}

/// What commands, clicks and forms have in common.
pub struct Envelope {
    pub id: u64,
    pub token: String,
    pub locale: String,
    pub source: Option<Source>,
    /// What was pressed or picked, as a `custom_id`.
    pub control: Option<String>,
    pub guild_locale: Option<String>,
    pub person: Person,
    pub place: Place,
    pub parent_channel: u64,
    pub extras: Extras,
    pub manages_server: bool,
    pub access: Access,
}

pub fn person(user: &User, nickname: Option<&str>) -> Person {
    let names = [nickname, user.global_name.as_deref(), Some(&user.name)];
    let name = names.into_iter().flatten().find_map(given_name);
    Person {
        id: user.id.get(),
        name: name.unwrap_or_else(|| user.id.to_string()),
        username: given_name(&user.name).unwrap_or_default(),
    }
}

/// A user whom a command's option names.
pub fn named(command: &CommandInteraction, user: &User) -> Person {
    let member = command.data.resolved.members.get(&user.id);
    person(user, member.and_then(|member| member.nick.as_deref()))
}

fn source(message: &serenity::all::Message) -> Source {
    Source {
        message: message.id.get(),
        private: message
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
    }
}

/// serenity's three kinds of interaction have these fields, but no trait for them.
macro_rules! envelope_from {
    ($($type:ty, $it:ident => $source:expr;)+) => {$(
        impl From<&$type> for Envelope {
            fn from($it: &$type) -> Envelope {
                use serenity::all::ChannelType::{NewsThread, PrivateThread, PublicThread};
                let in_thread = $it.channel.as_ref().is_some_and(|channel| matches!(channel.kind, NewsThread | PrivateThread | PublicThread));
                let granted = $it.app_permissions.filter(|_| $it.guild_id.is_some());
                let parent = $it.channel.as_ref().and_then(|channel| channel.parent_id).filter(|_| in_thread);
                let powers = $it.member.as_ref().and_then(|member| member.permissions);
                Envelope {
                    id: $it.id.get(),
                    token: $it.token.clone(),
                    locale: $it.locale.clone(),
                    source: $source,
                    control: None,
                    guild_locale: $it.guild_locale.clone(),
                    person: person(&$it.user, $it.member.as_ref().and_then(|member| member.nick.as_deref())),
                    place: Place { guild: $it.guild_id.map(u64::from), channel: $it.channel_id.get() },
                    parent_channel: parent.unwrap_or($it.channel_id).get(),
                    extras: granted.map(|granted| extras(granted.bits())).unwrap_or_default(),
                    manages_server: powers.is_some_and(|powers| powers.manage_guild() || powers.administrator()),
                    access: Access::new($it.channel.as_ref(), granted),
                }
            }
        }
    )+};
}

envelope_from! {
    CommandInteraction, command => None;
    ComponentInteraction, click => Some(source(&click.message));
    ModalInteraction, form => form.message.as_deref().map(source);
}
