//! Polling with a deadline.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

const POLL: Duration = Duration::from_millis(250);

pub const fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// Repeats `check` until it succeeds. Past the deadline, fails with its last error.
pub async fn eventually<T, F: Future<Output = Result<T>>>(within: Duration, mut check: impl FnMut() -> F) -> Result<T> {
    let start = Instant::now();
    loop {
        match check().await {
            Err(_) if start.elapsed() < within => tokio::time::sleep(POLL).await,
            result => return result.with_context(|| format!("still so after {within:?}")),
        }
    }
}

/// Repeats `check` for the whole period, and fails as soon as it does.
pub async fn throughout<T, F: Future<Output = Result<T>>>(
    period: Duration,
    mut check: impl FnMut() -> F,
) -> Result<()> {
    let start = Instant::now();
    while start.elapsed() < period {
        check().await.with_context(|| format!("after {:.1?}", start.elapsed()))?;
        tokio::time::sleep(POLL).await;
    }
    Ok(())
}
