//! Pauses between attempts. They grow, and are partly random so that watches and replicas do not retry in step.

use std::time::Duration;

/// A server's `Retry-After` is honoured up to this.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);

/// Pauses that double from `first` up to `longest`. The second half of each is random.
pub struct Backoff {
    first: Duration,
    longest: Duration,
    attempts: u32,
}

/// For lists, watches and single reads.
impl Default for Backoff {
    fn default() -> Self {
        Self::between(Duration::from_millis(500), Duration::from_secs(30))
    }
}

impl Backoff {
    pub fn between(first: Duration, longest: Duration) -> Self {
        Self { first, longest, attempts: 0 }
    }

    /// The next pause, which is at least the server's `Retry-After`.
    pub fn next(&mut self, retry_after: Option<Duration>) -> Duration {
        let ceiling = self.first.saturating_mul(2u32.saturating_pow(self.attempts)).min(self.longest);
        self.attempts = self.attempts.saturating_add(1);
        let asked = retry_after.unwrap_or_default().min(LONGEST_RETRY_AFTER);
        (ceiling / 2).max(asked) + (ceiling / 2).mul_f64(fastrand::f64())
    }

    pub fn reset(&mut self) {
        self.attempts = 0;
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
    }

    #[test]
    fn retry_after_is_honoured_within_reason() {
        assert!(Backoff::default().next(Some(Duration::from_secs(9))) >= Duration::from_secs(9));
        assert!(Backoff::default().next(Some(Duration::MAX)) <= 3 * LONGEST);
    }
}
