use crate::rules::advice::hooks;
use crate::rules::prelude::*;

rule! {
    /// A postStart hook never returns, so its container never reports Running.
    ///
    /// The kubelet has no time-out for it and emits no warning. The container has started, yet its status stays
    /// `ContainerCreating`, later containers do not start, and the pod's deletion hangs too.
    ///
    /// ## Fix
    ///
    /// Give the hook a time-out. Start long-running programs in the background with their output redirected, or as
    /// containers of their own.
    id: "poststart-hook-hung",
    culprit: "the workload",
    may_pass: Always,
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    view.model.troubled_pods().filter(|pod| !pod.has_ended()).filter_map(|pod| fault(view, failures, pod)).collect()
}

fn fault<'v>(view: &'v View, failures: &PodFailures, pod: &'v Pod) -> Option<Fault<'v>> {
    let waiting = pod.statuses().filter(|(_, status)| status.is_being_created()).map(|(container, _)| container);
    let hooked: Vec<&Container> = waiting.filter(|container| container.hook(HookStage::PostStart).is_some()).collect();
    // Containers start in turn, and none shows as started until the last hook has returned.
    let seen = hooked.iter().rev().find_map(|container| Some((*container, started_last(view, pod, container)?)));
    let (container, started) = match seen {
        Some(seen) => seen,
        None => (*hooked.first()?, past_its_events(view, failures, pod)?),
    };
    let sleep = container.hook(HookStage::PostStart).and_then(Handler::sleep_seconds).filter(|seconds| *seconds < HOUR);
    if !view.reached(started.plus(sleep.unwrap_or_default())) {
        return None;
    }
    let fault = Fault::new(view.workload_of(pod), started, move || explain(view, pod, container, seen.is_some()))
        .explains(&pod.key(), Aspect::Run(container.name.clone()))
        .explains_all(pod.deletion().map(|_| Symptom::new(&pod.key(), Aspect::Delete)))
        .variant(&container.name)
        .inferred_if(seen.is_none())
        .may_be_lag_if(true)
        .caused_by_node(view, pod);
    Some(fault)
}

/// When the container started, if the kubelet has done nothing for the pod since.
fn started_last(view: &View, pod: &Pod, container: &Container) -> Option<Time> {
    let observations = view.model.observations_on(pod);
    let is_its_start =
        |event: &&Observation| event.topic.signal == Signal::Started && event.topic.container == container.name;
    let started = observations.clone().find(is_its_start)?.last;
    let place = |name: &Name| pod.template.containers.iter().position(|other| other.name == *name);
    let went_on = |observation: &Observation| match observation.topic.signal {
        Signal::Hook(HookStage::PostStart, _) => observation.last >= started,
        Signal::Pulling | Signal::Pulled | Signal::Started => {
            observation.last >= started && place(&observation.topic.container) > place(&container.name)
        }
        Signal::Sandbox(_) | Signal::SandboxChanged | Signal::Volume(..) => observation.last > started,
        _ => false,
    };
    if observations.clone().any(went_on) { None } else { Some(started) }
}

/// When the pod began, if it has waited so long that the Events of its start have expired, and has no storage to wait
/// for.
fn past_its_events(view: &View, failures: &PodFailures, pod: &Pod) -> Option<Time> {
    let started = pod.started()?;
    let untouched = pod
        .statuses()
        .all(|(container, status)| status.is_being_created() || container.runs_once() && status.state.ready);
    let mounting = || failures.mounts_of(pod).next().is_some();
    // Where no Event can be seen, any volume may be failing unseen.
    let observable = view.model.is_complete(&Kind::EVENT, pod.namespace())
        || pod.template.volumes.iter().all(|(_, source)| *source == VolumeSource::Local);
    let silent = observable && view.model.observations_on(pod).next().is_none();
    (untouched && silent && view.reached(started.plus(HOUR)) && !mounting()).then_some(started)
}

fn explain(view: &View, pod: &Pod, container: &Container, seen: bool) -> Explanation {
    let title = hooks::title(container, HookStage::PostStart);
    let summary =
        format!("{title} {}never returns, so the pod stays in ContainerCreating", if seen { "" } else { "probably " });
    let sign = if seen {
        "The container has started, yet its status has not left ContainerCreating."
    } else {
        "It waits with no error, and the Events of its start have expired."
    };
    hooks::explanation(view, pod, container, HookStage::PostStart, summary)
        .note(pod.key(), sign)
        .check(
            "See on the node whether the container runs. Read its log there too, since kubectl logs refuses.",
            on_node(&pod.node, &["crictl", "ps", "--name", &container.name]),
        )
        .fix(change_pods(
            view,
            pod,
            "Make the hook return: give its wait a time-out, do not wait for a container that starts later, and start \
             long-running programs in the background with their output redirected.",
            None,
        ))
}
