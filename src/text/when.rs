//! A moment as people type it. Discord does not tell a user's time zone, so a time of day is UTC
//! unless it comes with an offset.

use std::time::Duration;

use time::{Date, Month};

use super::fold;
use crate::clock::Time;

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
const WIDEST_OFFSET: i64 = 14 * HOUR;

/// Reads `45m`, `in 1 h 30`, `20:00`, `8pm UTC+2`, `2027-01-30 20:00` or one of Discord's timestamps.
pub fn parse_moment(typed: &str, now: Time) -> Option<Time> {
    let folded = fold(typed);
    let fillers = [
        "in", "en", "at", "a", "las", "la", "and", "y", "dentro", "de",
    ];
    let words: Vec<&str> = (folded.split([' ', ',']))
        .filter(|word| !word.is_empty() && !fillers.contains(word))
        .collect();
    let text = words.concat();
    if let Some(stamp) = text.strip_prefix("<t:") {
        let seconds: u32 = stamp.split([':', '>']).next()?.parse().ok()?;
        return Some(Time(i64::from(seconds) * 1000));
    }
    if let Some(wait) = span(&text) {
        return Some(now + Duration::from_secs(wait.unsigned_abs()));
    }
    let seconds = match date(words.first()?) {
        Some(midnight) => {
            let (time, offset) = time_of_day(&words[1..].concat())?;
            midnight + time - offset
        }
        None => {
            let (time, offset) = time_of_day(&text)?;
            now.seconds() + 1 + (time - offset - now.seconds() - 1).rem_euclid(DAY)
        }
    };
    Some(Time(seconds * 1000))
}

/// The number at the start of the text, and the rest.
fn number(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: u16 = text[..text.len() - rest.len()].parse().ok()?;
    Some((number.into(), rest))
}

/// In seconds. A number with no unit is minutes.
fn span(mut text: &str) -> Option<i64> {
    let mut seconds = 0;
    loop {
        let (count, unit) = number(text)?;
        text = unit.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let each = match unit[..unit.len() - text.len()].trim_end_matches('s') {
            "" if unit.is_empty() => MINUTE,
            "m" | "min" | "minute" | "minuto" => MINUTE,
            "h" | "hr" | "hour" | "hora" => HOUR,
            "d" | "day" | "dia" => DAY,
            _ => return None,
        };
        seconds += count * each;
        if text.is_empty() {
            return Some(seconds);
        }
    }
}

/// Its midnight in UTC, in Unix seconds.
fn date(text: &str) -> Option<i64> {
    let [year, month, day] = Vec::from_iter(text.split(['-', '/'])).try_into().ok()?;
    let year: u16 = Some(year)
        .filter(|year: &&str| year.len() == 4)?
        .parse()
        .ok()?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    let date = Date::from_calendar_date(year.into(), month, day.parse().ok()?).ok()?;
    Some(date.midnight().assume_utc().unix_timestamp())
}

/// Hours and perhaps minutes, in seconds, and the rest.
fn hours_and_minutes(text: &str) -> Option<(i64, &str)> {
    let (hours, rest) = number(text)?;
    let (minutes, rest) = match rest.strip_prefix([':', '.']) {
        Some(minutes) => number(minutes).filter(|(_, rest)| rest.len() + 2 == minutes.len())?,
        None => (0, rest),
    };
    (minutes < 60).then_some((hours * HOUR + minutes * MINUTE, rest))
}

/// The seconds since midnight, and those by which its zone is ahead of UTC.
fn time_of_day(text: &str) -> Option<(i64, i64)> {
    let (time, rest) = hours_and_minutes(text)?;
    let half_day = |start: i64| {
        (HOUR..13 * HOUR)
            .contains(&time)
            .then_some(start + time % (12 * HOUR))
    };
    let (time, zone) = match rest.split_at_checked(2) {
        Some(("am", zone)) => (half_day(0)?, zone),
        Some(("pm", zone)) => (half_day(12 * HOUR)?, zone),
        _ => (time, rest),
    };
    let zone = ["utc", "gmt"]
        .iter()
        .fold(zone, |zone, name| zone.trim_start_matches(name));
    let offset = match zone.split_at_checked(1) {
        _ if zone.is_empty() => 0,
        Some((sign @ ("+" | "-"), size)) => match hours_and_minutes(size)? {
            (size @ ..=WIDEST_OFFSET, "") if sign == "+" => size,
            (size @ ..=WIDEST_OFFSET, "") => -size,
            _ => return None,
        },
        _ => return None,
    };
    (time < DAY).then_some((time, offset))
}
