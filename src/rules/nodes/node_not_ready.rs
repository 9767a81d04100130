use crate::rules::prelude::*;

rule! {
    /// A node's kubelet has stopped reporting, or reports a fault that no other rule knows.
    ///
    /// Its pods' symptoms are part of this finding. A node that is joining, cordoned, being deleted, or tainted for
    /// shutdown, scale-down or spot reclaim gets 15 minutes. Of other tools' conditions, only `KernelDeadlock` and
    /// `ReadonlyFilesystem` count.
    ///
    /// ## Fix
    ///
    /// Check the machine, its kubelet, and its way to the API server. Do not force-delete its pods while it may be
    /// running: their replacements would write to the same disks.
    id: "node-not-ready",
    culprit: "the Node",
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let faults = view.model.suspects::<Node>().filter_map(|node| {
        let conditions = &node.facts.conditions;
        let (condition, group) = match node.facts.error {
            Some(NodeError::Silent) => (node.facts.ready()?, "silent"),
            Some(_) => (node.facts.ready()?, "not ready"),
            None => ["KernelDeadlock", "ReadonlyFilesystem"]
                .into_iter()
                .find_map(|kind| Some((conditions.when_true(kind)?, kind)))?,
        };
        let fault = Fault::new(node.key.clone(), condition.since.unwrap_or(node.meta.created), move || {
            explain(node, condition)
        });
        Some(
            fault
                .group(group)
                .explains(node.key, Aspect::Host)
                .unless_explained()
                .around(view, node.key)
                .critical_if(true),
        )
    });
    faults.collect()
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
            explanation.advise(
                "Check in the cloud's or the hypervisor's console that the machine runs, and can reach the API server.",
            )
        })
        .check(
            "Read the kubelet's log: an expired certificate, swap, or a bad flag keeps it from reporting.",
            kubelet_journal(name),
        )
        .act("Restart the kubelet, or the machine.", restart_kubelet(name))
        .when(silent, |explanation| {
            explanation.step(
                Risk::Destructive,
                "Only once the machine is switched off, mark it out of service, so that its pods and volumes move. If \
                 it still runs, two nodes can write to one disk.",
                kubectl(&["taint", "node", name, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"]),
            )
        })
}
