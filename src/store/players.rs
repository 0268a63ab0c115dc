use super::{Result, Store, Tx};

impl Store {
    pub async fn preferences(&self, user: u64) -> Result<Option<String>> {
        sqlx::query_scalar("SELECT preferences FROM players WHERE id = $1")
            .bind(user.cast_signed())
            .fetch_optional(&self.readers)
            .await
    }
}

impl Tx {
    /// Holds a user's preferences and decks against other writers until the commit. Returns the preferences.
    pub async fn hold_player(&mut self, user: u64) -> Result<String> {
        sqlx::query_scalar(
            "INSERT INTO players (id, preferences) VALUES ($1, '{}')
             ON CONFLICT (id) DO UPDATE SET preferences = players.preferences RETURNING preferences",
        )
        .bind(user.cast_signed())
        .fetch_one(&mut *self.0)
        .await
    }

    pub async fn put_preferences(&mut self, user: u64, preferences: &str) -> Result<()> {
        sqlx::query("UPDATE players SET preferences = $2 WHERE id = $1")
            .bind(user.cast_signed())
            .bind(preferences)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}
