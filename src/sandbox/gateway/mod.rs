//! The gateway: connections, sessions and the routing of events to shards.

mod protocol;
mod socket;

use std::collections::{BTreeMap, HashMap, VecDeque};

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes};
use serde_json::json;
use tokio::sync::mpsc;

pub use socket::{upgrade, upgrade_to_resume};

const IDENTIFIES_A_DAY: usize = 1000;
const DAY: i64 = 24 * 60 * 60 * 1000;
const EVENTS_KEPT: usize = 1000;
/// A connection that falls this far behind is dropped. It has room for a whole replay.
const FRAMES_QUEUED: usize = 4 * EVENTS_KEPT;

/// Ways for Discord to end a connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disconnect {
    /// The socket just dies. The session can be resumed.
    Drop,
    /// Opcode 7 asks the bot to reconnect and resume.
    Reconnect,
    /// Opcode 9: the session is lost, and the bot must identify again.
    Invalidate,
    /// A close code. The session survives those that Discord lets a bot resume after.
    Close(u16),
}

/// What befalls one interaction on its way to the bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventFault {
    Repeat,
    /// It is held back until the next interaction has been sent.
    Reorder,
    Lose,
    /// It lacks a field that libraries require.
    Garble,
}

struct Session {
    shard: u64,
    shards: u64,
    link: Option<u64>,
    sequence: u64,
    /// The latest events, the last of which has the number `sequence`.
    backlog: VecDeque<Utf8Bytes>,
}

impl Session {
    fn covers(&self, guild: Option<u64>) -> bool {
        guild.map_or(0, |guild| (guild >> 22) % self.shards) == self.shard
    }
}

#[derive(Default)]
pub struct Gateway {
    /// While it is down, new connections are refused.
    pub down: bool,
    pub faults: VecDeque<EventFault>,
    pub identifies: u64,
    /// Those that were refused for coming too soon after another.
    pub early_identifies: u64,
    pub resumes: u64,
    /// Connections to the address that READY gives for resuming.
    pub resume_visits: u64,
    pub garbles_ready: bool,
    /// The time and shard of each Identify of the last day.
    recent_identifies: VecDeque<(i64, u64)>,
    links: HashMap<u64, mpsc::Sender<Frame>>,
    sessions: BTreeMap<u64, Session>,
    held: Vec<(Option<u64>, String)>,
    last_link: u64,
    /// While it is mute, what it would have sent and on which connection.
    unsent: Option<Vec<(u64, Frame)>>,
}

impl Gateway {
    pub fn is_open(&self, link: u64) -> bool {
        self.links.contains_key(&link)
    }

    /// Whether some session, connected or resumable, takes this server's events.
    pub fn covers(&self, guild: Option<u64>) -> bool {
        self.sessions.values().any(|session| session.covers(guild))
    }

    /// The shard of each connected session, in order.
    pub fn connected_shards(&self) -> Vec<u64> {
        let mut shards: Vec<_> = self.connected().map(|session| session.shard).collect();
        shards.sort_unstable();
        shards
    }

    pub fn is_fully_connected(&self) -> bool {
        let shards = self.connected_shards();
        (self.connected()).any(|session| (0..session.shards).all(|shard| shards.contains(&shard)))
    }

    pub fn identifies_left(&self, now: i64) -> usize {
        let today = self
            .recent_identifies
            .iter()
            .filter(|(at, _)| now - at < DAY);
        IDENTIFIES_A_DAY.saturating_sub(today.count())
    }

    /// Sends an interaction. Returns the connection if exactly one got it, once and at once.
    pub fn dispatch(&mut self, guild: Option<u64>, mut payload: String) -> Option<u64> {
        let fault = self.faults.pop_front();
        let copies = match fault {
            None => 1,
            Some(EventFault::Repeat) => 2,
            Some(EventFault::Lose) => 0,
            Some(EventFault::Garble) => {
                payload = payload.replace(r#""entitlements":"#, r#""renamed":"#);
                1
            }
            Some(EventFault::Reorder) => {
                self.held.push((guild, payload));
                return None;
            }
        };
        let links: Vec<_> = (0..copies)
            .flat_map(|_| self.deliver(guild, &payload))
            .collect();
        while let Some((guild, payload)) = self.held.pop() {
            self.deliver(guild, &payload);
        }
        match links[..] {
            [only] if self.unsent.is_none() => only,
            _ => None,
        }
    }

    /// Sends every session an event that is no interaction.
    pub fn announce(&mut self, name: &str) {
        for session in self.sessions.keys().copied().collect::<Vec<_>>() {
            self.emit(session, name, "{}");
        }
    }

    pub fn disconnect(&mut self, how: Disconnect) {
        for link in self.links.keys().copied().collect::<Vec<_>>() {
            match how {
                Disconnect::Drop => self.hang_up(link),
                Disconnect::Close(code) => self.close(link, code),
                Disconnect::Reconnect => {
                    self.send(link, json!({ "op": 7, "d": null }).to_string().into());
                    self.hang_up(link);
                }
                Disconnect::Invalidate => {
                    self.invalidate(link);
                    self.close(link, 4009);
                }
            }
        }
    }

    pub fn set_mute(&mut self, mute: bool) {
        let unsent = self.unsent.take().unwrap_or_default();
        self.unsent = mute.then(Vec::new);
        for (link, frame) in unsent {
            self.send(link, frame);
        }
    }

    fn connected(&self) -> impl Iterator<Item = &Session> {
        self.sessions
            .values()
            .filter(|session| session.link.is_some())
    }

    fn deliver(&mut self, guild: Option<u64>, payload: &str) -> Vec<Option<u64>> {
        let covering = self
            .sessions
            .iter()
            .filter(|(_, session)| session.covers(guild));
        let ids: Vec<_> = covering.map(|(&id, _)| id).collect();
        (ids.into_iter())
            .map(|id| self.emit(id, "INTERACTION_CREATE", payload))
            .collect()
    }

    /// Numbers an event, keeps it for a resume, and sends it on the session's connection, if any.
    fn emit(&mut self, session: u64, name: &str, payload: &str) -> Option<u64> {
        let session = self.sessions.get_mut(&session)?;
        session.sequence += 1;
        let sequence = session.sequence;
        let text = Utf8Bytes::from(format!(
            r#"{{"op":0,"s":{sequence},"t":"{name}","d":{payload}}}"#
        ));
        if session.backlog.len() == EVENTS_KEPT {
            session.backlog.pop_front();
        }
        session.backlog.push_back(text.clone());
        let link = session.link?;
        self.send(link, Frame::Text(text));
        Some(link)
    }

    fn open(&mut self) -> (u64, mpsc::Receiver<Frame>) {
        let (sender, receiver) = mpsc::channel(FRAMES_QUEUED);
        self.last_link += 1;
        self.links.insert(self.last_link, sender);
        (self.last_link, receiver)
    }

    fn send(&mut self, link: u64, frame: Frame) {
        if let Some(unsent) = &mut self.unsent {
            unsent.push((link, frame));
        } else if self
            .links
            .get(&link)
            .is_some_and(|sender| sender.try_send(frame).is_err())
        {
            self.hang_up(link);
        }
    }

    fn invalidate(&mut self, link: u64) {
        self.forfeit(link);
        self.send(link, json!({ "op": 9, "d": false }).to_string().into());
    }

    fn close(&mut self, link: u64, code: u16) {
        if !matches!(code, 4000..=4003 | 4005 | 4008) {
            self.forfeit(link);
        }
        let reason = Utf8Bytes::default();
        self.send(link, Frame::Close(Some(CloseFrame { code, reason })));
        self.hang_up(link);
    }

    fn forfeit(&mut self, link: u64) {
        self.sessions
            .retain(|_, session| session.link != Some(link));
    }

    fn hang_up(&mut self, link: u64) {
        self.links.remove(&link);
        for session in self.sessions.values_mut() {
            session.link.take_if(|own| *own == link);
        }
    }
}
