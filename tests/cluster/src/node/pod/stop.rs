//! Stops containers, ends the pod and removes its object (`kuberuntime_container.go`, `status/status_manager.go`).

use std::time::{Duration, Instant};

use kube::ResourceExt;
use kube::api::{DeleteParams, Preconditions};

use super::Worker;
use super::container::Role;
use crate::node::Fault;
use crate::node::events::Kind::{Normal, Warning};
use crate::wait::secs;

/// What a container gets after SIGTERM, however long its preStop hook took.
const MINIMUM_GRACE: Duration = secs(2);

impl Worker {
    pub(super) async fn kill(&mut self, index: usize, message: &str) {
        if self.containers[index].running().is_none() {
            return;
        }
        self.event(index, Normal, "Killing", message);
        let grace = self.pod.metadata.deletion_grace_period_seconds.or(self.spec.termination_grace_period_seconds);
        let (grace, start) = (secs(grace.unwrap_or(30).unsigned_abs()), Instant::now());
        self.pre_stop(index, grace).await;
        let deadline = (start + grace).max(Instant::now() + MINIMUM_GRACE);
        if let Some(process) = self.containers[index].running().and_then(|run| run.process.as_ref()) {
            process.handle.terminate();
        }
        loop {
            self.random_delay(100..500).await;
            self.observe();
            let Some(run) = self.containers[index].running_mut() else { return };
            if run.process.is_none() && !run.program.ignores_sigterm {
                run.end(143);
            } else if Instant::now() >= deadline {
                run.end(137);
            }
        }
    }

    /// The main containers first, then the sidecars in reverse.
    pub(super) async fn stop_containers(&mut self) {
        let (main, early): (Vec<_>, Vec<_>) =
            (0..self.containers.len()).partition(|index| self.containers[*index].role == Role::Main);
        for index in main.into_iter().chain(early.into_iter().rev()) {
            self.kill(index, &format!("Stopping container {}", self.containers[index].spec.name)).await;
        }
    }

    pub(super) async fn stop_pod(&mut self) {
        while let Some(message) = self.kill_error() {
            self.event(None, Warning, "FailedKillPod", &message);
            self.random_delay(10_000..15_000).await;
        }
        if self.has_finished() && self.containers.iter().any(|container| container.running().is_some()) {
            self.publish().await;
        }
        self.ending = true;
        self.stop_containers().await;
        self.sandbox.stop();
        self.publish().await;
        // Now and then a kubelet tries to remount a volume of a pod that it has already forgotten.
        if let Some(volume) = self.token_volume().filter(|_| self.rng.u8(..5) == 0) {
            let cause = format!("object \"{}\"/\"kube-root-ca.crt\" not registered", self.namespace());
            self.event(
                None,
                Warning,
                "FailedMount",
                &format!("MountVolume.SetUp failed for volume \"{volume}\" : {cause}"),
            );
        }
    }

    fn kill_error(&self) -> Option<String> {
        let name = &self.containers.iter().find(|container| container.running().is_some())?.spec.name;
        self.node.find_fault(|fault| match fault {
            Fault::KillFails(error) if self.is_deleted() => Some(format!(
                "error killing pod: failed to \"KillContainer\" for \"{name}\" with KillContainerError: {error:?}"
            )),
            _ => None,
        })
    }

    pub(super) async fn remove_once_deleted(&mut self) {
        while !self.is_deleted() {
            self.tick().await;
            self.refresh();
        }
        let preconditions = Some(Preconditions { uid: self.pod.uid(), resource_version: None });
        let at_once = DeleteParams { grace_period_seconds: Some(0), preconditions, ..DeleteParams::default() };
        self.random_delay(100..600).await;
        while self.pods().delete(&self.pod.name_any(), &at_once).await.is_err() {
            self.random_delay(1000..2000).await;
        }
    }
}
