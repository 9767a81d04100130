use crate::rules::advice::plain;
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
    plain::faults(view, failures, ID).into_iter().map(|plain| plain.fault).collect()
}
