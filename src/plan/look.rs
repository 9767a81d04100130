//! The ways to look at a cluster or a node without changing it.

use super::command::object_arguments;
use super::nodes::NodeTask;
use crate::text::{Name, Ref};

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    /// The arguments of a kubectl command that only reads.
    Kubectl(Vec<String>),
    /// Our own `why`, which runs with the user's rights.
    Why(Ref),
    OnNode(Name, NodeTask),
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_string()).collect()
}

/// `kubectl` with these arguments.
pub fn kubectl(arguments: &[&str]) -> Look {
    Look::Kubectl(owned(arguments))
}

/// `kubectl VERB kind/name -n namespace ARGUMENTS`.
pub fn on(verb: &str, object: &Ref, arguments: &[&str]) -> Look {
    Look::Kubectl([owned(&[verb]), object_arguments(&[object]), owned(arguments)].concat())
}

pub fn describe(object: &Ref) -> Look {
    on("describe", object, &[])
}

pub fn logs(pod: &Ref, container: &str, previous: bool) -> Look {
    on("logs", pod, &["-c", container, if previous { "--previous" } else { "--tail=100" }])
}

/// Runs a program on a node that can still start pods.
pub fn on_node(node: &str, program: &[&str]) -> Look {
    Look::OnNode(node.into(), NodeTask::InDebugPod(owned(program)))
}

/// Runs a program on a node that may not be able to start a pod.
pub fn over_ssh(node: &str, program: &[&str]) -> Look {
    Look::OnNode(node.into(), NodeTask::OverSsh(owned(program)))
}

/// The last hour of the kubelet's log on a node, where it mentions the text.
pub fn kubelet_log(node: &str, text: &str) -> Look {
    Look::OnNode(node.into(), NodeTask::SearchKubeletLog(text.into()))
}

/// The last lines that the kubelet has logged, from a node that may not start pods.
pub fn kubelet_journal(node: &str) -> Look {
    Look::OnNode(node.into(), NodeTask::KubeletLog)
}

pub fn runtime_journal(node: &str) -> Look {
    Look::OnNode(node.into(), NodeTask::RuntimeLog)
}
