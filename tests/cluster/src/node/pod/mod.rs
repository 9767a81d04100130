//! One pod's worker (`pod_workers.go`, `kubelet.go`): each sync writes the status first, and acts afterwards.

mod admission;
mod container;
mod env;
mod handlers;
mod hooks;
mod images;
mod probes;
mod resize;
mod sandbox;
mod sources;
mod start;
mod status;
mod stop;
mod volumes;

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use k8s_openapi::api::core::v1::{Pod, PodSpec};
use kube::ResourceExt;
use serde_json::{Value, json};
use tokio::sync::watch;

use self::container::{Container, Role};
use self::sandbox::Sandbox;
use super::events::{Kind, Note};
use super::{Fleet, Node, Tables, locked, now};

/// How often a worker looks at its containers, its node and its spec.
const TICK: Duration = Duration::from_millis(200);

/// A step of a sync has failed or been interrupted. It has already said why, where a kubelet would.
struct Failed;

struct Worker {
    fleet: Arc<Fleet>,
    node: Arc<Node>,
    tables: Tables,
    updates: watch::Receiver<Pod>,
    pod: Pod,
    spec: PodSpec,
    rng: fastrand::Rng,
    start_time: String,
    /// Init containers and sidecars in their order, then the main ones.
    containers: Vec<Container>,
    sandbox: Sandbox,
    volumes_mounted: bool,
    /// Containers are being stopped for good.
    ending: bool,
    /// The `status.reason` and message of a pod that the node has ended.
    verdict: Option<(String, String)>,
    /// Conditions of eviction and resizing.
    extra_conditions: Vec<Value>,
    resize: Option<resize::Blocked>,
    /// The status as last written.
    reported: Value,
    /// Changes that the runtime has yet to report, each of which brings a sync within a second.
    runtime_changes: u8,
}

/// Serves a pod until its object is gone.
pub(super) async fn work(fleet: Arc<Fleet>, mut updates: watch::Receiver<Pod>, rng: fastrand::Rng) {
    let pod = updates.borrow().clone();
    let spec = pod.spec.clone().unwrap_or_default();
    let node = loop {
        match fleet.node(spec.node_name.as_deref().unwrap_or_default()) {
            Ok(node) => break node,
            Err(_) if updates.has_changed().is_err() => return,
            Err(_) => tokio::time::sleep(TICK).await,
        }
    };
    let mut worker = Worker {
        tables: fleet.tables.within(&pod.namespace().unwrap_or_default()),
        containers: Container::all_of(&spec),
        reported: json!(pod.status),
        updates: updates.clone(),
        start_time: now(),
        sandbox: Sandbox::default(),
        volumes_mounted: false,
        ending: false,
        verdict: None,
        extra_conditions: Vec::new(),
        resize: None,
        runtime_changes: 0,
        rng,
        fleet,
        node,
        pod,
        spec,
    };
    tokio::select! {
        () = worker.run() => {}
        () = async { while updates.changed().await.is_ok() {} } => {}
    }
    worker.release_resources();
}

impl Worker {
    async fn run(&mut self) {
        self.random_delay(50..600).await;
        self.start_time = now();
        if self.admit().await {
            self.live().await;
            self.stop_pod().await;
        }
        self.release_resources();
        self.remove_once_deleted().await;
    }

    /// Syncs until the pod is deleted, evicted or finished.
    async fn live(&mut self) {
        loop {
            self.observe();
            if self.is_deleted() || self.verdict.is_some() || self.has_finished() {
                return;
            }
            let pause = match self.sync().await {
                _ if self.runtime_changes > 0 => 200..1000,
                Ok(()) => 60_000..90_000,
                Err(Failed) if self.waits_for_network() => 1000..2000,
                Err(Failed) => 10_000..15_000,
            };
            self.runtime_changes = self.runtime_changes.saturating_sub(1);
            let next = Instant::now() + Duration::from_millis(self.rng.u64(pause));
            while Instant::now() < next {
                self.tick().await;
                if self.refresh() | self.observe() | self.probe().await | self.disturb().await {
                    break;
                }
            }
        }
    }

    async fn sync(&mut self) -> Result<(), Failed> {
        self.consider_resize();
        self.publish().await;
        self.check_network()?;
        self.mount_volumes().await?;
        let pull_secrets = self.pull_secrets().await;
        self.restart_changed_containers().await;
        self.ensure_sandbox().await?;
        let mut result = Ok(());
        for index in 0..self.containers.len() {
            if self.should_start(index) {
                result = result.and(self.start_container(index, &pull_secrets).await);
            }
            let container = &self.containers[index];
            if container.role != Role::Main && !self.sandbox.initialized && !container.lets_next_start() {
                return result;
            }
        }
        self.sandbox.initialized = true;
        result
    }

    /// Waits a moment, and for as long as the node is frozen.
    async fn tick(&self) {
        tokio::time::sleep(TICK).await;
        while self.node.is_frozen() {
            tokio::time::sleep(TICK).await;
        }
    }

    /// Waits a seeded number of milliseconds.
    async fn random_delay(&mut self, milliseconds: Range<u64>) {
        tokio::time::sleep(Duration::from_millis(self.rng.u64(milliseconds)).saturating_sub(TICK)).await;
        self.tick().await;
    }

    /// Takes the pod's latest object, and says whether a kubelet would sync for it.
    fn refresh(&mut self) -> bool {
        if !self.updates.has_changed().unwrap_or(false) {
            return false;
        }
        let (was_deleted, gates) = (self.is_deleted(), self.closed_gates());
        self.pod = self.updates.borrow_and_update().clone();
        let spec = self.pod.spec.clone().unwrap_or_default();
        let changed = spec != self.spec || was_deleted != self.is_deleted() || gates != self.closed_gates();
        for (container, latest) in self.containers.iter_mut().zip(Container::all_of(&spec)) {
            container.spec = latest.spec;
        }
        self.spec = spec;
        changed || self.was_marked_unready()
    }

    /// Notes the containers that have exited, and says whether there were any.
    fn observe(&mut self) -> bool {
        let mut changed = false;
        for index in 0..self.containers.len() {
            let Some(run) = self.containers[index].running_mut() else { continue };
            let misbehaviour = run.inspect_process();
            changed |= run.notice_exit();
            if let Some(text) = misbehaviour {
                self.object(&text);
            }
        }
        changed
    }

    fn is_deleted(&self) -> bool {
        self.pod.metadata.deletion_timestamp.is_some()
    }

    fn is_critical(&self) -> bool {
        self.spec.priority.is_some_and(|priority| priority >= 2_000_000_000)
    }

    fn namespace(&self) -> String {
        self.pod.namespace().unwrap_or_default()
    }

    fn uid(&self) -> String {
        self.pod.uid().unwrap_or_default()
    }

    /// The pod as a kubelet's messages name it.
    fn title(&self) -> String {
        format!("{}_{}({})", self.pod.name_any(), self.namespace(), self.uid())
    }

    fn new_id(&mut self) -> String {
        format!("{:032x}{:032x}", self.rng.u128(..), self.rng.u128(..))
    }

    /// Records an Event on the pod, or on the container of that index.
    fn event(&self, container: impl Into<Option<usize>>, kind: Kind, reason: &str, message: &str) {
        let object = json!({
            "apiVersion": "v1", "kind": "Pod", "namespace": self.namespace(), "name": self.pod.name_any(),
            "uid": self.uid(), "resourceVersion": self.pod.resource_version(),
            "fieldPath": container.into().map(|index| self.containers[index].field_path()),
        });
        self.node.record(Note { object, kind, reason: reason.to_owned(), message: message.to_owned() });
    }

    /// Fails the test.
    fn object(&self, text: &str) -> Failed {
        self.fleet.object(&self.namespace(), format!("pod {}/{}: {text}", self.namespace(), self.pod.name_any()));
        Failed
    }

    fn release_resources(&self) {
        locked(&self.node.state).allocated.remove(&self.uid());
    }
}
