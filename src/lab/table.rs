//! The layout of the lab's reports.

use std::fmt::{self, Display};

pub fn row(f: &mut fmt::Formatter<'_>, label: impl Display, value: impl Display) -> fmt::Result {
    writeln!(f, "  {:<28} {value}", label.to_string())
}

/// A title and its rows, or nothing if there are none.
pub fn section(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    rows: impl IntoIterator<Item = (impl Display, impl Display)>,
) -> fmt::Result {
    let mut rows = rows.into_iter().peekable();
    if rows.peek().is_some() {
        writeln!(f, "\n{title}")?;
    }
    rows.try_for_each(|(label, value)| row(f, label, value))
}
