//! The objects that scale workloads and guard them against disruption.

use serde::Deserialize;

use super::{Json, Metadata, Parts, Read};
use crate::knowledge::ScaleError;
use crate::model::json::clamped;
use crate::model::{Condition, Conditions, Selector};
use crate::text::Name;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Autoscaler {
    pub target: ScaleTarget,
    /// Why it does not scale, and the condition that says so.
    pub failure: Option<(ScaleError, Condition)>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ScaleTarget {
    pub api_version: Name,
    pub kind: Name,
    pub name: Name,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AutoscalerPart {
    scale_target_ref: ScaleTarget,
    conditions: Conditions,
}

/// `autoscaling/v1` keeps the conditions as JSON in an annotation, which may be longer than `Metadata` would keep.
fn conditions_of_v1(json: Json) -> Option<Conditions> {
    #[derive(Deserialize)]
    struct Object {
        metadata: Annotated,
    }
    #[derive(Deserialize)]
    struct Annotated {
        annotations: Annotations,
    }
    #[derive(Deserialize)]
    struct Annotations {
        #[serde(rename = "autoscaling.alpha.kubernetes.io/conditions")]
        conditions: String,
    }
    serde_json::from_str(&json.parse::<Object>().ok()?.metadata.annotations.conditions).ok()
}

impl Read for Autoscaler {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        let Parts::<AutoscalerPart, AutoscalerPart> { metadata, spec, status } = json.parse()?;
        let conditions = conditions_of_v1(json).unwrap_or(status.conditions);
        let failure = conditions
            .iter()
            .filter(|condition| condition.status == "False" && condition.kind != "ScalingLimited")
            .find_map(|condition| Some((ScaleError::parse(&condition.reason, &condition.message)?, condition.clone())));
        Ok((metadata, Self { target: spec.scale_target_ref, failure }))
    }

    fn needs_attention(&self) -> bool {
        self.failure.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Budget {
    pub spec: BudgetSpec,
    pub status: BudgetStatus,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BudgetSpec {
    pub selector: Option<Selector>,
    pub min_available: Option<Name>,
    pub max_unavailable: Option<Name>,
    pub unhealthy_pod_eviction_policy: Name,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BudgetStatus {
    #[serde(deserialize_with = "clamped")]
    pub disruptions_allowed: u32,
    #[serde(deserialize_with = "clamped")]
    pub current_healthy: u32,
    #[serde(deserialize_with = "clamped")]
    pub expected_pods: u32,
    #[serde(deserialize_with = "clamped")]
    pub desired_healthy: u32,
    pub conditions: Conditions,
}

impl Read for Budget {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        json.parse().map(|Parts { metadata, spec, status }| (metadata, Self { spec, status }))
    }

    fn needs_attention(&self) -> bool {
        self.status.disruptions_allowed == 0 && self.status.expected_pods > 0
    }
}
