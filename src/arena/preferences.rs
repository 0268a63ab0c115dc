use serde::{Deserialize, Serialize};

use super::{Arena, DeckChoice, Result};

/// What a user has chosen, in every server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub deck: Option<DeckChoice>,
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
        let mut preferences = serde_json::from_str(&tx.hold_player(user).await?)?;
        edit(&mut preferences);
        tx.put_preferences(user, &serde_json::to_string(&preferences)?)
            .await?;
        tx.commit().await?;
        Ok(preferences)
    }
}
