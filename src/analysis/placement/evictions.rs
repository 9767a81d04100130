//! Which pods the plan of `preflight` evicts.

use crate::analysis::View;
use crate::analysis::placement::maintenance::is_evicted_by_drains;
use crate::model::Pod;
use crate::text::Name;

/// The pods that the plan evicts.
pub fn evicted_pods<'m>(view: &View<'m>) -> impl Iterator<Item = &'m Pod> {
    view.all_pods().filter(|pod| view.maintenance.nodes.contains(&pod.node) && is_evicted_by_drains(pod))
}

/// Whether the node is out of use at the moment at which this pod is evicted.
pub fn is_drained_with(view: &View, pod: &Pod, node: &Name) -> bool {
    *node == pod.node || view.maintenance.upgrade_to.is_none() && view.maintenance.nodes.contains(node)
}
