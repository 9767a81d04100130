use std::collections::BTreeMap;

use crate::rules::prelude::*;

rule! {
    /// The kubelet keeps refusing a workload's pods, or their `nodeName` names no node.
    ///
    /// Each pod fails or is collected at once and its controller makes another, so no pod is ever old. A refusal that
    /// left the workload with all its pods, as after a reboot, is no finding.
    ///
    /// ## Fix
    ///
    /// Allow what the pod asks for in the kubelet's configuration, or take it out of the pod. Prefer a node selector to
    /// `nodeName`, which bypasses the scheduler.
    id: "pod-rejected-by-node",
    culprit: "the workload",
    may_pass: Unless("the node does not exist, or forbids a sysctl"),
}

/// A DaemonSet waits up to 15 minutes before it replaces a failed pod.
const RECENT: u32 = 20 * MINUTE;

/// One pod that a kubelet refused.
struct Rejection<'v> {
    pod: Ref,
    at: Time,
    reason: &'v Name,
    message: &'v Text,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let refused = rejections(view).into_iter().filter_map(|(key, all)| {
        let workload = view
            .model
            .get::<Workload>(&key)
            .filter(|it| it.facts.ready < it.facts.desired && !it.facts.is_finished())?;
        let (since, repeats) = (all.iter().map(|it| it.at).min()?, all.len() >= 2);
        let last = all.into_iter().max_by_key(|it| it.at)?;
        let (until, is_forbidden) = (last.at, last.reason == "SysctlForbidden");
        let fault = Fault::new(view.top_of(&key), since, move || explain_refusal(workload.key, &last));
        // Refusals in one burst, as when a node restarts, do not outlast the grace period.
        repeats.then(|| fault.explains(&key, Aspect::Create).until(Some(until)).settled_if(is_forbidden))
    });
    let nowhere = view.model.troubled_pods().filter(|pod| names_no_node(view, pod)).map(|pod| {
        let workload = view.workload_of(pod);
        let down = view.model.get::<Workload>(&workload).and_then(|it| it.facts.unavailable_since);
        Fault::new(workload.clone(), pod.created.min(down.unwrap_or(Time::NEVER)), move || explain_name(view, pod))
            .explains(&workload, Aspect::Ready)
            .explains(&pod.key(), Aspect::Ready)
            .variant("nodeName")
            .settled_if(true)
            .may_be_early_if(true)
            .likely_in_dump_if(view, true)
    });
    refused.chain(nowhere).collect()
}

/// By the pods' controller. ReplicaSets and Jobs keep their failed pods; of other controllers', only Events remain.
fn rejections<'v>(view: &'v View) -> BTreeMap<Ref, Vec<Rejection<'v>>> {
    let kept = view.model.troubled_pods().filter(|pod| pod.phase == Phase::Failed).filter_map(|pod| {
        let state =
            &pod.trouble.as_ref().filter(|it| !it.state.reason.is_empty() && is_rejection(&it.state.reason))?.state;
        let owner =
            controller(&pod.template.owners).filter(|it| [Kind::REPLICA_SET, Kind::JOB].contains(&it.object.kind))?;
        Some((
            owner.object.clone(),
            Rejection { pod: pod.key(), at: pod.created, reason: &state.reason, message: &state.message },
        ))
    });
    let gone = view.model.lasting_observations().filter(|(_, it)| it.topic.signal == Signal::Rejected).filter_map(
        |(pod, event)| {
            let (stem, _) = pod.name.rsplit_once('-')?;
            let mut sets = [Kind::STATEFUL_SET, Kind::DAEMON_SET].into_iter().map(|kind| pod.beside(kind, stem));
            let set = sets.find(|set| view.model.uid_of(set).is_some())?;
            Some((
                set,
                Rejection { pod: pod.clone(), at: event.last, reason: &event.topic.reason, message: &event.text },
            ))
        },
    );
    let mut by_controller: BTreeMap<Ref, Vec<Rejection>> = BTreeMap::new();
    for (controller, rejection) in kept.chain(gone).filter(|(_, it)| !view.reached(it.at.plus(RECENT))) {
        by_controller.entry(controller).or_default().push(rejection);
    }
    by_controller
}

/// Whether the pod came with a node that does not exist. One that the scheduler bound has a condition that says so.
fn names_no_node(view: &View, pod: &Pod) -> bool {
    let untouched =
        pod.trouble.as_ref().is_some_and(|it| it.started.is_none() && it.state.conditions.iter().next().is_none());
    untouched
        && pod.is_active()
        && pod.phase == Phase::Pending
        && !pod.node.is_empty()
        && pod.created > Time::EPOCH
        && view.lacks(&Ref::global(Kind::NODE, &pod.node))
}

fn explain_refusal(controller: &Ref, Rejection { pod, reason, message, .. }: &Rejection) -> Explanation {
    Explanation::new(format!(
        "The kubelet refuses the pods of {} {} ({reason}): {}",
        controller.kind,
        controller.name,
        quoted(message)
    ))
    .quote(format!("{pod}, {reason}"), message)
    .fix(Fix::by_hand(match reason.as_str() {
        "SysctlForbidden" => "Take that sysctl out of the pod, or add it to allowedUnsafeSysctls on its nodes.",
        _ => {
            "Ask for less of what the kubelet names, or remove nodeName, so that the scheduler picks a node that has \
             it."
        }
    }))
}

fn explain_name(view: &View, pod: &Pod) -> Explanation {
    Explanation::new(format!("Pod {} never starts: its nodeName is {}, and there is no such node", pod.name, pod.node))
        .field(view.field_of(pod, "nodeName"))
        .note(pod.key(), "No scheduler placed it, and no kubelet has taken it up.")
        .check("See which nodes exist.", kubectl(&["get", "nodes"]))
        .fix(change_pods(
            view,
            pod,
            "Remove nodeName, so that the scheduler picks a node.",
            spec_patch(view, pod, json!({"nodeName": null})),
        ))
}
