use crate::rules::prelude::*;

rule! {
    /// Disk, memory or PID pressure makes a node evict pods and refuse new ones.
    ///
    /// ## Fix
    ///
    /// Find what uses the resource, and give it a limit or the node more. The condition clears five minutes after the
    /// pressure does. Removing the taint does nothing: it is put back.
    id: "node-pressure",
    culprit: "the Node",
    may_pass: Always,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    // The conditions of a silent node are frozen.
    let reporting = view.model.suspects::<Node>().filter(|node| node.facts.error != Some(NodeError::Silent));
    let faults = reporting.flat_map(|node| {
        let pressures = ["DiskPressure", "MemoryPressure", "PIDPressure"]
            .into_iter()
            .filter_map(move |kind| node.facts.conditions.when_true(kind));
        pressures.map(move |condition| {
            let since = condition.since.unwrap_or(node.meta.created);
            let evicted: Vec<&Pod> =
                view.troubled_pods_on(&node.key.name).filter(|pod| was_evicted(pod, since)).collect();
            let sample = evicted.first().copied();
            Fault::new(node.key.clone(), since, move || explain(view, node, condition, sample))
                .group(&condition.kind)
                .explains(node.key, Aspect::Admit)
                .explains_all(evicted.iter().map(|pod| Symptom::new(&pod.key(), Aspect::Ready)))
                .longer_grace_if_node_changes(view, node.key)
                .critical_if(true)
        })
    });
    faults.collect()
}

/// Whether the pod was evicted in this episode of pressure. The first eviction may come before the condition does.
fn was_evicted(pod: &Pod, since: Time) -> bool {
    pod.trouble.as_ref().is_some_and(|trouble| trouble.state.reason == "Evicted")
        && pod.failed_at().plus(5 * MINUTE) >= since
}

fn explain(view: &View, node: Item<Node>, condition: &Condition, evicted: Option<&Pod>) -> Explanation {
    let name = &node.key.name;
    let (resource, look, advice) = match condition.kind.as_str() {
        "DiskPressure" => (
            "disk space or inodes",
            over_ssh(name, &["df", "--output=target,size,pcent,ipcent", "/", "/var/lib/kubelet"]),
            "Free space (unused images, logs, emptyDir volumes) or enlarge the disk. Set ephemeral-storage limits on \
             the pods that fill it.",
        ),
        "MemoryPressure" => (
            "memory",
            kubectl(&["top", "pods", "-A", "--sort-by=memory"]),
            "Raise the memory requests of the pods that use more than they ask for, reserve memory for the system, or \
             add capacity.",
        ),
        _ => (
            "process IDs",
            over_ssh(name, &["ps", "-eo", "nlwp,pid,comm", "--sort=-nlwp"]),
            "Find the process that leaks threads or children, and set the kubelet's podPidsLimit.",
        ),
    };
    let warning = view.model.observations(node.key).find(|observation| {
        ["FreeDiskSpaceFailed", "ImageGCFailed", "EvictionThresholdMet"].contains(&observation.topic.reason.as_str())
    });
    Explanation::new(format!(
        "Node {name} is short of {resource} ({}), so it evicts pods and takes no new ones",
        condition.kind
    ))
    .condition(node.key, condition)
    .observation(node.key, warning)
    .with(evicted.and_then(|pod| Some((pod, pod.trouble.as_ref()?))), |explanation, (pod, trouble)| {
        explanation.quote(format!("{}, evicted", pod.key()), &trouble.state.message)
    })
    .check("See what uses it.", look)
    .fix(Fix::by_hand(advice))
}
