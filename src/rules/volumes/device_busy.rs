use crate::rules::prelude::*;

rule! {
    /// Something on the node, usually multipathd, holds a volume's block device.
    ///
    /// ## Fix
    ///
    /// Exclude the driver's devices in `/etc/multipath.conf`, unless the node needs multipath for them. The volume's
    /// data is not at fault: do not format it.
    id: "device-busy",
    culprit: "the Node",
    may_pass: Unless("the mount has failed three times"),
}

fn find<'v>(_: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let busy = failures.mounts.iter().filter(|mount| mount.error() == Some(&VolumeError::DeviceBusy));
    let faults = busy.map(|mount| {
        let repeats = mount.observation.is_some_and(|event| event.count >= 3);
        let fault = mount.fault(mount.node(), move || explain(mount)).settled_if(repeats).may_be_early_if(true);
        fault.group("block device").explains(&mount.node(), Aspect::Serve).critical_if(true)
    });
    faults.collect()
}

fn explain(mount: &StuckMount) -> Explanation {
    let node = &mount.pod.node;
    mount
        .explanation(format!(
            "Something on node {node}, usually multipathd, holds the block device of {}",
            mount.name()
        ))
        .check("See what holds the device: multipathd shows as an mpath entry below it.", on_node(node, &["lsblk"]))
        .act(
            "Unless the node needs multipath for these devices, add them to the blacklist in /etc/multipath.conf and \
             restart multipathd. Do not format the volume: its data is not at fault.",
            None,
        )
}
