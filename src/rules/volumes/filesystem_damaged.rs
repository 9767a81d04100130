use crate::rules::prelude::*;

rule! {
    /// fsck fails on a volume, or the kernel rejects its superblock.
    ///
    /// A rejected superblock may be intact: a filesystem made with newer features than the node's kernel has gives the
    /// same error, as do a wrong `fsType` and a bad mount option.
    ///
    /// ## Fix
    ///
    /// Read the kernel's log first. Snapshot the volume before any repair. Never run `mkfs` on it: the data would be
    /// gone.
    id: "filesystem-damaged",
    culprit: "the PersistentVolume",
    may_pass: Never,
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let faults = failures.mounts.iter().filter_map(|mount| {
        let error =
            mount.error().filter(|error| matches!(error, VolumeError::FsckFailed | VolumeError::BadSuperblock))?;
        Some(
            mount
                .fault(mount.storage(view), move || explain(view, mount, error))
                .inferred_if(*error == VolumeError::BadSuperblock),
        )
    });
    faults.collect()
}

fn explain(view: &View, mount: &StuckMount, error: &VolumeError) -> Explanation {
    let (node, name) = (&mount.pod.node, mount.name());
    let kind =
        mount.remote().and_then(|remote| remote.filesystem.nonempty()).map_or(String::new(), |kind| format!("{kind} "));
    let kernel = view.node(node).map(|node| node.facts.info.kernel_version.clone()).unwrap_or_default();
    let explanation = match error {
        VolumeError::FsckFailed => mount
            .explanation(format!("The {kind}filesystem of {name} has errors that an automatic fsck does not repair")),
        _ => mount
            .explanation(format!(
                "The kernel of {node} rejects the {kind}superblock of {name}: it is damaged, or too new for that \
                 kernel"
            ))
            .check(
                "The kernel's log confirms which: unknown features, a bad mount option, or corruption.",
                on_node(node, &["dmesg", "--level=err,warn"]),
            )
            .advise(format!(
                "If it names unknown features, the data is intact: use a node with a newer kernel than {kernel}."
            )),
    };
    explanation.advise("Take a snapshot of the volume before any repair. Never run mkfs on it.").step(
        Risk::Destructive,
        "If it is corrupt, stop its pods and run fsck or xfs_repair on the device by hand. A repair can discard \
         damaged files and recent writes.",
        None,
    )
}
