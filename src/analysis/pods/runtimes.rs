//! Where each container runtime keeps its settings, and what it is called on the node.

use crate::knowledge::Runtime;
use crate::model::{Item, Node};
use crate::text::Version;

/// The node's runtime as a person would name it, such as `containerd 1.7.2`.
pub fn title(node: Option<Item<Node>>) -> String {
    match node.map(|node| node.facts.runtime()) {
        Some((name, Some(version))) => format!("{name} {version}"),
        _ => "the runtime".into(),
    }
}

fn runtime_of(node: Option<Item<Node>>) -> Option<&'static Runtime> {
    Runtime::named(node.map_or("", |node| &node.facts.info.container_runtime_version))
}

/// Whether the kubelet takes its cgroup driver from the runtime, so that the two cannot differ.
pub fn reports_its_driver(node: Item<Node>) -> bool {
    let from = runtime_of(Some(node)).and_then(|runtime| runtime.reports_driver_from);
    let reports = from.is_some_and(|(major, minor)| node.facts.runtime().1 >= Some(Version(major, minor, 0)));
    reports && node.facts.kubelet() >= Some(Version(1, 31, 0))
}

/// The setting that gives the runtime the systemd driver, and the command that shows which driver it has.
pub fn systemd_setting(node: Option<Item<Node>>) -> (&'static str, Vec<&'static str>) {
    let Some(runtime) = runtime_of(node) else { return Default::default() };
    let own =
        node.and_then(|node| node.facts.distribution()).filter(|distribution| distribution.replaces == runtime.unit);
    let setting = own.map_or(&runtime.systemd_setting, |distribution| &distribution.systemd_setting);
    let show = own.and_then(|distribution| distribution.show_driver.as_ref()).unwrap_or(&runtime.show_driver);
    (setting, show.iter().map(String::as_str).collect())
}
