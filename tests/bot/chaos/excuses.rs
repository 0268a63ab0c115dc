//! A screen that reports trouble is right only after a fault that calls for it.

use std::collections::{BTreeMap, BTreeSet};

use serenity::all::MessageId;
use three_towers::internal::sandbox::{Message, Request, Route};
use three_towers::internal::text::Lang;

use super::ledger::says;

/// No fault that is struck calls for these: no row is damaged, and no lock outlasts a click's wait.
const NEVER: [&str; 3] = ["trouble-internal", "trouble-corrupt", "trouble-database"];
const FALLBACK: &str = "trouble-message";

/// The errors with which Discord refuses a message for what is in it.
const REFUSALS: [u32; 4] = [40005, 50035, 200000, 400001];
/// Those after which a message is not edited again: it is too old, or its thread is archived.
const UNEDITABLE: [u32; 2] = [30046, 50083];
/// How many milliseconds may pass between a refusal and its fallback, for retries and rate limits.
const SOON: i64 = 60_000;

#[derive(Default)]
pub struct Excuses {
    /// Each message that reported trouble, by when it was written and its id.
    shown: BTreeMap<(i64, u64), Message>,
    refusals: Vec<Request>,
    /// The paths of the messages that could not be edited.
    given_up: BTreeSet<String>,
}

fn reports(message: &Message, key: &str) -> bool {
    says(message, |lang| lang.format(key, None))
}

impl Excuses {
    pub fn saw(&mut self, message: &Message) {
        if reports(message, FALLBACK) || NEVER.iter().any(|key| reports(message, key)) {
            let posted = MessageId::new(message.id).created_at().unix_timestamp() * 1000 + 999;
            let written = message.edited_at.unwrap_or(posted);
            self.shown.insert((written, message.id), message.clone());
        }
    }

    /// The sandbox keeps only its latest requests, so this is called as they come.
    pub fn note_refusals(&mut self, requests: Vec<Request>) {
        for request in requests {
            if request.code.is_some_and(|code| UNEDITABLE.contains(&code)) {
                self.given_up.insert(request.path.clone());
            }
            if request.code.is_some_and(|code| REFUSALS.contains(&code))
                && !self.refusals.contains(&request)
            {
                self.refusals.push(request);
            }
        }
    }

    /// Such a message is deleted in time, and not replaced if its battle came to nothing.
    pub fn was_given_up(&self, message: &Message) -> bool {
        let end = format!("/messages/{}", message.id);
        self.given_up.iter().any(|path| path.ends_with(&end))
    }

    pub fn count(&self) -> usize {
        self.shown.len()
    }

    /// Each refusal explains one fallback, shortly afterwards and in its own channel.
    pub fn unexplained(&self) -> Vec<&Message> {
        let (mut unused, mut unexplained) = (self.refusals.clone(), Vec::new());
        for (&(written, _), message) in &self.shown {
            let explains = |refusal: &Request| {
                refusal.channel == Some(message.channel)
                    && (0..=SOON).contains(&(written - refusal.at))
            };
            match unused.iter().position(explains) {
                Some(cause) if reports(message, FALLBACK) => drop(unused.remove(cause)),
                _ => unexplained.push(message),
            }
        }
        unexplained
    }
}

#[test]
fn trouble_is_accepted_only_with_a_fault_to_match() {
    let unexplained = |screens: &[&str], refusals: &[(u32, u64, i64)]| {
        let mut excuses = Excuses::default();
        let refusal = |&(code, channel, at)| Request {
            route: Route::Callback,
            path: String::new(),
            channel: Some(channel),
            at,
            status: 400,
            code: Some(code),
            nonce: None,
            file_bytes: 0,
        };
        excuses.note_refusals(refusals.iter().map(refusal).collect());
        for (id, key) in (1..).zip(screens) {
            excuses.saw(&Message {
                id,
                channel: 7,
                content: Lang::Spanish.format(key, None),
                edited_at: Some(100_000),
                ..Message::default()
            });
        }
        excuses.unexplained().len()
    };
    let matching = (200000, 7, 99_000);
    assert_eq!(unexplained(&[FALLBACK], &[matching]), 0);
    assert_eq!(unexplained(&[FALLBACK], &[]), 1);
    assert_eq!(unexplained(&[FALLBACK; 2], &[matching, matching]), 1);
    assert_eq!(unexplained(&NEVER, &[matching]), 3);
    let others = [
        (130000, 7, 99_000),
        (200000, 8, 99_000),
        (200000, 7, 1000),
        (200000, 7, 101_000),
    ];
    assert_eq!(unexplained(&[FALLBACK], &others), 1);
}
