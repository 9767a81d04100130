use crate::rules::prelude::*;

rule! {
    /// The cloud attaches no more disks to a node, though the scheduler thought that it had room.
    ///
    /// The driver may advertise too high a limit, for example by forgetting the boot disk.
    ///
    /// ## Fix
    ///
    /// Move the pod to another node, and upgrade the driver or lower the limit that it advertises.
    id: "attach-limit-reached",
    culprit: "the Node",
    may_pass: Always,
}

fn find<'v>(_: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let refused = failures.mounts.iter().filter(|mount| mount.error() == Some(&VolumeError::AttachLimit));
    refused
        .map(|mount| mount.fault(mount.node(), move || explain(mount)).explains(&mount.node(), Aspect::Serve))
        .collect()
}

fn explain(mount: &StuckMount) -> Explanation {
    let node = &mount.pod.node;
    mount
        .explanation(format!("Node {node} is at its limit of attached disks, so {} cannot be attached", mount.name()))
        .check(
            "Compare the limit that the driver advertises with the cloud's.",
            kubectl(&["get", "csinode", node, "-o", "yaml"]),
        )
        .advise("Upgrade the driver, or lower the limit that it advertises.")
        .act("Keep new pods off the node meanwhile.", kubectl(&["cordon", node]))
        .when(!mount.pod.template.owners.is_empty(), |explanation| {
            explanation
                .act("Then delete the pod, so that it moves to another node.", on("delete", &mount.pod.key(), &[]))
        })
}
