//! Gives the operator's own requests a deadline, and a failure that is safe to log.

use std::time::Duration;

use tokio::time::Instant;

use crate::sources::live::Backoff;
use crate::text::Text;

pub(super) const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
#[error("{step}: {cause}")]
pub(super) struct Failure {
    step: &'static str,
    /// It is redacted, since an admission webhook's refusal can quote anything.
    cause: String,
    pub code: Option<u16>,
    pub retry_after: Option<Duration>,
}

impl Failure {
    pub fn new(step: &'static str, cause: &str) -> Self {
        Self { step, cause: Text::new(cause).to_string(), code: None, retry_after: None }
    }

    pub fn of(step: &'static str, error: &kube::Error) -> Self {
        let kube::Error::Api(status) = error else { return Self::new(step, &error.to_string()) };
        Self {
            code: Some(status.code),
            retry_after: status.details.as_ref().map(|details| Duration::from_secs(details.retry_after_seconds.into())),
            ..Self::new(step, &format!("{} (HTTP {})", status.message, status.code))
        }
    }

    /// Someone else wrote, or created, the object first.
    pub fn is_conflict(&self) -> bool {
        self.code == Some(409)
    }
}

pub(super) async fn send<T>(step: &'static str, request: impl Future<Output = kube::Result<T>>) -> Result<T, Failure> {
    send_by(Instant::now() + TIMEOUT, step, request).await
}

pub(super) async fn send_by<T>(
    deadline: Instant,
    step: &'static str,
    request: impl Future<Output = kube::Result<T>>,
) -> Result<T, Failure> {
    match tokio::time::timeout_at(deadline, request).await {
        Ok(answer) => answer.map_err(|error| Failure::of(step, &error)),
        Err(_) => Err(Failure::new(step, "no answer in time")),
    }
}

/// The pauses between the operator's own requests. They stay shorter than a watch's, since nothing is written while the
/// Lease waits.
pub(super) fn backoff() -> Backoff {
    Backoff::between(Duration::from_secs(1), Duration::from_secs(16))
}

#[cfg(test)]
mod tests {
    use kube::core::Status;

    use super::*;

    #[test]
    fn a_refusal_is_logged_without_its_credentials() {
        let refusal = Status::failure("webhook denied: password=hunter2hunter2", "Forbidden").with_code(403);
        let failure = Failure::of("write", &kube::Error::Api(refusal.boxed())).to_string();
        assert!(failure.starts_with("write: webhook denied") && !failure.contains("hunter2"), "{failure}");
    }
}
