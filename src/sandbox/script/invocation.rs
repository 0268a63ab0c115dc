//! Turns a typed slash command into interaction data, as Discord's client does.

use serde_json::{Value, json};

use super::Error;
use crate::sandbox::check::length;
use crate::sandbox::state::State;
use crate::sandbox::wire;

const SUBCOMMAND_GROUP: u64 = 2;
const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ROLE: u64 = 8;
const NUMBER: u64 = 10;

pub struct Invocation<'a> {
    /// The command and any subcommands, between spaces.
    pub name: &'a str,
    pub options: &'a [(&'a str, &'a str)],
    /// Whether the last option is still being typed.
    pub typing: bool,
    pub in_dm: bool,
}

impl Invocation<'_> {
    pub fn data(&self, state: &State) -> Result<Value, Error> {
        let path = self.path(&state.commands)?;
        let (command, leaf) = (path[0], path[path.len() - 1]);
        if !is_offered(command, self.in_dm) {
            return Err(self.refuse("is not offered here"));
        }
        let mut resolved = json!({});
        let mut options = self.arguments(state, leaf, &mut resolved)?;
        for level in path[1..].iter().rev() {
            options =
                vec![json!({ "name": level["name"], "type": level["type"], "options": options })];
        }
        Ok(
            json!({ "id": command["id"], "name": command["name"], "type": 1, "options": options, "resolved": resolved }),
        )
    }

    /// The definitions of the command and its subcommands; never empty.
    fn path<'c>(&self, commands: &'c [Value]) -> Result<Vec<&'c Value>, Error> {
        let mut path = Vec::new();
        let mut level = commands;
        for word in self.name.trim_start_matches('/').split(' ') {
            let found = named(level, word).filter(|entry| is_command(entry));
            let found = found.ok_or_else(|| self.refuse("is not a registered command"))?;
            path.push(found);
            level = list(&found["options"]);
        }
        match level.iter().any(is_command) {
            true => Err(self.refuse("needs a subcommand")),
            false => Ok(path),
        }
    }

    fn arguments(
        &self,
        state: &State,
        leaf: &Value,
        resolved: &mut Value,
    ) -> Result<Vec<Value>, Error> {
        let defined = list(&leaf["options"]);
        let is_given =
            |option: &Value| self.options.iter().any(|(name, _)| option["name"] == *name);
        if !self.typing
            && let Some(missing) = defined
                .iter()
                .find(|o| o["required"] == true && !is_given(o))
        {
            return Err(self.refuse(&format!("needs the option {}", missing["name"])));
        }
        let mut arguments = Vec::new();
        for (n, &(name, text)) in self.options.iter().enumerate() {
            let option = named(defined, name)
                .ok_or_else(|| self.refuse(&format!("has no option {name:?}")))?;
            let mut argument = json!({ "name": name, "type": option["type"], "value": text });
            if self.typing && n + 1 == self.options.len() {
                if option["autocomplete"] != true {
                    return Err(self.refuse(&format!("has no autocomplete for {name:?}")));
                }
                argument["focused"] = true.into();
            } else {
                argument["value"] = (self.value(state, option, text, resolved))
                    .ok_or_else(|| self.refuse(&format!("does not take {text:?} for {name:?}")))?;
            }
            arguments.push(argument);
        }
        Ok(arguments)
    }

    fn value(
        &self,
        state: &State,
        option: &Value,
        text: &str,
        resolved: &mut Value,
    ) -> Option<Value> {
        let choices = list(&option["choices"]);
        if !choices.is_empty() {
            return pick(choices, text);
        }
        let within = |amount: f64, min: &str, max: &str| {
            option[min].as_f64().is_none_or(|min| amount >= min)
                && option[max].as_f64().is_none_or(|max| amount <= max)
        };
        let in_range = |amount| within(amount, "min_value", "max_value");
        match option["type"].as_u64()? {
            STRING => {
                let size = length(text);
                ((1..=6000).contains(&size) && within(size as f64, "min_length", "max_length"))
                    .then(|| text.into())
            }
            INTEGER => text
                .parse::<i64>()
                .ok()
                .filter(|&n| in_range(n as f64))
                .map(Value::from),
            NUMBER => text
                .parse::<f64>()
                .ok()
                .filter(|&n| n.is_finite() && in_range(n))
                .map(Value::from),
            BOOLEAN => text.to_lowercase().parse::<bool>().ok().map(Value::from),
            USER => self.user(state, text, resolved),
            CHANNEL => channel(state, text, resolved),
            ROLE => role(state, text, resolved),
            _ => None,
        }
    }

    fn user(&self, state: &State, text: &str, resolved: &mut Value) -> Option<Value> {
        let people = &state.world.people;
        let by_name = || {
            people
                .iter()
                .filter(|(_, person)| person.profile.name == text)
                .map(|(&id, _)| id)
                .min()
        };
        let id = id_in(text).or_else(by_name)?;
        let profile = &people.get(&id)?.profile;
        resolved["users"][id.to_string()] = wire::user(id, profile);
        if !self.in_dm {
            resolved["members"][id.to_string()] = wire::member(profile);
        }
        Some(id.to_string().into())
    }

    fn refuse(&self, problem: &str) -> Error {
        Error::Impossible(format!("/{} {problem}", self.name.trim_start_matches('/')))
    }
}

pub fn is_offered(command: &Value, in_dm: bool) -> bool {
    match command["contexts"].as_array() {
        Some(contexts) => contexts.contains(&u8::from(in_dm).into()),
        None => !in_dm || command["dm_permission"] != false,
    }
}

/// The value of the choice that has this name, in any language and letter case, or this value.
fn pick(choices: &[Value], text: &str) -> Option<Value> {
    let is_named = |choice: &&Value| {
        let translations = choice["name_localizations"]
            .as_object()
            .into_iter()
            .flat_map(|map| map.values());
        (translations
            .chain([&choice["name"]])
            .filter_map(Value::as_str))
        .any(|name| name.to_lowercase() == text.to_lowercase())
    };
    let has_value = |choice: &&Value| match &choice["value"] {
        Value::String(value) => value == text,
        number => number.as_f64() == text.parse().ok(),
    };
    let choice = choices
        .iter()
        .find(is_named)
        .or_else(|| choices.iter().find(has_value))?;
    Some(choice["value"].clone())
}

fn channel(state: &State, text: &str, resolved: &mut Value) -> Option<Value> {
    let id = id_in(text)?;
    resolved["channels"][id.to_string()] = wire::channel(id, state.world.rooms.get(&id)?);
    Some(id.to_string().into())
}

fn role(state: &State, text: &str, resolved: &mut Value) -> Option<Value> {
    let id = id_in(text)?;
    resolved["roles"][id.to_string()] = state.world.roles.get(&id)?.describe(id);
    Some(id.to_string().into())
}

/// The id in a mention, or a bare one.
fn id_in(text: &str) -> Option<u64> {
    text.trim_matches(['<', '@', '&', '#', '>']).parse().ok()
}

fn is_command(entry: &Value) -> bool {
    entry["type"]
        .as_u64()
        .is_some_and(|kind| kind <= SUBCOMMAND_GROUP)
}

fn named<'v>(entries: &'v [Value], name: &str) -> Option<&'v Value> {
    entries.iter().find(|entry| entry["name"] == name)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
