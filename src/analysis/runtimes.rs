//! Where each container runtime keeps its settings, and what it is called on the node.

use crate::cause::Command;
use crate::cause::command::over_ssh;
use crate::model::known::{Distribution, Runtime};
use crate::model::*;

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

/// The systemd unit in which the runtime runs.
pub fn unit(node: Option<Item<Node>>) -> &'static str {
    let own = runtime_of(node).map_or("", |runtime| &runtime.unit);
    let distribution = node.and_then(|node| Distribution::named(&node.facts.info.kubelet_version));
    distribution.filter(|distribution| distribution.replaces == own).map_or(own, |distribution| &distribution.unit)
}

/// The last lines that a unit has logged, from a node that may not start pods.
pub fn journal(node: &str, unit: &str) -> Command {
    over_ssh(node, &["journalctl", "-u", unit, "-n", "200", "--no-pager"])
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
    (&runtime.systemd_setting, runtime.show_driver.iter().map(String::as_str).collect())
}
