//! A log in a dump is found when a rule has a use for it, and is not parsed otherwise.

use serde_json::{Value, json};

use super::cases::{CASES, noon};
use crate::model::Request;
use crate::service::{self, Loaded};
use crate::sources::dump::read_bytes;

/// As `kubectl cluster-info dump` prints it.
fn log(pod: &str, container: &str, text: &str) -> String {
    let heading = format!("logs for container {container} of pod {pod} ====");
    format!("\n==== START {heading}\n{text}\n==== END {heading}\n")
}

fn load(dump: &str) -> Loaded {
    Loaded::from_dump(read_bytes("dump", dump.as_bytes()).unwrap(), "dump".into(), Some(noon()))
}

fn pod(name: &str, is_ready: bool) -> Value {
    json!({
        "kind": "Pod",
        "metadata": {"namespace": "shop", "name": name, "creationTimestamp": "2026-06-01T10:00:00Z"},
        "spec": {"nodeName": "a", "containers": [{"name": "app"}]},
        "status": {"phase": "Running", "containerStatuses": [
            {"name": "app", "ready": is_ready, "state": {"running": {"startedAt": "2026-06-01T10:00:00Z"}}},
        ]},
    })
}

fn pods_whose_logs_were_parsed(loaded: &Loaded) -> Vec<&str> {
    let mut pods = Vec::new();
    for request in loaded.model.answers().keys() {
        if let Request::Log { pod, .. } = request {
            pods.push(pod.name.as_str());
        }
    }
    pods
}

#[test]
fn only_the_logs_that_can_matter_are_parsed_whether_they_come_before_their_pods_or_after() {
    let service = json!({
        "kind": "Service",
        "metadata": {"namespace": "shop", "name": "db"},
        "spec": {"selector": {"app": "db"}, "clusterIP": "10.96.0.2"},
    });
    let objects = json!([service, pod("unready", false), pod("well", true), pod("by-name", true), pod("by-ip", true)]);
    let logs = [
        log("shop/unready", "app", "starting"),
        log("shop/well", "app", "dial tcp mongodb:27017 (10.96.0.20): connection refused"),
        log("shop/by-name", "app", "dial tcp db.shop:5432: connection refused"),
        log("shop/by-ip", "app", "dial tcp 10.96.0.2:5432: connection refused"),
        log("shop/gone", "app", "dial tcp db:5432: connection refused"),
    ]
    .concat();
    for dump in [format!("{objects}{logs}"), format!("{logs}{objects}")] {
        assert_eq!(pods_whose_logs_were_parsed(&load(&dump)), ["by-ip", "by-name", "unready"]);
    }
}

#[test]
fn the_garbage_collectors_line_is_found_far_from_the_end_of_its_log() {
    let case = CASES.iter().find(|case| case.name == "collector-cannot-list-bgpfilters").unwrap();
    let text = format!("unable to sync caches for garbage collector\n{}", "Event occurred\n".repeat(1500));
    let log = log("kube-system/kube-controller-manager-control-1", "kube-controller-manager", &text);
    let answer = service::check(&load(&format!("{}{log}", json!(case.objects))), None, &Default::default()).unwrap();
    let evidence = &answer.status.findings[0].evidence;
    assert!(evidence.iter().any(|quote| quote.message.contains("unable to sync caches")), "{evidence:?}");
}

#[test]
fn the_log_of_a_well_server_is_parsed_once_a_callers_log_makes_a_rule_look_for_it() {
    let mut server = pod("db-0", true);
    server["metadata"]["labels"] = json!({"app": "db"});
    let service = json!({
        "kind": "Service",
        "metadata": {"namespace": "shop", "name": "db"},
        "spec": {"selector": {"app": "db"}, "ports": [{"port": 5432}]},
    });
    let objects = json!([service, server, pod("web", false)]);
    let full = "FATAL: sorry, too many clients already";
    for (callers_log, parsed) in [("starting", &["web"][..]), (full, &["db-0", "web"])] {
        let dump = format!("{objects}{}{}", log("shop/db-0", "app", full), log("shop/web", "app", callers_log));
        assert_eq!(pods_whose_logs_were_parsed(&load(&dump)), parsed);
    }
}
