//! What day it is, for practice.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use std::sync::OnceLock;

static TODAY: OnceLock<Date> = OnceLock::new();

/// Makes it `date` for as long as the program runs. Only the first call counts.
pub fn set_today(date: Date) {
    let _ = TODAY.set(date);
}

/// The local date.
pub fn today() -> Date {
    TODAY.get().copied().unwrap_or_else(|| Zoned::now().date())
}

/// Milliseconds since 1970, at this time of day [today](today).
pub(crate) fn now() -> i64 {
    let now = Zoned::now();
    let moved = now.with().date(today()).build();
    moved.unwrap_or(now).timestamp().as_millisecond()
}

/// The local date of a time in milliseconds since 1970.
pub(crate) fn day_of(time: i64, zone: &TimeZone) -> Date {
    zone.to_datetime(Timestamp::from_millisecond(time).unwrap_or_default())
        .date()
}
