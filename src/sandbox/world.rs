//! Servers, channels and people. Everyone is a member of every server.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::{BitOr, Sub};

use tokio::sync::watch;

use super::role::RoleState;

/// The bot's user id, which is also its application id.
pub const BOT: u64 = FIRST_ID - 1;
pub const BOT_NAME: &str = "Three Towers";

/// Ids here are the same in every run, so a database outlives its sandbox. The time part is
/// divisible by every small number, so the nth server falls on shard n modulo the shard count.
const FIRST_ID: u64 = (720_720 * 400_000) << 22;
const PINGS_KEPT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permissions(pub u64);

impl Permissions {
    pub const NONE: Self = Self(0);
    pub const MANAGE_GUILD: Self = Self(1 << 5);
    pub const VIEW_CHANNEL: Self = Self(1 << 10);
    pub const SEND_MESSAGES: Self = Self(1 << 11);
    pub const EMBED_LINKS: Self = Self(1 << 14);
    pub const ATTACH_FILES: Self = Self(1 << 15);
    pub const CONNECT: Self = Self(1 << 20);
    pub const MANAGE_THREADS: Self = Self(1 << 34);
    pub const READ_MESSAGE_HISTORY: Self = Self(1 << 16);
    pub const SEND_MESSAGES_IN_THREADS: Self = Self(1 << 38);
    /// What an invitation asks for, which is what the bot and its users have at first.
    pub const USUAL: Self = Self(274_878_024_704);
    pub const MANAGE_ROLES: Self = Self(1 << 28);
    pub const CREATE_PUBLIC_THREADS: Self = Self(1 << 35);

    pub fn has(self, needed: Self) -> bool {
        self.0 & needed.0 == needed.0
    }
}

impl BitOr for Permissions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Permissions {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Who a user is. A bare name converts into one.
#[derive(Clone, Debug)]
pub struct Profile {
    pub name: String,
    pub nickname: Option<String>,
    pub locale: String,
    pub bot: bool,
    pub manager: bool,
}

impl Profile {
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            nickname: None,
            locale: "en-US".into(),
            bot: false,
            manager: false,
        }
    }

    pub fn nickname(mut self, nickname: impl Into<String>) -> Self {
        self.nickname = Some(nickname.into());
        self
    }

    pub fn locale(mut self, locale: impl Into<String>) -> Self {
        self.locale = locale.into();
        self
    }

    pub fn bot(self) -> Self {
        Self { bot: true, ..self }
    }

    /// Gives the Manage Server permission.
    pub fn manager(mut self) -> Self {
        self.manager = true;
        self
    }

    pub(super) fn permissions(&self) -> Permissions {
        match self.manager {
            true => Permissions::USUAL | Permissions::MANAGE_GUILD,
            false => Permissions::USUAL,
        }
    }
}

impl From<&str> for Profile {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl From<String> for Profile {
    fn from(name: String) -> Self {
        Self::new(name)
    }
}

/// A notification that really reached a user.
#[derive(Clone, Debug, PartialEq)]
pub struct Ping {
    pub channel: u64,
    pub message: u64,
    pub content: String,
}

pub struct Person {
    pub profile: Profile,
    pub dm: u64,
    pub accepts_dms: bool,
    pub pings: VecDeque<Ping>,
}

impl Person {
    pub fn notify(&mut self, ping: Ping) {
        if self.pings.len() == PINGS_KEPT {
            self.pings.pop_front();
        }
        self.pings.push_back(ping);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum RoomKind {
    Text { guild: u64 },
    Thread { guild: u64, parent: u64 },
    Dm { user: u64 },
}

pub struct Room {
    pub name: String,
    pub place: RoomKind,
    /// What the bot may do here.
    pub permissions: Permissions,
    pub archived: bool,
    pub locked: bool,
    /// The chat of a voice channel.
    pub is_voice: bool,
    /// A private thread.
    pub is_private: bool,
    /// Whether the bot has been added to the thread.
    pub has_bot: bool,
    pub changed: watch::Sender<()>,
}

impl Room {
    /// Whether the channel routes find it at all. Interactions work either way.
    pub fn admits_bot(&self) -> bool {
        let has = |needed| self.permissions.has(needed);
        has(Permissions::VIEW_CHANNEL)
            && (!self.is_voice || has(Permissions::CONNECT))
            && (!self.is_private || self.has_bot || has(Permissions::MANAGE_THREADS))
    }

    pub fn guild(&self) -> Option<u64> {
        match self.place {
            RoomKind::Text { guild } | RoomKind::Thread { guild, .. } => Some(guild),
            RoomKind::Dm { .. } => None,
        }
    }
}

pub struct World {
    /// The locale of each server.
    pub guilds: BTreeMap<u64, String>,
    pub rooms: HashMap<u64, Room>,
    pub people: HashMap<u64, Person>,
    pub roles: BTreeMap<u64, RoleState>,
    last_id: u64,
}

impl World {
    pub fn new() -> Self {
        let mut world = Self {
            guilds: BTreeMap::new(),
            rooms: HashMap::new(),
            people: HashMap::new(),
            roles: BTreeMap::new(),
            last_id: FIRST_ID,
        };
        world.admit(BOT, Profile::new(BOT_NAME).bot());
        world
    }

    pub fn add_guild(&mut self) -> u64 {
        let id = FIRST_ID + ((self.guilds.len() as u64) << 22);
        self.guilds.insert(id, "en-US".into());
        id
    }

    pub fn add_room(&mut self, name: &str, place: RoomKind) -> u64 {
        let id = self.next_id();
        self.put_room(id, name, place);
        id
    }

    pub fn put_room(&mut self, id: u64, name: &str, place: RoomKind) -> &mut Room {
        let room = Room {
            name: name.into(),
            place,
            permissions: Permissions::USUAL,
            archived: false,
            locked: false,
            is_voice: false,
            is_private: false,
            has_bot: false,
            changed: watch::Sender::new(()),
        };
        self.rooms.entry(id).or_insert(room)
    }

    pub fn add_person(&mut self, profile: Profile) -> u64 {
        let id = self.next_id();
        self.admit(id, profile);
        id
    }

    fn admit(&mut self, user: u64, profile: Profile) {
        let person = Person {
            profile,
            dm: self.add_room(BOT_NAME, RoomKind::Dm { user }),
            accepts_dms: true,
            pings: VecDeque::new(),
        };
        self.people.insert(user, person);
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}
