use std::collections::{BTreeMap, BTreeSet};

use super::lost_sandboxes::lost_sandboxes;
use super::runtimes;
use crate::rules::prelude::*;

rule! {
    /// Unrelated workloads keep restarting on one node, while they run well on others.
    ///
    /// It takes two workloads that each have healthy pods elsewhere, or three of which one has, or two that keep
    /// losing their sandboxes. Containers that are OOM-killed or cannot start do not count.
    ///
    /// ## Fix
    ///
    /// Compare the node with a healthy one: its cgroup driver, its kernel's log, and its way to Services and DNS.
    id: "node-restart-storm",
    culprit: "the Node",
    fallback: true,
}

const FEWEST_RESTARTS: u32 = 3;

/// Where one workload's pods restart, and where they run.
#[derive(Default)]
struct Spread<'v> {
    failing: BTreeSet<&'v Name>,
    healthy: Option<BTreeSet<&'v Name>>,
}

fn find<'v>(view: &'v View) -> Faults<'v> {
    let mut by_node: BTreeMap<&Name, BTreeMap<Ref, Vec<&Failing>>> = BTreeMap::new();
    let mut spreads: BTreeMap<Ref, Spread> = BTreeMap::new();
    for failing in view.failing_containers().iter().filter(|failing| restarts_unexplained(view, failing)) {
        let workload = view.workload_of(failing.pod);
        spreads.entry(workload.clone()).or_default().failing.insert(&failing.pod.node);
        by_node.entry(&failing.pod.node).or_default().entry(workload).or_default().push(failing);
    }
    let mut faults = Vec::new();
    for (name, mut workloads) in by_node.into_iter().filter(|(_, workloads)| workloads.len() >= 2) {
        let (mut compared, mut only_here) = (0, 0);
        workloads.retain(|workload, failing| {
            let (Some(spread), Some(first)) = (spreads.get_mut(workload), failing.first()) else { return false };
            // A pod of another revision says nothing about this one.
            let is_peer = |pod: &&Pod| pod.ready && pod.trouble.is_none() && pod.containers == first.pod.containers;
            let healthy = spread.healthy.get_or_insert_with(|| {
                view.pods_of(workload).into_iter().filter(is_peer).map(|pod| &pod.node).collect()
            });
            let local = !healthy.contains(name) && (spread.failing.len() == 1 || spread.failing.len() <= healthy.len());
            compared += usize::from(local && !healthy.is_empty());
            only_here += usize::from(local && !healthy.is_empty() && spread.failing.len() == 1);
            local
        });
        if only_here < 2 && (workloads.len() < 3 || compared == 0) {
            continue;
        }
        let (node, names) = (Ref::global(Kind::NODE, name), list(workloads.keys()));
        let since = workloads.values().flatten().map(|failing| failing.since).min().unwrap_or(view.now);
        let restarting = workloads
            .values()
            .flatten()
            .map(|failing| Symptom::new(&failing.pod.key(), Aspect::Run(failing.container.name.clone())));
        let summary =
            format!("{} unrelated workloads keep restarting on node {name}, and not on other nodes", workloads.len());
        let account = move || Account::new(&summary).note(format!("Node {name}"), format!("{names} restart there."));
        faults.push((Fault::new(node, since, move || tell(view, name, account())), restarting.collect()));
    }
    faults.extend(lost_sandboxes(view).into_iter().map(|losses| {
        let (name, restarting) = (losses.name, losses.symptoms());
        let summary =
            format!("{} unrelated workloads on node {name} keep losing their sandboxes", losses.workloads.len());
        let fault = Fault::new(losses.node(), losses.since, move || tell(view, name, losses.account(summary.clone())));
        (fault.rank(1), restarting)
    }));
    let faults = faults.into_iter().map(|(fault, restarting)| {
        let node = fault.culprit.clone();
        fault
            .group("restarts")
            .explains(&node, Aspect::Serve)
            .explains_all(restarting)
            .rests_on(&node, Aspect::Admit)
            .around(view, &node)
            .critical_if(true)
    });
    faults.collect()
}

fn restarts_unexplained(view: &View, failing: &Failing) -> bool {
    let hook_fails = || failing.leads(view).any(|lead| matches!(lead.signal, Signal::Hook(HookStage::PostStart, _)));
    failing.pod.is_active()
        && failing.status.restarts >= FEWEST_RESTARTS
        && !failing.was_oom_killed()
        && failing.start_error(view).is_none()
        && !hook_fails()
}

fn tell(view: &View, name: &Name, account: Account) -> Account {
    let node = view.node(name);
    let (setting, show) = runtimes::systemd_setting(node);
    account
        .note(
            Account::RULED_OUT,
            "The node reports no fault or pressure, and the containers are not OOM-killed and do start.",
        )
        .when(node.is_none_or(|node| !runtimes::reports_its_driver(&node)), |account| {
            account.check(
                format!(
                    "A cgroup driver that differs from the kubelet's does this. With a kubelet on systemd, the \
                     runtime needs {setting}."
                ),
                over_ssh(name, show),
            )
        })
        .check(
            "Read the kernel's log for OOM kills and hardware errors.",
            over_ssh(name, &["dmesg", "--level=err,warn"]),
        )
        .check("Read the runtime's log for restarts and dying shims.", runtimes::journal(name, runtimes::unit(node)))
        .check("Read why the kubelet stops the containers.", runtimes::journal(name, "kubelet"))
        .act("Keep new pods off the node meanwhile.", kubectl(&["cordon", name]))
}
