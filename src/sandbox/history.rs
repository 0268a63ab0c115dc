//! The messages that exist, within a memory budget.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use bytes::Bytes;

use super::snapshot::Message;

const MESSAGES_KEPT: usize = 30_000;
const FILE_BYTES_KEPT: usize = 256 << 20;

/// Past its budget, the messages written longest ago lose their files' bytes, and then vanish.
#[derive(Default)]
pub struct History {
    /// Each message, with the number of its last write.
    messages: HashMap<u64, (u64, Arc<Message>)>,
    by_channel: BTreeSet<(u64, u64)>,
    by_write: BTreeMap<u64, u64>,
    writes: u64,
    /// Messages written before this have lost their bytes.
    stripped_until: u64,
    file_bytes: usize,
}

impl History {
    pub fn get(&self, id: u64) -> Option<&Arc<Message>> {
        self.messages.get(&id).map(|(_, message)| message)
    }

    /// Oldest first.
    pub fn in_channel(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
        self.by_channel
            .range((channel, 0)..=(channel, u64::MAX))
            .filter_map(|&(_, id)| self.get(id))
    }

    pub fn put(&mut self, message: Arc<Message>) {
        self.remove(message.id);
        self.writes += 1;
        self.file_bytes += file_bytes(&message);
        self.by_channel.insert((message.channel, message.id));
        self.by_write.insert(self.writes, message.id);
        self.messages.insert(message.id, (self.writes, message));
        while self.file_bytes > FILE_BYTES_KEPT && self.strip_oldest().is_some() {}
        if self.messages.len() > MESSAGES_KEPT
            && let Some((_, &oldest)) = self.by_write.first_key_value()
        {
            self.remove(oldest);
        }
    }

    pub fn remove(&mut self, id: u64) -> Option<Arc<Message>> {
        let (write, message) = self.messages.remove(&id)?;
        self.by_write.remove(&write);
        self.by_channel.remove(&(message.channel, id));
        self.file_bytes -= file_bytes(&message);
        Some(message)
    }

    fn strip_oldest(&mut self) -> Option<()> {
        let (&write, id) = self.by_write.range(self.stripped_until..).next()?;
        let (_, message) = self.messages.get_mut(id)?;
        self.stripped_until = write + 1;
        self.file_bytes -= file_bytes(message);
        for file in &mut Arc::make_mut(message).files {
            file.bytes = Bytes::new();
        }
        Some(())
    }
}

fn file_bytes(message: &Message) -> usize {
    message.files.iter().map(|file| file.bytes.len()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::snapshot::File;

    fn message(id: u64, files: Vec<File>) -> Arc<Message> {
        Arc::new(Message {
            id,
            files,
            ..Message::default()
        })
    }

    #[test]
    fn the_message_written_longest_ago_is_forgotten_first() {
        let mut history = History::default();
        for id in (0..MESSAGES_KEPT as u64).chain([0, 1 << 40]) {
            history.put(message(id, vec![]));
        }
        assert_eq!(history.in_channel(0).count(), MESSAGES_KEPT);
        assert!(history.get(0).is_some());
        assert!(history.get(1).is_none());
    }

    #[test]
    fn old_files_lose_their_bytes_but_not_their_size() {
        let size = FILE_BYTES_KEPT / 256;
        let file = File {
            id: 1,
            name: "a.png".into(),
            alt: String::new(),
            size,
            bytes: vec![0; size].into(),
        };
        let mut history = History::default();
        for id in 0..=256 {
            history.put(message(id, vec![file.clone()]));
        }
        let oldest = &history.get(0).unwrap().files[0];
        assert_eq!((oldest.bytes.len(), oldest.size), (0, size));
        assert_eq!(history.get(1).unwrap().files[0].bytes.len(), size);
    }
}
