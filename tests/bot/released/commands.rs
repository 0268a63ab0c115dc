//! The slash commands as they are registered. Options and choices may be added after these.

use serde_json::Value;

use super::fixture::text;
use super::pins;
use crate::harness::World;

fn list<'a>(of: &'a Value, name: &str) -> &'a [Value] {
    of[name].as_array().map_or(&[], Vec::as_slice)
}

/// The fields that are set, out of these.
fn fields(of: &Value, names: &[&str]) -> String {
    let is_set = |name: &&&str| {
        let value = &of[**name];
        !value.is_null() && *value != false && value.as_array().is_none_or(|it| !it.is_empty())
    };
    let set = names.iter().filter(is_set);
    set.map(|name| format!(", {name} {}", of[name])).collect()
}

fn describe_command(command: &Value) -> String {
    let options = list(command, "options").iter();
    let required = options.filter(|option| option["required"] == true).count();
    let who = fields(command, &["default_member_permissions", "contexts", "nsfw"]);
    format!("{required} required{who}")
}

fn describe_option(place: usize, option: &Value) -> String {
    let kind = fields(
        option,
        &["type", "required", "autocomplete", "channel_types"],
    );
    let limits = fields(
        option,
        &["min_length", "max_length", "min_value", "max_value"],
    );
    let choices = match list(option, "choices") {
        [] => "",
        _ => ", choices",
    };
    format!("place {place}{kind}{limits}{choices}")
}

fn is_subcommand(option: &Value) -> bool {
    option["type"] == 1
}

/// Each command and subcommand, by the name that a user types.
fn flattened(commands: &[Value]) -> Vec<(String, &Value)> {
    let mut all = Vec::new();
    for command in commands {
        all.push((text(command, "name").into(), command));
        for sub in list(command, "options")
            .iter()
            .filter(|it| is_subcommand(it))
        {
            let name = format!("{} {}", text(command, "name"), text(sub, "name"));
            all.push((name, sub));
        }
    }
    all
}

/// A path is a command, then perhaps an option, then perhaps some words of a choice's name.
fn describe(commands: &[Value], path: &str) -> Option<String> {
    let after = |(name, command): (String, _)| {
        let rest = path.strip_prefix(&name)?;
        (rest.is_empty() || rest.starts_with(' ')).then_some((command, rest))
    };
    let (command, rest) = flattened(commands).into_iter().rev().find_map(after)?;
    let mut path = rest.splitn(3, ' ').skip(1);
    let Some(name) = path.next() else {
        return Some(describe_command(command));
    };
    let mut options = list(command, "options").iter().enumerate();
    let (place, option) = options.find(|(_, option)| option["name"] == name)?;
    let Some(words) = path.next() else {
        return Some(describe_option(place, option));
    };
    let mut choices = list(option, "choices").iter().enumerate();
    let (place, choice) = choices.find(|(_, it)| it["name"].to_string().contains(words))?;
    Some(format!("place {place}, value {}", choice["value"]))
}

/// The lines of `commands.txt` for all that no release has pinned yet.
pub fn unpinned(commands: &[Value]) -> String {
    let (pins, mut lines) = (pins::read("commands.txt"), String::new());
    // A choice is known by its place, whichever of its words a pin has.
    let mut add = |start: &str, path: &str| {
        let value = describe(commands, path).unwrap();
        if !(pins.iter()).any(|pin| pin.0.starts_with(start) && pin.1 == value) {
            lines += &format!("{path} = {value}\n");
        }
    };
    for (name, command) in flattened(commands) {
        add(&name, &name);
        for option in list(command, "options")
            .iter()
            .filter(|it| !is_subcommand(it))
        {
            let path = format!("{name} {}", text(option, "name"));
            add(&path, &path);
            for choice in list(option, "choices") {
                let words = text(choice, "name").split([':', '(', '·', ',']).next();
                add(&path, &format!("{path} {}", words.unwrap().trim()));
            }
        }
    }
    lines
}

#[tokio::test]
async fn every_released_command_keeps_its_options_and_choices_in_order() {
    let world = World::start().await;
    world.sandbox.wait_until_ready().await.unwrap();
    let commands = world.sandbox.commands();
    pins::hold("commands.txt", |path| {
        describe(&commands, path).unwrap_or("nothing".into())
    });
}
