//! A user's check on a watched cluster, where it cannot always judge.

use serde_json::{Value, json};

use crate::analysis::Analysis;
use crate::api::Spec;
use crate::diagnosis::{Ledger, Outcome, diagnose};
use crate::model::{Catalog, Checks, Coverage, Model, Origin, widgets};
use crate::rules::Registry;
use crate::sources::decode::decode;

#[test]
fn a_finding_neither_opens_nor_ends_where_its_check_cannot_judge() {
    let check =
        json!({"name": "big", "resource": {"group": "example.com", "kind": "Widget"}, "failed": "spec.size > 1"});
    let spec: Spec = serde_json::from_value(json!({"gracePeriod": "0s", "checks": [check]})).unwrap();
    let (registry, mut ledger, kind) = (Registry::with_checks(&spec.checks), Ledger::default(), widgets().kind);
    let mut model = Model::new(Origin::Watch, Catalog::default());
    model.set_checks(Checks::default().replaced_by(&spec.checks));
    for resource in Catalog::built_in().watched() {
        model.set_coverage(&resource.kind, Coverage::Synced);
    }
    // It gives the culprits after Widgets a, b and c have taken these sizes.
    let mut pass = |sizes: [Value; 3], coverage: Coverage| {
        for (name, size) in ["a", "b", "c"].into_iter().zip(sizes) {
            let object = json!({"metadata": {"namespace": "shop", "name": name}, "spec": {"size": size}}).to_string();
            model.apply(decode(&kind, object.as_bytes(), model.checks()).unwrap());
        }
        model.set_coverage(&kind, coverage);
        let analysis = Analysis::new(&model, "2026-06-01T12:00:00Z".parse().unwrap());
        let report = diagnose(&Outcome::new(&registry, &analysis), &spec, &mut ledger);
        let mut names: Vec<String> = report.findings.iter().map(|finding| finding.culprit.name.clone()).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(pass([json!(2), json!(2), json!(1)], Coverage::Synced), "a b");
    assert_eq!(pass([json!("two"), json!(1), json!("two")], Coverage::Synced), "a");
    assert_eq!(pass([json!(1), json!(1), json!(1)], Coverage::Pending), "a");
    assert_eq!(pass([json!(1), json!(1), json!(1)], Coverage::Synced), "");
}
