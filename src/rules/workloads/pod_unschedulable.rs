use std::collections::{BTreeSet, HashMap};

use crate::analysis::placement::fit::{barred_nodes, candidates, capacity, once_for_alike, request, suits, volumes};
use crate::cause::key;
use crate::knowledge::TaintMeaning;
use crate::rules::prelude::*;

rule! {
    /// No node fits a pod: by resources, taints, affinity, ports or its volume's zone.
    ///
    /// The finding gives the nearest miss, and by how much. A pod that waits for an autoscaler's node, for pods that it
    /// preempts, or for a node that is joining or draining, gets 15 minutes. Where the nodes that would fit are broken,
    /// they are the finding. Five or more workloads that lack the same nodes, or room in a full cluster, are one
    /// finding.
    ///
    /// ## Fix
    ///
    /// Ask for less, loosen the constraint, or add a node that meets it.
    id: "pod-unschedulable",
    culprit: "the workload",
    may_pass: Always,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    // In a rollout, a new pod may need the room, the host port or the node of an old one that is still stopping.
    let stopping = view.model.troubled_pods().filter(|pod| !pod.has_ended() && !pod.node.is_empty());
    let stopping = stopping.filter(|pod| pod.deletion().is_some_and(|deletion| !view.reached(deletion.due)));
    let making_room: BTreeSet<Ref> = stopping.map(|pod| view.workload_of(pod)).collect();
    let waits_for_room = |pod: &Pod| {
        let frees = |obstacle: &Obstacle| {
            matches!(obstacle, Obstacle::HostPort | Obstacle::PodAffinity | Obstacle::Insufficient(_))
        };
        pod.obstacles().iter().any(frees) && making_room.contains(&view.workload_of(pod))
    };
    let unplaced =
        view.model.troubled_pods().filter(|pod| pod.is_active() && pod.node.is_empty() && !waits_for_room(pod));
    // Pods that ask for the same nodes and meet the same obstacles have the same cause, if they have one in common.
    let mut causes = HashMap::new();
    let faults = unplaced.filter(|pod| !pod.obstacles().is_empty() || lacks_scheduler(pod)).map(|pod| {
        let template = &pod.template;
        let needs = (
            &template.node_selector,
            &template.node_affinity,
            &template.tolerations,
            pod.obstacles(),
            lacks_scheduler(pod).then_some(&template.scheduler),
        );
        let cause = causes.entry(needs).or_insert_with(|| shared_cause(view, pod)).clone();
        fault(view, pod, cause)
    });
    faults.collect()
}

fn fault<'v>(view: &'v View, pod: &'v Pod, shared_cause: Option<String>) -> Fault<'v> {
    let since = pod.when_false("PodScheduled").and_then(|condition| condition.since).unwrap_or(pod.created);
    let only_awaits_claims =
        pod.obstacles().iter().all(|obstacle| matches!(obstacle, Obstacle::Claim(ClaimProblem::Unbound)));
    let mut fault = Fault::new(view.workload_of(pod), since, move || explain(view, pod))
        .in_common(shared_cause, view.age_of_workload(pod))
        .explains(&pod.key(), Aspect::Schedule)
        .may_be_lag_if(only_awaits_claims)
        .unless_explained()
        .grace(if room_is_coming(view, pod) { Grace::Disruption } else { Grace::Ordinary });
    let barred: Vec<Ref> =
        once_for_alike(view, pod, "barred", || barred_nodes(view, pod).take(5).map(|node| node.key.clone()).collect());
    for node in &barred {
        fault = fault.longer_grace_if_node_changes(view, node).caused_by(node, Aspect::Admit);
    }
    fault
}

/// What keeps the pod Pending, where other workloads may have the same. It is the key of their finding's ID.
fn shared_cause(view: &View, pod: &Pod) -> Option<String> {
    if pod.obstacles().is_empty() {
        return Some(format!("scheduler {}", pod.template.scheduler));
    }
    let selector = pod.template.node_selector.iter().map(|(key, value)| format!("{key}={value}"));
    let labels: Vec<String> =
        selector.chain(pod.template.node_affinity.requirements().map(key::of_requirement)).collect();
    let nodes = format!("nodes with {}", key::of_list(&labels));
    let lack = match nearest_miss(view, pod)? {
        Obstacle::NodeAffinity => return Some(nodes),
        Obstacle::Taint(named) => {
            let taints: Vec<String> = untolerated_taints(view, pod, named).into_iter().map(Name::to_string).collect();
            return Some(format!("taint {}", key::of_list(&taints)));
        }
        Obstacle::Insufficient(resource) => resource.as_str(),
        Obstacle::TooManyPods => "TooManyPods",
        Obstacle::Cordoned => "Cordoned",
        Obstacle::NoNodes => "NoNodes",
        _ => return None,
    };
    Some(format!("{lack} on {nodes}"))
}

/// Whether it names a scheduler of its own, and that has not looked at it.
fn lacks_scheduler(pod: &Pod) -> bool {
    let unseen = pod.trouble.as_ref().is_some_and(|trouble| trouble.state.conditions.get("PodScheduled").is_none());
    unseen && !["", "default-scheduler"].contains(&pod.template.scheduler.as_str())
}

/// Whether the scheduler preempts other pods for it, or an autoscaler adds a node.
fn room_is_coming(view: &View, pod: &Pod) -> bool {
    pod.trouble.as_ref().is_some_and(|trouble| !trouble.state.nominated.is_empty())
        || view.model.observations_on(pod).any(|observation| observation.topic.signal == Signal::NodeComing)
}

/// The obstacle to report. There is none where no scheduler has looked at the pod.
fn nearest_miss<'p>(view: &View, pod: &'p Pod) -> Option<&'p Obstacle> {
    // The scheduler tests taints first, so it blames them even where the selector would fail too.
    let selected: Vec<_> = selected_nodes(view, pod).collect();
    if view.model.unlike_nodes().next().is_some() && selected.is_empty() {
        return Some(&Obstacle::NodeAffinity);
    }
    // Nobody should uncordon or tolerate the control plane to make room for a pod that was not meant for it.
    let only_control_plane = !selected.is_empty() && selected.iter().all(|node| is_control_plane(node.facts));
    if only_control_plane && !selects_a_role(pod) && pod.obstacles().contains(&Obstacle::NodeAffinity) {
        return Some(&Obstacle::NodeAffinity);
    }
    // Newer schedulers do not name the taint, so it is read from the nodes.
    let is_expected = |key: &Name| TaintMeaning::of(key).reserved || key == "node.kubernetes.io/unschedulable";
    let only_expected = |obstacle: &Obstacle| match obstacle {
        Obstacle::Taint(key) if key.is_empty() => {
            !selected.is_empty() && untolerated_taints(view, pod, key).into_iter().all(is_expected)
        }
        Obstacle::Taint(key) => TaintMeaning::of(key).reserved,
        _ => false,
    };
    pod.obstacles()
        .iter()
        .find(|obstacle| !only_expected(obstacle) && **obstacle != Obstacle::Other)
        .or(pod.obstacles().first())
}

fn selected_nodes<'v>(view: &'v View, pod: &Pod) -> impl Iterator<Item = Item<'v, Node>> {
    candidates(view, pod).filter(|node| pod.template.fits(&node.facts.labels))
}

fn selects_a_role(pod: &Pod) -> bool {
    let selected = pod.template.node_selector.iter().map(|(key, _)| key);
    let required = pod.template.node_affinity.requirements().map(|requirement| &requirement.key);
    selected.chain(required).any(|key| key.starts_with("node-role."))
}

fn is_control_plane(node: &Node) -> bool {
    ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"]
        .iter()
        .any(|role| node.labels.get(role).is_some())
}

fn explain(view: &View, pod: &Pod) -> Explanation {
    let workload = view.workload_of(pod);
    let condition = pod.when_false("PodScheduled");
    let pending = if workload.kind == Kind::POD {
        format!("Pod {} is Pending", workload.name)
    } else {
        format!("A pod of {} {} is Pending", workload.kind, workload.name)
    };
    let because = |why: &str| {
        Explanation::new(format!("{pending}: {why}")).condition(&pod.key(), condition).check(
            "Compare the pod's needs with the nodes' labels, taints and allocated resources.",
            kubectl(&["describe", "nodes"]),
        )
    };
    let field = |name| view.field_of(pod, name);
    let explanation = match &once_for_alike(view, pod, "miss", || nearest_miss(view, pod).cloned()) {
        None => because(&format!("no scheduler named {} has looked at it", pod.template.scheduler))
            .field(field("schedulerName"))
            .fix(Fix::by_hand("Install or repair that scheduler, or remove schedulerName.")),
        Some(Obstacle::Insufficient(resource)) => {
            because(&once_for_alike(view, pod, "shortage", || shortage(view, pod, resource)))
                .field(field("containers[*].resources.requests"))
                .fix(Fix::by_hand("Lower the request, free what other pods reserve, or add a node with room."))
        }
        Some(Obstacle::VolumeZone) => because(&format!("no usable node is {}", place_of_volumes(view, pod))).fix(
            Fix::by_hand("Add a node there. A volume cannot move: to use another zone, restore it from a snapshot."),
        ),
        Some(Obstacle::NodeAffinity) => {
            because(&format!("it needs a node with {}, and no usable one has that", wanted_labels(pod)))
                .field(field(if pod.template.node_selector.is_empty() {
                    "affinity.nodeAffinity"
                } else {
                    "nodeSelector"
                }))
                .fix(Fix::by_hand("Correct the selector, or label or add such a node."))
        }
        Some(Obstacle::Taint(named)) => {
            let keys = untolerated_taints(view, pod, named);
            let advice = if keys.iter().all(|key| TaintMeaning::of(key).follows_state) {
                "Repair the node, from whose state that taint follows. Do not tolerate it."
            } else if keys.iter().all(|key| TaintMeaning::of(key).reserved) {
                "Add a worker node, unless the pod is meant for nodes of that role: the taint keeps ordinary pods off \
                 them."
            } else {
                "Tolerate the taint if the pod is meant for those nodes, or add a node without it."
            };
            because(&format!("it does not tolerate the taint {}", list(keys)))
                .field(field("tolerations"))
                .fix(Fix::by_hand(advice))
        }
        Some(Obstacle::HostPort) => because(&format!("host port {} is taken on every node that fits", host_ports(pod)))
            .field(field("containers[*].ports"))
            .fix(Fix::by_hand(
                "Remove the hostPort, or run one such pod on each node; a rolling update then needs maxSurge: 0.",
            )),
        Some(Obstacle::PodAffinity) => because("its pod affinity or anti-affinity rules out every node that fits")
            .field(field("affinity"))
            .fix(Fix::by_hand(
                "Make the rule preferred, add nodes, or run fewer replicas; with one on each node, a rolling update \
                 needs maxSurge: 0.",
            )),
        Some(Obstacle::Spread) => because("its topology spread constraints rule out every node that fits")
            .field(field("topologySpreadConstraints"))
            .fix(Fix::by_hand("Add a node in the domain that lacks one, or use whenUnsatisfiable: ScheduleAnyway.")),
        Some(Obstacle::SpreadLabel) => {
            because("the nodes lack the label that its spread constraint names (missing required label)")
                .field(field("topologySpreadConstraints"))
                .fix(Fix::by_hand("Label the nodes with the constraint's topologyKey, or remove the constraint."))
        }
        Some(Obstacle::Device) => {
            because("no node has a free device for its ResourceClaim").field(field("resourceClaims")).fix(Fix::by_hand(
                "Compare the claim with the ResourceSlices: free a device, add one, or repair the driver that \
                 publishes them.",
            ))
        }
        Some(Obstacle::TooManyPods) => because("every node that fits has as many pods as it allows")
            .fix(Fix::by_hand("Add nodes, or raise the kubelet's maxPods where the network has the addresses.")),
        Some(Obstacle::VolumeLimit) => because("every node that fits has as many volumes as it can attach")
            .fix(Fix::by_hand("Add nodes, or use a machine type that attaches more.")),
        Some(Obstacle::Cordoned) => because("every node that fits is cordoned")
            .fix(Fix::by_hand("Uncordon a node once its maintenance is over, or add one.")),
        Some(Obstacle::NoNodes) => because("the cluster has no nodes").fix(Fix::by_hand("Add a node.")),
        Some(Obstacle::Claim(_) | Obstacle::Other) => {
            because(&quoted(condition.map_or("", |condition| Obstacle::detail(&condition.message)))).fix(Fix::by_hand(
                "Remove the reason that rules out the nodes that it is meant for, or add a node without it. The \
                 scheduler's message counts the nodes that each reason rules out.",
            ))
        }
    };
    explanation.fix(undo_rollout(view, pod))
}

fn place_of_volumes(view: &View, pod: &Pod) -> String {
    let requirements = volumes(view, pod).flat_map(|volume| volume.facts.nodes.requirements());
    let places: BTreeSet<String> = requirements.map(ToString::to_string).collect();
    if places.is_empty() { "where its volume is".into() } else { format!("where its volume is ({})", list(places)) }
}

fn wanted_labels(pod: &Pod) -> String {
    let selector = pod.template.node_selector.iter().map(|(key, value)| format!("{key}={value}"));
    list(selector.chain(pod.template.node_affinity.requirements().map(ToString::to_string)))
}

/// The one that the scheduler names, and those on the nodes that the pod selects.
fn untolerated_taints<'v>(view: &'v View, pod: &Pod, named: &'v Name) -> BTreeSet<&'v Name> {
    let taints = selected_nodes(view, pod).flat_map(|node| &node.facts.taints);
    taints.filter(|taint| !pod.template.tolerates(taint)).map(|taint| &taint.key).chain(named.nonempty()).collect()
}

fn host_ports(pod: &Pod) -> String {
    let ports = pod.template.containers.iter().flat_map(|container| container.ports.iter());
    list(
        ports
            .filter_map(|port| port.host_port.nonempty().or(pod.template.host_network.then_some(&port.container_port))),
    )
}

fn shortage(view: &View, pod: &Pod, resource: &str) -> String {
    let amount = |amount: f64| match resource {
        "cpu" if amount == 1.0 => "1 CPU".into(),
        "cpu" => format!("{} CPUs", format_quantity(resource, amount)),
        _ => format!("{} of {resource}", format_quantity(resource, amount)),
    };
    let asked = request(pod, resource);
    let suited = candidates(view, pod).filter(|node| suits(view, pod, node.facts));
    let largest = suited.map(|node| capacity(node.facts, resource)).reduce(f64::max);
    match largest {
        _ if asked == 0.0 => format!("no node has enough {resource} free"),
        Some(0.0) => format!("it asks for {}; no node offers any", amount(asked)),
        Some(largest) if largest < asked => {
            format!("it asks for {}; the largest node has {}", amount(asked), format_quantity(resource, largest))
        }
        _ => format!("it asks for {}, and no node has that much unreserved", amount(asked)),
    }
}
