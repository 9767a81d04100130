//! Makes a pod's sandbox, and loses it (`kuberuntime/kuberuntime_manager.go`).

use std::time::Instant;

use super::container::{Role, limit};
use super::{Failed, Worker};
use crate::node::events::Kind::{Normal, Warning};
use crate::node::fault::NO_CNI;
use crate::node::process::Network;
use crate::node::{Fault, locked};

#[derive(Default)]
pub struct Sandbox {
    pub ip: Option<String>,
    /// Only a pod that runs for real has one.
    pub network: Option<Network>,
    /// The init containers have all run in this sandbox.
    pub initialized: bool,
    /// The millicores of the pod's cgroup when it was made.
    pub cpu_quota: Option<u64>,
    ready_since: Option<Instant>,
    boot: u32,
    /// A random factor on the sandbox's lifetime under a cgroup driver mismatch, so that pods lose theirs in turn.
    lifetime_factor: f32,
}

impl Sandbox {
    pub fn is_ready(&self) -> bool {
        self.ready_since.is_some()
    }

    pub fn stop(&mut self) {
        self.ready_since = None;
    }
}

impl Worker {
    /// Whether the pod has a container of the product's image.
    pub(super) fn is_real(&self) -> bool {
        self.containers.iter().any(|container| container.spec.image.as_deref() == Some(self.fleet.image.0))
    }

    pub(super) fn waits_for_network(&self) -> bool {
        self.spec.host_network != Some(true) && self.node.has(&Fault::NoCniConfig)
    }

    pub(super) fn check_network(&self) -> Result<(), Failed> {
        if self.waits_for_network() {
            self.event(None, Warning, "NetworkNotReady", &format!("network is not ready: {NO_CNI}"));
            return Err(Failed);
        }
        Ok(())
    }

    pub(super) async fn ensure_sandbox(&mut self) -> Result<(), Failed> {
        if self.sandbox.is_ready() {
            return Ok(());
        }
        if self.sandbox.ip.is_some() {
            self.event(None, Normal, "SandboxChanged", "Pod sandbox changed, it will be killed and re-created.");
        }
        self.random_delay(200..900).await;
        let id = self.new_id();
        if let Some(error) = self.sandbox_error(&id) {
            self.event(None, Warning, "FailedCreatePodSandBox", &format!("Failed to create pod sandbox: {error}"));
            return Err(Failed);
        }
        let network = match self.is_real() {
            true => Some(Network::create(&self.fleet).await.map_err(|error| self.object(&format!("{error:#}")))?),
            false => None,
        };
        let ip = match &network {
            Some(network) => network.ip.clone(),
            None if self.spec.host_network == Some(true) => self.node.ip.clone(),
            None => self.fleet.address([198, 18, 1, 0]),
        };
        let lasting = self.containers.iter().filter(|container| container.role != Role::Init);
        self.sandbox = Sandbox {
            ip: Some(ip),
            network,
            initialized: false,
            cpu_quota: lasting.map(|container| limit(&container.spec, "cpu")).sum(),
            ready_since: Some(Instant::now()),
            boot: locked(&self.node.state).boots,
            lifetime_factor: 1.0 + self.rng.f32() / 2.0,
        };
        Ok(())
    }

    fn sandbox_error(&self, id: &str) -> Option<String> {
        let class = match self.pod.status.as_ref().and_then(|status| status.qos_class.as_deref()) {
            Some("Guaranteed") | None => String::new(),
            Some(class) => format!("{}/", class.to_lowercase()),
        };
        self.node.find_fault(|fault| match fault {
            Fault::SandboxFails(error) => Some(error.replace("{id}", id)),
            Fault::RuntimeExpectsSystemd => Some(format!(
                "rpc error: code = Unknown desc = failed to create containerd task: failed to create shim task: \
                OCI runtime create failed: runc create failed: \
                expected cgroupsPath to be of format \"slice:prefix:name\" for systemd cgroups, got \
                \"/kubepods/{class}pod{}/{id}\" instead: unknown",
                self.uid()
            )),
            _ => None,
        })
    }

    /// Applies what the node does to a pod between syncs, and says whether it did anything.
    pub(super) async fn disturb(&mut self) -> bool {
        let Some(since) = self.sandbox.ready_since else { return self.consider_eviction() };
        let boots = locked(&self.node.state).boots;
        let lifetime = self.node.find_fault(|fault| match fault {
            Fault::RuntimeUsesCgroupfs(period) => Some(period.mul_f32(self.sandbox.lifetime_factor)),
            _ => None,
        });
        if boots != self.sandbox.boot {
            for run in self.containers.iter_mut().filter_map(|container| container.running_mut()) {
                run.end(255).reason = "Unknown";
            }
        } else if !self.is_real() && lifetime.is_some_and(|lifetime| since.elapsed() > lifetime) {
            self.stop_containers().await;
        } else {
            return self.consider_eviction();
        }
        self.sandbox.stop();
        if self.spec.restart_policy.as_deref() != Some("Never") {
            self.containers
                .iter_mut()
                .filter(|container| container.role == Role::Init)
                .for_each(|container| container.must_rerun = true);
        }
        true
    }
}
