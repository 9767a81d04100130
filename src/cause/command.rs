//! Commands that run as printed. A command is a list of words until it is rendered, and each word is then quoted on
//! its own, so no text from the cluster becomes shell syntax.

use std::fmt::{self, Display};

use serde_json::Value;

use crate::knowledge::NodeTask;
use crate::text::{Kind, Ref};

/// One program and its arguments. It has no pipes, redirections or substitutions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Command {
    words: Vec<String>,
    /// Where it runs on a node: which, and what for. Some distributions need another command for that.
    pub on_node: Option<(String, NodeTask)>,
}

impl Command {
    pub fn new(program: &str, arguments: &[&str]) -> Self {
        Self { words: [program].iter().chain(arguments).map(|word| word.to_string()).collect(), on_node: None }
    }

    fn for_node(self, node: &str, task: NodeTask) -> Self {
        Self { on_node: Some((node.into(), task)), ..self }
    }

    pub fn starts_debug_pod(&self) -> bool {
        self.words.get(1).is_some_and(|verb| verb == "debug")
    }

    pub fn deletes(&self) -> bool {
        self.words.get(1).is_some_and(|verb| verb == "delete")
    }

    pub fn with_argument(mut self, argument: &str) -> Self {
        self.words.push(argument.into());
        self
    }
}

impl Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.words.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" "))
    }
}

/// The text as one word for a POSIX shell, quoted only where it must be.
pub fn shell_word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-+=:,./@%".contains(c)) {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// `kubectl` with these arguments.
pub fn kubectl(arguments: &[&str]) -> Command {
    Command::new("kubectl", arguments)
}

/// A kind as kubectl takes it; with its group, where another group may have a kind of that name.
pub fn kind_argument(kind: &Kind) -> String {
    let built_in = kind.resource().is_some_and(|resource| !resource.is_optional());
    if built_in { kind.name() } else { kind.as_str() }.to_lowercase()
}

/// `kubectl VERB kind/name -n namespace ARGUMENTS`. The verb may be several words.
pub fn on(verb: &str, object: &Ref, arguments: &[&str]) -> Command {
    let target = format!("{}/{}", kind_argument(&object.kind), object.name);
    let mut words: Vec<&str> = verb.split(' ').chain([target.as_str()]).collect();
    if !object.namespace.is_empty() {
        words.extend(["-n", &object.namespace]);
    }
    words.extend(arguments);
    kubectl(&words)
}

/// Like `on`, for these objects of one kind and namespace.
pub fn on_each(verb: &str, like: &Ref, names: &[&str], arguments: &[&str]) -> Command {
    // A name may start with dashes, so it never stands alone.
    let targets: Vec<String> = names.iter().map(|name| format!("{}/{name}", kind_argument(&like.kind))).collect();
    let targets: Vec<&str> = targets.iter().map(String::as_str).collect();
    let scope: &[&str] = if like.namespace.is_empty() { &[] } else { &["-n", &like.namespace] };
    kubectl(&[&[verb], targets.as_slice(), scope, arguments].concat())
}

pub fn describe(object: &Ref) -> Command {
    on("describe", object, &[])
}

/// A strategic merge patch, which finds list entries by their names.
pub fn patch(object: &Ref, change: &Value) -> Command {
    on("patch", object, &["-p", &change.to_string()])
}

pub fn merge_patch(object: &Ref, change: &Value) -> Command {
    on("patch", object, &["--type=merge", "-p", &change.to_string()])
}

/// A JSON patch, whose `test` steps make it fail where the object has changed since.
pub fn json_patch(object: &Ref, steps: &Value) -> Command {
    on("patch", object, &["--type=json", "-p", &steps.to_string()])
}

pub fn logs(pod: &Ref, container: &str, previous: bool) -> Command {
    on("logs", pod, &["-c", container, if previous { "--previous" } else { "--tail=100" }])
}

/// Runs a program on a node that can still start pods.
pub fn on_node(node: &str, program: &[&str]) -> Command {
    let target = format!("node/{node}");
    let debug = ["debug", &target, "-it", "--profile=sysadmin", "--image=busybox", "--", "chroot", "/host"];
    kubectl(&[&debug, program].concat()).for_node(node, NodeTask::Other)
}

/// Runs a program on a node that may not be able to start a pod. The remote shell reads the words a second time.
pub fn over_ssh(node: &str, program: &[&str]) -> Command {
    Command::new("ssh", &["--", node, &Command::new("sudo", program).to_string()]).for_node(node, NodeTask::Other)
}

/// The last hour of the kubelet's log on a node, where it mentions the text.
pub fn kubelet_log(node: &str, text: &str) -> Command {
    on_node(node, &["journalctl", "-u", "kubelet", "--since=-1h", "--no-pager", &format!("--grep={text}")])
        .for_node(node, NodeTask::KubeletLog)
}

/// The last lines that the kubelet has logged, from a node that may not start pods.
pub fn kubelet_journal(node: &str) -> Command {
    journal(node, "kubelet").for_node(node, NodeTask::KubeletLog)
}

pub fn runtime_journal(node: &str, unit: &str) -> Command {
    journal(node, unit).for_node(node, NodeTask::RuntimeLog)
}

fn journal(node: &str, unit: &str) -> Command {
    over_ssh(node, &["journalctl", "-u", unit, "-n", "200", "--no-pager"])
}

pub fn restart_kubelet(node: &str) -> Command {
    over_ssh(node, &["systemctl", "restart", "kubelet"]).for_node(node, NodeTask::RestartKubelet)
}

pub fn restart_runtime(node: &str, unit: &str) -> Command {
    over_ssh(node, &["systemctl", "restart", unit]).for_node(node, NodeTask::RestartRuntime)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_single_words() {
        let name = "a b'; rm -rf $HOME `x` \"y\"";
        let words = shlex::split(&describe(&Ref::new(Kind::POD, name, name)).to_string()).unwrap();
        assert_eq!(words, ["kubectl", "describe", &format!("pod/{name}"), "-n", name]);
        let words = shlex::split(&over_ssh("-oProxyCommand=x", &["ls", name]).to_string()).unwrap();
        assert_eq!(words[..3], ["ssh", "--", "-oProxyCommand=x"]);
        assert_eq!(shlex::split(&words[3]).unwrap(), ["sudo", "ls", name]);
    }
}
