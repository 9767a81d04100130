//! A namespace, and what its conditions say of its deletion.

use serde::Deserialize;

use super::{Json, Metadata, Parts, Read};
use crate::knowledge::{ApiError, counted};
use crate::model::{Conditions, Labels, Time};
use crate::text::Name;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Namespace {
    pub labels: Labels,
    /// Finalizers in `spec`, which only the `/finalize` subresource removes.
    pub spec_finalizers: Box<[Name]>,
    /// The conditions that are True, which for a namespace is the bad state.
    pub conditions: Conditions,
    pub errors: Vec<ApiError>,
    /// Resources, as `plural.group`, with the number of objects left.
    pub remaining: Vec<(Name, u32)>,
    /// Finalizers, with the number of objects that hold each.
    pub finalizers: Vec<(Name, u32)>,
    /// When a watch last saw its deletion make progress.
    pub progressed: Option<Time>,
}

impl Namespace {
    /// Whether its content has shrunk, or has been counted for the first time. The namespace controller counts what
    /// is left after it has deleted everything, so until then no finalizer's controller had anything to do.
    pub fn shows_progress_since(&self, earlier: &Self) -> bool {
        let is_first_count = earlier.remaining.is_empty() && !self.remaining.is_empty();
        is_first_count || self.objects_left() < earlier.objects_left()
    }

    fn objects_left(&self) -> u64 {
        self.remaining.iter().map(|(_, count)| u64::from(*count)).sum()
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NamespaceSpec {
    finalizers: Box<[Name]>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NamespaceStatus<C: Default> {
    conditions: C,
}

/// A condition with its message at full length, which may list more than a kept message has room for.
#[derive(Default, Deserialize)]
#[serde(default)]
struct WholeCondition {
    r#type: Name,
    status: Name,
    message: String,
}

impl Read for Namespace {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        let Parts::<NamespaceSpec, NamespaceStatus<Conditions>> { metadata, spec, status } = json.parse()?;
        let mut namespace = Self { labels: metadata.labels.clone(), conditions: status.conditions, ..Self::default() };
        namespace.conditions.retain(|condition| condition.is_true());
        if metadata.deletion_timestamp.is_some() {
            namespace.spec_finalizers = spec.finalizers;
            let whole: Parts<NamespaceSpec, NamespaceStatus<Vec<WholeCondition>>> = json.parse()?;
            for condition in whole.status.conditions.iter().filter(|condition| condition.status == "True") {
                match condition.r#type.as_str() {
                    "NamespaceContentRemaining" => namespace.remaining = counted(&condition.message),
                    "NamespaceFinalizersRemaining" => namespace.finalizers = counted(&condition.message),
                    _ => namespace.errors.extend(ApiError::parse_all(&condition.message)),
                }
            }
        }
        Ok((metadata, namespace))
    }
}
