//! Commands that run as printed. A command is a list of words until it is rendered, and each word is then quoted on
//! its own, so no text from the cluster becomes shell syntax.

use std::fmt::{self, Display};

use serde_json::Value;

use crate::model::{Kind, Ref};

/// One program and its arguments. It has no pipes, redirections or substitutions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Command(Vec<String>);

impl Command {
    fn new(program: &str, arguments: &[&str]) -> Self {
        Self([program].iter().chain(arguments).map(|word| word.to_string()).collect())
    }

    pub fn with_argument(mut self, argument: &str) -> Self {
        self.0.push(argument.into());
        self
    }
}

impl Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" "))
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
    let kind = kind_argument(&like.kind);
    let scope: &[&str] = if like.namespace.is_empty() { &[] } else { &["-n", &like.namespace] };
    kubectl(&[&[verb, &kind], names, scope, arguments].concat())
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
    kubectl(&[&debug, program].concat())
}

/// Runs a program on a node that may not be able to start a pod. The remote shell reads the words a second time.
pub fn over_ssh(node: &str, program: &[&str]) -> Command {
    Command::new("ssh", &["--", node, &Command::new("sudo", program).to_string()])
}

/// The last hour of the kubelet's log on a node, where it mentions the text.
pub fn kubelet_log(node: &str, text: &str) -> Command {
    on_node(node, &["journalctl", "-u", "kubelet", "--since=-1h", "--no-pager", &format!("--grep={text}")])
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
