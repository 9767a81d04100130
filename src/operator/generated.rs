//! Checks the files that are made from the code: the CRD, and what the chart needs to know of it.
//!
//! `make generate` rewrites them.

use std::collections::BTreeMap;

use kube::CustomResourceExt;
use serde::Serialize;
use serde_json::{Value, json};

use crate::api::ClusterDiagnosis;
use crate::generated::{check, in_repository};
use crate::model::Catalog;
use crate::rules;
use crate::text::Kind;

fn check_yaml(file: &str, contents: &impl Serialize) {
    let yaml = serde_saphyr::to_string(contents).unwrap();
    check(file, &format!("# Made by `make generate`.\n{yaml}"));
}

#[test]
fn the_crd_follows_the_types() {
    check_yaml("crds/clusterdiagnoses.yaml", &ClusterDiagnosis::crd());
    check_yaml("charts/kube-diagnose/files/crd.yaml", &ClusterDiagnosis::crd());
}

/// The resources that a role must be allowed to list and watch, by API group.
fn role_for(catalog: &Catalog) -> BTreeMap<&str, Vec<&str>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for resource in catalog.watched() {
        assert!(![Kind::SECRET, Kind::CONFIG_MAP].contains(&resource.kind), "the chart promises not to read these");
        groups.entry(resource.group()).or_default().push(resource.plural.as_str());
    }
    groups
}

#[test]
fn the_charts_role_covers_what_is_watched() {
    check_yaml("charts/kube-diagnose/files/watched.yaml", &role_for(Catalog::built_in()));
}

#[test]
fn the_benchmarks_baseline_reads_what_is_watched() {
    let mut lines = Vec::new();
    for resource in Catalog::built_in().watched().filter(|resource| !resource.is_optional()) {
        let api_version = format!("{}/{}", resource.group(), resource.versions[0]);
        let (api_version, kind) = (api_version.trim_start_matches('/'), resource.kind.name());
        lines.push(format!("  {}", json!({"apiVersion": api_version, "kind": kind, "plural": resource.plural})));
    }
    check("tests/bench/watched.json", &format!("[\n{}\n]\n", lines.join(",\n")));
}

#[test]
fn alerts_know_what_each_rule_means() {
    let registry = rules::Registry::built_in();
    let meanings: BTreeMap<_, _> = registry.rules().iter().map(|rule| (&rule.id, rule.meaning())).collect();
    check_yaml("charts/kube-diagnose/files/rules.yaml", &meanings);
}

/// With this, a mistake in `diagnosis.spec` fails `helm install`, and not the pod.
#[test]
fn the_values_schema_holds_the_spec() {
    const FILE: &str = "charts/kube-diagnose/values.schema.json";
    let crd = serde_json::to_value(ClusterDiagnosis::crd()).unwrap();
    let mut spec = crd.pointer("/spec/versions/0/schema/openAPIV3Schema/properties/spec").unwrap().clone();
    make_strict(&mut spec);
    let mut schema: Value = serde_json::from_slice(&std::fs::read(in_repository(FILE)).unwrap()).unwrap();
    schema["properties"]["diagnosis"]["properties"]["spec"] = spec;
    schema.sort_all_objects();
    check(FILE, &format!("{schema:#}\n"));
}

/// Turns a CRD's schema into a JSON Schema that refuses unknown fields.
fn make_strict(schema: &mut Value) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.retain(|key, _| !key.starts_with("x-kubernetes-") && !["nullable", "description"].contains(&key.as_str()));
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        properties.values_mut().for_each(make_strict);
        schema.insert("additionalProperties".into(), false.into());
    }
    for key in ["items", "additionalProperties"] {
        if let Some(inner) = schema.get_mut(key) {
            make_strict(inner);
        }
    }
}
