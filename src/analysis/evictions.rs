//! Which pods the plan of `preflight` evicts.

use super::plan::is_evicted_by_drains;
use super::view::View;
use crate::model::{Pod, Replicas};
use crate::text::Name;

impl<'m> View<'m> {
    pub fn all_pods(&self) -> impl Iterator<Item = &'m Pod> + use<'m> {
        let model = self.model;
        model.population().flat_map(|(namespace, _)| model.replicas_in(namespace)).flat_map(Replicas::pods)
    }

    /// The pods that the plan evicts.
    pub fn evicted(&self) -> impl Iterator<Item = &'m Pod> {
        self.all_pods().filter(|pod| self.plan.nodes.contains(&pod.node) && is_evicted_by_drains(pod))
    }

    /// Whether the node is out of use at the moment at which this pod is evicted.
    pub fn is_drained_with(&self, pod: &Pod, node: &Name) -> bool {
        *node == pod.node || self.plan.upgrade_to.is_none() && self.plan.nodes.contains(node)
    }
}
