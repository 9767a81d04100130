//! One GET with a deadline, whose body is read a chunk at a time.
//!
//! kube's own request methods buffer whole bodies, have no time-out, and log what they cannot decode.

use std::{error::Error, time::Duration};

use bytes::Bytes;
use http::request::Builder;
use http::{HeaderMap, header};
use http_body_util::BodyExt;
use k8s_openapi::jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use kube::{Client, client::Body};
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};

use super::backoff::retry_after;
use super::wire::Malformed;
use crate::sources::tail::Tail;
use crate::text::Text;

pub(super) const JSON: &str = "application/json";

const MAX_ERROR_BODY: usize = 16 << 10;

/// A body that is always ready would otherwise keep the only thread to itself.
const YIELD_AFTER_BYTES: usize = 256 << 10;

/// Why a request gave nothing usable.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Failure {
    /// The request never got to the server.
    #[error("{0}")]
    Unreachable(String),
    /// No credentials could be had.
    #[error("{0}")]
    Login(String),
    /// The connection broke after the request was sent.
    #[error("the connection broke: {0}")]
    Broken(String),
    #[error("no answer within {0:?}")]
    TimedOut(Duration),
    #[error("HTTP {code}: {message}")]
    Refused { code: u16, message: String, retry_after: Option<Duration> },
    #[error(transparent)]
    Malformed(#[from] Malformed),
}

impl Failure {
    /// Reads a `Status` object. Any other body is left unquoted, since it could hold anything.
    pub(super) fn refused(code: Option<u16>, body: &[u8], retry_after: Option<Duration>) -> Self {
        #[derive(Default, Deserialize)]
        struct Status {
            code: Option<u16>,
            message: Option<String>,
        }
        let status: Status = serde_json::from_slice(body).unwrap_or_default();
        let code = code.or(status.code).unwrap_or(500);
        let phrase = || http::StatusCode::from_u16(code).ok().and_then(|code| code.canonical_reason());
        let message = status.message.as_deref().or_else(phrase).unwrap_or("no reason given");
        Self::Refused { code, message: Text::new(message).to_string(), retry_after }
    }

    pub(super) fn code(&self) -> Option<u16> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused { retry_after, .. } => *retry_after,
            _ => None,
        }
    }

    pub(super) fn unsent(error: &kube::Error) -> Self {
        let cause = innermost(error);
        match error {
            kube::Error::Auth(_) => Self::Login(cause),
            kube::Error::Service(inner) if inner.is::<kube::client::AuthError>() => Self::Login(cause),
            kube::Error::Service(inner) if inner.downcast_ref().is_some_and(was_sent) => Self::Broken(cause),
            kube::Error::HyperError(_) => Self::Broken(cause),
            _ => Self::Unreachable(cause),
        }
    }
}

/// A request is not sent where no connection comes about, or where one that was idle turns out to be closed.
fn was_sent(error: &hyper_util::client::legacy::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<hyper::Error>());
    !error.is_connect() && cause.is_some_and(|cause| !cause.is_canceled() && !cause.is_closed())
}

/// The deepest cause of the error, redacted. The outer layers say only "ServiceError: client error (Connect)".
pub fn innermost(mut error: &(dyn Error + 'static)) -> String {
    while let Some(source) = error.source() {
        error = source;
    }
    // kube's own text quotes the plugin's standard output, where a token may be.
    if let Some(kube::client::AuthError::AuthExecRun { out, .. }) = error.downcast_ref() {
        let said = Text::new(&String::from_utf8_lossy(&out.stderr));
        return format!("the credential plugin failed ({}) {said}", out.status).trim_end().to_owned();
    }
    Text::new(&error.to_string()).to_string()
}

/// A response whose body is still to be read, by the same deadline.
pub(super) struct Reply {
    pub code: u16,
    headers: HeaderMap,
    body: Body,
    time_limit: Duration,
    deadline: Instant,
    bytes_since_yield: usize,
}

pub(super) async fn get(client: &Client, path: &str, accept: &str, time_limit: Duration) -> Result<Reply, Failure> {
    send(client, http::Request::get(path).header(header::ACCEPT, accept), time_limit).await
}

pub(super) async fn send(client: &Client, request: Builder, time_limit: Duration) -> Result<Reply, Failure> {
    let deadline = after(time_limit);
    let request = request.body(Body::empty());
    let request = request.map_err(|error| Failure::Unreachable(format!("cannot form the request: {error}")))?;
    let response = timeout_at(deadline, client.send(request)).await.map_err(|_| Failure::TimedOut(time_limit))?;
    let (head, body) = response.map_err(|error| Failure::unsent(&error))?.into_parts();
    Ok(Reply { code: head.status.as_u16(), headers: head.headers, body, time_limit, deadline, bytes_since_yield: 0 })
}

/// The moment `wait` from now. A user's time-out may be too large to add.
pub(super) fn after(wait: Duration) -> Instant {
    Instant::now() + wait.min(Duration::from_secs(365 * 24 * 3600))
}

impl Reply {
    /// Turns anything but a success into a failure.
    pub(super) async fn success(mut self) -> Result<Self, Failure> {
        if (200..300).contains(&self.code) {
            return Ok(self);
        }
        let body = self.up_to(MAX_ERROR_BODY).await.unwrap_or_default();
        Err(Failure::refused(Some(self.code), &body, self.retry_after()))
    }

    pub(super) async fn chunk(&mut self) -> Result<Option<Bytes>, Failure> {
        if self.bytes_since_yield >= YIELD_AFTER_BYTES {
            self.bytes_since_yield = 0;
            tokio::task::yield_now().await;
        }
        loop {
            let frame = timeout_at(self.deadline, self.body.frame()).await;
            let Some(frame) = frame.map_err(|_| Failure::TimedOut(self.time_limit))? else { return Ok(None) };
            if let Ok(bytes) = frame.map_err(|error| Failure::Broken(innermost(&error)))?.into_data() {
                self.bytes_since_yield += bytes.len();
                return Ok(Some(bytes));
            }
        }
    }

    /// The body, or its first `limit` bytes.
    pub(super) async fn up_to(&mut self, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut body = Vec::new();
        while body.len() < limit
            && let Some(bytes) = self.chunk().await?
        {
            body.extend_from_slice(bytes.get(..limit - body.len()).unwrap_or(&bytes));
        }
        Ok(body)
    }

    /// The last lines of the body, of which only the end is held. None where it does not end within `limit` bytes.
    pub(super) async fn last_lines(&mut self, count: u32, limit: usize) -> Result<Option<Vec<u8>>, Failure> {
        let (mut tail, mut read) = (Tail::default(), 0);
        while let Some(bytes) = self.chunk().await? {
            read += bytes.len();
            if read > limit {
                return Ok(None);
            }
            tail.push(&bytes);
        }
        Ok(Some(tail.last_lines(count)))
    }

    /// Starts the time-out afresh, for a watch: only silence counts against it.
    pub(super) fn renew_deadline(&mut self) {
        self.deadline = after(self.time_limit);
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        let seconds = retry_after(&self.headers, Timestamp::now().into())?;
        Some(Duration::from_secs(seconds.into()))
    }

    /// The server's clock.
    pub(super) fn date(&self) -> Option<Timestamp> {
        DateTimeParser::new().parse_timestamp(self.headers.get(header::DATE)?.as_bytes()).ok()
    }
}
