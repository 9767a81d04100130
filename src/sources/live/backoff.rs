//! Pauses between attempts that grow, and differ between watches and replicas.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(500);
const LONGEST: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct Backoff {
    attempts: u32,
}

impl Backoff {
    /// The next pause: at least what the server asked for, within reason.
    pub(super) fn next(&mut self, retry_after: Option<Duration>) -> Duration {
        let ceiling = FIRST.saturating_mul(2u32.saturating_pow(self.attempts)).min(LONGEST);
        self.attempts = self.attempts.saturating_add(1);
        let asked = retry_after.unwrap_or_default().min(2 * LONGEST);
        (ceiling / 2).max(asked) + (ceiling / 2).mul_f64(fastrand::f64())
    }

    pub(super) fn reset(&mut self) {
        self.attempts = 0;
    }
}

/// `period`, give or take a tenth, so that what began together drifts apart.
pub(super) fn about(period: Duration) -> Duration {
    period.mul_f64(0.9 + 0.2 * fastrand::f64())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_grow_to_a_ceiling_and_differ() {
        let mut backoff = Backoff::default();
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
