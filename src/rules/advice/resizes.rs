//! What an in-place resize changes in a pod, and the patch that takes it back.

use serde_json::json;

use crate::analysis::View;
use crate::model::{Container, Pod, quantity};
use crate::plan::{Edit, Patch};
use crate::text::{Name, Version};

/// Each amount that a container runs with and that its spec no longer has: the container, list, resource, old and new.
pub fn changes(pod: &Pod) -> Vec<(&Container, &'static str, &Name, &Name, &Name)> {
    let resized =
        pod.statuses().filter_map(|(container, status)| Some((container, status.state.resources.as_deref()?)));
    let lists = resized.flat_map(|(container, actual)| {
        [
            (container, "requests", &actual.requests, &container.resources.requests),
            (container, "limits", &actual.limits, &container.resources.limits),
        ]
    });
    let amounts = lists.flat_map(|(container, list, actual, wanted)| {
        actual.iter().filter_map(move |(resource, old)| Some((container, list, resource, old, wanted.get(resource)?)))
    });
    amounts.filter(|(.., old, new)| quantity(old) != quantity(new)).collect()
}

/// The patch that puts the pod's spec back to what it runs with.
pub fn revert(view: &View, pod: &Pod) -> Option<Edit> {
    // 1.33 refuses to lower a memory limit, even back to what the container runs with.
    let raises_memory_limit = |(_, list, resource, old, new): &(_, &str, &Name, &Name, &Name)| {
        *list == "limits" && *resource == "memory" && quantity(new) > quantity(old)
    };
    if matches!(view.cluster_version(), Some(Version(1, 33, _))) && changes(pod).iter().any(raises_memory_limit) {
        return None;
    }
    let steps = changes(pod).into_iter().filter_map(|(container, list, resource, old, _)| {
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
