use std::collections::{BTreeMap, BTreeSet};

use super::runtimes;
use crate::rules::prelude::*;

rule! {
    /// The kubelet and the container runtime use different cgroup drivers.
    ///
    /// With the kubelet on `cgroupfs` and the runtime on `systemd`, no sandbox starts and runc says why. The other way
    /// round there is no error: unrelated pods on the node lose their sandboxes every minute or two, with clean logs and
    /// only Normal events. That form is `likely`, since the API does not show the runtime's driver. It is not reported
    /// where the kubelet takes its driver from the runtime (1.31 and later, with containerd 2 or CRI-O).
    ///
    /// ## Fix
    ///
    /// Set both to `systemd`: `cgroupDriver` for the kubelet, and `SystemdCgroup = true` for containerd.
    id: "cgroup-driver-mismatch",
    culprit: "the Node",
}

/// Fewer workloads than this may have faults of their own.
const FEWEST_WORKLOADS: usize = 2;
/// The kubelet's event budget can hold a repeat back this long.
const EVENT_LAG: u32 = 15 * MINUTE;

fn find<'v>(view: &'v View) -> Vec<Fault<'v>> {
    let sandboxes = view.stuck_sandboxes().iter().filter_map(|stuck| {
        let SandboxError::CgroupDriver(kubelet_has_systemd) = stuck.error else { return None };
        let fault = stuck.fault(stuck.node(), move || {
            refused(view, stuck.pod, kubelet_has_systemd, |summary| stuck.account(summary))
        });
        Some((fault, kubelet_has_systemd))
    });
    let containers = view
        .failing_containers()
        .iter()
        .filter(|failing| failing.start_error(view) == Some(&StartError::CgroupDriver))
        .map(|failing| {
            let node = Ref::global(Kind::NODE, &failing.pod.node);
            (
                failing.fault(node, move || {
                    refused(view, failing.pod, false, |summary| failing.start_account(view, summary))
                }),
                false,
            )
        });
    let faults = sandboxes.chain(containers).chain(silent(view).into_iter().map(|fault| (fault, true))).map(
        |(fault, kubelet_has_systemd)| {
            let node = fault.culprit.clone();
            let group = if kubelet_has_systemd { "runtime on cgroupfs" } else { "kubelet on cgroupfs" };
            fault.group(group).explains(&node, Aspect::Host).critical_if(true)
        },
    );
    faults.collect()
}

fn silent<'v>(view: &'v View) -> Vec<Fault<'v>> {
    let mut by_node: BTreeMap<&Name, Vec<(&Failing, &Lead)>> = BTreeMap::new();
    for failing in
        view.failing_containers().iter().filter(|failing| failing.status.restarts >= 1 && failing.pod.is_active())
    {
        by_node.entry(&failing.pod.node).or_default().extend(lost_sandbox(view, failing).map(|lead| (failing, lead)));
    }
    let faults = by_node.into_iter().filter_map(|(name, losses)| {
        let workloads: BTreeSet<Ref> = losses.iter().map(|(failing, _)| view.workload_of(failing.pod)).collect();
        let (key, node) = (Ref::global(Kind::NODE, name), view.node(name));
        if workloads.len() < FEWEST_WORKLOADS || node.is_some_and(|node| runtimes::reports_its_driver(&node) || node.error.is_some()) {
            return None;
        }
        let most = losses.iter().map(|(_, lead)| lead.count).max()?;
        let reboots: u32 = view.leads(&key).filter(|lead| lead.signal == Signal::Rebooted).map(|lead| lead.count).sum();
        let configured = view.probe(Probe::KubeletConfig { node: name.clone() }, Urgency::Detail).and_then(|answer| if let Answer::Text(driver) = answer { Some(driver) } else { None });
        if reboots >= most || configured.is_some_and(|driver| &**driver == "cgroupfs") {
            return None;
        }
        let (since, (sample, lead)) = (losses.iter().map(|(_, lead)| lead.first).min()?, *losses.first()?);
        let fault = Fault::new(key.clone(), since, move || {
            let runtime = runtimes::title(node);
            let summary = format!("Unrelated pods on node {name} keep losing their sandboxes: {runtime} probably uses the cgroupfs driver while the kubelet uses systemd");
            let account = Account::new(summary)
                .lead(&sample.pod.key(), lead)
                .note(format!("Node {name}"), format!("{} are stopped there again and again, with no failed probe and no OOM kill.", list(&workloads)))
                .with(configured, |account, driver| account.note("The kubelet's configuration", format!("Its cgroupDriver is {}.", quoted(driver))));
            advise(view, account, name, true)
        });
        let stopped = losses.iter().map(|(failing, _)| Symptom::new(&failing.pod.key(), Aspect::Run(failing.container.name.clone())));
        Some(fault.explains(&key, Aspect::Host).explains_all(stopped).likely_if(true))
    });
    faults.collect()
}

/// The lead that says that the container was stopped with its sandbox, more than once and lately.
fn lost_sandbox<'v>(view: &'v View, failing: &Failing) -> Option<&'v Lead> {
    // `Unknown` is what a reboot leaves.
    let exit =
        failing.exit().filter(|exit| ["Completed", "Error"].contains(&exit.reason.as_str()) && exit.lasted() < HOUR)?;
    let finished = exit.finished_at?;
    let lately = |lead: &&Lead| finished.after(lead.last) <= EVENT_LAG;
    let own_fault = failing
        .leads(view)
        .filter(lately)
        .any(|lead| matches!(lead.signal, Signal::KilledByProbe(_) | Signal::Hook(HookStage::PostStart, _)));
    failing
        .leads(view)
        .filter(lately)
        .find(|lead| lead.signal == Signal::SandboxChanged && lead.count >= 2 && !own_fault)
}

fn refused(view: &View, pod: &Pod, kubelet_has_systemd: bool, account: impl Fn(String) -> Account) -> Account {
    let (kubelet, runtime) = if kubelet_has_systemd { ("systemd", "cgroupfs") } else { ("cgroupfs", "systemd") };
    let title = runtimes::title(view.node(&pod.node));
    let summary = format!(
        "No pod starts on node {}: the kubelet uses the {kubelet} cgroup driver, and {title} uses {runtime}",
        pod.node
    );
    advise(view, account(summary), &pod.node, kubelet_has_systemd)
}

fn advise(view: &View, account: Account, name: &Name, kubelet_has_systemd: bool) -> Account {
    let node = view.node(name);
    let (setting, show) = runtimes::systemd_setting(node);
    let account = account
        .check(
            "Read the kubelet's cgroupDriver.",
            kubectl(&["get", "--raw", &format!("/api/v1/nodes/{name}/proxy/configz")]),
        )
        .check("Read the runtime's driver. If the two differ, that confirms it.", over_ssh(name, show));
    if kubelet_has_systemd {
        account.act(
            format!(
                "Set {setting}, then restart {} and the kubelet. Every pod on the node restarts.",
                runtimes::unit(node)
            ),
            None,
        )
    } else {
        account.act("Set cgroupDriver: systemd in the kubelet's configuration (/var/lib/kubelet/config.yaml under kubeadm), remove any --cgroup-driver flag, and restart the kubelet.", None)
    }
}
