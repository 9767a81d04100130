use crate::rules::advice::plain::{self, PlainFault};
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

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let faults = plain::faults(view, failures, ID).into_iter().map(|PlainFault { fault, scene }| {
        let repeats = scene.mount.and_then(|mount| mount.observation).is_some_and(|event| event.count >= 3);
        fault.settled_if(repeats).may_be_early_if(true).group("block device").critical_if(true)
    });
    faults.collect()
}
