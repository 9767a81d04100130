//! Decides how far one kind's objects can be trusted, from how its lists and watches have gone.

use std::time::Duration;

use tokio::time::Instant;

use super::request::Failure;

/// Trouble shorter than this is not reported: an API server restarts in a few seconds.
const BLIP: Duration = Duration::from_secs(20);

/// How often a first list may fail, on a server that answers for other kinds, before nobody waits for it.
const STRIKES: u8 = 3;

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
pub(super) struct Standing {
    pub freshness: Freshness,
    /// The last failure, and when the first came, unless something has succeeded since.
    trouble: Option<(Failure, Instant)>,
    pub confirmations: u64,
    listed: bool,
    strikes: u8,
}

impl Standing {
    /// A list finished, or a watch showed that it is alive.
    pub(super) fn confirm(&mut self) {
        let confirmations = self.confirmations + 1;
        *self = Self { freshness: Freshness::Current, confirmations, listed: true, ..Self::default() };
    }

    pub(super) fn unserve(&mut self) {
        *self = Self { freshness: Freshness::Unserved, confirmations: self.confirmations + 1, ..Self::default() };
    }

    /// With the whole server down, a first list must go on being waited for: else the caches would
    /// count as filled during the recovery.
    pub(super) fn fail(&mut self, failure: Failure, others_answer: bool) {
        if !self.listed && failure.code() == Some(403) {
            self.freshness = Freshness::Forbidden;
        } else if !self.listed && others_answer {
            let weight = if matches!(failure, Failure::TimedOut(_)) { STRIKES } else { 1 };
            self.strikes = self.strikes.saturating_add(weight);
            if self.strikes >= STRIKES {
                self.freshness = Freshness::Failed;
            }
        }
        let since = self.trouble.as_ref().map_or_else(Instant::now, |(_, since)| *since);
        self.trouble = Some((failure, since));
    }

    /// A relist after a 410 may take minutes in a large cluster. That is no trouble, unless there was some before.
    pub(super) fn excuse(&mut self) {
        if self.freshness == Freshness::Current {
            self.trouble = None;
        }
    }

    /// Lets time pass. A refusal gets the same grace as an outage, since a starting API server refuses
    /// everyone until it has read the RBAC rules.
    pub(super) fn age(&mut self) {
        if let Some((failure, since)) = &self.trouble
            && self.listed
            && since.elapsed() >= BLIP
        {
            self.freshness = if failure.code() == Some(403) { Freshness::Forbidden } else { Freshness::Stale };
        }
    }

    pub(super) fn trouble(&self) -> Option<&Failure> {
        self.trouble.as_ref().map(|(failure, _)| failure)
    }

    pub(super) fn is_listed(&self) -> bool {
        self.listed
    }

    pub(super) fn answers(&self) -> bool {
        self.listed && self.trouble.is_none()
    }
}
