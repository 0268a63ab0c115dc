//! A query with its type erased, so that what runs it is compiled once.

use sqlx::any::{AnyArguments, AnyQueryResult, AnyRow, AnyStatement};
use sqlx::error::BoxDynError;
use sqlx::{Any, Either, Execute, SqlSafeStr, SqlStr};

use super::Result;

/// A row, or the count of changes that ends a statement.
pub(super) type Step = Either<AnyQueryResult, AnyRow>;

pub(super) struct Statement {
    pub sql: SqlStr,
    /// None for raw SQL, which may hold several statements.
    pub arguments: Option<AnyArguments>,
    /// Whether PostgreSQL may keep its plan.
    pub is_persistent: bool,
}

impl Statement {
    pub fn of<'q>(mut query: impl Execute<'q, Any>) -> Result<Statement> {
        let arguments = query.take_arguments().map_err(sqlx::Error::Encode)?;
        Ok(Statement {
            is_persistent: query.persistent(),
            sql: query.sql(),
            arguments,
        })
    }

    pub fn raw(sql: &'static str) -> Statement {
        Statement {
            sql: sql.into_sql_str(),
            arguments: None,
            is_persistent: true,
        }
    }

    pub fn single(sql: &'static str) -> Statement {
        Statement {
            arguments: Some(AnyArguments::default()),
            ..Statement::raw(sql)
        }
    }
}

impl Execute<'_, Any> for Statement {
    fn sql(self) -> SqlStr {
        self.sql
    }

    fn statement(&self) -> Option<&AnyStatement> {
        None
    }

    fn take_arguments(&mut self) -> std::result::Result<Option<AnyArguments>, BoxDynError> {
        Ok(self.arguments.take())
    }

    fn persistent(&self) -> bool {
        self.is_persistent
    }
}
