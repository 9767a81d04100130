//! A ClusterDiagnosis as the API server holds it.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::api::{ClusterDiagnosis, Spec, Status};
use crate::model::one_copy;

/// The diagnosis that the operator creates, and that Events and the shipped alerts come from.
pub(super) const CLUSTER: &str = "cluster";

/// It always decodes, since one object that did not would end the watch of all. Another release can leave such an
/// object.
#[derive(kube::Resource, Deserialize, Clone, Debug)]
#[resource(inherit = ClusterDiagnosis)]
pub(super) struct StoredDiagnosis {
    #[serde(deserialize_with = "without_bulk")]
    pub metadata: ObjectMeta,
    #[serde(default = "empty_spec", deserialize_with = "spec_or_cause")]
    pub spec: Result<Spec, String>,
    /// `None` also where it does not decode: it is ours to overwrite.
    #[serde(default, deserialize_with = "status_or_none")]
    pub status: Option<Status>,
}

fn without_bulk<'de, D: Deserializer<'de>>(from: D) -> Result<ObjectMeta, D::Error> {
    Ok(ObjectMeta { managed_fields: None, annotations: None, ..ObjectMeta::deserialize(from)? })
}

fn empty_spec() -> Result<Spec, String> {
    Ok(Spec::default())
}

fn spec_or_cause<'de, D: Deserializer<'de>>(from: D) -> Result<Result<Spec, String>, D::Error> {
    let spec = serde_json::from_value::<Option<Spec>>(Value::deserialize(from)?);
    Ok(spec.map(Option::unwrap_or_default).map_err(|error| error.to_string()))
}

fn status_or_none<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Status>, D::Error> {
    let status = serde_json::from_value::<Status>(Value::deserialize(from)?).ok();
    Ok(status.map(|status| Status {
        findings: status.findings.into_iter().map(one_copy).collect(),
        history: status.history.into_iter().map(one_copy).collect(),
        memory: status.memory.map(one_copy),
        ..status
    }))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn spec_and_status_fail_apart() {
        let decode = |object| serde_json::from_value::<StoredDiagnosis>(object).unwrap();
        let bad_spec = decode(json!({"metadata": {}, "spec": {"unhealthyAt": "fatal"}, "status": {}}));
        assert!(bad_spec.spec.unwrap_err().contains("fatal") && bad_spec.status.is_some());
        let bad_status = decode(json!({"metadata": {}, "status": {"findings": 3}}));
        assert!(bad_status.spec.is_ok() && bad_status.status.is_none());
    }
}
