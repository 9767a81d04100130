//! How the watches and requests are doing, for metrics.

use super::freshness::Freshness;
use crate::model::{Resource, Time};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Health {
    pub kinds: Vec<KindHealth>,
    /// Requests that the requester has sent.
    pub requests: u64,
    /// The requests that said nothing about their question, as when the server was down.
    pub inconclusive_requests: u64,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KindHealth {
    pub resource: Resource,
    pub freshness: Freshness,
    /// When a list or a watch last showed it to be current. An idle watch does so once a minute.
    pub confirmed: Option<Time>,
    /// Finished lists, after the first.
    pub relists: u64,
    /// Failed lists and watches.
    pub errors: u64,
    /// Changes that its watch has brought.
    pub changes: u64,
}
