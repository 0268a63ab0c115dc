//! A user's own settings.

use serde::{Deserialize, Serialize};

use super::Accounts;
use crate::arena::battle::DeckChoice;
use crate::arena::document::{self, Document};
use crate::arena::error::Result;
use crate::store::DocumentKind;
use crate::text::Lang;

/// What a user has chosen, in every server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub deck: Option<DeckChoice>,
    /// For private screens, instead of the language of their Discord.
    pub lang: Option<Lang>,
    pub notices: NoticeMode,
    /// Nobody may challenge them by name. They can still make and accept challenges.
    pub no_challenges: bool,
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

impl Document for Preferences {
    const KIND: DocumentKind = DocumentKind::Preferences;
}

impl Accounts {
    pub async fn preferences(&self, user: u64) -> Result<Preferences> {
        document::read(&self.store, user).await
    }

    pub async fn change_preferences(
        &self,
        user: u64,
        edit: impl Fn(&mut Preferences),
    ) -> Result<Preferences> {
        let edit = |preferences: &mut Preferences| {
            edit(preferences);
            Ok(())
        };
        Ok(document::change(&self.store, user, edit).await?.0)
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
