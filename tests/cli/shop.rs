//! The dump that most tests read.

use serde_json::{Value, json};

use crate::program::Folder;

pub const YAML: &str = include_str!("shop.yaml");
pub const CONFIG: &str = "config-source-missing";
pub const HOST_PATH: &str = "hostpath-check-failed";

/// A folder that has it as `shop.yaml`.
pub fn folder() -> Folder {
    Folder::new().with("shop.yaml", YAML)
}

pub fn objects() -> Vec<Value> {
    serde_json::from_value(serde_saphyr::from_str::<Value>(YAML).unwrap()["items"].take()).unwrap()
}

/// As `kubectl get -o json` prints it.
pub fn list(objects: impl IntoIterator<Item = Value>) -> String {
    format!("{:#}\n", json!({"apiVersion": "v1", "items": Vec::from_iter(objects), "kind": "List"}))
}

pub fn only(kinds: &[&str]) -> String {
    list(objects().into_iter().filter(|object| kinds.iter().any(|kind| object["kind"] == *kind)))
}

/// With a ClusterDiagnosis `cluster` of this spec.
pub fn with_spec(spec: &str) -> String {
    let kind = "apiVersion: kube-diagnose.dev/v1alpha1\nkind: ClusterDiagnosis";
    format!("{YAML}---\n{kind}\nmetadata: {{name: cluster}}\nspec: {spec}\n")
}

/// The diagnosis of the clean file.
pub fn status() -> Value {
    let outcome = folder().run("--from shop.yaml -o json");
    assert_eq!(outcome.rules(), [CONFIG, HOST_PATH]);
    outcome.status()
}

/// The flag that reads a dump of [`crashing_pod`] two minutes after its last crash.
pub const NOON: &str = "--now 2026-06-01T12:00:00Z";

/// A pod in `shop` whose container `app` keeps ending with this termination message.
pub fn crashing_pod(name: &str, message: &str) -> Value {
    let ended = json!({
        "exitCode": 1, "reason": "Error", "message": message,
        "startedAt": "2026-06-01T11:58:00Z", "finishedAt": "2026-06-01T11:58:05Z",
    });
    let waiting = json!({"waiting": {"reason": "CrashLoopBackOff"}});
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"namespace": "shop", "name": name, "creationTimestamp": "2026-06-01T11:00:00Z"},
        "spec": {"nodeName": "a", "containers": [{"name": "app"}]},
        "status": {
            "phase": "Running",
            "containerStatuses": [{
                "name": "app", "restartCount": 9, "state": waiting, "lastState": {"terminated": ended},
            }],
        },
    })
}
