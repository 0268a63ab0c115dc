use serde::{Deserialize, Serialize};

use super::{Arena, DeckChoice, Result};
use crate::text::Lang;

/// What a user has chosen, in every server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub deck: Option<DeckChoice>,
    /// For private screens, instead of the language of their Discord.
    pub lang: Option<Lang>,
    pub notices: NoticeMode,
    pub text_board: bool,
}

/// How a user is told that a battle is waiting for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoticeMode {
    #[default]
    Channel,
    /// With the language of their Discord, which only an interaction tells.
    Direct(Lang),
    /// They asked for direct messages, but do not accept them. The channel stands in until they ask again.
    DirectRefused,
    Off,
}

impl Arena {
    pub async fn preferences(&self, user: u64) -> Result<Preferences> {
        let stored = self.store.preferences(user).await?;
        Ok(stored
            .map(|json| serde_json::from_str(&json))
            .transpose()?
            .unwrap_or_default())
    }

    /// Edits them as they are now, so that two changes made together both hold.
    pub async fn change_preferences(
        &self,
        user: u64,
        edit: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let mut tx = self.store.begin().await?;
        let before: Preferences = serde_json::from_str(&tx.hold_player(user).await?)?;
        let mut preferences = before.clone();
        edit(&mut preferences);
        // Otherwise a late worker could bring back the row of a user who has been erased.
        if preferences != before {
            tx.put_preferences(user, &serde_json::to_string(&preferences)?)
                .await?;
            tx.commit().await?;
        }
        Ok(preferences)
    }

    pub async fn direct_message_refused(&self, user: u64) -> Result<()> {
        let remember = |preferences: &mut Preferences| {
            if let NoticeMode::Direct(_) = preferences.notices {
                preferences.notices = NoticeMode::DirectRefused;
            }
        };
        self.change_preferences(user, remember).await.map(drop)
    }
}
