//! What a diagnosis's spec changes, and the bounds of its status.

use serde_json::{Value, json};

use super::cases::noon;
use super::watched::*;
use crate::api::Severity;
use crate::diagnosis::Report;
use crate::model::MINUTE;

fn broken_under(spec: Value) -> Cluster {
    let mut cluster = Cluster::with_spec(spec);
    cluster.put([stateful_set("web"), pod("web-0", unpullable())]).after(2 * MINUTE);
    cluster
}

fn ready(report: &Report) -> (String, String) {
    let condition = report.full_status().conditions.into_iter().find(|condition| condition.type_ == "Ready").unwrap();
    (condition.reason, condition.message)
}

#[test]
fn a_rules_own_settings_win() {
    let mut cluster = broken_under(
        json!({"gracePeriod": "1s", "rules": {"image-pull-failed": {"gracePeriod": "1h", "severity": "info"}}}),
    );
    assert!(cluster.after(57 * MINUTE).is_empty());
    assert_eq!(cluster.after(MINUTE)[0].severity, Severity::Info);
    assert_eq!(cluster.report().healthy, Some(true));
}

#[test]
fn a_silence_needs_every_matcher_and_ends_on_time() {
    let silence = |name, namespace| {
        json!({
            "name": name, "rule": "image-pull-failed", "namespace": namespace, "until": noon().plus(5 * MINUTE),
        })
    };
    let mut cluster = broken_under(json!({"silences": [silence("here", "shop"), silence("elsewhere", "mail")]}));
    let report = cluster.report();
    let matches: Vec<i32> = report.full_status().silences.iter().map(|silence| silence.matches).collect();
    assert_eq!((report.healthy, report.counts.silenced, matches), (Some(true), 1, vec![1, 0]));
    assert_eq!(report.wake_at, Some(noon().plus(5 * MINUTE)));
    assert_eq!(cluster.after(3 * MINUTE).len(), 1);
}

#[test]
fn a_silence_does_not_hide_what_is_worse_than_it_allows() {
    let spec = json!({"silences": [{"name": "minor", "namespace": "shop", "maxSeverity": "info"}]});
    assert_eq!(broken_under(spec).report().counts.warning, 1);
}

#[test]
fn an_annotation_silences_only_the_rules_that_it_names() {
    let mut cluster = broken_under(json!({}));
    let annotated =
        |rules| with(stateful_set("web"), "/metadata/annotations", json!({"kube-diagnose.dev/silence": rules}));
    assert_eq!(cluster.put([annotated("job-failed")]).after(0).len(), 1);
    assert_eq!(cluster.put([annotated("job-failed, image-pull-failed")]).report().counts.silenced, 1);
}

#[test]
fn an_unknown_rule_shows_and_the_rest_applies() {
    let report = broken_under(json!({"rules": {"image-pul-failed": {"enabled": false}}})).report();
    let (reason, message) = ready(&report);
    assert!(reason == "InvalidSpec" && message.contains("image-pul-failed") && report.findings.len() == 1, "{message}");
}

#[test]
fn a_scope_shows_an_outside_cause_by_its_name_alone() {
    let scoped = |name| {
        let mut cluster =
            Cluster::with_spec(json!({"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": name}}}));
        cluster
            .put([node("a", "Unknown"), stateful_set("web"), pod("web-0", crashed(noon(), 1, None))])
            .after(2 * MINUTE)
    };
    let finding = scoped("shop").remove(0);
    assert!(
        finding.culprit.name == "a" && finding.evidence.is_empty() && finding.remediations.is_empty(),
        "{finding:?}"
    );
    assert_eq!(finding.summary, "The cause is Node a, which this diagnosis does not cover");
    assert_eq!(scoped("mail"), []);
}

#[test]
fn a_scope_is_told_plainly_of_a_stalled_collector() {
    let mut cluster =
        Cluster::with_spec(json!({"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "shop"}}}));
    cluster.put([stateful_set("web"), pod("web-0", json!({"state": {"running": {}}}))]);
    cluster.delete(&stateful_set("web")).after(MINUTE);
    let finding = cluster.after(20 * MINUTE).remove(0);
    assert_eq!(finding.summary, "The garbage collector has stalled, in the whole cluster");
    assert!(finding.evidence.is_empty() && finding.remediations.is_empty(), "{finding:?}");
}

#[test]
fn without_free_text_nothing_from_the_cluster_is_quoted() {
    let said = |spec| serde_json::to_string(&broken_under(spec).report().findings).unwrap().contains("rpc error");
    assert!(said(json!({})) && !said(json!({"evidence": {"freeText": false}})));
}

#[test]
fn a_status_holds_the_worst_findings_and_true_counts() {
    let mut cluster = Cluster::new();
    for number in 0..150 {
        cluster.put([stateful_set(&format!("w{number}")), pod(&format!("w{number}-0"), unpullable())]);
    }
    cluster.put([node("b", "Unknown")]).after(2 * MINUTE);
    let status = cluster.report().status(None, None, Default::default());
    assert_eq!((status.findings.len(), status.counts.warning, status.counts.omitted), (100, 150, 51));
    assert_eq!(status.top_cause.as_deref(), Some("node-not-ready: b"));
}

#[test]
fn without_free_text_a_forbidden_request_shows_only_in_words_that_the_cluster_knows() {
    for (resource, is_shown) in [("configmaps", true), ("zq7marker", false)] {
        let message = format!(
            "x is forbidden: User \"system:serviceaccount:shop:default\" cannot list resource \
             \"{resource}\" in API group \"\" in the namespace \"shop\""
        );
        let failed = with(crashed(noon(), 9, None), "/lastState/terminated/message", json!(message));
        let mut cluster = Cluster::with_spec(json!({"evidence": {"freeText": false}}));
        let findings = cluster.put([stateful_set("web"), pod("web-0", failed)]).after(10 * MINUTE);
        assert_eq!(findings[0].rule, "rbac-denied");
        assert_eq!(json!(findings).to_string().contains(resource), is_shown, "{findings:?}");
    }
}
