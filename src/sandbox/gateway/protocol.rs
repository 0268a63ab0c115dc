//! What the gateway says to each of the bot's opcodes.

use std::collections::VecDeque;

use axum::extract::ws::Message as Frame;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{DAY, Session};
use crate::sandbox::config::millis;
use crate::sandbox::ledger::Rule;
use crate::sandbox::state::State;
use crate::sandbox::wire;
use crate::sandbox::world::BOT;

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const GUILDS_A_SHARD: usize = 2500;

impl State {
    pub fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }

    pub(super) fn greet(&mut self, is_v10: bool) -> (u64, mpsc::Receiver<Frame>) {
        let (link, outbox) = self.gateway.open();
        if is_v10 {
            let interval = millis(self.config.heartbeat);
            let hello = json!({ "op": 10, "d": { "heartbeat_interval": interval } });
            self.gateway.send(link, hello.to_string().into());
        } else {
            self.expel(link, 4012, "a version other than 10");
        }
        (link, outbox)
    }

    pub(super) fn hear(&mut self, link: u64, text: &str) {
        if !self.gateway.is_open(link) {
            return;
        }
        let Ok(frame) = serde_json::from_str::<Value>(text) else {
            return self.expel(link, 4002, "a frame that is not JSON");
        };
        let known = self
            .gateway
            .connected()
            .any(|session| session.link == Some(link));
        match (frame["op"].as_u64(), &frame["d"]) {
            (Some(1), _) => self
                .gateway
                .send(link, json!({ "op": 11 }).to_string().into()),
            (Some(2 | 6), _) if known => self.expel(link, 4005, "a second Identify or Resume"),
            (Some(2 | 6), data) if !self.is_own_token(data) => self.gateway.close(link, 4004),
            (Some(2), data) => self.identify(link, data),
            (Some(6), data) => self.resume(link, data),
            (Some(3 | 4 | 8), _) if known => {}
            (Some(3 | 4 | 8), _) => self.expel(link, 4003, "an event before Identify"),
            _ => self.expel(link, 4001, "an unknown opcode"),
        }
    }

    pub(super) fn expel(&mut self, link: u64, code: u16, offence: &str) {
        self.ledger
            .breach(Rule::Gateway, format!("{offence} ({code})"));
        self.gateway.close(link, code);
    }

    fn is_own_token(&self, data: &Value) -> bool {
        let token = data["token"].as_str().unwrap_or_default();
        token.strip_prefix("Bot ").unwrap_or(token) == self.token
    }

    fn identify(&mut self, link: u64, data: &Value) {
        let session = Session {
            shard: data["shard"][0].as_u64().unwrap_or(0),
            shards: data["shard"][1].as_u64().unwrap_or(1),
            link: Some(link),
            sequence: 0,
            backlog: VecDeque::new(),
        };
        match data["intents"].as_u64() {
            None => self.expel(link, 4013, "an Identify without intents"),
            Some(bits) if bits & PRIVILEGED_INTENTS != 0 => {
                self.expel(link, 4014, "a privileged intent")
            }
            _ if session.shard >= session.shards => self.expel(link, 4010, "a shard out of range"),
            _ if self.guilds_of(&session).count() > GUILDS_A_SHARD => {
                self.expel(link, 4011, "more than 2500 servers on a shard");
            }
            _ if self.gateway.identifies_left(self.now) == 0 => {
                self.expel(link, 4004, "more than 1000 Identifies in a day");
            }
            _ if self.is_too_soon(session.shard) => {
                self.gateway.early_identifies += 1;
                self.gateway.invalidate(link);
            }
            _ => self.start_session(link, session),
        }
    }

    fn guilds_of<'a>(&'a self, session: &'a Session) -> impl Iterator<Item = &'a u64> {
        self.world
            .guilds
            .keys()
            .filter(|&&guild| session.covers(Some(guild)))
    }

    fn is_too_soon(&self, shard: u64) -> bool {
        let gap = millis(self.config.identify_gap);
        let bucket = |shard: u64| shard % self.config.max_concurrency;
        (self.gateway.recent_identifies.iter()).any(|&(at, earlier)| {
            bucket(earlier) == bucket(shard) && (0..gap).contains(&(self.now - at))
        })
    }

    fn start_session(&mut self, link: u64, session: Session) {
        let guilds = (self.guilds_of(&session))
            .map(|id| json!({ "id": id.to_string(), "unavailable": true }));
        let mut ready = json!({
            "v": 10,
            "user": wire::bot_user(),
            "guilds": guilds.collect::<Vec<_>>(),
            "session_id": link.to_string(),
            "resume_gateway_url": self.gateway_url() + "/resume",
            "shard": [session.shard, session.shards],
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        if self.gateway.garbles_ready {
            ready["user"] = Value::Null;
        }
        // This may be a new process, which cannot know what the last one was told.
        self.warnings.clear();
        let gateway = &mut self.gateway;
        gateway.identifies += 1;
        gateway
            .recent_identifies
            .retain(|(at, _)| self.now - at < DAY);
        gateway
            .recent_identifies
            .push_back((self.now, session.shard));
        gateway.sessions.retain(|_, old| {
            old.link.is_some() || (old.shards == session.shards && old.shard != session.shard)
        });
        gateway.sessions.insert(link, session);
        gateway.emit(link, "READY", &ready.to_string());
    }

    fn resume(&mut self, link: u64, data: &Value) {
        let gateway = &mut self.gateway;
        let id = data["session_id"]
            .as_str()
            .and_then(|id| id.parse().ok())
            .unwrap_or(0);
        let Some(session) = gateway.sessions.get_mut(&id) else {
            return gateway.invalidate(link);
        };
        let old_link = session.link.replace(link);
        let missed = data["seq"]
            .as_u64()
            .and_then(|seen| session.sequence.checked_sub(seen));
        let first = missed.and_then(|missed| session.backlog.len().checked_sub(missed as usize));
        let replay = first.map(|first| session.backlog.range(first..).cloned().collect::<Vec<_>>());
        if let Some(old_link) = old_link {
            gateway.hang_up(old_link);
        }
        let Some(replay) = replay else {
            return gateway.invalidate(link);
        };
        for event in replay {
            gateway.send(link, Frame::Text(event));
        }
        gateway.resumes += 1;
        gateway.emit(id, "RESUMED", "{}");
    }
}
