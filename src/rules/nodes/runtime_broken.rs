use crate::analysis::pods::runtimes;
use crate::rules::advice::plain;
use crate::rules::prelude::*;

rule! {
    /// The container runtime is down or hangs, or cannot start a sandbox or a container.
    ///
    /// That covers a stalled PLEG, a pause image that does not pull, a runtime handler that is not configured, and a
    /// failing shim. While the runtime is down, the statuses of the node's pods are frozen and may still read Running.
    ///
    /// ## Fix
    ///
    /// Read the runtime's log on the node. A restart of the runtime clears most hangs.
    id: "runtime-broken",
    culprit: "the Node",
    may_pass: Always,
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let nodes = view.model.suspects::<Node>().filter_map(|node| {
        let (group, problem) = match node.facts.error? {
            NodeError::RuntimeDown => ("down", "is down"),
            NodeError::PlegStalled => ("PLEG", "hangs (PLEG is not healthy)"),
            _ => return None,
        };
        let fault = Fault::new(node.key.clone(), node.facts.ready()?.since.unwrap_or(node.meta.created), move || {
            let summary = format!("Node {} is not ready: {} {problem}", node.key.name, runtimes::title(Some(node)));
            restart(view, Explanation::new(summary).condition(node.key, node.facts.ready()), &node.key.name)
        });
        Some(fault.group(group).explains(node.key, Aspect::Host))
    });
    let is_the_runtimes = |stuck: &&StuckSandbox| matches!(stuck.error, SandboxError::Runtime | SandboxError::Other);
    let sandboxes = failures.sandboxes.iter().filter(is_the_runtimes).map(|stuck| {
        let fault = stuck.fault(stuck.node(), move || explain_sandbox(view, stuck));
        fault.group("start").inferred_if(stuck.error == SandboxError::Other)
    });
    let unstarted =
        failures.containers.iter().filter(|failing| failing.start_error(view) == Some(&StartError::Runtime));
    let containers = unstarted.map(|failing| {
        let node = Ref::global(Kind::NODE, &failing.pod.node);
        failing.fault(node, move || explain_container(view, failing)).group("start")
    });
    let with_rows = plain::faults(view, failures, ID).into_iter().map(|plain| plain.fault);
    let of_pods = sandboxes.chain(containers).chain(with_rows).map(|fault| {
        let node = fault.culprit().clone();
        fault.explains(&node, Aspect::Serve).caused_by(&node, Aspect::Admit)
    });
    let faults = nodes.chain(of_pods).map(|fault| {
        let node = fault.culprit().clone();
        fault.longer_grace_if_node_changes(view, &node).critical_if(true)
    });
    faults.collect()
}

fn explain_sandbox(view: &View, stuck: &StuckSandbox) -> Explanation {
    let name = &stuck.pod.node;
    let runtime = runtimes::title(view.node(name));
    let error = quoted(&gist(&stuck.observation.text));
    restart(view, stuck.explanation(format!("On node {name}, {runtime} cannot start sandboxes: {error}")), name)
}

fn explain_container(view: &View, failing: &Failing) -> Explanation {
    let name = &failing.pod.node;
    let runtime = runtimes::title(view.node(name));
    let error = failing.status.error_text().map_or(String::new(), |text| format!(": {}", quoted(&gist(text))));
    let summary = format!("On node {name}, {runtime} cannot start containers{error}");
    restart(view, failing.explain_start(view, summary), name)
}

fn restart(view: &View, explanation: Explanation, name: &Name) -> Explanation {
    let effect = match view.node(name).map(|node| node.facts.runtime().0) {
        Some("containerd" | "cri-o") => "Running containers carry on.",
        _ => "Docker restarts its containers with it, unless live-restore is on.",
    };
    explanation
        .check(
            "Read the runtime's log for the cause. Also check the node's disk space, memory and I/O load.",
            runtime_journal(name),
        )
        .fix(Fix::guess(format!("Restart the runtime. {effect}"), Edit::OnNode(name.clone(), NodeTask::RestartRuntime)))
}
