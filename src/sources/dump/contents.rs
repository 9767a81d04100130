//! What reading a dump gives.

use std::collections::BTreeSet;

use super::saved_logs::SavedLogs;
use crate::api::Spec;
use crate::model::{Model, Time};
use crate::text::Kind;

/// What a dump holds.
pub struct Dump {
    /// The caller must still give it the time, with [`Model::tidy`].
    pub model: Model,
    /// The containers' logs, which the model does not have yet.
    pub logs: SavedLogs,
    /// When a snapshot was taken; else the newest observation, where there is one.
    pub now: Option<Time>,
    /// The spec of the diagnosis `cluster`.
    pub spec: Option<Spec>,
    /// The one namespace of a snapshot.
    pub namespace: Option<String>,
    pub is_snapshot: bool,
    /// The custom kinds for whose objects a snapshot has stored verdicts, and so the results of its spec's checks.
    pub kinds_with_verdicts: BTreeSet<Kind>,
    /// In how many places a snapshot lacks a program's words.
    pub outputs_left_out: u64,
    /// What was skipped, in sentences for the user.
    pub notes: Vec<String>,
}

/// Called with the kind, `apiVersion` and JSON of each object that goes into the model.
pub(crate) type Tap<'a> = &'a mut dyn FnMut(&Kind, &str, &[u8]);
