//! A copy of a user's data. It is written a battle at a time, and never takes more memory than an upload.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::Accounts;
use super::decks::DeckOption;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::quota::{Limits, QuotaPermit};
use crate::arena::ratings::Seasons;
use crate::arena::titles::Titles;
use crate::store::Block;
use crate::text::{Lang, Named, deck_code};

pub(super) const EXPORTS: Limits = Limits {
    kind: "export",
    per_user: 3,
    in_total: 200,
    at_once: 4,
    too_many: |limit, until| Denial::TooManyExports { limit, until },
    busy: Denial::ExportsBusy,
};

/// Under Discord's 10 MiB.
const LARGEST_UPLOAD: usize = 8 << 20;
const IN_MEMORY: &str = "writing to memory cannot fail";

/// A JSON file, which keeps its place in the queue until it is dropped.
pub struct Export {
    pub bytes: Vec<u8>,
    pub is_gzipped: bool,
    _turn: QuotaPermit,
}

/// Compresses text as it comes, and keeps it as it is too for as long as that could be uploaded.
struct Spool {
    plain: Option<Vec<u8>>,
    gzip: GzEncoder<Vec<u8>>,
}

impl Spool {
    fn new() -> Spool {
        Spool {
            plain: Some(Vec::new()),
            gzip: GzEncoder::new(Vec::new(), Compression::default()),
        }
    }

    fn write(&mut self, text: &str) -> Result<(), Denial> {
        self.plain
            .take_if(|plain| plain.len() + text.len() > LARGEST_UPLOAD);
        if let Some(plain) = &mut self.plain {
            plain.extend_from_slice(text.as_bytes());
        }
        self.gzip.write_all(text.as_bytes()).expect(IN_MEMORY);
        match self.gzip.get_ref().len() {
            ..=LARGEST_UPLOAD => Ok(()),
            _ => Err(Denial::ExportTooLarge),
        }
    }

    fn finish(self, turn: QuotaPermit) -> Export {
        Export {
            is_gzipped: self.plain.is_none(),
            bytes: match self.plain {
                Some(plain) => plain,
                None => self.gzip.finish().expect(IN_MEMORY),
            },
            _turn: turn,
        }
    }
}

impl Accounts {
    /// All that is kept about the user, less tokens and whatever the rules hide from them.
    pub async fn export(&self, user: u64) -> Result<Export> {
        let turn = self.exports.admit(user, self.battles.clock.now()).await?;
        let mut file = Spool::new();
        let rest = format!("{:#}", self.all_but_battles(user).await?);
        file.write(rest.strip_suffix("\n}").unwrap_or(&rest))?;
        file.write(",\n  \"battles\": [")?;
        let mut separator = "";
        for id in self.store.battle_ids_of(user).await? {
            let battle = match self.battles.load(BattleId(id)).await {
                Err(error) if error.is_damage() => {
                    json!({ "id": BattleId(id).to_string(), "state": "unreadable" })
                }
                // It was purged meanwhile.
                Err(error) if error.is_unknown_battle() => continue,
                battle => battle?.export(user),
            };
            file.write(&format!("{separator}\n{battle:#}").replace('\n', "\n    "))?;
            separator = ",";
        }
        file.write("\n  ]\n}")?;
        Ok(file.finish(turn))
    }

    async fn all_but_battles(&self, user: u64) -> Result<Value> {
        let decks = self.decks(user).await?;
        let viewed = self.store.battle_ids_viewed_by(user).await?.into_iter();
        let mirrors = self.store.mirrors_by(user).await?.into_iter();
        let mirrors = mirrors.filter_map(|mirror| {
            let (battle, channel) = (mirror.key.parent.battle()?, mirror.location.channel);
            Some(json!({ "battle": battle.to_string(), "channel": channel.to_string() }))
        });
        let usages = self.store.usages_of(user).await?.into_iter();
        let usages = usages.map(|(kind, at, own)| json!({ "kind": kind, "at": at, "by_you": own }));
        let blocks = self.blocks(user).await?;
        Ok(json!({
            "user": user.to_string(),
            "exported_at": self.battles.clock.now(),
            "settings": self.preferences(user).await?,
            "blocked": Value::from_iter(blocks.iter().map(export_block)),
            "decks": Value::from_iter(decks.iter().filter_map(export_deck)),
            "learning": self.solo.progress(user).await?,
            "titles": Titles::new(self.store.clone()).export(user).await?,
            "campaign": self.solo.campaign(user).await?,
            "battles_viewed": Value::from_iter(viewed.map(|id| BattleId(id).to_string())),
            "mirrors": Value::from_iter(mirrors),
            "tournaments": self.battles.tournaments().export(user).await?,
            "rankings": self.ratings.export(user).await?,
            "seasons": Seasons::new(self.store.clone()).export(user).await?,
            "alerts": self.export_alerts(user).await?,
            "recent_requests": Value::from_iter(usages),
        }))
    }
}

fn export_block(block: &Block) -> Value {
    let user = block.has_id().then(|| block.user.to_string());
    json!({ "user": user, "name": block.name })
}

fn export_deck(deck: &DeckOption) -> Option<Value> {
    Some(json!({
        "id": deck.own()?,
        "name": deck.name.name(Lang::default()),
        "code": deck_code(&deck.deck),
        "cards": deck.deck,
    }))
}
