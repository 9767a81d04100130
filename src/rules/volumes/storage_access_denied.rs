use crate::rules::prelude::*;

rule! {
    /// The storage server or the cloud refuses the credentials, or the export does not exist.
    ///
    /// Pods that mounted the volume earlier keep running, so a rotated key shows only at the next restart.
    ///
    /// ## Fix
    ///
    /// Update the credentials, allow the nodes' addresses on the export, or correct its path.
    id: "storage-access-denied",
    culprit: "the PersistentVolume, or the workload for an inline volume",
    may_pass: Never,
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let faults = failures.mounts.iter().filter_map(|mount| {
        let error = mount.error().filter(|error| matches!(error, VolumeError::Denied | VolumeError::NoSuchExport))?;
        // A new share or a new permission takes a moment to reach the server.
        Some(mount.fault(mount.storage(view), move || explain(mount, error)).may_be_early_if(true))
    });
    faults.collect()
}

fn explain(mount: &StuckMount, error: &VolumeError) -> Explanation {
    let remote = mount.remote().cloned().unwrap_or_default();
    let server = remote.server.nonempty().map_or("The storage".into(), |server| format!("Storage server {server}"));
    let share = remote.share.nonempty().map_or("the share or disk", Name::as_str);
    if *error == VolumeError::NoSuchExport {
        return mount.explanation(format!("{server} does not have {share}, so {} cannot be mounted", mount.name())).advise(
            "Create or restore it on the server, or correct its path. A PersistentVolume's source cannot be edited, \
             so a new path takes a new one.",
        );
    }
    let explanation =
        mount.explanation(format!("{server} denies access to {share}, so {} cannot be mounted", mount.name()));
    let nfs = mount.protocol().is_some_and(|protocol| protocol == "nfs");
    match remote.login.nonempty() {
        Some(login) => explanation.advise(format!(
            "Put the current credentials into Secret {login}: its key or password may have been rotated. Also check \
             the storage's firewall."
        )),
        None if nfs => explanation.advise(format!(
            "Export that path to the address of node {}, and of the other nodes. NFS servers answer alike for a path \
             that they do not export.",
            mount.pod.node
        )),
        None if mount.observation.is_some_and(|it| it.topic.reason == "FailedAttachVolume") => explanation.advise(
"The cloud refuses the driver's controller, not the node. Give the controller's cloud identity (its IAM role) \
             the driver's policy.",
),
None => explanation.advise( "Renew the credentials that the volume or its driver uses, or grant them the permission that the error \
             names.",
        ),
    }
}
