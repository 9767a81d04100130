use crate::analysis::pods::lost_sandboxes::{Losses, lost_sandboxes};
use crate::analysis::pods::runtimes;
use crate::rules::prelude::*;

rule! {
    /// The kubelet and the container runtime use different cgroup drivers.
    ///
    /// With the kubelet on `cgroupfs` and the runtime on `systemd`, no sandbox starts and runc says why. The other way
    /// round there is no error: unrelated pods on the node lose their sandboxes every minute or two, with clean logs
    /// and only Normal events. That form is `likely`, since the API does not show the runtime's driver. It is not
    /// reported where the kubelet takes its driver from the runtime (1.31 and later, with containerd 2 or CRI-O).
    ///
    /// ## Fix
    ///
    /// Set both to `systemd`: `cgroupDriver` for the kubelet, and `SystemdCgroup = true` for containerd.
    id: "cgroup-driver-mismatch",
    culprit: "the Node",
    may_pass: Unless("the runtime's error states the mismatch"),
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let sandboxes = failures.sandboxes.iter().filter_map(|stuck| {
        let SandboxError::CgroupDriver(kubelet_has_systemd) = stuck.error else { return None };
        let explain = move || refused(view, stuck.pod, kubelet_has_systemd, |summary| stuck.explanation(summary));
        Some(of_its_node(stuck.fault(stuck.node(), explain), kubelet_has_systemd))
    });
    let unstarted =
        failures.containers.iter().filter(|failing| failing.start_error(view) == Some(&StartError::CgroupDriver));
    let containers = unstarted.map(|failing| {
        let explain = move || refused(view, failing.pod, false, |summary| failing.explain_start(view, summary));
        of_its_node(failing.fault(Ref::global(Kind::NODE, &failing.pod.node), explain), false)
    });
    let silent = lost_sandboxes(view, failures).into_iter().filter_map(|losses| silent(view, losses));
    sandboxes.chain(containers).chain(silent.map(|fault| of_its_node(fault, true))).collect()
}

/// Makes the fault stand for its whole node, and groups the nodes that are set up alike.
fn of_its_node(fault: Fault<'_>, kubelet_has_systemd: bool) -> Fault<'_> {
    let node = fault.culprit().clone();
    let group = if kubelet_has_systemd { "runtime on cgroupfs" } else { "kubelet on cgroupfs" };
    let is_stated = fault.pattern.basis == Basis::Statement;
    fault.group(group).explains(&node, Aspect::Host).settled_if(is_stated).critical_if(true)
}

fn silent<'v>(view: &'v View, losses: Losses<'v>) -> Option<Fault<'v>> {
    let key = losses.node();
    let node = view.node(losses.name);
    if node.is_some_and(runtimes::reports_its_driver) {
        return None;
    }
    let configured = match view.ask(Request::KubeletConfig { node: losses.name.clone() }, Urgency::Detail) {
        Some(Answer::Text(driver)) if &**driver == "cgroupfs" => return None,
        Some(Answer::Text(driver)) => Some(driver),
        _ => None,
    };
    let stopped = losses.symptoms();
    let fault = Fault::new(key.clone(), losses.since, move || {
        let name = losses.name;
        let runtime = runtimes::title(node);
        let summary = format!(
            "Unrelated pods on node {name} keep losing their sandboxes: {runtime} probably uses the cgroupfs driver \
             while the kubelet uses systemd"
        );
        let explanation = losses.explanation(summary).with(configured, |explanation, driver| {
            explanation.note("The kubelet's configuration", format!("Its cgroupDriver is {}.", quoted(driver)))
        });
        advise(view, explanation, name, true)
    });
    // It shows only at the second round of losses, and began with the first, as the restarts that it explains did.
    Some(
        fault
            .exactly_dated()
            .explains(&key, Aspect::Host)
            .explains_all(stopped)
            .longer_grace_if_node_changes(view, &key)
            .based_on(Basis::Inference),
    )
}

fn refused(
    view: &View,
    pod: &Pod,
    kubelet_has_systemd: bool,
    explanation: impl Fn(String) -> Explanation,
) -> Explanation {
    let (kubelet, runtime) = if kubelet_has_systemd { ("systemd", "cgroupfs") } else { ("cgroupfs", "systemd") };
    let title = runtimes::title(view.node(&pod.node));
    let summary = format!(
        "No pod starts on node {}: the kubelet uses the {kubelet} cgroup driver, and {title} uses {runtime}",
        pod.node
    );
    advise(view, explanation(summary), &pod.node, kubelet_has_systemd)
}

fn advise(view: &View, explanation: Explanation, name: &Name, kubelet_has_systemd: bool) -> Explanation {
    let node = view.node(name);
    let (setting, show) = runtimes::systemd_setting(node);
    let explanation = explanation
        .check(
            "Read the kubelet's cgroupDriver.",
            kubectl(&["get", "--raw", &format!("/api/v1/nodes/{name}/proxy/configz")]),
        )
        .check("See whether the runtime's driver differs from it.", over_ssh(name, &show));
    if kubelet_has_systemd {
        explanation.fix(Fix::by_hand(format!(
            "Set {setting}, then restart {} and the kubelet. Every pod on the node restarts.",
            runtime_unit(node.map(|node| node.facts))
        )))
    } else {
        explanation.fix(Fix::by_hand(
            "Set cgroupDriver: systemd in the kubelet's configuration (/var/lib/kubelet/config.yaml under kubeadm), \
             remove any --cgroup-driver flag, and restart the kubelet.",
        ))
    }
}
