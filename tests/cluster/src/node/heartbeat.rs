//! Registers a node, and keeps its Lease and status current (`kubelet_node_status.go`, `nodestatus/setters.go`).

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use k8s_openapi::api::coordination::v1::Lease;
use k8s_openapi::api::core::v1 as core;
use k8s_openapi::jiff::Timestamp;
use kube::api::{Api, Patch, PatchParams};
use serde_json::{Value, json};

use super::events::Kind::{Normal, Warning};
use super::fault::NO_CNI;
use super::{Fault, Node, Pressure, locked, logs, now};
use crate::wait::secs;

/// Half a kubelet's period, since the controller manager's grace period for nodes is halved here.
const RENEW_SECONDS: u64 = 5;

pub struct Heartbeat {
    client: kube::Client,
    node: Arc<Node>,
    uid: Option<String>,
    /// The last status written, without its times, and when.
    reported: Option<(Value, Instant)>,
    announced: Option<(u32, u32)>,
}

impl Heartbeat {
    pub async fn register(client: &kube::Client, node: &Arc<Node>) -> Result<()> {
        let config = node.config();
        let mut labels = config.labels;
        for (key, value) in [("hostname", node.name.as_str()), ("os", "linux"), ("arch", &config.architecture)] {
            labels.insert(format!("kubernetes.io/{key}"), value.to_owned());
        }
        let taints: Vec<_> = config.taints.iter().map(|key| json!({"key": key, "effect": "NoSchedule"})).collect();
        let annotations = json!({"volumes.kubernetes.io/controller-managed-attach-detach": "true"});
        let object = serde_json::from_value(json!({
            "metadata": {"name": node.name, "labels": labels, "annotations": annotations},
            "spec": {"taints": taints}, "status": stamped(status(node), &Value::Null),
        }))?;
        let created = Api::<core::Node>::all(client.clone()).create(&Default::default(), &object).await?;
        let heartbeat = Self {
            client: client.clone(),
            node: node.clone(),
            uid: created.metadata.uid,
            reported: None,
            announced: None,
        };
        tokio::spawn(heartbeat.run());
        Ok(())
    }

    async fn run(mut self) {
        for second in 0_u64.. {
            if locked(&self.node.state).removed {
                return;
            }
            // A write that fails, as when the API server is down, is repeated at the next beat.
            if !self.node.is_silent() {
                self.announce();
                let is_due = second.is_multiple_of(RENEW_SECONDS);
                if is_due {
                    self.renew().await.ok();
                }
                self.report(is_due).await.ok();
            }
            tokio::time::sleep(secs(1)).await;
        }
    }

    fn announce(&mut self) {
        let node = &self.node;
        let (starts, boots, warns_of_cgroups) = {
            let state = locked(&node.state);
            (state.kubelet_starts, state.boots, state.config.cgroup_v1 && state.config.minor() >= 31)
        };
        let before = self.announced.replace((starts, boots));
        if before == self.announced {
            return;
        }
        node.event(Normal, "Starting", "Starting kubelet.");
        node.event(Warning, "InvalidDiskCapacity", "invalid capacity 0 on image filesystem");
        if warns_of_cgroups {
            node.event(Warning, "CgroupV1", "cgroup v1 support is in maintenance mode, please migrate to cgroup v2");
        }
        if before.is_some_and(|(_, earlier)| earlier != boots) {
            node.event(
                Warning,
                "Rebooted",
                &format!("Node {} has been rebooted, boot id: {}", node.name, boot_id(node, boots)),
            );
        }
    }

    async fn renew(&self) -> Result<()> {
        let name = &self.node.name;
        let owner = json!({"apiVersion": "v1", "kind": "Node", "name": name, "uid": self.uid});
        let now = format!("{:.6}", Timestamp::now());
        let lease = json!({
            "apiVersion": "coordination.k8s.io/v1", "kind": "Lease",
            "metadata": {"name": name, "ownerReferences": [owner]},
            "spec": {"holderIdentity": name, "leaseDurationSeconds": 40, "renewTime": now},
        });
        let leases = Api::<Lease>::namespaced(self.client.clone(), "kube-node-lease");
        leases.patch(name, &PatchParams::apply("kubelet").force(), &Patch::Apply(lease)).await?;
        Ok(())
    }

    /// Writes the status when it changes, when the controller manager has overwritten it, or after five minutes.
    async fn report(&mut self, compare_with_server: bool) -> Result<()> {
        let (node, status) = (&self.node, status(&self.node));
        let is_current = self.reported.as_ref().is_some_and(|(last, at)| *last == status && at.elapsed() < secs(300));
        if is_current && !compare_with_server {
            return Ok(());
        }
        let nodes = Api::<core::Node>::all(self.client.clone());
        let stored = serde_json::to_value(nodes.get(&node.name).await?.status)?;
        let flipped: Vec<_> = conditions(&status)
            .filter(|condition| self.reported.is_none() || unchanged(condition, &stored).is_none())
            .collect();
        if is_current && flipped.is_empty() {
            return Ok(());
        }
        let patch = Patch::Strategic(json!({"status": stamped(status.clone(), &stored)}));
        nodes.patch_status(&node.name, &Default::default(), &patch).await?;
        for reason in flipped.iter().filter_map(|condition| condition["reason"].as_str()) {
            let reason = reason.replace("Kubelet", "Node");
            node.event(Normal, &reason, &format!("Node {} status is now: {reason}", node.name));
        }
        self.reported = Some((status, Instant::now()));
        Ok(())
    }
}

fn conditions(status: &Value) -> impl Iterator<Item = &Value> {
    status["conditions"].as_array().into_iter().flatten()
}

/// The stored condition of the same type, if it has the same status.
pub fn unchanged<'a>(condition: &Value, stored: &'a Value) -> Option<&'a Value> {
    conditions(stored).find(|old| old["type"] == condition["type"] && old["status"] == condition["status"])
}

fn stamped(mut status: Value, stored: &Value) -> Value {
    for condition in status["conditions"].as_array_mut().into_iter().flatten() {
        condition["lastTransitionTime"] =
            unchanged(condition, stored).map_or(now().into(), |old| old["lastTransitionTime"].clone());
        condition["lastHeartbeatTime"] = now().into();
    }
    status
}

fn boot_id(node: &Node, boots: u32) -> String {
    format!("{boots:08x}-7c1e-4b0a-9d35-{:0>12}", node.ip.replace('.', ""))
}

fn status(node: &Node) -> Value {
    let config = node.config();
    let boots = locked(&node.state).boots;
    let mut conditions: Vec<_> = Pressure::ALL.into_iter().map(|pressure| pressure_condition(node, pressure)).collect();
    conditions.push(ready_condition(node));
    json!({
        "capacity": config.capacity, "allocatable": config.capacity, "conditions": conditions,
        "addresses": [{"type": "InternalIP", "address": node.ip}, {"type": "Hostname", "address": node.name}],
        "daemonEndpoints": {"kubeletEndpoint": {"Port": logs::PORT}},
        "nodeInfo": {
            "kubeletVersion": config.kubelet, "kubeProxyVersion": "", "containerRuntimeVersion": config.runtime,
            "kernelVersion": config.kernel, "osImage": config.os_image, "operatingSystem": "linux",
            "architecture": config.architecture, "bootID": boot_id(node, boots),
            "machineID": node.name, "systemUUID": node.name,
        },
    })
}

fn pressure_condition(node: &Node, pressure: Pressure) -> Value {
    let is_on = node.has(&Fault::Pressure(pressure));
    let (reason, message) = match (pressure, is_on) {
        (Pressure::Memory, false) => ("KubeletHasSufficientMemory", "kubelet has sufficient memory available"),
        (Pressure::Memory, true) => ("KubeletHasInsufficientMemory", "kubelet has insufficient memory available"),
        (Pressure::Disk, false) => ("KubeletHasNoDiskPressure", "kubelet has no disk pressure"),
        (Pressure::Disk, true) => ("KubeletHasDiskPressure", "kubelet has disk pressure"),
        (Pressure::Pid, false) => ("KubeletHasSufficientPID", "kubelet has sufficient PID available"),
        (Pressure::Pid, true) => ("KubeletHasInsufficientPID", "kubelet has insufficient PID available"),
    };
    let status = if is_on { "True" } else { "False" };
    json!({"type": pressure.condition(), "status": status, "reason": reason, "message": message})
}

fn ready_condition(node: &Node) -> Value {
    let complaints = [
        (Fault::RuntimeDown, "container runtime is down"),
        (Fault::PlegUnhealthy, "PLEG is not healthy: pleg was last seen active 3m4.518730214s ago; threshold is 3m0s"),
        (Fault::NoCniConfig, NO_CNI),
    ];
    let complaints: Vec<_> = complaints.iter().filter(|(fault, _)| node.has(fault)).map(|(_, text)| *text).collect();
    let (status, reason, message) = match complaints[..] {
        [] => ("True", "KubeletReady", "kubelet is posting ready status".to_owned()),
        [only] => ("False", "KubeletNotReady", only.to_owned()),
        _ => ("False", "KubeletNotReady", format!("[{}]", complaints.join(", "))),
    };
    json!({"type": "Ready", "status": status, "reason": reason, "message": message})
}
