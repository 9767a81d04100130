//! The API server refuses a whole status that lacks one field which the CRD requires.

use kube::CustomResourceExt;
use serde_json::{Value, json};

use super::cases::every_finding;
use crate::api::ClusterDiagnosis;

fn assert_complete(value: &Value, schema: &Value, path: &str) {
    for item in value.as_array().into_iter().flatten() {
        assert_complete(item, &schema["items"], path);
    }
    let Some(fields) = value.as_object() else { return };
    for name in schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        assert!(fields.contains_key(name), "{path} lacks {name}");
    }
    for (name, field) in fields {
        assert_complete(field, &schema["properties"][name], &format!("{path}.{name}"));
    }
}

#[test]
fn every_finding_has_the_fields_that_the_crd_requires() {
    let crd = json!(ClusterDiagnosis::crd());
    let status = crd.pointer("/spec/versions/0/schema/openAPIV3Schema/properties/status").unwrap();
    let schema = status.pointer("/properties/findings/items").unwrap();
    for (case, finding) in every_finding() {
        assert_complete(&json!(finding), schema, &format!("{case}: finding"));
    }
}
