//! Finds the workloads that run a storage driver. Nothing in the API links the two, so names and host paths must tell.

use super::view::View;
use crate::model::*;

/// Parts of drivers' names that do not tell one from another.
const COMMON: &[&str] = &["csi", "k8s", "io", "com", "org", "net", "driver", "storage", "sigs", "cluster", "local"];

/// The workloads of this kind that are part of the driver.
pub fn workloads<'v>(view: &'v View, driver: &str, kind: &Kind) -> Vec<Item<'v, Workload>> {
    let named = driver.rsplit('/').next().unwrap_or(driver);
    let Some(word) = named.split('.').find(|part| !part.is_empty() && !COMMON.contains(part)) else {
        return Vec::new();
    };
    let serves = |workload: &Item<Workload>| {
        let containers = workload.template.iter().flat_map(|template| &template.containers);
        let mut names = containers.chain([&workload.key.name]);
        let by_name = workload.key.name.contains(word)
            && names.any(|name| ["csi", "provisioner", "registrar"].iter().any(|part| name.contains(part)));
        let holds_socket = |(_, source): &(Name, Source)| matches!(source, Source::HostPath(host) if host.path.contains(&format!("/plugins/{driver}")));
        by_name
            || *kind == Kind::DAEMON_SET
                && view.families_of(workload.key).iter().any(|family| family.shape.volumes.iter().any(holds_socket))
    };
    view.model.all::<Workload>(kind).filter(serves).collect()
}
