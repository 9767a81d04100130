use crate::analysis::pods::runtimes;
use crate::rules::advice::resizes::{Change, changes, revert};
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
    may_pass: Unless("the resize is infeasible"),
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let faults = view.model.troubled_pods().filter(|pod| pod.is_active()).filter_map(|pod| {
        let trouble = pod.trouble.as_ref().filter(|trouble| trouble.is_resizing())?;
        let conditions = &trouble.state.conditions;
        let condition = conditions.when_true("PodResizePending").or(conditions.when_true("PodResizeInProgress"));
        let state = condition.map_or(&trouble.state.resize, |condition| &condition.reason);
        // The field `status.resize` has no timestamp, so a single check cannot tell a resize that hangs from one that
        // has just begun.
        let under_way = condition.is_none() && !["Infeasible", "Deferred"].contains(&state.as_str());
        if under_way && view.model.origin() != Origin::Watch && !never_reports(view, pod) {
            return None;
        }
        let since = condition.and_then(|condition| condition.since).unwrap_or(view.undated(pod.created));
        let fault = Fault::new(view.workload_of(pod), since, move || explain(view, pod, state, condition))
            .may_be_lag_if(!["Infeasible", "Deferred", "Error"].contains(&state.as_str()))
            .settled_if(state == "Infeasible");
        Some(fault.explains(&pod.key(), Aspect::Resize).unless_explained().caused_by_node(view, pod))
    });
    faults.collect()
}

/// Whether the runtime does not report a container's resources, so that no resize can end.
fn never_reports(view: &View, pod: &Pod) -> bool {
    view.node(&pod.node).is_some_and(|node| match node.facts.runtime() {
        ("containerd", Some(version)) => version < Version(1, 6, 9),
        (name, _) => name == "docker",
    })
}

fn explain(view: &View, pod: &Pod, state: &str, condition: Option<&Condition>) -> Explanation {
    let changes = changes(pod);
    let what = changes.last().map_or(String::new(), |Change { container, list, resource, old, new }| {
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
    Explanation::new(format!("The resize of pod {}{what} {why}", pod.name))
        .condition(&pod.key(), condition)
        .when(condition.is_none(), |explanation| explanation.note(pod.key(), format!("Its status.resize is {state}.")))
        .check("Compare the pod's resources with its node's.", describe(&Ref::global(Kind::NODE, &pod.node)))
        .fix(Fix::exact(
            "Revert the resize to what the pod runs with.",
            revert(view, pod).unwrap_or(Edit::ByHand(None)),
        ))
        .fix(change_pods(
            view,
            pod,
            "Put the new values into the workload, so that its pods start afresh on nodes with room.",
            None,
        ))
}
