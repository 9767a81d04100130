//! Where each container runtime keeps its settings, and what it is called on the node.

use super::view::View;
use crate::cause::command::over_ssh;
use crate::cause::{Command, Step};
use crate::knowledge::{NodeTask, Runtime};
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

/// The systemd unit in which the runtime runs.
pub fn unit(node: Option<Item<Node>>) -> &'static str {
    let own = runtime_of(node).map_or("", |runtime| &runtime.unit);
    let distribution = node.and_then(|node| node.facts.distribution());
    distribution.filter(|distribution| distribution.replaces == own).map_or(own, |distribution| &distribution.unit)
}

/// The step as it must be on its node's distribution. Rules write their commands for a node with systemd and a shell.
pub fn fit_to_distribution(view: &View, step: Step) -> Step {
    let Some((name, task)) = step.command.as_ref().and_then(|command| command.on_node.as_ref()) else { return step };
    let node = view.node(&name.as_str().into());
    let Some(distribution) = node.and_then(|node| node.facts.distribution()) else { return step };
    let has_own_runtime = runtime_of(node).is_some_and(|runtime| runtime.unit == distribution.replaces);
    let applies = has_own_runtime || !matches!(task, NodeTask::RuntimeLog | NodeTask::RestartRuntime);
    let words = distribution.commands.get(task).filter(|_| applies);
    let words: Vec<&str> =
        words.into_iter().flatten().map(|word| if word == "$node" { name } else { word }.as_str()).collect();
    match (words.split_first(), &distribution.without_shell) {
        (Some((program, arguments)), Some(_)) => Step { command: Some(Command::new(program, arguments)), ..step },
        (Some(_), None) => Step { command: Some(over_ssh(name, &words)), ..step },
        (None, Some(instead)) => Step { description: format!("{} {instead}", step.description), command: None, ..step },
        (None, None) => step,
    }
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
