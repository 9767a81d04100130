//! Moments, to the second, in four bytes.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use k8s_openapi::apimachinery::pkg::apis::meta::v1 as meta;
use k8s_openapi::jiff::{self, Timestamp};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub const MINUTE: u32 = 60;
pub const HOUR: u32 = 60 * MINUTE;

/// Seconds since 1970, clamped to the years up to 2106.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(NonZeroU32);

impl Time {
    /// Also what runtimes report as the start of a container that never started.
    pub const EPOCH: Self = Self(NonZeroU32::MIN);
    pub const NEVER: Self = Self(NonZeroU32::MAX);

    pub fn from_unix(seconds: i64) -> Self {
        NonZeroU32::new(u32::try_from(seconds.max(0)).unwrap_or(u32::MAX)).map_or(Self::EPOCH, Self)
    }

    pub fn unix(self) -> i64 {
        self.0.get().into()
    }

    pub fn plus(self, seconds: u32) -> Self {
        Self(self.0.saturating_add(seconds))
    }

    pub fn minus(self, seconds: u32) -> Self {
        Self::from_unix(self.unix() - i64::from(seconds))
    }

    /// The seconds from `earlier` to this moment; 0 where it is not earlier.
    pub fn after(self, earlier: Self) -> u32 {
        self.0.get().saturating_sub(earlier.0.get())
    }
}

impl Default for Time {
    fn default() -> Self {
        Self::EPOCH
    }
}

impl From<Timestamp> for Time {
    fn from(moment: Timestamp) -> Self {
        Self::from_unix(moment.as_second())
    }
}

impl From<Time> for Timestamp {
    fn from(time: Time) -> Self {
        Self::from_second(time.unix()).unwrap_or_default()
    }
}

impl From<Time> for meta::Time {
    fn from(time: Time) -> Self {
        Self(time.into())
    }
}

impl From<&meta::Time> for Time {
    fn from(time: &meta::Time) -> Self {
        time.0.into()
    }
}

impl FromStr for Time {
    type Err = jiff::Error;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<Timestamp>().map(Self::from).or_else(|error| {
            // The API accepts the last two days of the year 9999, which a `Timestamp` cannot hold.
            let is_last_year = jiff::fmt::temporal::Pieces::parse(text).is_ok_and(|at| at.date().year() == 9999);
            if is_last_year { Ok(Self::NEVER) } else { Err(error) }
        })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Timestamp::from(*self).fmt(f)
    }
}

impl fmt::Debug for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::text::scalar(deserializer, str::parse)?.map_err(|_| de::Error::custom("not an RFC 3339 time"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_second_that_the_api_accepts_is_never() {
        assert_eq!("9999-12-31T23:59:59Z".parse::<Time>().unwrap(), Time::NEVER);
        assert!("9999-12-32T00:00:00Z".parse::<Time>().is_err());
    }
}
