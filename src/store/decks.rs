use sqlx::{Any, Executor, Row};

use super::damage::readable;
use super::{Result, Store, Tx};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckRow {
    pub id: u32,
    pub name: String,
    pub cards: String,
}

async fn decks(from: impl Executor<'_, Database = Any>, owner: u64) -> Result<Vec<DeckRow>> {
    let query = sqlx::query("SELECT * FROM decks WHERE owner = $1").bind(owner.cast_signed());
    let rows = query.fetch_all(from).await?;
    Ok(readable(rows, ("decks", "owner, id"), |row| {
        Ok(DeckRow {
            id: row.try_get::<i64, _>("id")? as u32,
            name: row.try_get("name")?,
            cards: row.try_get("cards")?,
        })
    }))
}

impl Store {
    pub async fn decks(&self, owner: u64) -> Result<Vec<DeckRow>> {
        decks(&self.readers, owner).await
    }
}

impl Tx {
    pub async fn decks(&mut self, owner: u64) -> Result<Vec<DeckRow>> {
        decks(&mut *self.0, owner).await
    }

    pub async fn put_deck(&mut self, owner: u64, deck: &DeckRow) -> Result<()> {
        sqlx::query(
            "INSERT INTO decks (owner, id, name, cards) VALUES ($1, $2, $3, $4)
             ON CONFLICT (owner, id) DO UPDATE SET name = $3, cards = $4",
        )
        .bind(owner.cast_signed())
        .bind(i64::from(deck.id))
        .bind(&deck.name)
        .bind(&deck.cards)
        .execute(&mut *self.0)
        .await
        .map(drop)
    }

    pub async fn delete_deck(&mut self, owner: u64, id: u32) -> Result<()> {
        sqlx::query("DELETE FROM decks WHERE owner = $1 AND id = $2")
            .bind(owner.cast_signed())
            .bind(i64::from(id))
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}
