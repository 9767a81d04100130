//! A small cluster whose parts break and mend on request. Its kubelet backs off as a real one does.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::model::{HOUR, Time};

/// What the programs print, in a form that redaction cannot know for a secret.
pub const SECRET: &str = "zq7marker";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The StatefulSet `shop/image`, whose image does not pull.
    Image,
    /// The StatefulSet `shop/mount`, which lacks a ConfigMap. Only an Event says so.
    Mount,
    /// The StatefulSet `shop/crash`, whose program exits with a termination message.
    Crash,
    /// The StatefulSet `data/db`, scaled to zero. That is a mere risk until `web/caller` fails on it, as its log says.
    Database,
    /// Widgets: one with a condition that has a time, one with a phase that has none, and one that fails a check.
    Dated,
    Phased,
    Checked,
}

pub const PARTS: [Part; 7] =
    [Part::Image, Part::Mount, Part::Crash, Part::Database, Part::Dated, Part::Phased, Part::Checked];

/// A container that the kubelet starts again whenever it has exited.
#[derive(Default)]
struct Program {
    restarts: u32,
    /// When its last run began and ended.
    exit: Option<(Time, Time)>,
    running_since: Option<Time>,
    back_off: u32,
}

impl Program {
    fn tick(&mut self, fails_since: Option<Time>, now: Time) {
        match (self.running_since, self.exit) {
            (Some(began), _) if fails_since.is_some_and(|since| now >= since) => {
                self.back_off = if now.after(began) >= 600 { 10 } else { (2 * self.back_off).clamp(10, 300) };
                (self.exit, self.running_since) = (Some((began, now)), None);
            }
            (None, Some((_, ended))) if now >= ended.plus(self.back_off) => {
                (self.running_since, self.restarts) = (Some(now), self.restarts + 1);
            }
            _ => {}
        }
    }

    fn status(&self, message: &str) -> Value {
        let backing_off = format!("back-off {}s restarting failed container=app pod=x", self.back_off);
        let state = match self.running_since {
            Some(since) => json!({"running": {"startedAt": since}}),
            None => json!({"waiting": {"reason": "CrashLoopBackOff", "message": backing_off}}),
        };
        let exit = |(began, ended)| {
            json!({
                "exitCode": 1, "reason": "Error", "message": message, "startedAt": began, "finishedAt": ended,
            })
        };
        let last = self.exit.map_or(json!({}), |times| json!({"terminated": exit(times)}));
        json!({"state": state, "lastState": last, "restartCount": self.restarts})
    }
}

pub struct World {
    pub now: Time,
    /// Since when each is broken.
    pub broken: BTreeMap<Part, Time>,
    /// As after an hour in which no kubelet has repeated one.
    pub events_have_expired: bool,
    /// How many more widgets there are, all degraded.
    pub crowd: u32,
    /// It then fails whether or not the database is up.
    pub caller_has_a_bug: bool,
    pub spec: Value,
    began: Time,
    crash: Program,
    caller: Program,
}

impl World {
    pub fn new() -> Self {
        let now: Time = "2026-06-01T12:00:00Z".parse().unwrap();
        let began = now.minus(24 * HOUR);
        let running = || Program { running_since: Some(began), ..Program::default() };
        let check =
            json!({"name": "late", "resource": {"group": "example.com", "kind": "Widget"}, "failed": "status.late"});
        let spec = json!({"checks": [check], "rules": {"resource-failing": {"gracePeriod": "3m"}}});
        Self {
            now,
            broken: BTreeMap::new(),
            events_have_expired: false,
            crowd: 0,
            caller_has_a_bug: false,
            spec,
            began,
            crash: running(),
            caller: running(),
        }
    }

    /// Breaks the part, or mends it where it is broken.
    pub fn toggle(&mut self, part: Part) {
        if self.broken.remove(&part).is_none() {
            self.broken.insert(part, self.now);
        }
    }

    pub fn tick(&mut self, seconds: u32) {
        self.now = self.now.plus(seconds);
        self.crash.tick(self.since(Part::Crash), self.now);
        // The caller has a cache that lasts for a while.
        let without_cache = self.since(Part::Database).map(|since| since.plus(150));
        self.caller.tick(without_cache.or(self.caller_has_a_bug.then_some(self.began)), self.now);
    }

    /// When the kubelet starts the caller again, while that backs off.
    pub fn next_start_of_caller(&self) -> Option<Time> {
        let (_, ended) = self.caller.exit.filter(|_| self.caller.running_since.is_none())?;
        Some(ended.plus(self.caller.back_off))
    }

    fn since(&self, part: Part) -> Option<Time> {
        self.broken.get(&part).copied()
    }

    pub fn log_of(&self, pod: &str) -> String {
        match pod {
            "caller-0" => format!("FATAL {SECRET}: dial tcp db.data:5432: connection refused"),
            _ => String::new(),
        }
    }

    pub fn objects(&self) -> Vec<Value> {
        let ready = json!({"type": "Ready", "status": "True", "lastTransitionTime": self.began});
        let mut all = vec![
            self.object("v1", "Node", "", "a", json!({"status": {"conditions": [ready]}})),
            self.widget_definition(),
        ];
        all.extend(["shop", "data", "web"].map(|name| self.object("v1", "Namespace", "", name, json!({}))));
        all.extend(self.workloads());
        all.extend(self.database());
        all.extend(self.widgets());
        let degraded = |number| {
            self.object(
                "example.com/v1",
                "Widget",
                "shop",
                &format!("w{number}"),
                json!({"status": {"phase": "Degraded"}}),
            )
        };
        all.extend((0..self.crowd).map(degraded));
        all
    }

    fn workloads(&self) -> Vec<Value> {
        let waiting = |reason, message| json!({"state": {"waiting": {"reason": reason, "message": message}}});
        let unpullable = waiting("ErrImagePull", "rpc error: code = NotFound desc = shop/app:2: not found");
        let volume = json!({"volumes": [{"name": "settings", "configMap": {"name": "settings"}}]});
        let (image, mount) = (self.since(Part::Image), self.since(Part::Mount));
        let mut all = Vec::new();
        all.extend(self.set("shop", "image", image, image.map(|_| unpullable), json!({})));
        all.extend(self.set("shop", "mount", mount, mount.map(|_| waiting("ContainerCreating", "")), volume));
        all.extend(self.set("shop", "crash", None, Some(self.crash.status(&format!("panic: {SECRET}"))), json!({})));
        all.extend(self.set("web", "caller", None, Some(self.caller.status("")), json!({})));
        if let Some(since) = mount.filter(|_| !self.events_have_expired) {
            let fields = json!({
                "involvedObject": {"kind": "Pod", "namespace": "shop", "name": "mount-0", "uid": uid("mount-0", since)},
                "type": "Warning", "reason": "FailedMount", "firstTimestamp": since, "lastTimestamp": since,
                "message": r#"MountVolume.SetUp failed for volume "settings" : configmap "settings" not found"#,
            });
            all.push(self.object("v1", "Event", "shop", &format!("mount-0.{}", since.unix()), fields));
        }
        all
    }

    fn database(&self) -> Vec<Value> {
        let is_up = self.since(Part::Database).is_none();
        let [mut set, pod] = self.set("data", "db", None, None, json!({}));
        let spec = json!({"spec": {"selector": {"app": "db"}, "ports": [{"port": 5432}]}});
        let endpoints =
            Vec::from_iter(is_up.then(|| json!({"addresses": ["10.0.0.1"], "conditions": {"ready": true}})));
        let mut slice =
            self.object("discovery.k8s.io/v1", "EndpointSlice", "data", "db-1", json!({"endpoints": endpoints}));
        slice["metadata"]["labels"] = json!({"kubernetes.io/service-name": "db"});
        if !is_up {
            (set["spec"]["replicas"], set["status"]) = (json!(0), json!({"replicas": 0}));
        }
        [set, slice, self.object("v1", "Service", "data", "db", spec)].into_iter().chain(is_up.then_some(pod)).collect()
    }

    fn widgets(&self) -> [Value; 3] {
        let failed = |since| {
            let message = format!("the account {SECRET} has been closed by its owner");
            json!([{
                "type": "Ready", "status": "False", "reason": "Failed", "message": message,
                "lastTransitionTime": since,
            }])
        };
        let widget = |name, mut status: Value| {
            status["late"] = (name == "checked" && self.since(Part::Checked).is_some()).into();
            self.object("example.com/v1", "Widget", "shop", name, json!({"status": status}))
        };
        [
            widget("dated", json!({"conditions": self.since(Part::Dated).map_or(json!([]), failed)})),
            widget("phased", json!({"phase": self.since(Part::Phased).map_or("Running", |_| "Degraded")})),
            widget("checked", json!({})),
        ]
    }

    fn widget_definition(&self) -> Value {
        let spec = json!({"spec": {
            "group": "example.com", "scope": "Namespaced", "names": {"kind": "Widget", "plural": "widgets"},
            "versions": [{"name": "v1", "served": true, "storage": true}],
        }});
        self.object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", "widgets.example.com", spec)
    }

    /// A StatefulSet and its pod, which was `made` then. Without a `state`, its container has always run.
    fn set(
        &self,
        namespace: &str,
        name: &str,
        made: Option<Time>,
        state: Option<Value>,
        mut spec: Value,
    ) -> [Value; 2] {
        let mut status = state.unwrap_or(json!({"state": {"running": {"startedAt": self.began}}}));
        let (is_ready, made) = (status["state"]["running"].is_object(), made.unwrap_or(self.began));
        let phase = if is_ready || status["lastState"].is_object() { "Running" } else { "Pending" };
        let times =
            ["/state/running/startedAt", "/lastState/terminated/finishedAt"].map(|at| status.pointer(at).cloned());
        let changed = times.into_iter().flatten().next().unwrap_or(json!(made));
        (status["name"], status["ready"]) = (json!("app"), json!(is_ready));
        let url = json!({"name": "DB_URL", "value": "postgres://db.data:5432/shop"});
        spec["containers"] = json!([{"name": "app", "image": "shop/app:2", "env": [url]}]);
        spec["nodeName"] = json!("a");

        let condition =
            json!({"type": "Ready", "status": if is_ready { "True" } else { "False" }, "lastTransitionTime": changed});
        let template = json!({"metadata": {"labels": {"app": name}}, "spec": spec});
        let counts = json!({"replicas": 1, "readyReplicas": u8::from(is_ready)});
        let fields = json!({"spec": {"replicas": 1, "template": template}, "status": counts});
        let set = self.object("apps/v1", "StatefulSet", namespace, name, fields);
        let fields = json!({
            "spec": spec,
            "status": {"phase": phase, "startTime": made, "conditions": [condition], "containerStatuses": [status]},
        });
        let mut pod = self.object("v1", "Pod", namespace, &format!("{name}-0"), fields);
        let owner = json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "name": name, "controller": true});
        let metadata = &mut pod["metadata"];
        (metadata["labels"], metadata["ownerReferences"]) = (json!({"app": name}), json!([owner]));
        (metadata["creationTimestamp"], metadata["uid"]) = (json!(made), uid(&format!("{name}-0"), made));
        [set, pod]
    }

    fn object(&self, api_version: &str, kind: &str, namespace: &str, name: &str, mut fields: Value) -> Value {
        (fields["apiVersion"], fields["kind"]) = (json!(api_version), json!(kind));
        fields["metadata"] = json!({"namespace": namespace, "name": name, "creationTimestamp": self.began});
        fields
    }
}

fn uid(name: &str, made: Time) -> Value {
    json!(format!("{name}-{}", made.unix()))
}
