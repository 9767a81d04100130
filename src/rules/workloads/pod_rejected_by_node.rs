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
    let refused =
        rejections(view).into_iter().filter_map(|(controller, all)| keeps_being_refused(view, &controller, all));
    let nowhere =
        view.model.troubled_pods().filter(|pod| names_no_node(view, pod)).map(|pod| wrong_node_name(view, pod));
    refused.chain(nowhere).collect()
}

fn keeps_being_refused<'v>(view: &'v View, controller: &Ref, all: Vec<Rejection<'v>>) -> Option<Fault<'v>> {
    let workload = view.model.get::<Workload>(controller)?;
    let lacks_pods = workload.facts.ready < workload.facts.desired && !workload.facts.is_finished();
    if !lacks_pods || all.len() < 2 {
        return None;
    }
    let since = all.iter().map(|rejection| rejection.at).min()?;
    let last = all.into_iter().max_by_key(|rejection| rejection.at)?;
    // Refusals in one burst, as when a node restarts, do not outlast the grace period.
    let until = last.at;
    let is_forbidden = last.reason == "SysctlForbidden";
    let fault = Fault::new(view.top_of(controller), since, move || explain_refusal(workload.key, &last));
    Some(fault.explains(controller, Aspect::Create).until(Some(until)).settled_if(is_forbidden))
}

fn wrong_node_name<'v>(view: &'v View, pod: &'v Pod) -> Fault<'v> {
    let workload = view.workload_of(pod);
    let down = view.model.get::<Workload>(&workload).and_then(|known| known.facts.unavailable_since);
    Fault::new(workload.clone(), pod.created.min(down.unwrap_or(Time::NEVER)), move || explain_name(view, pod))
        .explains(&workload, Aspect::Ready)
        .explains(&pod.key(), Aspect::Ready)
        .variant("nodeName")
        .settled_if(true)
        .may_be_early_if(true)
        .likely_in_dump_if(view, true)
}

/// The recent refusals of each controller's pods.
fn rejections<'v>(view: &'v View) -> BTreeMap<Ref, Vec<Rejection<'v>>> {
    let kept = view.model.troubled_pods().filter(|pod| pod.phase == Phase::Failed).filter_map(of_failed_pod);
    let gone = view.model.lasting_observations().filter_map(|(pod, event)| of_event(view, pod, event));
    let mut by_controller: BTreeMap<Ref, Vec<Rejection>> = BTreeMap::new();
    for (controller, rejection) in kept.chain(gone) {
        if !view.reached(rejection.at.plus(RECENT)) {
            by_controller.entry(controller).or_default().push(rejection);
        }
    }
    by_controller
}

/// ReplicaSets and Jobs keep their failed pods.
fn of_failed_pod(pod: &Pod) -> Option<(Ref, Rejection<'_>)> {
    let state = &pod.trouble.as_ref()?.state;
    let owner = &controller(&pod.template.owners)?.object;
    if state.reason.is_empty() || !is_rejection(&state.reason) || ![Kind::REPLICA_SET, Kind::JOB].contains(&owner.kind)
    {
        return None;
    }
    Some((owner.clone(), Rejection { pod: pod.key(), at: pod.created, reason: &state.reason, message: &state.message }))
}

/// StatefulSets and DaemonSets delete their failed pods, so only Events remain.
fn of_event<'v>(view: &View, pod: &Ref, event: &'v Observation) -> Option<(Ref, Rejection<'v>)> {
    if event.topic.signal != Signal::Rejected {
        return None;
    }
    let (stem, _) = pod.name.rsplit_once('-')?;
    let mut sets = [Kind::STATEFUL_SET, Kind::DAEMON_SET].into_iter().map(|kind| pod.beside(kind, stem));
    let set = sets.find(|set| view.model.uid_of(set).is_some())?;
    Some((set, Rejection { pod: pod.clone(), at: event.last, reason: &event.topic.reason, message: &event.text }))
}

/// Whether the pod came with a node that does not exist. One that the scheduler bound has a condition that says so.
fn names_no_node(view: &View, pod: &Pod) -> bool {
    let untouched = pod
        .trouble
        .as_ref()
        .is_some_and(|trouble| trouble.started.is_none() && trouble.state.conditions.iter().next().is_none());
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
