use super::runtimes;
use crate::rules::prelude::*;

rule! {
    /// An in-place resize is infeasible, deferred, in error, or never ends.
    ///
    /// The pod runs on with its old resources, while its spec shows the new ones. The rule reads `status.resize` (1.27
    /// to 1.32) and the conditions that replaced it.
    ///
    /// ## Fix
    ///
    /// Revert the resize, or put the new values into the template so that the pod is scheduled afresh.
    id: "resize-stuck",
    culprit: "the workload",
}

fn find<'v>(view: &'v View) -> Faults<'v> {
    let faults = view.troubled_pods().filter(|pod| pod.is_active()).filter_map(|pod| {
        let trouble = pod.trouble.as_ref().filter(|trouble| trouble.is_resizing())?;
        let condition =
            trouble.conditions.when_true("PodResizePending").or(trouble.conditions.when_true("PodResizeInProgress"));
        let state = condition.map_or(&trouble.resize, |condition| &condition.reason);
        // The old field has no time, so one look cannot tell a resize that hangs from one that has just begun.
        let under_way = condition.is_none() && !["Infeasible", "Deferred"].contains(&state.as_str());
        if under_way && view.origin() != Origin::Watch && !never_reports(view, pod) {
            return None;
        }
        let since = condition.and_then(|condition| condition.since).unwrap_or(view.undated(pod.created));
        let fault = Fault::new(view.workload_of(pod), since, move || tell(view, pod, state, condition));
        Some(fault.explains(&pod.key(), Aspect::Resize).unless_explained().unless_its_node(view, pod))
    });
    faults.collect()
}

/// Whether the runtime does not report a container's resources, so that no resize can end.
fn never_reports(view: &View, pod: &Pod) -> bool {
    view.node(&pod.node).is_some_and(|node| match node.runtime() {
        ("containerd", Some(version)) => version < Version(1, 6, 9),
        (name, _) => name == "docker",
    })
}

/// Each amount that a container runs with and that its spec no longer has: the container, list, resource, old and new.
fn changes(pod: &Pod) -> Vec<(&Container, &'static str, &Name, &Name, &Name)> {
    let resized = pod.statuses().filter_map(|(container, status)| Some((container, status.resources.as_deref()?)));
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
pub fn revert(view: &View, pod: &Pod) -> Option<String> {
    let steps = changes(pod).into_iter().filter_map(|(container, list, resource, old, _)| {
        let place = pod.containers.iter().filter(|other| other.is_init == container.is_init).position(|other| other.name == container.name)?;
        Some(json!({"op": "replace", "path": format!("/spec/{}/{place}/resources/{list}/{resource}", container.list()), "value": old}))
    });
    let steps: Vec<_> = steps.collect();
    let subresource = view.cluster_version().is_none_or(|version| version >= Version(1, 32, 0));
    let patch = (!steps.is_empty()).then(|| json_patch(&pod.key(), &steps.into()))?;
    Some(if subresource { format!("{patch} --subresource=resize") } else { patch })
}

fn tell(view: &View, pod: &Pod, state: &str, condition: Option<&Condition>) -> Account {
    let changes = changes(pod);
    let what = changes.last().map_or(String::new(), |(container, list, resource, old, new)| {
        format!(" ({resource} {} of {}, {old} to {new})", list.trim_end_matches('s'), container.name)
    });
    let message = condition.map(|condition| &condition.message).filter(|message| !message.is_empty());
    let why = match (state, message) {
        ("Infeasible", _) => format!("is infeasible on node {}", pod.node),
        ("Deferred", _) => format!("waits for room on node {}", pod.node),
        (_, Some(message)) => format!("fails: {}", quoted(message)),
        _ if never_reports(view, pod) => {
            format!("never ends: {} does not report resources", runtimes::title(view.node(&pod.node)))
        }
        _ => "does not finish".into(),
    };
    Account::new(format!("The resize of pod {}{what} {why}", pod.name))
        .condition(&pod.key(), condition)
        .when(condition.is_none(), |account| account.note(pod.key(), format!("Its status.resize is {state}.")))
        .check("Compare the pod's resources with its node's.", describe(&Ref::global(Kind::NODE, &pod.node)))
        .act("Revert the resize to what the pod runs with.", revert(view, pod))
        .change_pods(
            view,
            pod,
            "Or put the new values into the workload, so that its pods start afresh on nodes with room.",
            None,
        )
}
