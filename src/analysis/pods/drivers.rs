//! Finds the workloads that run a storage driver. Nothing in the API links the two, so names and host paths must tell.

use crate::analysis::View;
use crate::knowledge::{distinctive_label, is_driver_component};
use crate::model::{Item, VolumeSource, Workload};
use crate::text::Kind;

/// The workloads of this kind that are part of the driver.
pub fn workloads<'v>(view: &'v View, driver: &str, kind: &Kind) -> Vec<Item<'v, Workload>> {
    let Some(word) = distinctive_label(driver) else { return Vec::new() };
    let is_part = |workload: &Item<Workload>| {
        is_named_for(*workload, word) || *kind == Kind::DAEMON_SET && mounts_socket_of(view, *workload, driver)
    };
    view.model.all::<Workload>(kind).filter(is_part).collect()
}

fn is_named_for(workload: Item<Workload>, word: &str) -> bool {
    let containers = workload.facts.template.iter().flat_map(|template| &template.containers);
    workload.key.name.contains(word) && containers.chain([&workload.key.name]).any(|name| is_driver_component(name))
}

fn mounts_socket_of(view: &View, workload: Item<Workload>, driver: &str) -> bool {
    let folder = format!("/plugins/{driver}");
    let mut volumes = view.replicas_of(workload.key).into_iter().flat_map(|replicas| &replicas.template.volumes);
    volumes.any(|(_, source)| matches!(source, VolumeSource::HostPath(host) if host.path.contains(&folder)))
}
