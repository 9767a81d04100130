//! Applies a changed image or in-place resize to running containers (`allocation/`, `kuberuntime_manager.go`).

use serde_json::{Value, json};

use super::Worker;
use super::admission::Shortfall;
use super::container::{limit, request};
use super::status::condition;
use crate::node::now;

/// A resize for which the node has no room.
pub struct Blocked {
    shortfall: Shortfall,
    since: String,
}

impl Blocked {
    fn reason(&self) -> &'static str {
        if self.shortfall.requested > self.shortfall.capacity { "Infeasible" } else { "Deferred" }
    }
}

impl Worker {
    pub(super) fn consider_resize(&mut self) {
        let since = self.resize.take().map_or_else(now, |blocked| blocked.since);
        self.resize = self.allocate().err().map(|shortfall| Blocked { shortfall, since });
    }

    /// `status.resize`, up to 1.32.
    pub(super) fn resize_field(&self) -> Option<&'static str> {
        self.resize.as_ref().filter(|_| self.node.minor() < 33).map(Blocked::reason)
    }

    /// The condition that replaced it, or the patch that removes that.
    pub(super) fn resize_condition(&self) -> Option<Value> {
        let Some(blocked) = self.resize.as_ref().filter(|_| self.node.minor() >= 33) else {
            let mut reported = self.reported["conditions"].as_array().into_iter().flatten();
            let was_pending =
                reported.any(|condition| condition["type"] == "PodResizePending" && condition["status"] == "True");
            return was_pending.then(|| json!({"type": "PodResizePending", "$patch": "delete"}));
        };
        let Shortfall { resource, requested, capacity, .. } = blocked.shortfall;
        let message = match blocked.reason() {
            "Infeasible" => {
                format!("Node didn't have enough capacity: {resource}, requested: {requested}, capacity: {capacity}")
            }
            _ => blocked.shortfall.message(),
        };
        let mut pending = condition("PodResizePending", true, blocked.reason(), &message);
        pending["lastTransitionTime"] = blocked.since.as_str().into();
        Some(pending)
    }

    pub(super) async fn restart_changed_containers(&mut self) {
        for index in 0..self.containers.len() {
            let (may_resize, wanted) = (self.resize.is_none(), self.containers[index].spec.clone());
            let Some(run) = self.containers[index].running_mut() else { continue };
            let differs = |resource: &str| {
                [limit, request].iter().any(|read| read(&wanted, resource) != read(&run.spec, resource))
            };
            let mut policies = wanted.resize_policy.iter().flatten();
            let resize_restarts =
                policies.any(|policy| policy.restart_policy == "RestartContainer" && differs(&policy.resource_name));
            if wanted.image != run.spec.image || may_resize && resize_restarts {
                self.kill(index, &format!("Container {} definition changed, will be restarted", wanted.name)).await;
                self.containers[index].must_rerun = true;
                self.containers[index].crash_back_off = Default::default();
            } else if may_resize && wanted.resources != run.spec.resources {
                run.spec.resources = wanted.resources;
                self.runtime_changes += 1;
            }
        }
    }
}
