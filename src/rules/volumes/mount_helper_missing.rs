use crate::rules::prelude::*;

rule! {
    /// The node lacks the program that mounts this kind of storage, such as `mount.nfs`, `mount.cifs` or `iscsiadm`.
    ///
    /// All nodes that lack the same program are one finding.
    ///
    /// ## Fix
    ///
    /// Install the client on every node, in the node image where nodes are replaced. Or use a CSI driver that brings
    /// its own client.
    id: "mount-helper-missing",
    culprit: "the Node",
}

/// A part of a program's name, with its package on Debian and on Red Hat.
const PACKAGES: &[(&str, &str, &str)] = &[
    ("nfs", "nfs-common", "nfs-utils"),
    ("statd", "nfs-common", "nfs-utils"),
    ("cifs", "cifs-utils", "cifs-utils"),
    ("smb", "cifs-utils", "cifs-utils"),
    ("iscsi", "open-iscsi", "iscsi-initiator-utils"),
    ("ceph", "ceph-common", "ceph-common"),
    ("rbd", "ceph-common", "ceph-common"),
    ("gluster", "glusterfs-client", "glusterfs-fuse"),
    ("multipath", "multipath-tools", "device-mapper-multipath"),
    ("cryptsetup", "cryptsetup", "cryptsetup"),
    ("xfs", "xfsprogs", "xfsprogs"),
];

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let faults = failures.mounts.iter().filter_map(|mount| {
        let VolumeError::HelperMissing(named) = mount.error()? else { return None };
        let program = match (named.as_str(), mount.remote().map(|remote| remote.plugin)) {
            ("", Some("iscsi")) => "iscsiadm",
            ("", Some("nfs")) | ("mount.nfs4", _) => "mount.nfs",
            ("", Some("azureFile")) => "mount.cifs",
            ("", Some("rbd")) => "rbd",
            ("", _) => "the mount helper",
            (named, _) => named,
        };
        let fault = mount.fault(mount.node(), move || explain(mount, program));
        Some(fault.group(program).explains(&mount.node(), Aspect::Serve).around(view, &mount.node()).critical_if(true))
    });
    faults.collect()
}

fn explain(mount: &StuckMount, program: &str) -> Explanation {
    let explanation = mount.explanation(format!(
        "Node {} lacks {program}, so {} cannot be mounted there",
        mount.pod.node,
        mount.name()
    ));
    let what = match PACKAGES.iter().find(|(part, ..)| program.contains(part)) {
        Some((_, debian, red_hat)) => format!("{debian} (Debian, Ubuntu) or {red_hat} (Red Hat, Amazon Linux)"),
        None => format!("{program}, and its kernel module,"),
    };
    explanation
        .advise(format!("Install {what} on every node, and in the image of new nodes. The kubelet retries by itself."))
}
