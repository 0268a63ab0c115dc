//! What the users type. Commands and their options are read from what the bot registered.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::Value;
use three_towers::internal::sandbox::{Channel, User};

use super::Stage;

const SUBCOMMAND_GROUP: u64 = 2;
const STRING: u64 = 3;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ROLE: u64 = 8;

const PLAUSIBLE: [&str; 6] = ["end", "lancer@e1, end", "e1-e2", "Mi mazo", "1", "squire"];

pub fn hostile_texts(bystander: &User) -> Vec<String> {
    let texts = [
        "@everyone",
        &bystander.mention(),
        "**@here** __a__ ||b|| ```",
        "\u{202e}مرحبا שלום\u{2066}",
        "🏰👺👨‍👩‍👧‍👦🏳️‍🌈",
        "<@&1> [x](http://a.invalid)",
        "</text><svg>&amp;{ $x }",
        "'; DROP TABLE battles; %_\\",
        "\u{200b}\n\0",
        &"𝕎".repeat(16),
        "1:resign::",
    ];
    texts.map(String::from).into()
}

pub fn any_text(dice: &mut StdRng, stage: &Stage) -> String {
    match dice.random() {
        true => stage.hostile.choose(dice).unwrap().clone(),
        false => PLAUSIBLE.choose(dice).unwrap().to_string(),
    }
}

/// A command that can be run, such as `deck edit`, with its options.
pub struct Command {
    pub name: String,
    pub options: Vec<Value>,
}

pub fn runnable(definition: &Value) -> Vec<Command> {
    let name = definition["name"].as_str().unwrap();
    let options = definition["options"]
        .as_array()
        .cloned()
        .unwrap_or_default();
    if !options
        .iter()
        .any(|option| option["type"].as_u64() <= Some(SUBCOMMAND_GROUP))
    {
        let name = name.into();
        return vec![Command { name, options }];
    }
    let under = |command: Command| Command {
        name: format!("{name} {}", command.name),
        ..command
    };
    options.iter().flat_map(runnable).map(under).collect()
}

/// Discord's client may yet refuse it, as too long or out of range.
pub fn value_for(option: &Value, dice: &mut StdRng, stage: &Stage, user: &User) -> String {
    if let Some(choice) = option["choices"]
        .as_array()
        .and_then(|all| all.choose(dice))
    {
        return choice["name"].as_str().unwrap().into();
    }
    match option["type"].as_u64().unwrap() {
        STRING => any_text(dice, stage),
        BOOLEAN => dice.random_bool(0.3).to_string(),
        USER => {
            let near = |other: &&User| other.channel().id() == user.channel().id();
            let near: Vec<_> = stage.users.iter().filter(near).collect();
            let other = near.choose(dice).copied().or(stage.users.choose(dice));
            other.unwrap().mention()
        }
        ROLE => stage.role.mention(),
        // Discord offers only those of the server.
        CHANNEL => {
            let guild = |channel: &Channel| channel.guild().map(|guild| guild.id());
            let near = (stage.channels.iter()).filter(|it| guild(it) == guild(user.channel()));
            let near: Vec<_> = near.collect();
            near.choose(dice).unwrap_or(&user.channel()).mention()
        }
        _ => [-1, 0, 1, 2, 30, i32::MAX]
            .choose(dice)
            .unwrap()
            .to_string(),
    }
}
