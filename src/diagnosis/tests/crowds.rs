//! Clusters with very many faults, which take short cuts that a few do not.

use serde_json::json;

use super::cases::noon;
use super::watched::*;
use crate::model::{HOUR, MINUTE};

#[test]
fn every_replica_of_a_large_set_goes_under_its_cause() {
    let mut cluster = Cluster::new();
    // The last two have no fault of their own, and wait on their set.
    let pods = (0..40).map(|place| {
        pod(
            &format!("web-{place}"),
            if place < 38 { unpullable() } else { json!({"state": {"running": {}}, "ready": false}) },
        )
    });
    let findings = cluster.put([stateful_set("web")]).put(pods).after(HOUR);
    let told: Vec<_> = findings.iter().map(|finding| (finding.rule.as_str(), finding.affected.count)).collect();
    assert_eq!(told, [("image-pull-failed", 40)]);
}

#[test]
fn the_listed_findings_are_whole_however_many_there_are() {
    let silence = json!({"name": "loud", "rule": "container-crashing"});
    let mut cluster = Cluster::with_spec(json!({"silences": [silence]}));
    for (kind, state) in [("old", unpullable()), ("new", unpullable()), ("silenced", crashed(noon(), 9, None))] {
        for name in (0..300).map(|number| format!("{kind}{number}")) {
            cluster.put([stateful_set(&name), pod(&format!("{name}-0"), state.clone())]);
        }
        cluster.after(3 * MINUTE);
    }
    let report = cluster.report();
    let status = report.status(None, None);
    assert_eq!((status.counts.warning, status.counts.silenced, status.findings.len()), (600, 300, 100));
    for finding in &status.findings {
        assert!(finding.culprit.name.starts_with("new"), "{finding:?}");
        assert!(
            !finding.evidence.is_empty() && !finding.remediations.is_empty() && !finding.affected.sample.is_empty()
        );
    }
    let brief: Vec<_> = report.findings.iter().filter(|finding| finding.evidence.is_empty()).collect();
    assert!(!brief.is_empty());
    assert!(brief.iter().all(|finding| finding.summary == status.findings[0].summary && finding.affected.count == 1));
}
