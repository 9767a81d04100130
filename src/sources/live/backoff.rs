//! Pauses between attempts. They grow, and are partly random so that watches and replicas do not retry in step.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};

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
    fn retry_after_is_honoured_within_reason() {
        assert!(Backoff::default().next(Some(Duration::from_secs(9))) >= Duration::from_secs(9));
        assert!(Backoff::default().next(Some(Duration::MAX)) <= 3 * LONGEST);
    }
}
