//! What the page's users do, carried out by scripted users.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::script::{Answer, Error, User};
use crate::sandbox::snapshot::{Message, Outcome};
use crate::sandbox::state::Shared;

/// Ids are strings, because JavaScript's numbers cannot hold them.
#[derive(Deserialize)]
pub struct Act {
    user: String,
    channel: String,
    #[serde(flatten)]
    deed: Deed,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Deed {
    Command {
        name: String,
        options: Vec<(String, String)>,
    },
    Autocomplete {
        name: String,
        options: Vec<(String, String)>,
    },
    Press {
        message: String,
        id: String,
    },
    Choose {
        message: String,
        id: String,
        values: Vec<String>,
    },
    Submit {
        texts: Vec<String>,
    },
    Dismiss {
        message: String,
    },
    Language {
        locale: String,
    },
}

pub async fn act(State(shared): State<Arc<Shared>>, Json(act): Json<Act>) -> Json<Value> {
    Json(
        perform(&shared, act)
            .await
            .unwrap_or_else(|error| json!({ "error": error.to_string() })),
    )
}

async fn perform(shared: &Arc<Shared>, act: Act) -> Result<Value, Error> {
    let user = (act.user.parse().ok().zip(act.channel.parse().ok()))
        .and_then(|(user, channel)| User::on_stage(shared, user, channel))
        .ok_or_else(|| missing("user or channel"))?;
    let answer = match act.deed {
        Deed::Command { name, options } => user.command(&name, &pairs(&options)).await?,
        Deed::Press { message, id } => user.forge(&seen(&user, &message)?, &id).await?,
        Deed::Choose {
            message,
            id,
            values,
        } => {
            user.forge_choice(&seen(&user, &message)?, &id, &texts(&values))
                .await?
        }
        Deed::Submit { texts: typed } => {
            let modal = shared.read().page.modals.get(&user.id()).cloned();
            user.submit_all(&modal.ok_or_else(|| missing("form"))?, &texts(&typed))
                .await?
        }
        Deed::Autocomplete { name, options } => {
            return Ok(json!({ "suggestions": user.autocomplete(&name, &pairs(&options)).await? }));
        }
        Deed::Dismiss { message } => {
            let message = seen(&user, &message)?;
            shared.write(|state| state.erase(message.id));
            return Ok(json!({}));
        }
        Deed::Language { locale } => {
            user.set_locale(&locale);
            return Ok(json!({}));
        }
    };
    Ok(result(shared, &user, answer))
}

fn result(shared: &Shared, user: &User, answer: Answer) -> Value {
    match answer.outcome {
        Outcome::Modal(modal) => {
            let shown = json!({ "modal": { "title": modal.title, "inputs": modal.inputs } });
            shared.write(|state| state.page.modals.insert(user.id(), modal));
            shown
        }
        _ => json!({}),
    }
}

fn seen(user: &User, id: &str) -> Result<Message, Error> {
    user.find(|message| id.parse() == Ok(message.id))
        .ok_or_else(|| missing("message"))
}

fn missing(what: &str) -> Error {
    Error::Impossible(format!("there is no such {what}"))
}

fn pairs(options: &[(String, String)]) -> Vec<(&str, &str)> {
    options
        .iter()
        .map(|(name, value)| (name.as_str(), value.as_str()))
        .collect()
}

fn texts(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}
