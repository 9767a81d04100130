//! A fault that is still within its grace period.

use std::sync::Arc;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::{Finding, schema};

/// A fault that becomes a finding if it lasts. It changes neither Healthy nor the exit code.
#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("required" = ["culprit", "dueAt", "firstSeen", "id", "rule", "summary"]))]
pub struct Pending {
    /// The finding that it will be.
    #[serde(flatten, deserialize_with = "finding_of_any_release")]
    #[schemars(with = "Finding")]
    pub finding: Arc<Finding>,
    /// When its grace period ends.
    #[schemars(with = "schema::Time")]
    pub due_at: Time,
}

/// Release 0.1 gave a pending fault neither a severity nor a confidence.
fn finding_of_any_release<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Finding>, D::Error> {
    let mut fields = Map::deserialize(deserializer)?;
    fields.entry("severity").or_insert("warning".into());
    fields.entry("confidence").or_insert("unexplained".into());
    serde_json::from_value(Value::Object(fields)).map_err(serde::de::Error::custom)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_that_release_0_1_printed_is_still_read() {
        let printed = "{id: f-0123456789ab, rule: node-not-ready, culprit: {apiVersion: v1, kind: Node, name: one},
            summary: It is down, firstSeen: '2026-06-01T12:00:00Z', dueAt: '2026-06-01T12:02:00Z'}";
        let pending: Pending = serde_saphyr::from_str(printed).unwrap();
        let (before, after) = (serde_saphyr::from_str::<Map<_, _>>(printed).unwrap(), serde_json::json!(pending));
        assert!(before.iter().all(|(name, value)| after[name] == *value), "{after}");
    }
}
