//! Decides how far one kind's objects can be trusted, from how its lists and watches have gone.

use std::time::Duration;

use tokio::time::Instant;

use super::fetch::Failure;

/// Trouble shorter than this is not reported: an API server restarts in a few seconds.
const OUTAGE_GRACE: Duration = Duration::from_secs(20);

/// How often a first list may fail, while the server answers for other kinds, before diagnosis starts without it.
const MOST_FAILURES: u8 = 3;

/// How far a kind's objects can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Freshness {
    /// Its first list has not finished.
    #[default]
    Starting,
    Current,
    /// It was listed, and has not been confirmed for a while. Its objects are kept.
    Stale,
    /// The server has no such resource.
    Unserved,
    Forbidden,
    /// It has never been listed, though other kinds have.
    Failed,
}

#[derive(Default)]
pub(super) struct SyncStatus {
    pub freshness: Freshness,
    /// The last failure, and when this run of failures began. A success clears it.
    last_failure: Option<(Failure, Instant)>,
    pub confirmations: u64,
    listed: bool,
    failures: u8,
}

impl SyncStatus {
    /// A list finished, or a watch showed that it is alive.
    pub(super) fn confirm(&mut self) {
        let confirmations = self.confirmations + 1;
        *self = Self { freshness: Freshness::Current, confirmations, listed: true, ..Self::default() };
    }

    pub(super) fn mark_unserved(&mut self) {
        *self = Self { freshness: Freshness::Unserved, confirmations: self.confirmations + 1, ..Self::default() };
    }

    /// A first list is given up on only while other kinds answer. If the whole server is down, giving up would start
    /// the diagnosis on a half-filled model as the server recovers.
    pub(super) fn fail(&mut self, failure: Failure, others_answer: bool) {
        if !self.listed && failure.code() == Some(403) {
            self.freshness = Freshness::Forbidden;
        } else if !self.listed && others_answer {
            let weight = if matches!(failure, Failure::TimedOut(_)) { MOST_FAILURES } else { 1 };
            self.failures = self.failures.saturating_add(weight);
            if self.failures >= MOST_FAILURES {
                self.freshness = Freshness::Failed;
            }
        }
        let since = self.last_failure.as_ref().map_or_else(Instant::now, |(_, since)| *since);
        self.last_failure = Some((failure, since));
    }

    /// A relist after a 410 may take minutes in a large cluster. That must not make a current kind stale.
    pub(super) fn forget_failure(&mut self) {
        if self.freshness == Freshness::Current {
            self.last_failure = None;
        }
    }

    /// Marks a kind that has been failing for long enough. A refusal gets the same grace as an outage, since a starting
    /// API server refuses everyone until it has read the RBAC rules.
    pub(super) fn age(&mut self) {
        if let Some((failure, since)) = &self.last_failure
            && self.listed
            && since.elapsed() >= OUTAGE_GRACE
        {
            self.freshness = if failure.code() == Some(403) { Freshness::Forbidden } else { Freshness::Stale };
        }
    }

    pub(super) fn last_failure(&self) -> Option<&Failure> {
        self.last_failure.as_ref().map(|(failure, _)| failure)
    }

    pub(super) fn is_listed(&self) -> bool {
        self.listed
    }

    pub(super) fn answers(&self) -> bool {
        self.listed && self.last_failure.is_none()
    }
}
