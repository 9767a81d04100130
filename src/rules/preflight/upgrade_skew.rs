use crate::rules::prelude::*;

rule! {
    /// The upgrade would skip a minor version, or leave kubelets older than the new API server supports.
    ///
    /// ## Fix
    ///
    /// Upgrade one minor version at a time, and bring the oldest nodes forward first.
    id: "upgrade-skew",
    culprit: "the oldest Node; the API server's Service where a version is skipped",
    may_pass: Never,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let Some(Version(major, minor, _)) = view.maintenance.upgrade_to else { return Faults::default() };
    let skipped = view.api_server_version().filter(|now| now.1.saturating_add(1) < minor).map(|now| {
        Fault::new(Ref::new(Kind::SERVICE, "default", "kubernetes"), view.now, move || {
            Explanation::new(format!("The control plane cannot go from {now} to {major}.{minor} in one step"))
                .note("The API server", format!("It is {now}, and may move only one minor version at a time."))
                .fix(Fix::by_hand(format!(
                    "Upgrade to {major}.{} first, and to each later version in turn.",
                    now.1 + 1
                )))
        })
    });
    let oldest = minor.saturating_sub(if minor >= 28 { 3 } else { 2 });
    let left_behind = view.model.nodes_between(Version(major, 0, 0)..Version(major, oldest, 0)).map(|node| {
        let fault = Fault::new(node.key.clone(), view.now, move || {
            let (name, kubelet) = (&node.key.name, &node.facts.info.kubelet_version);
            Explanation::new(format!(
                "The kubelet of node {name} is {kubelet}, older than API server {major}.{minor} supports"
            ))
            .note(node.key, format!("That API server needs kubelets of {major}.{oldest} or later."))
            .check("Compare the nodes' versions.", kubectl(&["get", "nodes"]))
            .fix(Fix::by_hand("Upgrade these nodes before the control plane gets that far."))
        });
        fault.group("kubelets")
    });
    skipped.into_iter().chain(left_behind).collect()
}
