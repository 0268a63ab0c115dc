//! The embedded migrations. A file that is not one is refused, since skipping it would leave out
//! part of the schema.

use include_dir::{Dir, DirEntry, include_dir};
use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::OpenError;

static MIGRATIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/migrations");

pub(super) fn migrator() -> Result<Migrator, OpenError> {
    read(MIGRATIONS.entries()).map(Migrator::with_migrations)
}

fn read(entries: &'static [DirEntry<'static>]) -> Result<Vec<Migration>, OpenError> {
    let mut migrations: Vec<Migration> = Vec::new();
    for entry in entries {
        let next = migration(entry)
            .filter(|next| migrations.iter().all(|other| other.version != next.version))
            .ok_or_else(|| OpenError::Misnamed(entry.path().display().to_string()))?;
        migrations.push(next);
    }
    Ok(migrations)
}

fn migration(entry: &'static DirEntry<'static>) -> Option<Migration> {
    let file = entry.as_file()?;
    let (number, name) = (file.path().to_str()?.strip_suffix(".sql")?).split_once('_')?;
    if number.len() != 4 || !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(Migration::new(
        number.parse().ok()?,
        name.into(),
        MigrationType::Simple,
        file.contents_utf8()?.into_sql_str(),
        false,
    ))
}

#[cfg(test)]
mod tests {
    use include_dir::File;

    use super::*;

    fn after_the_first(entry: DirEntry<'static>) -> Result<Vec<Migration>, OpenError> {
        read(vec![file("0001_first.sql"), entry].leak())
    }

    fn file(name: &'static str) -> DirEntry<'static> {
        DirEntry::File(File::new(name, b"SELECT 1"))
    }

    #[test]
    fn whatever_is_not_a_migration_is_refused_by_name() {
        assert_eq!(after_the_first(file("0002_more.sql")).unwrap().len(), 2);
        let misnamed = [
            "0002-more.sql",
            "0002.sql",
            "more_0002.sql",
            "002_more.sql",
            "+002_more.sql",
            "0002_more.sq",
            "0001_again.sql",
        ];
        let unreadable = [
            DirEntry::File(File::new("0002_latin.sql", b"-- \xf1")),
            DirEntry::Dir(Dir::new("0002_folder.sql", &[])),
        ];
        for entry in misnamed.map(file).into_iter().chain(unreadable) {
            let name = entry.path().display().to_string();
            let error = after_the_first(entry).expect_err(&name);
            assert!(error.to_string().contains(&name), "{error}");
        }
    }
}
