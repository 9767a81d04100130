use crate::knowledge::Removal;
use crate::rules::prelude::*;

rule! {
    /// The newer kubelet would not run on a node: with Docker Engine, an old containerd, or cgroup v1.
    ///
    /// The API does not show a node's cgroup version, so that is `info`, with the command that does.
    ///
    /// ## Fix
    ///
    /// Change the node's runtime or cgroups before its kubelet is upgraded.
    id: "upgrade-node-refused",
    culprit: "the Node",
    may_pass: Never,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let Some(to) = view.maintenance.upgrade_to else { return Faults::default() };
    let nodes = view.model.all::<Node>(&Kind::NODE).filter_map(|node| Some((node, node.facts.kubelet()?)));
    let changes = nodes.flat_map(|(node, kubelet)| Removal::between(kubelet, to).map(move |removal| (node, removal)));
    let faults = changes.filter_map(|(node, removal)| {
        let (runtime, version) = node.facts.runtime();
        let is_too_old = |before: &String| version.is_some() && version < Version::parse(before);
        let is_refused = removal
            .runtime
            .as_ref()
            .is_some_and(|old| old.name == runtime && old.before.as_ref().is_none_or(is_too_old));
        if !is_refused && removal.cgroups.is_none() {
            return None;
        }
        let severity = if is_refused { Severity::Warning } else { Severity::Info };
        let fault = Fault::new(node.key.clone(), view.now, move || explain(node, removal));
        Some(fault.group(&removal.version).severity(severity).based_on(Basis::Inference))
    });
    faults.collect()
}

fn explain(node: Item<Node>, removal: &Removal) -> Explanation {
    let (name, version, runtime) = (&node.key.name, &removal.version, &node.facts.info.container_runtime_version);
    let explanation = match &removal.cgroups {
        Some(old) => Explanation::new(format!(
            "Kubelet {version} does not start on cgroup {old}, and the API does not show which node {name} has"
        ))
        .check(
            "See which it has: cgroup2fs is v2, and tmpfs is v1.",
            on_node(name, &["stat", "-fc", "%T", "/sys/fs/cgroup"]),
        ),
        None => Explanation::new(format!("Node {name} runs {runtime}, which kubelet {version} cannot use"))
            .check("Confirm the nodes' runtimes.", kubectl(&["get", "nodes", "-o", "wide"])),
    };
    explanation.note("Kubernetes", &removal.source).fix(Fix::by_hand(&removal.advice))
}
