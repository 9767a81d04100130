//! Rejects and evicts pods (`lifecycle/predicate.go`, `eviction/`).

use std::time::Instant;

use serde_json::json;

use super::Worker;
use super::container::{Role, request};
use super::status::condition;
use crate::node::events::Kind::Warning;
use crate::node::units::amount;
use crate::node::{Pressure, locked};
use crate::wait::secs;

/// A resource of which the node has too little.
#[derive(Clone, PartialEq)]
pub struct Shortfall {
    pub resource: &'static str,
    pub requested: u64,
    pub used: u64,
    pub capacity: u64,
}

impl Shortfall {
    pub fn message(&self) -> String {
        let Self { resource, requested, used, capacity } = self;
        format!(
            "Node didn't have enough resource: {resource}, requested: {requested}, used: {used}, capacity: {capacity}"
        )
    }
}

impl Worker {
    /// Reserves what the pod's spec requests, in place of what it held.
    pub(super) fn allocate(&self) -> Result<(), Shortfall> {
        let lasting = || self.containers.iter().filter(|container| container.role != Role::Init);
        let total = |resource| (resource, lasting().filter_map(|container| request(&container.spec, resource)).sum());
        let (wanted, uid) = ([("pods", 1), total("cpu"), total("memory")], self.uid());
        let mut node = locked(&self.node.state);
        for (resource, requested) in wanted {
            let others = node.allocated.iter().filter(|(pod, _)| **pod != uid);
            let used = others.filter_map(|(_, held)| held.get(resource)).sum();
            let capacity = node.config.capacity.get(resource).map_or(0, |quantity| amount(resource, quantity));
            if used + requested > capacity {
                return Err(Shortfall { resource, requested, used, capacity });
            }
        }
        node.allocated.insert(uid, wanted.into());
        Ok(())
    }

    /// Whether the pod may run. A rejected one stays, Failed, with no container statuses.
    pub(super) async fn admit(&mut self) -> bool {
        let is_best_effort = self.reported["qosClass"] == "BestEffort";
        let pressure = self
            .node
            .pressure()
            .filter(|pressure| !self.is_critical() && (*pressure != Pressure::Memory || is_best_effort));
        let (reason, message) = match (pressure, self.allocate()) {
            (Some(pressure), _) => {
                ("Evicted".to_owned(), format!("The node had condition: [{}]. ", pressure.condition()))
            }
            (None, Err(shortfall)) => (format!("OutOf{}", shortfall.resource), shortfall.message()),
            (None, Ok(())) => return true,
        };
        self.event(None, Warning, &reason, &message);
        let message = format!("Pod {}{message}", if self.node.minor() >= 26 { "was rejected: " } else { "" });
        self.write_status(
            json!({"phase": "Failed", "reason": reason, "message": message, "startTime": self.start_time}),
        )
        .await;
        false
    }

    /// Under pressure, evicts the first pod that checks in each round of 10 s. A kubelet would rank them by usage.
    pub(super) fn consider_eviction(&mut self) -> bool {
        let Some(pressure) = self.node.pressure().filter(|_| !self.is_critical() && !self.is_real()) else {
            return false;
        };
        {
            let mut node = locked(&self.node.state);
            if node.last_eviction.is_some_and(|last| last.elapsed() < secs(10)) {
                return false;
            }
            node.last_eviction = Some(Instant::now());
        }
        let [resource, threshold, available] = pressure.shortage();
        self.node.event(Warning, "EvictionThresholdMet", &format!("Attempting to reclaim {resource}"));
        let message = format!(
            "The node was low on resource: {resource}. Threshold quantity: {threshold}, available: {available}. "
        );
        self.event(None, Warning, "Evicted", &message);
        self.extra_conditions.push(condition("DisruptionTarget", true, "TerminationByKubelet", &message));
        self.verdict = Some(("Evicted".to_owned(), message));
        true
    }
}
