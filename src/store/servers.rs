use super::{BattleRow, Result, Store, Tx};

impl Store {
    pub async fn server_settings(&self, guild: u64) -> Result<Option<String>> {
        sqlx::query_scalar("SELECT settings FROM servers WHERE id = $1")
            .bind(guild.cast_signed())
            .fetch_optional(&self.readers)
            .await
    }

    /// A server's challenges and unfinished battles, listed or not, newest first.
    pub async fn open_in_server(
        &self,
        guild: u64,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<BattleRow>> {
        sqlx::query(
            "SELECT * FROM battles WHERE guild = $1 AND phase IN ('offered', 'playing')
             ORDER BY created_at DESC, id LIMIT $3 OFFSET $2",
        )
        .bind(guild.cast_signed())
        .bind(skip)
        .bind(limit)
        .try_map(BattleRow::read)
        .fetch_all(&self.readers)
        .await
    }
}

impl Tx {
    /// Holds a server's settings against other writers until the commit, and returns them.
    pub async fn hold_server(&mut self, guild: u64) -> Result<String> {
        sqlx::query_scalar(
            "INSERT INTO servers (id, settings) VALUES ($1, '{}')
             ON CONFLICT (id) DO UPDATE SET settings = servers.settings RETURNING settings",
        )
        .bind(guild.cast_signed())
        .fetch_one(&mut *self.0)
        .await
    }

    pub async fn put_server_settings(&mut self, guild: u64, settings: &str) -> Result<()> {
        sqlx::query("UPDATE servers SET settings = $2 WHERE id = $1")
            .bind(guild.cast_signed())
            .bind(settings)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}
