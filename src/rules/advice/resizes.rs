//! What an in-place resize changes in a pod, and the patch that takes it back.

use serde_json::json;

use crate::analysis::View;
use crate::model::{Container, Pod, quantity};
use crate::plan::{Edit, Patch};
use crate::text::{Name, Version};

/// An amount that a container runs with, and that its spec no longer has.
pub struct Change<'p> {
    pub container: &'p Container,
    /// `requests` or `limits`.
    pub list: &'static str,
    pub resource: &'p Name,
    pub old: &'p Name,
    pub new: &'p Name,
}

impl Change<'_> {
    fn raises_memory_limit(&self) -> bool {
        self.list == "limits" && self.resource == "memory" && quantity(self.new) > quantity(self.old)
    }
}

pub fn changes(pod: &Pod) -> Vec<Change<'_>> {
    let mut changes = Vec::new();
    for (container, status) in pod.statuses() {
        let Some(running) = status.state.resources.as_deref() else { continue };
        let requests = ("requests", &running.requests, &container.resources.requests);
        let limits = ("limits", &running.limits, &container.resources.limits);
        for (list, actual, wanted) in [requests, limits] {
            for (resource, old) in actual.iter() {
                if let Some(new) = wanted.get(resource)
                    && quantity(old) != quantity(new)
                {
                    changes.push(Change { container, list, resource, old, new });
                }
            }
        }
    }
    changes
}

/// The patch that puts the pod's spec back to what it runs with.
pub fn revert(view: &View, pod: &Pod) -> Option<Edit> {
    // 1.33 refuses to lower a memory limit, even back to what the container runs with.

    if matches!(view.cluster_version(), Some(Version(1, 33, _))) && changes(pod).iter().any(Change::raises_memory_limit)
    {
        return None;
    }
    let steps = changes(pod).into_iter().filter_map(|Change { container, list, resource, old, .. }| {
        let mut listed = pod.template.containers.iter().filter(|other| other.is_init == container.is_init);
        let place = listed.position(|other| other.name == container.name)?;
        let path = format!("/spec/{}/{place}/resources/{list}/{resource}", container.list());
        Some(json!({"op": "replace", "path": path, "value": old}))
    });
    let steps: Vec<_> = steps.collect();
    if steps.is_empty() {
        return None;
    }
    let has_subresource = view.cluster_version().is_none_or(|version| version >= Version(1, 32, 0));
    Some(Edit::Patch(pod.key(), Patch::Resize { operations: steps.into(), has_subresource }))
}
