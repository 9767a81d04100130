use std::collections::BTreeMap;

use crate::analysis::placement::evictions::evicted_pods;
use crate::rules::prelude::*;

rule! {
    /// A running pod needs an image, a ConfigMap or a Secret that another pod is already failing to get.
    ///
    /// It runs on what its node has kept, and its replacement would not start.
    ///
    /// ## Fix
    ///
    /// Put right what `check` reports for that other pod first.
    id: "drain-pod-cannot-restart",
    culprit: "the workload",
    may_pass: Never,
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let mut lacking: BTreeMap<String, &Pod> = BTreeMap::new();
    for pod in view.model.troubled_pods().filter(|pod| pod.is_active()) {
        let unpulled = pod.statuses().filter(|(_, status)| is_pull_reason(status.waiting_reason()));
        lacking.extend(unpulled.map(|(container, _)| (image(pod, container), pod)));
    }
    for mount in failures.mounts.iter().filter(|it| matches!(it.error(), Some(VolumeError::Config(_)))) {
        lacking
            .extend(mount.source.into_iter().flat_map(|source| configs(mount.pod, source)).map(|it| (it, mount.pod)));
    }
    let faults = evicted_pods(view).filter(|pod| pod.ready && !lacking.is_empty()).filter_map(|pod| {
        let images = pod.template.containers.iter().map(|container| image(pod, container));
        let mut needed = images.chain(pod.template.volumes.iter().flat_map(|(_, source)| configs(pod, source)));
        let (what, other) = needed.find_map(|it| lacking.get(&it).map(|other| (it, other.key())))?;
        let fault = Fault::new(view.workload_of(pod), view.now, move || {
            Explanation::new(format!("Pod {} runs, but its replacement would not start: it needs {what}", pod.name))
                .note(&other, "It already fails to get that.")
                .check("See why, and put that right before the drain.", describe(&other))
        });
        Some(fault.based_on(Basis::Inference))
    });
    faults.collect()
}

/// Pull secrets differ by namespace, so a failure says nothing of another.
fn image(pod: &Pod, container: &Container) -> String {
    format!("image {} in namespace {}", container.image, pod.namespace())
}

fn configs(pod: &Pod, source: &Source) -> Vec<String> {
    let Source::Config(all) = source else { return Vec::new() };
    let kind = |it: &ConfigSource| if it.secret { Kind::SECRET } else { Kind::CONFIG_MAP };
    all.iter().map(|it| Ref::new(kind(it), pod.namespace(), &it.name).to_string()).collect()
}
