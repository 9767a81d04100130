//! Commands that run as printed. Every word that came from the cluster is quoted, so none becomes shell syntax.

use serde_json::Value;

use crate::model::{Kind, Ref};

fn word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-+=:,./@%".contains(c)) {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

fn line<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    words.into_iter().map(word).collect::<Vec<_>>().join(" ")
}

/// `kubectl` with these arguments.
pub fn kubectl(arguments: &[&str]) -> String {
    line(["kubectl"].iter().chain(arguments).copied())
}

/// A kind as kubectl takes it; with its group, where another group may have a kind of that name.
pub fn kind_argument(kind: &Kind) -> String {
    let built_in = kind.resource().is_some_and(|resource| !resource.is_optional());
    if built_in { kind.name() } else { kind.as_str() }.to_lowercase()
}

/// `kubectl VERB kind/name -n namespace ARGUMENTS`. The verb may be several words.
pub fn on(verb: &str, object: &Ref, arguments: &[&str]) -> String {
    let target = format!("{}/{}", kind_argument(&object.kind), object.name);
    let mut words: Vec<&str> = verb.split(' ').chain([target.as_str()]).collect();
    if !object.namespace.is_empty() {
        words.extend(["-n", &object.namespace]);
    }
    words.extend(arguments);
    kubectl(&words)
}

/// Like `on`, for these objects of one kind and namespace.
pub fn on_each(verb: &str, like: &Ref, names: &[&str], arguments: &[&str]) -> String {
    let kind = kind_argument(&like.kind);
    let scope: &[&str] = if like.namespace.is_empty() { &[] } else { &["-n", &like.namespace] };
    kubectl(&[&[verb, &kind], names, scope, arguments].concat())
}

pub fn describe(object: &Ref) -> String {
    on("describe", object, &[])
}

/// A strategic merge patch, which finds list entries by their names.
pub fn patch(object: &Ref, change: &Value) -> String {
    on("patch", object, &["-p", &change.to_string()])
}

pub fn merge_patch(object: &Ref, change: &Value) -> String {
    on("patch", object, &["--type=merge", "-p", &change.to_string()])
}

/// A JSON patch, whose `test` steps make it fail where the object has changed since.
pub fn json_patch(object: &Ref, steps: &Value) -> String {
    on("patch", object, &["--type=json", "-p", &steps.to_string()])
}

pub fn logs(pod: &Ref, container: &str, previous: bool) -> String {
    on("logs", pod, &["-c", container, if previous { "--previous" } else { "--tail=100" }])
}

/// Runs a program on a node that can still start pods.
pub fn on_node(node: &str, program: &[&str]) -> String {
    let target = format!("node/{node}");
    let debug = ["debug", &target, "-it", "--profile=sysadmin", "--image=busybox", "--", "chroot", "/host"];
    kubectl(&[&debug, program].concat())
}

/// Runs a program on a node that may not be able to start a pod. The remote shell reads the words a second time.
pub fn over_ssh(node: &str, program: &[&str]) -> String {
    line(["ssh", "--", node, &line(["sudo"].iter().chain(program).copied())])
}

/// The last hour of the kubelet's log on a node, where it mentions the text.
pub fn kubelet_log(node: &str, text: &str) -> String {
    on_node(node, &["journalctl", "-u", "kubelet", "--since=-1h", "--no-pager", &format!("--grep={text}")])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_single_words() {
        let name = "a b'; rm -rf $HOME `x` \"y\"";
        let words = shlex::split(&describe(&Ref::new(Kind::POD, name, name))).unwrap();
        assert_eq!(words, ["kubectl", "describe", &format!("pod/{name}"), "-n", name]);
        let words = shlex::split(&over_ssh("-oProxyCommand=x", &["ls", name])).unwrap();
        assert_eq!(words[..3], ["ssh", "--", "-oProxyCommand=x"]);
        assert_eq!(shlex::split(&words[3]).unwrap(), ["sudo", "ls", name]);
    }
}
