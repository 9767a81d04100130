//! Waits for conditions. A time limit is what an idle machine needs, and it stretches while the cores are crowded.

use std::num::NonZero;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tokio::time::sleep;

const POLL: Duration = Duration::from_millis(250);
const SLOWEST_POLL: Duration = secs(3);

/// Between two tries, a check rests for this many times as long as it took, so that polling leaves the cores to the
/// cluster.
const REST_PER_TRY: u32 = 8;

/// However crowded the cores are, a test that hangs must end.
const MOST_SLOWDOWN: f64 = 6.0;

pub const fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// How many times as long as on an idle machine work takes just now.
fn slowdown() -> f64 {
    let load = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
    slowdown_at(&load, std::thread::available_parallelism().map_or(1, NonZero::get))
}

/// The fourth field of `/proc/loadavg` is `RUNNABLE/ALL`, and the thread that reads it is one of the runnable.
fn slowdown_at(load: &str, cores: usize) -> f64 {
    let threads = load.split(' ').nth(3).and_then(|field| field.split_once('/'));
    let runnable: f64 = threads.and_then(|(runnable, _)| runnable.parse().ok()).unwrap_or_default();
    (runnable / cores as f64).clamp(1.0, MOST_SLOWDOWN)
}

/// A time limit that runs down more slowly while threads queue for the cores.
struct Limit {
    left: Duration,
    counted_until: Instant,
}

impl Limit {
    fn new(length: Duration) -> Self {
        Self { left: length, counted_until: Instant::now() }
    }

    fn has_passed(&mut self) -> bool {
        self.left = self.left.saturating_sub(self.counted_until.elapsed().div_f64(slowdown()));
        self.counted_until = Instant::now();
        self.left.is_zero()
    }
}

/// Sleeps for this long on an idle machine, and for longer on a busy one.
pub async fn leave_time(length: Duration) {
    let mut limit = Limit::new(length);
    while !limit.has_passed() {
        sleep(POLL).await;
    }
}

/// Fails if the work outlasts the limit.
pub async fn within<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    let start = Instant::now();
    tokio::select! {
        done = work => done,
        () = leave_time(limit) => bail!("not done after {:.0?}", start.elapsed()),
    }
}

/// Repeats `check` until it succeeds. Past the limit, fails with its last error.
pub async fn eventually<T, F: Future<Output = Result<T>>>(limit: Duration, mut check: impl FnMut() -> F) -> Result<T> {
    let (start, mut limit) = (Instant::now(), Limit::new(limit));
    loop {
        let tried = Instant::now();
        let result = check().await;
        if result.is_ok() || limit.has_passed() {
            return result.with_context(|| format!("still so after {:.0?}", start.elapsed()));
        }
        sleep((tried.elapsed() * REST_PER_TRY).clamp(POLL, SLOWEST_POLL)).await;
    }
}

/// Repeats `check` for the whole period, which does not stretch, and fails as soon as it does.
pub async fn throughout<T, F: Future<Output = Result<T>>>(
    period: Duration,
    mut check: impl FnMut() -> F,
) -> Result<()> {
    let start = Instant::now();
    while start.elapsed() < period {
        check().await.with_context(|| format!("after {:.1?}", start.elapsed()))?;
        sleep(POLL).await;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_stretch_only_while_threads_queue_and_not_without_bound() {
        assert_eq!(slowdown_at("9.10 9.20 9.30 2/310 4821\n", 2), 1.0);
        assert_eq!(slowdown_at("0.10 0.20 0.30 5/310 4821\n", 2), 2.5);
        assert_eq!(slowdown_at("0.10 0.20 0.30 90/310 4821\n", 2), MOST_SLOWDOWN);
        assert_eq!(slowdown_at("", 2), 1.0);
    }

    #[tokio::test]
    async fn a_wait_that_never_ends_fails_with_its_reason() {
        let limit = Duration::from_millis(100);
        let polled = eventually(limit, || async { None::<()>.context("no pod") }).await.unwrap_err();
        assert!(format!("{polled:#}").ends_with(": no pod"), "{polled:#}");
        assert!(within(limit, std::future::pending::<Result<()>>()).await.is_err());
    }
}
