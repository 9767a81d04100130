use std::collections::BTreeMap;

use crate::rules::prelude::*;

rule! {
    /// A node's kubelet has stopped reporting, or reports a fault that no other rule knows.
    ///
    /// Its pods' symptoms are part of this finding. A node that is joining, cordoned, being deleted, or tainted for
    /// shutdown, scale-down or spot reclaim gets 15 minutes. Of other tools' conditions, only `KernelDeadlock` and
    /// `ReadonlyFilesystem` count. A node that keeps failing and recovering is one finding, from its first outage on.
    ///
    /// ## Fix
    ///
    /// Check the machine, its kubelet, and its way to the API server. Do not force-delete its pods while it may be
    /// running: their replacements would write to the same disks.
    id: "node-not-ready",
    culprit: "the Node",
    may_pass: Always,
}

const FLAPPING: &str = "Its Ready condition keeps failing and recovering, with minutes or less between.";

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let flapping = flapping_nodes(view);
    let steady = view.model.suspects::<Node>().filter(|node| !flapping.contains_key(node.key)).filter_map(not_ready);
    let flaps = flapping.iter().filter_map(|(key, outages)| Some(flaps(view.model.get(key)?, *outages)));
    let faults = steady.chain(flaps).map(|fault| {
        let node = fault.culprit().clone();
        fault
            .explains(&node, Aspect::Host)
            .unless_explained()
            .longer_grace_if_node_changes(view, &node)
            .critical_if(true)
    });
    faults.collect()
}

fn not_ready(node: Item<'_, Node>) -> Option<Fault<'_>> {
    let (condition, group) = match node.facts.error {
        Some(NodeError::Silent) => (node.facts.ready()?, "silent"),
        Some(_) => (node.facts.ready()?, "not ready"),
        None => ["KernelDeadlock", "ReadonlyFilesystem"]
            .into_iter()
            .find_map(|kind| Some((node.facts.conditions.when_true(kind)?, kind)))?,
    };
    let since = condition.since.unwrap_or(node.meta.created);
    Some(Fault::new(node.key.clone(), since, move || explain(node, condition)).group(group))
}

fn flaps(node: Item<'_, Node>, outages: Outages) -> Fault<'_> {
    let explain = move || match node.facts.ready() {
        Some(ready) if node.facts.error.is_some() => explain(node, ready).note(node.key, FLAPPING),
        _ => explain_flapping(node),
    };
    // The kubelet's own report of a fault is rare among the silences, and must not change the finding's ID.
    Fault::new(node.key.clone(), outages.since, explain).exactly_dated().until(outages.recovered).group("silent")
}

/// The nodes that keep failing and recovering, as a watch saw them or else as their Events tell.
fn flapping_nodes<'v>(view: &'v View) -> BTreeMap<&'v Ref, Outages> {
    let watched = view.model.suspects::<Node>().filter_map(|node| Some((node.key, *node.facts.outages.as_deref()?)));
    let events = view.model.lasting_observations().filter(|(_, event)| event.topic.signal == Signal::NodeBack);
    let reported = events.filter(|(_, event)| event.count >= 4).filter_map(|(key, event)| {
        let ready = view.model.get::<Node>(key)?.facts.ready()?;
        let gap = event.last.after(event.first) / (event.count - 1);
        let recovered = ready.is_true().then(|| ready.since.unwrap_or(event.last));
        let is_current = gap <= 10 * MINUTE && ready.since.is_none_or(|since| since.after(event.last) <= 30 * MINUTE);
        is_current.then_some((key, Outages { since: event.first, count: event.count, recovered, last_uptime: gap }))
    });
    let goes_on =
        |outages: &Outages| outages.is_flapping() && outages.settles_at().is_none_or(|settled| !view.reached(settled));
    reported.chain(watched).filter(|(_, outages)| goes_on(outages)).collect()
}

fn explain_flapping(node: Item<Node>) -> Explanation {
    let name = &node.key.name;
    Explanation::new(format!("Node {name} keeps going NotReady and recovering"))
        .note(node.key, FLAPPING)
        .check(
            "Read the kubelet's log for restarts, time-outs to the API server, or a slow runtime.",
            kubelet_journal(name),
        )
        .fix(Fix::guess("Keep new pods off it until it is steady.", Edit::cordon(name)))
}

fn explain(node: Item<Node>, condition: &Condition) -> Explanation {
    let name = &node.key.name;
    let silent = node.facts.error == Some(NodeError::Silent);
    let summary = match node.facts.error {
        Some(NodeError::Silent) => format!("The kubelet of node {name} has stopped reporting"),
        Some(_) => format!("Node {name} is not ready: {}", quoted(&condition.message)),
        None => format!("Node {name} reports {}: {}", condition.kind, quoted(&condition.message)),
    };
    Explanation::new(summary)
        .condition(node.key, condition)
        .when(silent, |explanation| {
            explanation.check(
                "Check in the cloud's or the hypervisor's console that the machine runs, and can reach the API server.",
                None,
            )
        })
        .check(
            "Read the kubelet's log: an expired certificate, swap, or a bad flag keeps it from reporting.",
            kubelet_journal(name),
        )
        .fix(Fix::guess("Restart the kubelet, or the machine.", Edit::OnNode(name.clone(), NodeTask::RestartKubelet)))
        .when(silent, |explanation| explanation.fix(mark_out_of_service(node.key)))
}

fn mark_out_of_service(node: &Ref) -> Fix {
    let title = "Mark it out of service, so that its pods and volumes move. If it still runs, two nodes can write to \
                 one disk.";
    let taint = Patch::Taint("node.kubernetes.io/out-of-service=nodeshutdown:NoExecute");
    Fix::guess(title, Edit::Patch(node.clone(), taint)).destructive().only_if("the machine is switched off")
}
