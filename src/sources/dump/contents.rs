//! What reading a dump gives.

use crate::api::Spec;
use crate::model::{Kind, Model, Time};

/// What a dump holds.
pub struct Dump {
    /// Still to be told the time, with `tidy`.
    pub model: Model,
    /// When a snapshot was taken; else the newest observation, where there is one.
    pub now: Option<Time>,
    /// That of the diagnosis `cluster`.
    pub spec: Option<Spec>,
    /// The one namespace of a snapshot.
    pub namespace: Option<String>,
    /// What was passed over, in sentences.
    pub notes: Vec<String>,
}

/// Sees the JSON of each object that goes into the model.
pub(crate) type Tap<'a> = &'a mut dyn FnMut(&Kind, &str, &[u8]);
