use super::{Result, Store};

impl Store {
    pub async fn preferences(&self, user: u64) -> Result<Option<String>> {
        sqlx::query_scalar("SELECT preferences FROM players WHERE id = $1")
            .bind(user.cast_signed())
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn put_preferences(&self, user: u64, preferences: &str) -> Result<()> {
        sqlx::query(
            "INSERT INTO players (id, preferences) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET preferences = excluded.preferences",
        )
        .bind(user.cast_signed())
        .bind(preferences)
        .execute(&self.writers)
        .await
        .map(drop)
    }
}
