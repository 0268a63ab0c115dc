//! Names and descriptions of commands, from the Fluent files.

use std::borrow::Cow;

use super::Command;
use crate::text::{Lang, tr};

/// Discord has no plain `es`, and `es-419` falls back to this.
const SPANISH: &str = "es-ES";

type Translations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

fn english(key: &str) -> Cow<'static, str> {
    tr!(Lang::English, key).into()
}

fn translations(key: &str) -> Translations {
    vec![(SPANISH.into(), tr!(Lang::Spanish, key).into())].into()
}

/// The keys are `command-NAME` and `command-NAME-OPTION`, each with a twin ending in `-name`.
/// A subcommand's go on from its parent's, and an option called `name` goes by `title`.
/// A choice's name is itself a key, unless it comes translated.
pub fn localise(command: &mut Command) {
    localise_as(&format!("command-{}", command.name), command);
}

fn localise_as(key: &str, command: &mut Command) {
    for subcommand in &mut command.subcommands {
        localise_as(&format!("{key}-{}", subcommand.name), subcommand);
    }
    command.description = Some(english(key));
    command.description_localizations = translations(key);
    command.name_localizations = translations(&format!("{key}-name"));
    for option in &mut command.parameters {
        let stem = if option.name == "name" {
            "title"
        } else {
            &option.name
        };
        let key = format!("{key}-{stem}");
        option.description = Some(english(&key));
        option.description_localizations = translations(&key);
        option.name_localizations = translations(&format!("{key}-name"));
        for choice in option.choices.to_mut() {
            if choice.localizations.is_empty() {
                *choice = localised_choice(|lang| tr!(lang, choice.name));
            }
        }
    }
}

pub fn localised_choice(name: impl Fn(Lang) -> String) -> poise::CommandParameterChoice {
    poise::CommandParameterChoice {
        name: name(Lang::English).into(),
        localizations: vec![(SPANISH.into(), name(Lang::Spanish).into())].into(),
        __non_exhaustive: (),
    }
}
