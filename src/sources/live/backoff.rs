//! Pauses between attempts. They grow, and are partly random so that watches and replicas do not retry in step.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use http::HeaderMap;
use http::header::RETRY_AFTER;
use k8s_openapi::jiff::fmt::rfc2822;

use crate::model::Time;

/// A server's `Retry-After` is honoured up to this.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);

/// Pauses that double from `first` up to `longest`. The second half of each is random.
pub struct Backoff {
    settings: ExponentialBuilder,
    pauses: ExponentialBackoff,
}

/// The default is for lists, watches and single reads.
impl Default for Backoff {
    fn default() -> Self {
        Self::between(Duration::from_millis(500), Duration::from_secs(30))
    }
}

impl Backoff {
    pub fn between(first: Duration, longest: Duration) -> Self {
        // backon adds its jitter on top of a delay, where it may double it.
        let settings = ExponentialBuilder::new()
            .with_min_delay(first / 2)
            .with_max_delay(longest / 2)
            .with_jitter()
            .without_max_times();
        Self { settings, pauses: settings.build() }
    }

    /// The next pause. It comes on top of the server's `Retry-After`, so that those who were told the same do not come
    /// back together.
    pub fn next(&mut self, retry_after: Option<Duration>) -> Duration {
        let asked = retry_after.unwrap_or_default().min(LONGEST_RETRY_AFTER);
        asked + self.pauses.next().unwrap_or_default()
    }

    pub fn reset(&mut self) {
        self.pauses = self.settings.build();
    }
}

/// After how many seconds the server asks for the next try. The header is a number or a date, and Discord's number has
/// a fraction.
pub fn retry_after(headers: &HeaderMap, now: Time) -> Option<u32> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    if let Ok(seconds) = text.parse::<f64>() {
        return Some(seconds.ceil() as u32);
    }
    let date = rfc2822::DateTimeParser::new().parse_timestamp(text).ok()?;
    Some(Time::from(date).after(now))
}

/// `period`, give or take a tenth, so that what began together drifts apart.
pub(super) fn jittered(period: Duration) -> Duration {
    period.mul_f64(0.9 + 0.2 * fastrand::f64())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Duration = Duration::from_millis(500);
    const LONGEST: Duration = Duration::from_secs(30);

    #[test]
    fn pauses_grow_to_a_ceiling_and_differ() {
        let mut backoff = Backoff::between(FIRST, LONGEST);
        let pauses: Vec<_> = (0..100).map(|_| backoff.next(None)).collect();
        assert!(pauses[0] <= FIRST && pauses[..6].is_sorted());
        assert!(pauses[6..].iter().all(|pause| (LONGEST / 2..=LONGEST).contains(pause)));
        assert!(pauses[6..].iter().any(|pause| *pause != pauses[6]));
        backoff.reset();
        assert!((FIRST / 2..=FIRST).contains(&backoff.next(None)));
    }

    #[test]
    fn retry_after_is_read_in_each_of_its_forms() {
        let now = "2026-06-01T12:00:00Z".parse().unwrap();
        let texts = ["60", "0.4", "Mon, 01 Jun 2026 12:01:30 GMT", "Mon, 01 Jun 2026 11:00:00 GMT", "-5", "soon"];
        let read = texts.map(|text| retry_after(&HeaderMap::from_iter([(RETRY_AFTER, text.parse().unwrap())]), now));
        assert_eq!(read, [Some(60), Some(1), Some(90), Some(0), Some(0), None]);
    }

    #[test]
    fn retry_after_is_honoured_within_reason() {
        assert!(Backoff::default().next(Some(Duration::from_secs(9))) >= Duration::from_secs(9));
        assert!(Backoff::default().next(Some(Duration::MAX)) <= 3 * LONGEST);
    }
}
