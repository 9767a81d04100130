//! What `wait` makes of one moment of a cluster.

use std::time::Duration;

use serde_json::{Value, json};

use super::stage::Stage::{self, *};
use super::targets::Target;
use super::{engine, judge};
use crate::analysis::Analysis;
use crate::api::Spec;
use crate::diagnosis::Outcome;
use crate::model::{Catalog, Coverage, Model, Origin, Time};
use crate::rules::Registry;
use crate::service::Note;
use crate::sources::decode::decode;
use crate::text::{Kind, Ref};

fn ago(seconds: u32) -> Time {
    "2026-06-01T12:00:00Z".parse::<Time>().unwrap().minus(seconds)
}

/// The stage of the first of these objects.
fn stage(objects: &[Value]) -> Stage {
    let mut model = Model::new(Origin::Watch, Catalog::default());
    for resource in Catalog::built_in().watched() {
        model.set_coverage(&resource.kind, Coverage::Synced);
    }
    model.tidy(ago(0));
    let node = json!({
        "kind": "Node", "metadata": {"name": "a"}, "status": {"conditions": [{"type": "Ready", "status": "True"}]},
    });
    let mut keys: Vec<Ref> = Vec::new();
    for object in objects.iter().chain([&node]) {
        let kind = Kind::named("", object["kind"].as_str().unwrap());
        let decoded = decode(&kind, object.to_string().as_bytes(), &Default::default()).unwrap();
        keys.push(decoded.key.clone());
        model.apply(decoded);
    }
    let (registry, analysis) = (Registry::built_in(), Analysis::new(&model, ago(0)));
    let outcome = Outcome::new(&registry, &analysis);
    let report = engine::unlimited_report(&outcome, &Spec::default());
    let judged = judge(&outcome, &analysis.failures, &report, &Target { object: keys.remove(0), in_manifest: false });
    Stage::of(judged.state.as_ref(), judged.obstacle, ago(0))
}

fn object(kind: &str, name: &str, spec: Value, status: Value) -> Value {
    let metadata = json!({"namespace": "shop", "name": name, "creationTimestamp": ago(100)});
    json!({"kind": kind, "metadata": metadata, "spec": spec, "status": status})
}

/// The StatefulSet `web`, of one pod of revision `new`.
fn set(ready: u32) -> Value {
    let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "app"}]}});
    let status = json!({"replicas": 1, "readyReplicas": ready, "updatedReplicas": 1, "updateRevision": "new"});
    object("StatefulSet", "web", json!({"replicas": 1, "template": template}), status)
}

/// Its pod, with these fields in its container and in that container's status.
fn pod(mut container: Value, mut status: Value) -> Value {
    (container["name"], container["image"], status["name"]) = ("app".into(), "shop/app:2".into(), "app".into());
    let status = json!({"phase": "Running", "startTime": ago(100), "containerStatuses": [status]});
    let mut pod = object("Pod", "web-0", json!({"nodeName": "a", "containers": [container]}), status);
    pod["metadata"]["labels"] = json!({"app": "web", "controller-revision-hash": "new"});
    pod["metadata"]["ownerReferences"] =
        json!([{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "web", "controller": true}]);
    pod
}

fn warning(reason: &str, message: &str) -> Value {
    json!({
        "kind": "Event", "metadata": {"namespace": "shop", "name": reason}, "type": "Warning", "reason": reason,
        "involvedObject": {"kind": "Pod", "namespace": "shop", "name": "web-0"},
        "message": message, "count": 9, "firstTimestamp": ago(90), "lastTimestamp": ago(2),
    })
}

fn waiting(reason: &str, message: &str) -> Value {
    json!({"state": {"waiting": {"reason": reason, "message": message}}})
}

/// After a run of ten seconds that ended with this message: in back-off, or up again for some seconds.
fn crashed(restarts: u32, message: &str, up_for: Option<u32>) -> Value {
    let ended = up_for.unwrap_or_default() + 5;
    let exit = json!({
        "exitCode": 1, "reason": "Error", "message": message, "startedAt": ago(ended + 10),
        "finishedAt": ago(ended),
    });
    let state = match up_for {
        Some(seconds) => json!({"running": {"startedAt": ago(seconds)}}),
        None => json!({"waiting": {"reason": "CrashLoopBackOff"}}),
    };
    json!({"state": state, "ready": up_for.is_some(), "lastState": {"terminated": exit}, "restartCount": restarts})
}

#[test]
fn a_rollout_is_done_where_kubectl_says_so() {
    let partition =
        |partition: u32| json!({"replicas": 3, "updateStrategy": {"rollingUpdate": {"partition": partition}}});
    let counts = |all: u32, updated: u32, ready: u32, available: u32| {
        json!({
            "replicas": all, "updatedReplicas": updated, "readyReplicas": ready, "availableReplicas": available,
        })
    };
    let daemons = |updated: u32, available: u32| {
        json!({
            "desiredNumberScheduled": 3, "currentNumberScheduled": 3, "numberReady": 3,
            "updatedNumberScheduled": updated, "numberAvailable": available,
        })
    };
    let (three, soaking) = (json!({"replicas": 3}), json!({"replicas": 3, "minReadySeconds": 30}));
    for (kind, spec, status, expected) in [
        ("Deployment", three.clone(), counts(3, 3, 3, 3), Done),
        ("Deployment", three.clone(), counts(3, 2, 3, 3), Going),
        ("Deployment", three.clone(), counts(4, 3, 4, 4), Going),
        ("Deployment", three.clone(), counts(3, 3, 2, 2), Going),
        ("Deployment", json!({"replicas": 0}), counts(0, 0, 0, 0), Done),
        ("Deployment", soaking.clone(), counts(3, 3, 3, 2), Going),
        ("Deployment", soaking.clone(), counts(3, 3, 3, 3), Done),
        ("StatefulSet", partition(1), counts(3, 0, 3, 3), Going),
        ("StatefulSet", partition(1), counts(3, 1, 3, 3), Going),
        ("StatefulSet", partition(1), counts(3, 2, 3, 3), Done),
        ("StatefulSet", partition(1), counts(3, 2, 2, 2), Going),
        ("StatefulSet", partition(7), counts(3, 0, 3, 3), Done),
        ("StatefulSet", partition(0), counts(4, 4, 4, 4), Done),
        ("StatefulSet", three, counts(4, 3, 4, 4), Going),
        ("StatefulSet", soaking, counts(3, 3, 3, 0), Done),
        ("StatefulSet", json!({"replicas": 3, "updateStrategy": {"type": "OnDelete"}}), counts(3, 0, 3, 3), Going),
        ("DaemonSet", json!({}), daemons(2, 3), Going),
        ("DaemonSet", json!({"minReadySeconds": 30}), daemons(3, 2), Going),
        ("DaemonSet", json!({"minReadySeconds": 30}), daemons(3, 3), Done),
    ] {
        assert_eq!(stage(&[object(kind, "web", spec.clone(), status.clone())]), expected, "{kind} {spec} {status}");
    }
}

#[test]
fn a_slow_start_goes_on_and_a_probe_that_cannot_run_does_not() {
    let refused = r#"Get "http://10.0.0.2:8081/health": dial tcp 10.0.0.2:8081: connect: connection refused"#;
    let absent = "OCI runtime exec failed: exec failed: unable to start container process: exec: \"curl\": \
        executable file not found in $PATH: unknown";
    for (error, expected) in [(refused, Going), ("HTTP probe failed with statuscode: 404", Going), (absent, Doomed)] {
        let probe = json!({"ports": [{"containerPort": 8080}], "readinessProbe": {"httpGet": {"port": 8081}}});
        let unready = pod(probe, json!({"state": {"running": {"startedAt": ago(95)}}}));
        let event = warning("Unhealthy", &format!("Readiness probe failed: {error}"));
        assert_eq!(stage(&[set(0), unready, event]), expected, "{error}");
    }
}

#[test]
fn a_crash_dooms_only_while_it_repeats_and_waits_for_nothing() {
    let refused = "dial tcp db.example.com:5432: connect: connection refused";
    for (restarts, message, up_for, expected) in [
        (1, "bad flag", None, Going),
        (2, "bad flag", None, Doomed),
        (5, refused, None, Going),
        (2, "bad flag", Some(15), Going),
        (2, "bad flag", Some(25), Done),
    ] {
        let objects = [set(up_for.is_some().into()), pod(json!({}), crashed(restarts, message, up_for))];
        assert_eq!(stage(&objects), expected, "{restarts} {message} {up_for:?}");
    }
}

#[test]
fn a_host_path_of_the_wrong_type_dooms() {
    let mut stuck = pod(json!({}), waiting("ContainerCreating", ""));
    stuck["status"]["phase"] = "Pending".into();
    stuck["spec"]["volumes"] = json!([{"name": "socket", "hostPath": {"path": "/run/docker.sock", "type": "File"}}]);
    let message =
        r#"MountVolume.SetUp failed for volume "socket" : hostPath type check failed: /run/docker.sock is not a file"#;
    assert_eq!(stage(&[set(0), stuck, warning("FailedMount", message)]), Doomed);
}

#[test]
fn a_missing_secret_gets_time_and_is_waited_for_while_a_job_runs() {
    let stuck = pod(json!({}), waiting("CreateContainerConfigError", r#"secret "tls" not found"#));
    assert_eq!(stage(&[set(0), stuck.clone()]), Lacking);
    assert_eq!(stage(&[set(0), stuck, object("Job", "make-certificate", json!({}), json!({"active": 1}))]), Going);
}

#[test]
fn a_fault_of_the_old_revision_dooms_only_where_nothing_replaces_the_pod() {
    let mut old = pod(json!({}), waiting("ErrImagePull", "rpc error: code = NotFound desc = shop/app:2: not found"));
    old["metadata"]["labels"]["controller-revision-hash"] = "old".into();
    let mut set = set(0);
    set["spec"]["podManagementPolicy"] = "Parallel".into();
    assert_eq!(stage(&[set.clone(), old.clone()]), Going);
    set["spec"]["updateStrategy"] = json!({"rollingUpdate": {"partition": 1}});
    assert_eq!(stage(&[set, old]), Doomed);
}

#[test]
fn an_ingress_stands_as_its_service_does() {
    let ingress = object(
        "Ingress",
        "web",
        json!({"defaultBackend": {"service": {"name": "web", "port": {"number": 80}}}}),
        json!({}),
    );
    let service = object("Service", "web", json!({"selector": {"app": "web"}, "ports": [{"port": 80}]}), json!({}));
    assert_eq!(stage(std::slice::from_ref(&ingress)), Lacking);
    let behind = |status: Value| stage(&[ingress.clone(), service.clone(), set(0), pod(json!({}), status)]);
    assert_eq!(behind(waiting("ContainerCreating", "")), Going);
    assert_eq!(behind(crashed(2, "bad flag", None)), Doomed);
}

#[test]
fn health_must_last_as_long_as_was_asked_even_when_the_time_is_up() {
    let seconds = Duration::from_secs;
    assert!(!Done.is_verdict(seconds(4), seconds(0), false) && Done.is_verdict(seconds(4), seconds(0), true));
    assert!(!Done.is_verdict(seconds(29), seconds(30), true) && Done.is_verdict(seconds(30), seconds(30), false));
}

#[test]
fn a_manifest_with_only_a_generated_name_is_named_as_left_out() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let manifests = "{apiVersion: v1, kind: Service, metadata: {name: web}}\n---\n\
                     {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {generateName: migrate-}}";
    std::fs::write(&file, manifests).unwrap();
    let (named, notes) = super::named::objects_in(&[file.path().into()]).unwrap();
    assert_eq!(named.len(), 1);
    assert!(matches!(&notes[..], [Note::NotWaitedFor { object, .. }] if object.starts_with("Workflow")));
}
