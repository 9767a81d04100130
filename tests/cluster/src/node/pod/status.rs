//! Derives a pod's status from its containers, and writes it (`kubelet_pods.go`, `status/generate.go`).

use k8s_openapi::api::core::v1::Pod;
use kube::ResourceExt;
use kube::api::{Api, Patch};
use serde_json::{Value, json};

use super::Worker;
use super::container::{Container, Role, Run};
use crate::node::heartbeat::unchanged;
use crate::node::logs::ContainerLogs;
use crate::node::{locked, now};

impl Worker {
    pub(super) fn pods(&self) -> Api<Pod> {
        Api::namespaced(self.fleet.client.clone(), &self.namespace())
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Container> {
        self.containers.iter().filter(move |container| container.role == role)
    }

    pub(super) fn should_start(&self, index: usize) -> bool {
        let container = &self.containers[index];
        let Some(exit) = container.exit() else { return container.latest.is_none() };
        let by_policy = match (container.role, self.spec.restart_policy.as_deref()) {
            (Role::Sidecar, _) => true,
            (_, Some("Never")) => false,
            (Role::Init, _) | (_, Some("OnFailure")) => exit.code != 0,
            _ => true,
        };
        !self.ending && (by_policy || container.must_rerun)
    }

    /// Whether an init container has failed for good, or every main container has ended for good.
    pub(super) fn has_finished(&self) -> bool {
        let is_over = |index: usize| self.containers[index].exit().is_some() && !self.should_start(index);
        let indexes = |role| (0..self.containers.len()).filter(move |index| self.containers[*index].role == role);
        indexes(Role::Main).all(is_over)
            || indexes(Role::Init).any(|index| is_over(index) && !self.containers[index].has_succeeded())
    }

    fn phase(&self) -> &'static str {
        if self.ending && self.containers.iter().all(|container| container.running().is_none()) {
            if self.with_role(Role::Main).all(Container::has_succeeded) { "Succeeded" } else { "Failed" }
        } else if self.with_role(Role::Main).all(|container| container.latest.is_some()) {
            "Running"
        } else {
            "Pending"
        }
    }

    fn stored_condition(&self, kind: &str) -> Option<&str> {
        let conditions = self.pod.status.as_ref()?.conditions.as_ref()?;
        Some(&conditions.iter().find(|condition| condition.type_ == kind)?.status)
    }

    /// Why the readiness gates hold the pod back.
    pub(super) fn closed_gates(&self) -> Vec<String> {
        let gates = self.spec.readiness_gates.iter().flatten().map(|gate| &gate.condition_type);
        let complaint = |gate: &String| match self.stored_condition(gate) {
            Some("True") => None,
            Some(status) => Some(format!("the status of pod readiness gate \"{gate}\" is not \"True\", but {status}")),
            None => Some(format!("corresponding condition of pod readiness gate \"{gate}\" does not exist.")),
        };
        gates.filter_map(complaint).collect()
    }

    /// Whether the controller manager has reset `Ready`, as it does on a node that was not ready.
    pub(super) fn was_marked_unready(&self) -> bool {
        let said_ready = unchanged(&json!({"type": "Ready", "status": "True"}), &self.reported).is_some();
        said_ready && self.stored_condition("Ready") != Some("True")
    }

    fn conditions(&self, phase: &str) -> Vec<Value> {
        let names = |keep: &dyn Fn(&Container) -> bool| {
            self.containers
                .iter()
                .filter(|container| keep(container))
                .map(|container| container.spec.name.as_str())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let incomplete = names(&|container| {
            container.role != Role::Main && !self.sandbox.initialized && !container.lets_next_start()
        });
        let unready = names(&|container| container.role != Role::Init && !container.is_ready());
        let initialized = match phase {
            "Succeeded" => condition("Initialized", true, "PodCompleted", ""),
            _ if incomplete.is_empty() => condition("Initialized", true, "", ""),
            _ => {
                let message = format!("containers with incomplete status: [{incomplete}]");
                condition("Initialized", false, "ContainersNotInitialized", &message)
            }
        };
        let ready = |kind, gates: Vec<String>| match phase {
            "Succeeded" => condition(kind, false, "PodCompleted", ""),
            "Failed" => condition(kind, false, "PodFailed", ""),
            _ if !unready.is_empty() => {
                condition(kind, false, "ContainersNotReady", &format!("containers with unready status: [{unready}]"))
            }
            _ if !gates.is_empty() => condition(kind, false, "ReadinessGatesNotReady", &gates.join(", ")),
            _ => condition(kind, true, "", ""),
        };
        let sandbox =
            (self.node.minor() >= 29).then(|| condition("PodReadyToStartContainers", self.sandbox.is_ready(), "", ""));
        let own = [
            initialized,
            ready("Ready", self.closed_gates()),
            ready("ContainersReady", vec![]),
            condition("PodScheduled", true, "", ""),
        ];
        let mut conditions: Vec<_> = sandbox.into_iter().chain(own).chain(self.extra_conditions.clone()).collect();
        let stored = json!(self.pod.status);
        for condition in &mut conditions {
            let old = unchanged(condition, &self.reported)
                .or(unchanged(condition, &stored).filter(|_| condition["type"] == "PodScheduled"));
            condition["lastTransitionTime"] = old.map_or(now().into(), |old| old["lastTransitionTime"].clone());
        }
        conditions.extend(self.resize_condition());
        conditions
    }

    /// The reason and message of a container that is shown as waiting.
    fn waiting(&self, index: usize) -> Option<(&str, Option<&str>)> {
        let container = &self.containers[index];
        match (&container.latest, &container.failure) {
            (Some(_), _) if !self.should_start(index) => None,
            (_, Some((reason, message))) => Some((reason, Some(message))),
            (Some(_), None) => None,
            (None, None) if self.containers.iter().any(|container| container.role != Role::Main) => {
                Some(("PodInitializing", None))
            }
            (None, None) => Some(("ContainerCreating", None)),
        }
    }

    fn container_status(&self, index: usize) -> Value {
        let container = &self.containers[index];
        let (latest, spec) = (container.latest.as_ref(), &container.spec);
        let (state, last_state) = match self.waiting(index) {
            Some(_) if self.is_deleted() && self.phase() == "Failed" => (never_ran(), None),
            Some((reason, message)) => (json!({"waiting": {"reason": reason, "message": message}}), latest),
            None => (latest.map(state).unwrap_or_default(), container.previous.as_ref()),
        };
        let image = super::images::reference(latest.map_or(spec, |run| &run.spec).image.as_deref().unwrap_or_default());
        let mut status = json!({
            "name": spec.name, "state": state, "lastState": last_state.map_or(json!({}), self::state),
            "ready": container.is_ready(), "started": container.is_started(), "restartCount": container.restarts,
            "image": if latest.is_some() { Some(&image) } else { spec.image.as_ref() }, "imageID": "",
        });
        if let Some(run) = latest {
            status["containerID"] = format!("containerd://{}", run.id).into();
            status["imageID"] = super::images::digest(&image).into();
            if self.node.minor() >= 27 {
                status["resources"] = json!(run.spec.resources);
            }
        }
        status
    }

    fn status(&self) -> Value {
        let (phase, ip) = (self.phase(), &self.sandbox.ip);
        let statuses = |main: bool| {
            let indexes =
                (0..self.containers.len()).filter(|index| (self.containers[*index].role == Role::Main) == main);
            indexes.map(|index| self.container_status(index)).collect::<Vec<_>>()
        };
        let mut main = statuses(true);
        main.sort_by_key(|status| status["name"].to_string());
        // Addresses are merged unless the patch says otherwise, which older servers accept only on an existing list.
        let replace = self.reported["podIP"].is_string().then(|| json!({"$patch": "replace"}));
        let ips: Vec<_> = [json!({"ip": ip})].into_iter().chain(replace).collect();
        let verdict = self.verdict.as_ref().filter(|_| phase == "Failed");
        json!({
            "phase": phase, "reason": verdict.map(|verdict| &verdict.0), "message": verdict.map(|verdict| &verdict.1),
            "conditions": self.conditions(phase), "startTime": self.start_time, "hostIP": self.node.ip,
            "podIP": ip, "podIPs": ip.as_ref().map(|_| ips),
            "initContainerStatuses": statuses(false), "containerStatuses": main, "resize": self.resize_field(),
        })
    }

    pub(super) async fn publish(&mut self) {
        for (index, container) in self.containers.iter().enumerate() {
            let (latest, waiting) = (container.latest.as_ref(), self.waiting(index));
            let logs = ContainerLogs {
                current: latest.map(Run::log).ok_or_else(|| waiting.unwrap_or_default().0.to_owned()),
                previous: if waiting.is_some() { latest } else { container.previous.as_ref() }.map(Run::log),
            };
            locked(&self.fleet.logs)
                .insert(format!("{}/{}/{}", self.namespace(), self.pod.name_any(), container.spec.name), logs);
        }
        self.write_status(self.status()).await;
    }

    /// Retries while the API server is away. A status that it calls invalid is the simulation's bug.
    pub(super) async fn write_status(&mut self, status: Value) {
        let patch = Patch::Strategic(json!({"metadata": {"uid": self.uid()}, "status": status}));
        loop {
            match self.pods().patch_status(&self.pod.name_any(), &Default::default(), &patch).await {
                Ok(_) => break,
                Err(kube::Error::Api(refusal))
                    if matches!(refusal.code, 400 | 422) && !refusal.message.contains("metadata.uid") =>
                {
                    self.object(&format!("the API server refused its status: {}", refusal.message));
                    break;
                }
                Err(_) => self.random_delay(1000..2000).await,
            }
        }
        self.reported = status;
    }
}

/// An empty reason or message removes the stored one.
pub fn condition(kind: &str, holds: bool, reason: &str, message: &str) -> Value {
    let text = |text: &str| if text.is_empty() { Value::Null } else { text.into() };
    let status = if holds { "True" } else { "False" };
    json!({"type": kind, "status": status, "reason": text(reason), "message": text(message)})
}

fn state(run: &Run) -> Value {
    match &run.exit {
        None => json!({"running": {"startedAt": run.started_at}}),
        Some(exit) => json!({"terminated": {
            "exitCode": exit.code, "reason": exit.reason, "message": exit.message, "startedAt": run.started_at,
            "finishedAt": exit.finished_at, "containerID": format!("containerd://{}", run.id),
        }}),
    }
}

fn never_ran() -> Value {
    let message = "The container could not be located when the pod was terminated";
    json!({"terminated": {"exitCode": 137, "reason": "ContainerStatusUnknown", "message": message}})
}
