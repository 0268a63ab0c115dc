//! Between sqlx's arguments, rows and errors, and rusqlite's.

use std::borrow::Cow;
use std::error::Error as StdError;
use std::sync::Arc;

use rusqlite::types::{ToSqlOutput, ValueRef};
use sqlx::Either;
use sqlx::any::{AnyArguments, AnyQueryResult, AnyRow, AnyTypeInfo, AnyTypeInfoKind, AnyValue};
use sqlx::error::{DatabaseError, ErrorKind};
use sqlx_core::any::{AnyColumn, AnyValueKind};

use crate::store::statement::Step;

/// SQLite would number `$2` by where it first stands in the text.
pub fn bind(prepared: &mut rusqlite::Statement<'_>, given: &AnyArguments) -> rusqlite::Result<()> {
    for place in 1..=prepared.parameter_count() {
        let name = prepared.parameter_name(place).unwrap_or_default();
        let number = name.strip_prefix('$').and_then(|it| it.parse().ok());
        let value = number.and_then(|number: usize| given.values.0.get(number.checked_sub(1)?));
        let Some(value) = value.and_then(argument) else {
            return Err(rusqlite::Error::InvalidParameterName(name.into()));
        };
        prepared.raw_bind_parameter(place, ToSqlOutput::Borrowed(value))?;
    }
    Ok(())
}

/// None for a type that no table holds.
fn argument(value: &AnyValueKind) -> Option<ValueRef<'_>> {
    Some(match value {
        AnyValueKind::Null(_) => ValueRef::Null,
        AnyValueKind::Integer(number) => ValueRef::Integer((*number).into()),
        AnyValueKind::BigInt(number) => ValueRef::Integer(*number),
        AnyValueKind::Double(number) => ValueRef::Real(*number),
        AnyValueKind::Text(text) => ValueRef::Text(text.as_bytes()),
        AnyValueKind::TextSlice(text) => ValueRef::Text(text.as_bytes()),
        _ => return None,
    })
}

/// Runs a statement to its end.
pub fn steps(
    connection: &rusqlite::Connection,
    prepared: &mut rusqlite::Statement<'_>,
) -> rusqlite::Result<Vec<Step>> {
    let (mut steps, mut blank) = (Vec::new(), None);
    let mut rows = prepared.raw_query();
    while let Some(found) = rows.next()? {
        let mut row = AnyRow::clone(blank.get_or_insert_with(|| blank_row(found.as_ref())));
        row.values = (0..row.columns.len())
            .map(|column| found.get_ref(column).map(value))
            .collect::<Result<_, _>>()?;
        steps.push(Either::Right(row));
    }
    steps.push(Either::Left(AnyQueryResult {
        rows_affected: connection.changes(),
        last_insert_id: None,
    }));
    Ok(steps)
}

fn blank_row(prepared: &rusqlite::Statement<'_>) -> AnyRow {
    let column = |(ordinal, name): (usize, &str)| AnyColumn {
        ordinal,
        name: name.to_owned().into(),
        type_info: AnyTypeInfo {
            kind: AnyTypeInfoKind::Null,
        },
    };
    let columns = Vec::from_iter(prepared.column_names().enumerate().map(column));
    let names = (columns.iter()).map(|column| (column.name.clone(), column.ordinal));
    AnyRow {
        column_names: Arc::new(names.collect()),
        columns,
        values: Vec::new(),
    }
}

/// Text that is not UTF-8 stays bytes, so that it fails where its column is read and not before.
fn value(stored: ValueRef<'_>) -> AnyValue {
    let kind = match stored {
        ValueRef::Null => AnyValueKind::Null(AnyTypeInfoKind::Null),
        ValueRef::Integer(number) => AnyValueKind::BigInt(number),
        ValueRef::Real(number) => AnyValueKind::Double(number),
        ValueRef::Text(bytes) if let Ok(text) = str::from_utf8(bytes) => {
            AnyValueKind::Text(Arc::new(text.into()))
        }
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => AnyValueKind::Blob(Arc::new(bytes.into())),
    };
    AnyValue { kind }
}

/// It reads as sqlx's own would, which only sqlx can make.
#[derive(Debug, thiserror::Error)]
#[error("(code: {code}) {message}")]
pub struct SqliteFailure {
    code: i32,
    message: String,
}

pub fn failure(error: rusqlite::Error) -> sqlx::Error {
    let message = error.to_string();
    match error.sqlite_extended_error_code() {
        Some(code) => SqliteFailure { code, message }.into(),
        None => sqlx::Error::InvalidArgument(message),
    }
}

impl DatabaseError for SqliteFailure {
    fn message(&self) -> &str {
        &self.message
    }

    fn code(&self) -> Option<Cow<'_, str>> {
        Some(self.code.to_string().into())
    }

    fn kind(&self) -> ErrorKind {
        ErrorKind::Other
    }

    fn as_error(&self) -> &(dyn StdError + Send + Sync + 'static) {
        self
    }

    fn as_error_mut(&mut self) -> &mut (dyn StdError + Send + Sync + 'static) {
        self
    }

    fn into_error(self: Box<Self>) -> Box<dyn StdError + Send + Sync + 'static> {
        self
    }
}
