//! When findings open and end, with the default grace periods on a held clock.

use serde_json::{Value, json};

use super::cases::noon;
use super::watched::*;
use crate::api::Severity;
use crate::diagnosis::{LONGEST_LAG, Ledger};
use crate::model::{Coverage, HOUR, MINUTE};
use crate::text::{Kind, Text};

const NONE: [&str; 0] = [];

fn terminating() -> Value {
    json!({"kind": "Namespace", "metadata": {"name": "old", "deletionTimestamp": noon()}})
}

/// The finding opens exactly then, and the pass before says so, so that no event is needed.
fn opens_after(seconds: u32, objects: impl IntoIterator<Item = Value>, verdict: &str) {
    let mut cluster = Cluster::new();
    assert_eq!(cluster.put(objects).verdicts_after(seconds - 1), NONE);
    assert_eq!(cluster.report().wake_at, Some(noon().plus(seconds)));
    assert_eq!(cluster.verdicts_after(1), [verdict]);
}

#[test]
fn an_ordinary_fault_gets_two_minutes() {
    opens_after(
        2 * MINUTE,
        [stateful_set("web"), pod("web-0", unpullable())],
        "image-pull-failed StatefulSet/shop/web",
    );
}

#[test]
fn a_deletion_gets_ten_minutes() {
    opens_after(10 * MINUTE, [terminating()], "namespace-stuck Namespace/old");
}

#[test]
fn a_node_that_is_leaving_or_joining_gets_fifteen_minutes() {
    let down = || node("a", "Unknown");
    let reclaimed = json!({"taints": [{"key": "ToBeDeletedByClusterAutoscaler", "effect": "NoSchedule"}]});
    opens_after(2 * MINUTE, [down()], "node-not-ready Node/a");
    opens_after(15 * MINUTE, [with(down(), "/spec", json!({"unschedulable": true}))], "node-not-ready Node/a");
    opens_after(15 * MINUTE, [with(down(), "/spec", reclaimed)], "node-not-ready Node/a");
    let mut cluster = Cluster::new();
    assert_eq!(
        cluster.put([with(down(), "/metadata/creationTimestamp", json!(noon()))]).verdicts_after(14 * MINUTE),
        NONE
    );
    assert_eq!(cluster.verdicts_after(MINUTE), ["node-not-ready Node/a"]);
}

#[test]
fn a_new_node_is_excused_only_until_it_has_been_ready_for_five_minutes() {
    let joined = with(node("a", "True"), "/metadata/creationTimestamp", json!(noon()));
    let objects = [joined, stateful_set("web"), pod("web-0", crashed(noon(), 1, None))];
    opens_after(5 * MINUTE, objects, "container-crashing StatefulSet/shop/web");
}

#[test]
fn a_lease_that_may_no_longer_be_read_has_not_lapsed() {
    let metadata = json!({"namespace": "kube-system", "name": "kube-scheduler"});
    let lease = json!({"kind": "Lease", "metadata": metadata, "spec": {"renewTime": noon()}});
    let mut cluster = Cluster::new();
    cluster.put([lease]).model.set_coverage(&Kind::LEASE, Coverage::Forbidden);
    assert_eq!(cluster.verdicts_after(10 * MINUTE), NONE);
    cluster.model.set_coverage(&Kind::LEASE, Coverage::Synced);
    assert_eq!(cluster.verdicts_after(0), ["control-plane-down Lease/kube-system/kube-scheduler"]);
}

/// The terminating namespace, once its controller has counted this many objects in it.
fn with_left(count: u32) -> Value {
    let message = format!("Some resources are remaining: services. has {count} resource instances");
    let condition = json!({"type": "NamespaceContentRemaining", "status": "True", "message": message});
    with(terminating(), "/status", json!({"conditions": [condition]}))
}

#[test]
fn a_namespace_whose_controller_begins_late_gets_its_whole_grace_period() {
    let mut cluster = Cluster::new();
    assert_eq!(cluster.put([terminating()]).verdicts_after(8 * MINUTE), NONE);
    assert_eq!(cluster.put([with_left(4)]).verdicts_after(8 * MINUTE), NONE);
    assert_eq!(cluster.verdicts_after(2 * MINUTE), ["namespace-stuck Namespace/old"]);
}

#[test]
fn a_namespace_that_keeps_shrinking_is_no_finding() {
    let mut cluster = Cluster::new();
    for left in (1..=4).rev() {
        assert_eq!(cluster.put([with_left(left)]).verdicts_after(8 * MINUTE), NONE);
    }
    assert_eq!(cluster.verdicts_after(2 * MINUTE), ["namespace-stuck Namespace/old"]);
}

#[test]
fn a_crash_loop_opens_once_and_ends_when_the_container_stays_up() {
    let mut cluster = Cluster::new();
    cluster.put([stateful_set("web")]);
    let mut seen = Vec::new();
    for (restarts, back_off) in (1..).zip([10, 20, 40, 80, 160, 300]) {
        let crash = cluster.now;
        seen.push(cluster.put([pod("web-0", crashed(crash, restarts, None))]).after(back_off));
        let restart = cluster.now;
        seen.push(cluster.put([pod("web-0", crashed(crash, restarts + 1, Some(restart)))]).after(5));
    }
    let open: Vec<_> = seen
        .iter()
        .skip_while(|findings| findings.is_empty())
        .map(|findings| findings.first().map(|finding| (&finding.id, finding.first_seen.0)))
        .collect();
    assert_eq!(open.len(), 6, "it opens in the fourth back-off");
    assert!(open.iter().all(|finding| *finding == open[0]), "{open:?}");
    assert_eq!(cluster.verdicts_after(MINUTE), NONE);
}

#[test]
fn a_crash_loop_outlasts_a_status_that_has_lost_its_last_exit() {
    let mut cluster = Cluster::new();
    let before = cluster.put([stateful_set("web"), pod("web-0", crashed(noon(), 4, None))]).after(2 * MINUTE);
    let running = json!({"state": {"running": {"startedAt": cluster.now}}, "restartCount": 5});
    assert_eq!(cluster.put([pod("web-0", running)]).after(5)[0].first_seen, before[0].first_seen);
    assert_eq!(cluster.verdicts_after(MINUTE), NONE);
}

#[test]
fn an_oom_kill_that_the_runtime_misses_changes_no_finding() {
    let killed = |reason: &str, at, restarts| {
        let status = with(crashed(at, restarts, None), "/lastState/terminated/exitCode", json!(137));
        pod("web-0", with(status, "/lastState/terminated/reason", json!(reason)))
    };
    // Until the runtime reports one, the limit is only a thing to check.
    let limits = json!({"limits": {"memory": "64Mi"}});
    let limited = with(killed("Error", noon(), 4), "/spec/containers/0/resources", limits);
    let steps = Cluster::new().put([stateful_set("web"), limited]).after(2 * MINUTE).remove(0).remediations;
    assert!(steps.iter().any(|step| step.description.contains("memory limit of 64Mi")), "{steps:?}");

    let (mut cluster, verdict) = (Cluster::new(), ["container-oom-killed StatefulSet/shop/web"]);
    assert_eq!(cluster.put([stateful_set("web"), killed("OOMKilled", noon(), 4)]).verdicts_after(2 * MINUTE), verdict);
    assert_eq!(cluster.put([killed("Error", noon().plus(2 * MINUTE), 5)]).verdicts_after(2 * MINUTE), verdict);
}

#[test]
fn cluster_dns_whose_only_pod_is_being_replaced_gets_its_grace_period() {
    let (old, labels) = (noon().minus(60 * MINUTE), json!({"k8s-app": "kube-dns"}));
    let metadata = |name| json!({"namespace": "kube-system", "name": name, "creationTimestamp": old, "labels": labels});
    let service = json!({"kind": "Service", "metadata": metadata("kube-dns"), "spec": {"selector": labels}});
    let slice = json!({"kind": "EndpointSlice", "metadata": metadata("kube-dns-a"), "endpoints": []});
    let slice = with(slice, "/metadata/labels", json!({"kubernetes.io/service-name": "kube-dns"}));
    let leaving = with(pod("dns-0", json!({"state": {"running": {}}})), "/metadata", metadata("dns-0"));
    let leaving = with(leaving, "/metadata/deletionTimestamp", json!(noon()));
    opens_after(2 * MINUTE, [service, slice, leaving], "cluster-dns-down Service/kube-system/kube-dns");
}

#[test]
fn one_crash_is_no_finding() {
    let mut cluster = Cluster::with_spec(json!({"gracePeriod": "30s"}));
    cluster.put([stateful_set("web"), pod("web-0", crashed(noon(), 1, Some(noon().plus(1))))]);
    assert!((0..20).all(|_| cluster.after(10).is_empty()));
}

#[test]
fn a_node_whose_clock_is_behind_does_not_shorten_the_grace_period() {
    let behind = with(pod("web-0", unpullable()), "/status/startTime", json!(noon().minus(5 * MINUTE)));
    opens_after(2 * MINUTE, [stateful_set("web"), behind], "image-pull-failed StatefulSet/shop/web");
}

#[test]
fn a_pass_that_comes_late_does_not_lengthen_the_grace_period() {
    let mut cluster = Cluster::new();
    cluster.put([stateful_set("web"), pod("web-0", unpullable())]).now = noon().plus(LONGEST_LAG);
    assert_eq!(cluster.report().wake_at, Some(noon().plus(2 * MINUTE)));
}

#[test]
fn a_hooks_error_outlasts_the_status_and_the_operator() {
    let hooked = |state| {
        with(pod("web-0", state), "/spec/containers/0/lifecycle", json!({"postStart": {"exec": {"command": ["warm"]}}}))
    };
    let error = "Exec lifecycle hook ([warm]) for Container \"app\" in Pod \"web-0\" failed - error: \
        command 'warm' exited with 7: cache is cold";
    let subject = json!({"kind": "Pod", "namespace": "shop", "name": "web-0", "fieldPath": "spec.containers{app}"});
    let event = json!({
        "kind": "Event", "involvedObject": subject, "reason": "FailedPostStartHook",
        "message": "PostStartHook failed", "lastTimestamp": noon(),
    });
    let lasting = || [stateful_set("web"), hooked(crashed(noon(), 1, None)), event.clone()];
    let mut cluster = Cluster::new();
    let before = cluster.put([hooked(waiting("PostStartHookError", error))]).put(lasting()).after(2 * MINUTE);
    assert!(before[0].summary.ends_with("exits with 7: cache is cold"), "{before:?}");

    let mut restarted = Cluster::new();
    (restarted.ledger, restarted.now) = (Ledger::resume(&cluster.report().full_status()), cluster.now);
    assert_eq!(restarted.put(lasting()).after(0), before);
}

#[test]
fn findings_freeze_while_pods_are_stale() {
    let mut cluster = Cluster::new();
    let broken = pod("web-0", unpullable());
    let before = cluster.put([stateful_set("web"), broken.clone()]).after(2 * MINUTE);
    cluster.model.set_coverage(&Kind::POD, Coverage::Stale);
    assert_eq!(cluster.delete(&broken).after(MINUTE), before);
    cluster.model.set_coverage(&Kind::POD, Coverage::Synced);
    assert_eq!((before.len(), cluster.after(0).len()), (1, 0));
}

#[test]
fn an_owner_that_only_the_watch_lacks_is_no_stall() {
    let running = json!({"state": {"running": {}}});
    let mut cluster = Cluster::new();
    cluster.put([stateful_set("web"), pod("web-0", running)]);
    cluster.model.remove(&decoded(&stateful_set("web")).key);
    assert_eq!((cluster.verdicts_after(MINUTE), cluster.verdicts_after(20 * MINUTE)), (vec![], vec![]));
    cluster.delete(&stateful_set("web"));
    assert_eq!(cluster.verdicts_after(0), ["garbage-collector-stalled Lease/kube-system/kube-controller-manager"]);
}

#[test]
fn our_own_event_is_never_quoted_as_a_controllers_error() {
    let failed = json!({"type": "Ready", "status": "False", "message": "it broke", "lastTransitionTime": noon()});
    let subject = json!({"apiVersion": "example.com/v1", "kind": "Widget", "namespace": "shop", "name": "w"});
    let widget = with(with(subject.clone(), "/metadata", subject.clone()), "/status", json!({"conditions": [failed]}));
    for (reason, is_quoted) in [("FindingOpened", false), ("FindingEscalated", false), ("ReconcileFailed", true)] {
        let event = json!({
            "kind": "Event", "involvedObject": subject, "type": "Warning", "reason": reason, "lastTimestamp": noon(),
            "message": "a message that is longer than the status's own",
        });
        let findings = Cluster::new().put([widget.clone(), event]).after(HOUR);
        assert_eq!(findings[0].summary.contains("a message that is longer"), is_quoted, "{reason}");
    }
}

#[test]
fn only_a_cause_that_stops_writes_blames_etcd() {
    let metadata = json!({"namespace": "kube-system", "name": "kube-scheduler"});
    let lease =
        json!({"kind": "Lease", "metadata": metadata, "spec": {"renewTime": noon(), "holderIdentity": "etcd-1"}});
    let mut cluster = Cluster::new();
    assert_eq!(
        cluster.put([lease]).verdicts_after(10 * MINUTE),
        ["control-plane-down Lease/kube-system/kube-scheduler"]
    );
    assert_eq!(cluster.report().etcd, None);
    cluster.model.set_write_error(Some(Text::new("etcdserver: mvcc: database space exceeded")));
    let findings = cluster.after(10 * MINUTE);
    assert_eq!((findings[0].culprit.name.as_str(), cluster.report().etcd), ("v1.", Some(findings[0].id.clone())));
}

#[test]
fn a_critical_workload_stays_critical_between_its_crashes() {
    let critical = json!("system-cluster-critical");
    let set = |ready| {
        let set = with(stateful_set("dns"), "/spec/template/spec/priorityClassName", critical.clone());
        with(set, "/status/readyReplicas", json!(ready))
    };
    let mut cluster = Cluster::new();
    let down = cluster.put([set(0), pod("dns-0", crashed(noon(), 9, None))]).after(2 * MINUTE);
    let restarted = pod("dns-0", crashed(noon(), 10, Some(cluster.now)));
    let up = cluster.put([set(1), restarted]).after(5);
    assert_eq!([down[0].severity, up[0].severity], [Severity::Critical; 2]);
    assert!(up[0].affected.sample.iter().all(|object| object.symptom != "is not ready"), "{up:?}");
    cluster.put([pod("dns-1", crashed(noon(), 9, None))]);
    assert_eq!(cluster.after(2 * MINUTE)[0].severity, Severity::Warning, "one of its pods has stayed ready");
}

#[test]
fn the_pods_of_a_node_that_is_back_are_given_time_to_restart() {
    let exit = json!({"exitCode": 143, "reason": "Error", "startedAt": noon().minus(HOUR), "finishedAt": noon()});
    let stopped = with(
        pod("web-0", json!({"state": {"terminated": exit}})),
        "/metadata/creationTimestamp",
        json!(noon().minus(HOUR)),
    );
    let running = json!({"state": {"running": {"startedAt": noon().minus(HOUR)}}});
    let mut cluster = Cluster::with_spec(json!({"gracePeriod": "10s"}));
    // While its runtime is down, the node cannot say that the container has ended.
    cluster.put([stateful_set("web"), pod("web-0", running), node("a", "False")]);
    assert_eq!(cluster.verdicts_after(10 * MINUTE), ["node-not-ready Node/a"]);
    assert_eq!(cluster.put([node("a", "True"), stopped]).verdicts_after(5 * MINUTE), NONE);
    let summary = cluster.after(MINUTE).remove(0).summary;
    assert!(
        summary.ends_with("exited with code 143 (it is told to stop), and has not been started again"),
        "{summary}"
    );
}

#[test]
fn the_pods_of_a_deleted_deployment_open_no_finding_while_they_are_collected() {
    let owned_by = |object, kind, name| {
        let owner = json!({"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": true});
        with(object, "/metadata/ownerReferences", json!([owner]))
    };
    let deployment = with(stateful_set("web"), "/kind", json!("Deployment"));
    let set = owned_by(with(stateful_set("web-7d9c"), "/kind", json!("ReplicaSet")), "Deployment", "web");
    for state in [crashed(noon(), 9, None), unpullable()] {
        let mut cluster = Cluster::new();
        let pod = owned_by(pod("web-7d9c-abcde", state), "ReplicaSet", "web-7d9c");
        assert_eq!(cluster.put([deployment.clone(), set.clone(), pod]).after(HOUR).len(), 1);
        assert_eq!(cluster.delete(&deployment).delete(&set).verdicts_after(5), NONE);
    }
}
