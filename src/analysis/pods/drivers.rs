//! Finds the workloads that run a storage driver. Nothing in the API links the two, so names and host paths must tell.

use crate::analysis::View;
use crate::knowledge::{distinctive_label, is_driver_component};
use crate::model::{Item, Source, Workload};
use crate::text::{Kind, Name};

/// The workloads of this kind that are part of the driver.
pub fn workloads<'v>(view: &'v View, driver: &str, kind: &Kind) -> Vec<Item<'v, Workload>> {
    let Some(word) = distinctive_label(driver) else { return Vec::new() };
    let serves = |workload: &Item<Workload>| {
        let containers = workload.facts.template.iter().flat_map(|template| &template.containers);
        let mut names = containers.chain([&workload.key.name]);
        let by_name = workload.key.name.contains(word) && names.any(|name| is_driver_component(name));
        let socket_folder = format!("/plugins/{driver}");
        let holds_socket = |(_, source): &(Name, Source)| match source {
            Source::HostPath(host) => host.path.contains(&socket_folder),
            _ => false,
        };
        by_name
            || *kind == Kind::DAEMON_SET
                && view
                    .replicas_of(workload.key)
                    .iter()
                    .any(|replicas| replicas.template.volumes.iter().any(holds_socket))
    };
    view.model.all::<Workload>(kind).filter(serves).collect()
}
