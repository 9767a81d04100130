//! Whether NetworkPolicies forbid a connection. Whatever cannot be seen counts as allowed.

use std::net::Ipv4Addr;

use crate::analysis::View;
use crate::analysis::traffic::resolve::cluster_dns;
use crate::knowledge::Address;
use crate::model::{Item, Labels, Namespace, Pod, PolicyPeer, PolicyRule, Replicas, Selector, Service, ServicePort};
use crate::text::{Kind, Name, Ref};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Ingress,
    Egress,
}

/// One end of a connection.
#[derive(Clone, Debug)]
pub enum End {
    Pods {
        namespace: Name,
        labels: Labels,
    },
    /// A host outside the cluster, with its address where that is known.
    Outside(Option<Ipv4Addr>),
}

/// A connection that no rule allows.
#[derive(Clone, Debug)]
pub struct Block {
    pub policy: Ref,
    pub direction: Direction,
    /// The end that the missing rule must name.
    pub other: End,
    pub protocol: &'static str,
    pub port: u16,
}

impl End {
    fn of(pod: &Pod) -> Self {
        Self::Pods { namespace: pod.namespace().clone(), labels: pod.labels() }
    }
}

/// Policies apply to the pods behind a Service, and to its target port.
pub fn block_to_service<'m>(
    view: &View<'m>,
    caller: &Pod,
    service: Item<'m, Service>,
    port: Option<u16>,
    protocol: &'static str,
) -> Option<Block> {
    let mut ports = service.facts.ports.iter().filter(|declared| declared.is_tcp() == (protocol == "TCP"));
    let called = ports.find(|declared| port.is_none_or(|port| declared.port == *port.to_string()))?;
    let Some(first) = view.replicas_behind(service).flat_map(Replicas::pods).next() else {
        return block_to_backend(view, caller, service, None, called, protocol);
    };
    let block = block_to_backend(view, caller, service, Some(first), called, protocol)?;
    // Policies can tell replicas apart by their own labels. A call may get through while any of them is open to it.
    if first.own_labels().is_some() {
        for backend in view.replicas_behind(service).flat_map(Replicas::pods) {
            block_to_backend(view, caller, service, Some(backend), called, protocol)?;
        }
    }
    Some(block)
}

fn block_to_backend<'m>(
    view: &View<'m>,
    caller: &Pod,
    service: Item<'m, Service>,
    backend: Option<&Pod>,
    called: &ServicePort,
    protocol: &'static str,
) -> Option<Block> {
    let declared =
        backend.and_then(|pod| pod.template.containers.iter().find_map(|container| container.port(called.target())));
    let number = declared.map_or(called.target(), |declared| &declared.container_port).parse().ok()?;
    let name = declared.map_or("", |declared| &declared.name);
    let to = match backend {
        Some(backend) if !backend.template.host_network => End::of(backend),
        None if !service.facts.selector.is_empty() => {
            End::Pods { namespace: service.key.namespace.clone(), labels: service.facts.selector.clone() }
        }
        _ => End::Outside(None),
    };
    // Without its pods, their other labels are unknown, so only a policy that names no pod can be judged.
    let labels_unknown = backend.is_none();
    let leaving = blocking_policy(view, caller, Direction::Egress, &to, (protocol, number, name), labels_unknown);
    leaving.or_else(|| {
        blocking_policy(view, backend?, Direction::Ingress, &End::of(caller), (protocol, number, name), false)
            .filter(|_| !caller.template.host_network)
    })
}

pub fn block_to_outside(view: &View, caller: &Pod, address: &Address) -> Option<Block> {
    blocking_policy(view, caller, Direction::Egress, &End::Outside(address.ip()), ("TCP", address.port?, ""), false)
}

pub fn block_to_dns(view: &View, caller: &Pod) -> Option<Block> {
    if let Some(dns) = cluster_dns(view).filter(|dns| dns.facts.ports.iter().any(|port| !port.is_tcp())) {
        return block_to_service(view, caller, dns, Some(53), "UDP");
    }
    // Where the DNS Service is not seen, its pods are taken to be the usual ones, on either of the usual ports.
    let labels = [("k8s-app".into(), "kube-dns".into())].into_iter().collect();
    let dns = End::Pods { namespace: "kube-system".into(), labels };
    let block_on = |port| blocking_policy(view, caller, Direction::Egress, &dns, ("UDP", port, "dns"), true);
    block_on(5353).and(block_on(53))
}

fn blocking_policy(
    view: &View,
    subject: &Pod,
    direction: Direction,
    other: &End,
    (protocol, port, name): (&'static str, u16, &str),
    labels_unknown: bool,
) -> Option<Block> {
    let mut applying: Vec<(&Ref, &[PolicyRule])> = Vec::new();
    for policy in view.policies_on(subject) {
        let rules = if direction == Direction::Egress { &policy.facts.egress } else { &policy.facts.ingress };
        if let Some(rules) = rules.as_deref() {
            applying.push((policy.key, rules));
        }
    }
    let has_peer = |rule: &PolicyRule| {
        rule.peers.is_empty()
            || rule.peers.iter().any(|peer| peer_matches(view, peer, subject.namespace(), other, labels_unknown))
    };
    let has_port = |rule: &PolicyRule| {
        rule.ports.is_empty() || rule.ports.iter().any(|allowed| allowed.admits(protocol, port, name))
    };
    if applying.iter().flat_map(|(_, rules)| *rules).any(|rule| has_peer(rule) && has_port(rule)) {
        return None;
    }
    // The one to mend is that which nearly allows it, and else the one that is written for these pods.
    let distance = |rules: &[PolicyRule]| {
        let is_certain = |peer: &&PolicyPeer| peer.ip_block.is_none() || matches!(other, End::Outside(Some(_)));
        let mut peers = rules.iter().flat_map(|rule| &rule.peers).filter(is_certain);
        let names_the_peer = peers.any(|peer| peer_matches(view, peer, subject.namespace(), other, labels_unknown));
        let names_the_port = rules.iter().flat_map(|rule| &rule.ports).any(|allowed| {
            allowed.admits(protocol, port, name) || protocol == "UDP" && allowed.admits(protocol, 53, name)
        });
        (!names_the_peer, !names_the_port, rules.is_empty())
    };
    let (policy, _) = applying.iter().min_by_key(|(_, rules)| distance(rules))?;
    Some(Block { policy: (*policy).clone(), direction, other: other.clone(), protocol, port })
}

fn peer_matches(view: &View, peer: &PolicyPeer, own_namespace: &Name, other: &End, labels_unknown: bool) -> bool {
    let (namespace, labels) = match (other, &peer.ip_block) {
        (End::Outside(Some(address)), Some(block)) => return block.holds(*address),
        // Some network add-ons match pods by their addresses too, and those are not kept.
        (_, Some(_)) => return true,
        (End::Outside(_), None) => return false,
        (End::Pods { namespace, labels }, None) => (namespace, labels),
    };
    let known = view.model.get::<Namespace>(&Ref::global(Kind::NAMESPACE, namespace));
    let label = |key: &str| {
        if key == "kubernetes.io/metadata.name" { Some(namespace) } else { known?.facts.labels.get(key) }
    };
    let asks_more = |selector: &Selector| {
        !selector.match_expressions.is_empty() || selector.match_labels.iter().any(|(key, _)| label(key).is_none())
    };
    let is_in_namespace = match &peer.namespace_selector {
        Some(selector) => selector.matches(label) || known.is_none() && asks_more(selector),
        None => namespace == own_namespace,
    };
    is_in_namespace
        && peer.pod_selector.as_ref().is_none_or(|selector| labels_unknown || selector.matches(|key| labels.get(key)))
}
