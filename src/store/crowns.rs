//! Who may be wearing a champion's role.

use super::damage::tuples;
use super::{Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crown {
    pub guild: u64,
    pub role: u64,
    pub player: u64,
}

impl Crown {
    fn new(guild: i64, role: i64, player: i64) -> Crown {
        let [guild, role, player] = [guild, role, player].map(i64::cast_unsigned);
        Crown {
            guild,
            role,
            player,
        }
    }
}

impl Store {
    /// Each with whether its player has deleted their data.
    pub async fn crowns_in(&self, guild: u64) -> Result<Vec<(Crown, bool)>> {
        self.crowns(
            "SELECT guild, role, player, departed FROM crowns WHERE guild = $1",
            guild,
        )
        .await
    }

    pub async fn crowns_of(&self, player: u64) -> Result<Vec<Crown>> {
        let sql = "SELECT guild, role, player, departed FROM crowns WHERE player = $1 ORDER BY guild, role";
        let crowns = self.crowns(sql, player).await?;
        Ok(crowns.into_iter().map(|(crown, _)| crown).collect())
    }

    async fn crowns(&self, sql: &'static str, id: u64) -> Result<Vec<(Crown, bool)>> {
        let query = sqlx::query(sql).bind(id.cast_signed());
        let rows = query.fetch_all(&self.readers).await?;
        let rows: Vec<(i64, i64, i64, i64)> = tuples(rows, ("crowns", "guild, role, player"));
        let read =
            |(guild, role, player, departed)| (Crown::new(guild, role, player), departed != 0);
        Ok(rows.into_iter().map(read).collect())
    }

    /// False if that changes nothing.
    pub async fn set_crown(&self, crown: Crown, may_be_worn: bool) -> Result<bool> {
        let done = sqlx::query(match may_be_worn {
            true => {
                "INSERT INTO crowns (guild, role, player, departed) VALUES ($1, $2, $3, 0) ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM crowns WHERE guild = $1 AND role = $2 AND player = $3",
        })
        .bind(crown.guild.cast_signed())
        .bind(crown.role.cast_signed())
        .bind(crown.player.cast_signed())
        .execute(&self.writers)
        .await?;
        Ok(done.rows_affected() == 1)
    }
}
