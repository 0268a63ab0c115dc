use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, Row};

use super::Result;

/// What a job or a live message belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parent {
    Battle(i64),
    Server(u64),
    Tournament(i64),
    User(u64),
}

impl Parent {
    /// Every `parent_kind`, as SQL. No queue returns a row of any other.
    pub(super) const KINDS: &str = "'battle', 'server', 'tournament', 'user'";

    /// A statement whose first two parameters are `parent_kind` and `parent`.
    pub(super) fn query(self, sql: &'static str) -> Query<'static, Any, AnyArguments> {
        let (kind, id) = self.columns();
        sqlx::query(sql).bind(kind).bind(id)
    }

    pub(super) fn read(row: &AnyRow) -> Result<Parent> {
        let id: i64 = row.try_get("parent")?;
        match row.try_get::<String, _>("parent_kind")?.as_str() {
            "battle" => Ok(Parent::Battle(id)),
            "server" => Ok(Parent::Server(id.cast_unsigned())),
            "tournament" => Ok(Parent::Tournament(id)),
            "user" => Ok(Parent::User(id.cast_unsigned())),
            other => Err(sqlx::Error::Decode(
                format!("unknown parent_kind {other:?}").into(),
            )),
        }
    }

    fn columns(self) -> (&'static str, i64) {
        match self {
            Parent::Battle(id) => ("battle", id),
            Parent::Server(id) => ("server", id.cast_signed()),
            Parent::Tournament(id) => ("tournament", id),
            Parent::User(id) => ("user", id.cast_signed()),
        }
    }
}
