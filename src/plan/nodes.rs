//! What can be done on a node, and the command for it on that node's distribution.

use super::command::{kubectl, shell_words};
use crate::api::{CommandLine, Program};
use crate::knowledge::{Distribution, NodeCommand, Runtime};
use crate::model::Node;

#[derive(Clone, Debug, PartialEq)]
pub enum NodeTask {
    KubeletLog,
    /// The last hour of the kubelet's log, where it matches this pattern.
    SearchKubeletLog(String),
    RuntimeLog,
    RestartKubelet,
    RestartRuntime,
    /// Runs this program in a privileged pod, which needs no access to the machine.
    InDebugPod(Vec<String>),
    /// Runs this program on a node that may not be able to start a pod.
    OverSsh(Vec<String>),
}

/// How a task is done on one node.
pub(super) enum Access {
    Command(CommandLine),
    /// `kubectl debug`, which leaves a privileged pod behind whatever its program does.
    DebugPod(CommandLine),
    /// The node has no shell. This sentence says what to use.
    NoShell(&'static str),
}

fn runtime(node: Option<&Node>) -> Option<&'static Runtime> {
    Runtime::named(node.map_or("", |node| &node.info.container_runtime_version))
}

/// The node's distribution, if the runtime is the one that comes with it.
fn bundling_distribution(node: Option<&Node>) -> Option<&'static Distribution> {
    let distribution = node?.distribution()?;
    runtime(node).filter(|runtime| runtime.unit == distribution.replaces).map(|_| distribution)
}

/// The systemd unit in which the node's runtime runs.
pub fn runtime_unit(node: Option<&Node>) -> &'static str {
    match bundling_distribution(node) {
        Some(distribution) => &distribution.unit,
        None => runtime(node).map_or("", |runtime| &runtime.unit),
    }
}

pub(super) fn access(name: &str, node: Option<&Node>, task: &NodeTask) -> Access {
    let Some(distribution) = node.and_then(Node::distribution) else { return with_systemd(name, node, task) };
    let has_bundled_runtime = bundling_distribution(node).is_some();
    let purpose = match task {
        NodeTask::KubeletLog | NodeTask::SearchKubeletLog(_) => Some(NodeCommand::KubeletLog),
        NodeTask::RestartKubelet => Some(NodeCommand::RestartKubelet),
        NodeTask::RuntimeLog if has_bundled_runtime => Some(NodeCommand::RuntimeLog),
        NodeTask::RestartRuntime if has_bundled_runtime => Some(NodeCommand::RestartRuntime),
        _ => None,
    };
    let words = purpose
        .and_then(|purpose| distribution.commands.get(&purpose))
        .map(|words| words.iter().map(|word| if word == "$node" { name } else { word.as_str() }).collect::<Vec<_>>());
    match (words, &distribution.without_shell) {
        (Some(words), Some(_)) => Access::Command(CommandLine::new(Program::Other, &shell_words(&words))),
        (Some(words), None) => over_ssh(name, &words),
        (None, Some(instead)) => Access::NoShell(instead),
        (None, None) => with_systemd(name, node, task),
    }
}

/// For a node with a shell, and with units for the kubelet and the runtime.
fn with_systemd(name: &str, node: Option<&Node>, task: &NodeTask) -> Access {
    let journal = |unit| over_ssh(name, &["journalctl", "-u", unit, "-n", "200", "--no-pager"]);
    let restart = |unit| over_ssh(name, &["systemctl", "restart", unit]);
    match task {
        NodeTask::KubeletLog => journal("kubelet"),
        NodeTask::RuntimeLog => journal(runtime_unit(node)),
        NodeTask::RestartKubelet => restart("kubelet"),
        NodeTask::RestartRuntime => restart(runtime_unit(node)),
        NodeTask::SearchKubeletLog(pattern) => {
            let search = format!("--grep={pattern}");
            in_debug_pod(name, &["journalctl", "-u", "kubelet", "--since=-1h", "--no-pager", &search])
        }
        NodeTask::InDebugPod(program) => in_debug_pod(name, program),
        NodeTask::OverSsh(program) => over_ssh(name, program),
    }
}

fn in_debug_pod(name: &str, program: &[impl AsRef<str>]) -> Access {
    let target = format!("node/{name}");
    let mut words = vec!["debug", &target, "-it", "--profile=sysadmin", "--image=busybox", "--", "chroot", "/host"];
    words.extend(program.iter().map(AsRef::as_ref));
    Access::DebugPod(kubectl(&words))
}

/// The remote shell reads the words a second time, so they are quoted twice.
fn over_ssh(name: &str, program: &[impl AsRef<str>]) -> Access {
    let remote = format!("sudo {}", shell_words(program));
    Access::Command(CommandLine::new(Program::Other, &shell_words(&["ssh", "--", name, &remote])))
}
