//! A calendar month, in UTC.

use time::{Date, Month, OffsetDateTime};

use crate::clock::Time;
use crate::text::{Lang, Named, tr};

/// Counted in months from the start of year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Season(pub i64);

impl Season {
    pub fn of(moment: Time) -> Season {
        let date = OffsetDateTime::from_unix_timestamp(moment.seconds());
        let date = date.unwrap_or(OffsetDateTime::UNIX_EPOCH);
        Season(i64::from(date.year()) * 12 + i64::from(u8::from(date.month())) - 1)
    }

    pub fn next(self) -> Season {
        Season(self.0.saturating_add(1))
    }

    /// The first moment of the next one. One that is beyond the calendar never ends.
    pub fn end(self) -> Time {
        let next = self.next();
        let year = i32::try_from(next.year()).unwrap_or(i32::MAX);
        let first = Date::from_calendar_date(year, next.month(), 1);
        first.map_or(Time(i64::MAX), |first| {
            Time(first.midnight().assume_utc().unix_timestamp() * 1000)
        })
    }

    fn year(self) -> i64 {
        self.0.div_euclid(12)
    }

    fn month(self) -> Month {
        Month::January.nth_next(self.0.rem_euclid(12) as u8)
    }
}

impl Named for Season {
    fn name(&self, lang: Lang) -> String {
        let month = tr!(lang, "season-month", number = u8::from(self.month()));
        tr!(
            lang,
            "season-name",
            month = month,
            year = self.year().to_string()
        )
    }
}
