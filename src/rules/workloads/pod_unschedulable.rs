use std::collections::BTreeSet;

use crate::analysis::nodes::announces_leaving;
use crate::rules::prelude::*;

rule! {
    /// No node fits a pod: by resources, taints, affinity, ports or its volume's zone.
    ///
    /// The finding gives the nearest miss, and by how much. A pod that waits for an autoscaler's node, for pods
    /// that it preempts, or for a node that is joining or draining, gets 15 minutes.
    /// Where the nodes that would fit are broken, they are the finding.
    ///
    /// ## Fix
    ///
    /// Ask for less, loosen the constraint, or add a node that meets it.
    id: "pod-unschedulable",
    culprit: "the workload",
}

/// Taints that follow from a node's state, and that nobody should tolerate to get a pod running.
fn is_of_state(key: &str) -> bool {
    key.starts_with("node.kubernetes.io/") || key.starts_with("node.cloudprovider.") || key.contains("not-ready")
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let faults = view.model.troubled_pods().filter(|pod| pod.is_active() && pod.node.is_empty()).filter_map(|pod| {
        let trouble = pod.trouble.as_ref()?;
        let condition = trouble.conditions.get("PodScheduled");
        let ignored = condition.is_none() && !["", "default-scheduler"].contains(&pod.scheduler.as_str());
        if trouble.obstacles.is_empty() && !ignored {
            return None;
        }
        let key = pod.key();
        let since = condition.and_then(|condition| condition.since).unwrap_or(pod.created);
        let fault = Fault::new(view.workload_of(pod), since, move || explain(view, pod, &trouble.obstacles, condition))
            .explains(&key, Aspect::Schedule)
            .unless_explained();
        let coming =
            !trouble.nominated.is_empty() || view.model.leads_on(pod).any(|lead| lead.signal == Signal::NodeComing);
        let fault = if coming { fault.grace(Grace::Disruption) } else { fault };
        let by_state = |obstacle: &Obstacle| {
            matches!(obstacle, Obstacle::Taint(key) if key.is_empty() || is_of_state(key))
                || *obstacle == Obstacle::Cordoned
        };
        // A DaemonSet's pod is for one node, so the state of the others does not matter.
        let pinned = controller(&pod.owners).is_some_and(|owner| owner.object.kind == Kind::DAEMON_SET)
            && !trouble.obstacles.first().is_some_and(by_state);
        let barred = view.model.suspects::<Node>().filter(|_| !pinned && trouble.obstacles.iter().any(by_state));
        let would_fit = barred
            .filter(|node| node.taints.iter().any(|taint| !pod.tolerates(taint)) || node.cordoned)
            .filter(|node| suits(view, pod, node) && has_room(pod, node));
        Some(
            would_fit
                .take(5)
                .fold(fault, |fault, node| fault.around(view, node.key).caused_by(node.key, Aspect::Admit)),
        )
    });
    faults.collect()
}

fn volumes<'v>(view: &'v View, pod: &Pod) -> impl Iterator<Item = Item<'v, Volume>> {
    pod.claims().filter_map(|(_, claim)| {
        view.model.get::<Volume>(&Ref::global(Kind::VOLUME, &view.model.get::<Claim>(&claim)?.volume))
    })
}

/// One of the nodes that are alike to this pod stands for them all.
fn candidates<'v>(view: &'v View, pod: &Pod) -> Box<dyn Iterator<Item = Item<'v, Node>> + 'v> {
    let by_host = |terms: &NodeTerms| terms.requirements().any(|requirement| requirement.key == HOSTNAME);
    let pinned = pod.node_selector.get(HOSTNAME).is_some()
        || by_host(&pod.node_affinity)
        || volumes(view, pod).any(|volume| by_host(&volume.nodes));
    if pinned { Box::new(view.model.all(&Kind::NODE)) } else { Box::new(view.model.unlike_nodes()) }
}

/// Whether the pod is meant for the node, whatever state that is in.
fn suits(view: &View, pod: &Pod, node: &Node) -> bool {
    let tolerated =
        node.taints.iter().all(|taint| pod.tolerates(taint) || is_of_state(&taint.key) || announces_leaving(taint));
    tolerated && pod.fits(&node.labels) && volumes(view, pod).all(|volume| volume.nodes.admit(&node.labels))
}

/// What the scheduler sets aside for the pod: its containers together, or the largest init container.
fn request(pod: &Pod, resource: &str) -> f64 {
    let of = |container: &Container| {
        container
            .resources
            .requests
            .get(resource)
            .or(container.resources.limits.get(resource))
            .and_then(|amount| quantity(amount))
            .unwrap_or_default()
    };
    let together: f64 = pod.containers.iter().filter(|container| !container.runs_once()).map(of).sum();
    pod.containers.iter().map(of).fold(together, f64::max)
}

fn capacity(node: &Node, resource: &str) -> f64 {
    node.allocatable.get(resource).and_then(|amount| quantity(amount)).unwrap_or_default()
}

fn has_room(pod: &Pod, node: &Node) -> bool {
    let mut asked = pod.containers.iter().flat_map(|container| container.resources.requests.iter());
    node.allocatable.is_empty() || asked.all(|(resource, _)| request(pod, resource) <= capacity(node, resource))
}

fn explain(view: &View, pod: &Pod, obstacles: &[Obstacle], condition: Option<&Condition>) -> Explanation {
    let selected = || candidates(view, pod).filter(|node| pod.fits(&node.labels));
    // The scheduler tests taints first, so it blames them even where the selector would fail too.
    let unmatched = view.model.unlike_nodes().next().is_some() && selected().next().is_none();
    let only_reserved = |obstacle: &&Obstacle| {
        matches!(obstacle, Obstacle::Taint(key) if key.starts_with("node-role.")) && obstacles.len() > 1
    };
    let nearest = if unmatched {
        Some(&Obstacle::NodeAffinity)
    } else {
        obstacles.iter().find(|obstacle| !only_reserved(obstacle))
    };
    let said =
        || quoted(condition.map_or("", |condition| condition.message.split(" preemption:").next().unwrap_or_default()));
    let (why, field, advice): (String, &str, &str) = match nearest {
        None => (
            format!("its scheduler, {}, has not looked at it", pod.scheduler),
            "schedulerName",
            "Install or repair that scheduler, or remove schedulerName.",
        ),
        Some(Obstacle::Insufficient(resource)) => (
            shortage(view, pod, resource),
            "containers[*].resources.requests",
            "Lower the request, free what other pods reserve, or add a node with room.",
        ),
        Some(Obstacle::VolumeZone) => {
            let places: BTreeSet<String> = volumes(view, pod)
                .flat_map(|volume| volume.facts.nodes.requirements())
                .map(ToString::to_string)
                .collect();
            let place = if places.is_empty() {
                "its volume's zone or node".into()
            } else {
                format!("where its volume is ({})", list(places))
            };
            (
                format!("no usable node is {place}"),
                "",
                "Add a node there. A volume cannot move: to use another zone, restore it from a snapshot.",
            )
        }
        Some(Obstacle::NodeAffinity) => {
            let wanted = pod
                .node_selector
                .iter()
                .map(|(key, value)| format!("{key}={value}"))
                .chain(pod.node_affinity.requirements().map(ToString::to_string));
            let field = if pod.node_selector.is_empty() { "affinity.nodeAffinity" } else { "nodeSelector" };
            (
                format!("it needs a node with {}, and no usable one has that", list(wanted)),
                field,
                "Correct the selector, or label or add such a node.",
            )
        }
        Some(Obstacle::Taint(named)) => {
            let taints = selected()
                .flat_map(|node| &node.facts.taints)
                .filter(|taint| !pod.tolerates(taint))
                .map(|taint| &taint.key);
            let keys: BTreeSet<&Name> = taints.chain(named.nonempty()).collect();
            let advice = if keys.iter().all(|key| is_of_state(key)) {
                "That taint follows from the node's state. Repair the node; do not tolerate it."
            } else {
                "Tolerate the taint if the pod is meant for those nodes, or add a node without it."
            };
            (format!("it does not tolerate the taint {}", list(keys)), "tolerations", advice)
        }
        Some(Obstacle::HostPort) => {
            let ports = pod
                .containers
                .iter()
                .flat_map(|container| &container.ports)
                .filter_map(|port| port.host_port.nonempty().or(pod.host_network.then_some(&port.container_port)));
            (
                format!("host port {} is taken on every node that fits", list(ports)),
                "containers[*].ports",
                "Remove the hostPort, or run one such pod a node; a rolling update then needs maxSurge: 0.",
            )
        }
        Some(Obstacle::PodAffinity) => (
            "its pod affinity or anti-affinity rules out every node that fits".into(),
            "affinity",
            "Make the rule preferred, add nodes, or run fewer replicas; with one a node, a rolling update needs \
             maxSurge: 0.",
        ),
        Some(Obstacle::Spread) => (
            "its topology spread constraints rule out every node that fits".into(),
            "topologySpreadConstraints",
            "Add a node in the domain that lacks one, or use whenUnsatisfiable: ScheduleAnyway.",
        ),
        Some(Obstacle::SpreadLabel) => (
            "the nodes lack the label that its spread constraint names (missing required label)".into(),
            "topologySpreadConstraints",
            "Label the nodes with the constraint's topologyKey, or remove the constraint.",
        ),
        Some(Obstacle::Device) => (
            "no node has a free device for its ResourceClaim".into(),
            "resourceClaims",
            "Compare the claim with the ResourceSlices: free a device, add one, or repair the driver that publishes \
             them.",
        ),
        Some(Obstacle::TooManyPods) => (
            "every node that fits has as many pods as it allows".into(),
            "",
            "Add nodes, or raise the kubelet's maxPods where the network has the addresses.",
        ),
        Some(Obstacle::VolumeLimit) => (
            "every node that fits has as many volumes as it can attach".into(),
            "",
            "Add nodes, or use a machine type that attaches more.",
        ),
        Some(Obstacle::Cordoned) => {
            ("every node that fits is cordoned".into(), "", "Uncordon a node once its maintenance is over, or add one.")
        }
        Some(Obstacle::NoNodes) => ("the cluster has no nodes".into(), "", "Add a node."),
        Some(Obstacle::Claim | Obstacle::Other) => (said(), "", "Correct what the scheduler names."),
    };
    let workload = view.workload_of(pod);
    Explanation::new(format!("No node takes {} {}: {why}", workload.kind, workload.name))
        .field(view.field_of(pod, field).filter(|_| !field.is_empty()))
        .condition(&pod.key(), condition)
        .check(
            "Compare the pod's needs with the nodes' labels, taints and allocated resources.",
            kubectl(&["describe", "nodes"]),
        )
        .advise(advice)
        .or_undo(view, pod)
}

fn shortage(view: &View, pod: &Pod, resource: &str) -> String {
    let amount = |amount: f64| match resource {
        "cpu" => format!("{} CPUs", format_quantity(resource, amount)),
        _ => format!("{} of {resource}", format_quantity(resource, amount)),
    };
    let asked = request(pod, resource);
    let suited = candidates(view, pod).filter(|node| suits(view, pod, node));
    let largest = suited.map(|node| capacity(&node, resource)).reduce(f64::max);
    match largest {
        _ if asked == 0.0 => format!("no node has enough {resource} free"),
        Some(0.0) => format!("it asks for {}; no node offers any", amount(asked)),
        Some(largest) if largest < asked => {
            format!("it asks for {}; the largest node has {}", amount(asked), format_quantity(resource, largest))
        }
        _ => format!("it asks for {}, and no node has that much unreserved", amount(asked)),
    }
}
