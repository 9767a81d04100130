//! Where each container runtime keeps its settings, and what it is called on the node.

use crate::cause::Command;
use crate::cause::command::over_ssh;
use crate::model::*;

/// The node's runtime as a person would name it, such as `containerd 1.7.2`.
pub fn title(node: Option<Item<Node>>) -> String {
    match node.map(|node| node.facts.runtime()) {
        Some((name, Some(version))) => format!("{name} {version}"),
        _ => "the runtime".into(),
    }
}

/// Its systemd unit. k3s and RKE2 run containerd inside their own.
pub fn unit(node: Option<Item<Node>>) -> &'static str {
    let kubelet = node.map_or("", |node| &node.facts.info.kubelet_version);
    match node.map_or("", |node| node.facts.runtime().0) {
        "docker" => "docker",
        "cri-o" => "crio",
        _ if kubelet.contains("+k3s") => "k3s*",
        _ if kubelet.contains("+rke2") => "rke2-*",
        _ => "containerd",
    }
}

/// The last lines that a unit has logged, from a node that may not start pods.
pub fn journal(node: &str, unit: &str) -> Command {
    over_ssh(node, &["journalctl", "-u", unit, "-n", "200", "--no-pager"])
}

/// Whether the kubelet takes its cgroup driver from the runtime, so that the two cannot differ.
pub fn reports_its_driver(node: &Node) -> bool {
    let answers = match node.runtime() {
        ("containerd", Some(version)) => version >= Version(2, 0, 0),
        ("cri-o", Some(version)) => version >= Version(1, 28, 0),
        _ => false,
    };
    answers && node.kubelet().is_some_and(|kubelet| kubelet >= Version(1, 31, 0))
}

/// The setting that gives the runtime the systemd driver, and the command that shows which driver it has.
pub fn systemd_setting(node: Option<Item<Node>>) -> (&'static str, &'static [&'static str]) {
    match node.map(|node| node.facts.runtime()) {
        Some(("docker", _)) => (
            r#""exec-opts": ["native.cgroupdriver=systemd"] in /etc/docker/daemon.json"#,
            &["docker", "info", "--format={{.CgroupDriver}}"],
        ),
        Some(("cri-o", _)) => (
            r#"cgroup_manager = "systemd" under [crio.runtime] in /etc/crio/crio.conf"#,
            &["sh", "-c", "crio config | grep cgroup_manager"],
        ),
        Some((_, Some(Version(2.., ..)))) => (
            "SystemdCgroup = true under [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.runc.options] in \
             /etc/containerd/config.toml (version = 3)",
            CONTAINERD,
        ),
        _ => (
            r#"SystemdCgroup = true under [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options] in /etc/containerd/config.toml (version = 2)"#,
            CONTAINERD,
        ),
    }
}

const CONTAINERD: &[&str] = &["sh", "-c", "containerd config dump | grep SystemdCgroup"];
