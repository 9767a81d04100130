use crate::rules::advice::plain;
use crate::rules::prelude::*;

rule! {
    /// A `subPath` or a mount target is wrong: a file onto a directory, a read-only parent, or a source that is gone.
    ///
    /// The volume itself mounts. The container fails as the runtime puts it in place.
    ///
    /// ## Fix
    ///
    /// A `subPath` must name a key or a file that the volume has, and a file needs a file's path as its `mountPath`.
    /// Nothing can be mounted below a read-only volume, such as the token below `/var/run/secrets`.
    id: "mount-path-invalid",
    culprit: "the workload",
    may_pass: Never,
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let faults = failures.containers.iter().filter_map(|failing| {
        let error = failing
            .start_error(view)
            .filter(|error| matches!(error, StartError::SubPath(_) | StartError::MountTarget(..)))?;
        Some(
            failing
                .fault(view.workload_of(failing.pod), move || explain(view, failing, error))
                .variant(&failing.container.name)
                // Pods that share a volume may race to make one subPath.
                .may_be_early_if(matches!(error, StartError::SubPath(_))),
        )
    });
    faults.chain(plain::faults(view, failures, ID).into_iter().map(|plain| plain.fault)).collect()
}

fn explain(view: &View, failing: &Failing, error: &StartError) -> Explanation {
    let pod = failing.pod;
    let container = failing.name();
    let mounts = &failing.container.volume_mounts;
    let explanation = |summary: String| {
        failing.explain_start(view, summary).field(view.container_field(pod, failing.container, "volumeMounts"))
    };
    let StartError::MountTarget(target, problem) = error else {
        let named = |mount: &&Mount| {
            matches!(error, StartError::SubPath(name) if *name == mount.name) && !mount.sub_path.is_empty()
        };
        let what = mounts
            .iter()
            .find(named)
            .map_or("a subPath".into(), |mount| format!("subPath {} of volume {}", mount.sub_path, mount.name));
        return explanation(format!("The kubelet cannot prepare {what} for {container}"))
            .check("Find the reason in the kubelet's log: the API does not show it.", kubelet_log(&pod.node, "subPath"))
            .check(
                "Check that the volume has that path or lets root create it, and that it is no link out of the volume.",
                None,
            );
    };

    let place = target.nonempty().map_or("one of its paths", Name::as_str);
    match problem {
        MountProblem::ReadOnlyParent => {
            let holds_target =
                |mount: &&Mount| real_path(target).starts_with(&format!("{}/", real_path(&mount.mount_path)));
            let parent = mounts.iter().find(holds_target);
            let above = parent.map_or("a read-only filesystem".into(), |mount| {
                format!("read-only volume {} at {}", mount.name, mount.mount_path)
            });
            explanation(format!("In {container}, nothing can be mounted at {place}: it lies inside {above}")).fix(
                change_pods(
                    view,
                    pod,
                    "Mount the outer volume at a path that no other mount lies below, or mount its files one by one \
                     with subPath.",
                    None,
                ),
            )
        }
        MountProblem::FileOntoDirectory => explanation(format!(
            "In {container}, the mount at {place} puts a file onto a directory, or a directory onto a file"
        ))
        .fix(change_pods(
            view,
            pod,
            "Make subPath name a key or file that the volume has (a missing one becomes a directory), and end \
             mountPath with the file's name.",
            None,
        )),
        MountProblem::SourceGone => {
            explanation(format!("In {container}, the source of the mount at {place} is gone or stale"))
                .check(
                    "Check that the path exists on the volume. A subPath goes stale when its ConfigMap or Secret \
                     changes.",
                    None,
                )
                .when(controller(&pod.template.owners).is_some(), |explanation| {
                    explanation.fix(Fix::guess("Replace the pod, which mounts it afresh.", Edit::Delete(pod.key())))
                })
        }
    }
}

/// The path with no slash at its end, and with `/run` for `/var/run`, which images link to it.
fn real_path(path: &str) -> &str {
    path.strip_prefix("/var").filter(|rest| rest.starts_with("/run")).unwrap_or(path).trim_end_matches('/')
}
