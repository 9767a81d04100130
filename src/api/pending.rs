//! A fault that is still within its grace period.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Culprit, schema};

/// A fault that becomes a finding if it lasts. It changes neither Healthy nor the exit code.
#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Pending {
    /// The ID that its finding will have.
    pub id: String,
    /// The rule that found it.
    pub rule: String,
    /// The object to change or repair.
    pub culprit: Culprit,
    /// What is wrong, in at most 200 characters.
    pub summary: String,
    /// When the fault began, as far as is known.
    #[schemars(with = "schema::Time")]
    pub first_seen: Time,
    /// When its grace period ends.
    #[schemars(with = "schema::Time")]
    pub due_at: Time,
}
