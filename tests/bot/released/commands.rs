//! The slash commands as they are registered. Options and choices may be added after these.

use serde_json::Value;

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

/// A path is a command, then perhaps an option, then perhaps some words of a choice's name.
fn describe(commands: &[Value], path: &str) -> Option<String> {
    let mut path = path.splitn(3, ' ');
    let name = path.next()?;
    let command = commands.iter().find(|command| command["name"] == name)?;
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

#[tokio::test]
async fn every_released_command_keeps_its_options_and_choices_in_order() {
    let world = World::start().await;
    world.sandbox.wait_until_ready().await.unwrap();
    let commands = world.sandbox.commands();
    pins::hold("commands.txt", |path| {
        describe(&commands, path).unwrap_or("nothing".into())
    });
}
