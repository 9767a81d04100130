use crate::analysis::placement::evictions::evicted_pods;
use crate::rules::prelude::*;

rule! {
    /// A pod has an `emptyDir`, whose content is lost when it is evicted.
    ///
    /// Most hold only scratch files, so this is `info`. `kubectl drain` stops at such a pod without
    /// `--delete-emptydir-data`.
    ///
    /// ## Fix
    ///
    /// Copy out what is needed, and pass `--delete-emptydir-data`.
    id: "drain-loses-data",
    culprit: "the workload",
    may_pass: Never,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let faults = evicted_pods(view).filter(|pod| pod.template.has_empty_dir).map(|pod| {
        let explain = move || {
            Explanation::new(format!(
                "Pod {} would lose its emptyDir data; the drain needs --delete-emptydir-data",
                pod.name
            ))
            .note(pod.key(), format!("It has an emptyDir volume on node {}.", pod.node))
            .check("See what is mounted there, and copy out whatever must be kept.", describe(&pod.key()))
        };
        Fault::new(view.workload_of(pod), view.now, explain).severity(Severity::Info)
    });
    faults.collect()
}
