use std::collections::BTreeMap;
use std::fmt;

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

/// Something that a pod needs in order to start.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Need<'v> {
    /// Pull secrets differ by namespace, so a failure in one says nothing of another.
    Image { image: &'v Name, namespace: &'v Name },
    /// A ConfigMap or a Secret.
    Config(Ref),
}

impl fmt::Display for Need<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Image { image, namespace } => write!(formatter, "image {image} in namespace {namespace}"),
            Self::Config(object) => write!(formatter, "{object}"),
        }
    }
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let unmet = unmet_needs(view, failures);
    if unmet.is_empty() {
        return Faults::default();
    }
    let faults = evicted_pods(view).filter(|pod| pod.ready).filter_map(|pod| {
        let images = pod.template.containers.iter().map(|container| image(pod, container));
        let mut needs = images.chain(pod.template.volumes.iter().flat_map(|(_, source)| configs(pod, source)));
        let need = needs.find(|need| unmet.contains_key(need))?;
        let other = unmet.get(&need)?.key();
        let fault = Fault::new(view.workload_of(pod), view.now, move || {
            Explanation::new(format!("Pod {} runs, but its replacement would not start: it needs {need}", pod.name))
                .note(&other, "It already fails to get that.")
                .check("See why, and put that right before the drain.", describe(&other))
        });
        Some(fault.based_on(Basis::Inference))
    });
    faults.collect()
}

/// What pods already fail to get, each with one of those pods.
fn unmet_needs<'v>(view: &'v View, failures: &'v PodFailures) -> BTreeMap<Need<'v>, &'v Pod> {
    let mut unmet = BTreeMap::new();
    for pod in view.model.troubled_pods().filter(|pod| pod.is_active()) {
        let unpulled = pod.statuses().filter(|(_, status)| is_pull_reason(status.waiting_reason()));
        unmet.extend(unpulled.map(|(container, _)| (image(pod, container), pod)));
    }
    for mount in &failures.mounts {
        if let (Some(VolumeError::Config(_)), Some(source)) = (mount.error(), mount.source) {
            unmet.extend(configs(mount.pod, source).into_iter().map(|need| (need, mount.pod)));
        }
    }
    unmet
}

fn image<'v>(pod: &'v Pod, container: &'v Container) -> Need<'v> {
    Need::Image { image: &container.image, namespace: pod.namespace() }
}

fn configs<'v>(pod: &Pod, source: &VolumeSource) -> Vec<Need<'v>> {
    let VolumeSource::Config(configs) = source else { return Vec::new() };
    let kind = |config: &ConfigSource| if config.secret { Kind::SECRET } else { Kind::CONFIG_MAP };
    configs.iter().map(|config| Need::Config(Ref::new(kind(config), pod.namespace(), &config.name))).collect()
}
