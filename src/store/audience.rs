//! Who is watching a battle now. That is read from the live views, so it cannot drift from them.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{BattleRow, Parent, Result, Store, Tx};
use crate::clock::Time;

impl Store {
    /// A battle, and how many onlookers have a view of it whose token outlasts `until`.
    pub async fn battle_with_audience(
        &self,
        id: i64,
        until: Time,
    ) -> Result<Option<(BattleRow, i64)>> {
        let read = |row: AnyRow| {
            let watching = row.try_get("watching")?;
            Ok((BattleRow::read(&row)?, watching))
        };
        sqlx::query(
            "SELECT *, (
                 SELECT COUNT(*) FROM surfaces
                 WHERE parent = $1 AND parent_kind = 'battle' AND kind = 'view' AND expires_at > $2
                     AND owner NOT IN (COALESCE(player_a, 0), COALESCE(player_b, 0))
             ) AS watching FROM battles WHERE id = $1",
        )
        .bind(id)
        .bind(until.0)
        .try_map(read)
        .fetch_optional(&self.readers)
        .await
    }
}

impl Tx {
    /// Has the messages of a battle in progress show its audience by `due`. A crowd that arrives
    /// together costs each message one edit. One that is due already may be on its way with the old count,
    /// so it counts as changed, unless it is a view: there are as many of those as there are arrivals.
    /// The battle must be [locked](Tx::lock_battle).
    pub async fn show_audience(&mut self, battle: i64, due: Time) -> Result<()> {
        Parent::Battle(battle)
            .query(
                "UPDATE surfaces SET changes = changes + 1, due_at = CASE WHEN due_at < $3 THEN due_at ELSE $3 END
                 WHERE parent_kind = $1 AND parent = $2 AND (due_at IS NULL OR due_at > $3 OR kind <> 'view')
                     AND (token IS NOT NULL OR message IS NOT NULL)
                     AND EXISTS (SELECT 1 FROM battles WHERE id = $2 AND phase = 'playing')",
            )
            .bind(due.0)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}
