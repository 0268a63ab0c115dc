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

const BEFORE_A_WAIT: [&str; 3] = ["in", "en", "dentro"];
const BEFORE_A_TIME: [&str; 3] = ["at", "las", "la"];
const FILLERS: [&str; 4] = ["a", "and", "y", "de"];

/// Reads `45m`, `in 1 h 30`, `20:00`, `tomorrow 8pm UTC+2`, `2027-01-30 20:00` or one of Discord's timestamps.
pub fn parse_moment(typed: &str, now: Time) -> Option<Time> {
    let folded = fold(typed).replace("a. m.", "am").replace("p. m.", "pm");
    let folded = folded.replace("a.m.", "am").replace("p.m.", "pm");
    let mut words: Vec<&str> = folded.trim_end_matches('.').split([' ', ',']).collect();
    let mut take = |these: &[&str]| words.extract_if(.., |it| these.contains(it)).count() > 0;
    let (is_wait, is_time) = (take(&BEFORE_A_WAIT), take(&BEFORE_A_TIME));
    words.retain(|word| !word.is_empty() && !FILLERS.contains(word));
    let (&first, rest) = words.split_first()?;
    if let Some(stamp) = first.strip_prefix("<t:") {
        let seconds: u32 = stamp.split([':', '>']).next()?.parse().ok()?;
        return Some(Time(i64::from(seconds) * 1000));
    }
    // ISO 8601 has a T between the date and the time.
    let (day, attached) = first.split_once('t').unwrap_or((first, ""));
    let seconds = if let Some(midnight) = date(day) {
        let (time, offset) = time_of_day(&joined(&[&[attached], rest].concat())?)?;
        midnight + time - offset
    } else if let Some(days) = days_ahead(first) {
        let (time, offset) = time_of_day(&joined(rest)?)?;
        ((now.seconds() + offset).div_euclid(DAY) + days) * DAY + time - offset
    } else {
        let text = joined(&words)?;
        if let Some(wait) = span(&text).filter(|_| !is_time) {
            return Some(now + Duration::from_secs(wait.unsigned_abs()));
        }
        // `1.25h` could be an hour and a quarter.
        let is_unclear = !is_time && text.contains('.') && text.contains('h');
        let (time, offset) = time_of_day(&text).filter(|_| !is_wait && !is_unclear)?;
        now.seconds() + 1 + (time - offset - now.seconds() - 1).rem_euclid(DAY)
    };
    Some(Time(seconds * 1000))
}

/// None if two numbers would run together, as in `1,5 h`.
fn joined(words: &[&str]) -> Option<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let touch = |pair: &[&str]| pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit);
    (!words.windows(2).any(touch)).then(|| words.concat())
}

fn days_ahead(word: &str) -> Option<i64> {
    match word {
        "today" | "hoy" => Some(0),
        "tomorrow" | "manana" => Some(1),
        _ => None,
    }
}

/// The number at the start of the text, and the rest.
fn number(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: u16 = text[..text.len() - rest.len()].parse().ok()?;
    Some((number.into(), rest))
}

/// In seconds. A number with no unit is minutes, unless it is long enough to be a time, like `2000`.
fn span(mut text: &str) -> Option<i64> {
    let mut seconds = 0;
    loop {
        let (count, unit) = number(text)?;
        text = unit.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let each = match unit[..unit.len() - text.len()].trim_end_matches('s') {
            "" if unit.is_empty() && count < 1000 => MINUTE,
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
    let has_minutes = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
    let (minutes, rest) = match rest.strip_prefix([':', '.', 'h']).filter(has_minutes) {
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
        _ => {
            let mut zones = ["horas", "hrs", "hs", "h"]
                .iter()
                .filter_map(|it| rest.strip_prefix(it));
            (time, zones.next().unwrap_or(rest))
        }
    };
    let zone = ["utc", "gmt", "z"]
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
