//! Resolves an address as a pod would: through its search domains, cluster IPs, headless names and pod IPs.

use std::collections::HashMap;
use std::net::Ipv4Addr;

use crate::analysis::View;
use crate::knowledge::{Address, is_cluster_dns};
use crate::model::{Autoscaler, ClusterIp, Item, Replicas, Service, Workload};
use crate::text::{Kind, Name, Ref};

#[derive(Clone, Debug, PartialEq)]
pub enum Peer {
    Service(Ref),
    /// One pod that is in trouble, by its address or its name under a headless Service.
    Pod(Ref),
    /// The name is one of the cluster's, and the Service is known not to exist.
    Missing(Ref),
    /// Another container of the same pod.
    Local,
    /// Outside the cluster, or not seen.
    Unknown,
}

/// Comparing names is slow, so in a very large namespace only this many Services are tried.
const MOST_COMPARED: usize = 300;

/// For each name, one Service that has it.
struct ByName(HashMap<Name, Ref>);

struct Addresses(HashMap<Ipv4Addr, Peer>);

pub fn resolve(view: &View, namespace: &Name, address: &Address) -> Peer {
    if address.host == "localhost" || address.ip().is_some_and(|ip| ip.is_loopback()) {
        return Peer::Local;
    }
    if let Some(ip) = address.ip() {
        return view.shared(|| index_addresses(view)).0.get(&ip).cloned().unwrap_or(Peer::Unknown);
    }
    let (name, is_qualified) = match address.host.split_once(".svc") {
        Some((name, domain)) if domain.is_empty() || domain.starts_with('.') => (name, true),
        _ => (address.host.as_str(), false),
    };
    let service = |namespace: &str, name: &str| Ref::new(Kind::SERVICE, namespace, name);
    let exists = |key: &Ref| view.model.uid_of(key).is_some();
    let member = |pod: &str, service: Ref| {
        let pod = service.beside(Kind::POD, pod);
        if view.model.pod(&pod).is_some_and(|pod| !pod.ready) { Peer::Pod(pod) } else { Peer::Service(service) }
    };
    let is_namespace = |name: &str| {
        exists(&Ref::global(Kind::NAMESPACE, name)) || view.model.population().any(|(namespace, _)| namespace == name)
    };
    let wanted = match name.split('.').collect::<Vec<_>>()[..] {
        [name] => service(namespace, name),
        [pod, name] if !is_qualified && !exists(&service(name, pod)) && exists(&service(namespace, name)) => {
            return member(pod, service(namespace, name));
        }
        [name, namespace] if is_qualified || is_namespace(namespace) => service(namespace, name),
        [pod, name, namespace] if exists(&service(namespace, name)) => {
            return member(pod, service(namespace, name));
        }
        [_, name, namespace] if is_qualified => service(namespace, name),
        _ => return Peer::Unknown,
    };
    if exists(&wanted) {
        Peer::Service(wanted)
    } else if view.lacks(&wanted) || view.lacks_namespace(&wanted.namespace) {
        Peer::Missing(wanted)
    } else {
        Peer::Unknown
    }
}

fn index_addresses(view: &View) -> Addresses {
    let mut peers = HashMap::new();
    for pod in view.model.troubled_pods().filter(|pod| !pod.has_ended() && !pod.template.host_network) {
        if let Some(ip) = pod.trouble.as_ref().and_then(|trouble| trouble.ip) {
            peers.insert(ip, Peer::Pod(pod.key()));
        }
    }
    for service in view.model.all::<Service>(&Kind::SERVICE) {
        if let ClusterIp::V4(ip) = service.facts.cluster_ip {
            peers.insert(ip, Peer::Service(service.key.clone()));
        }
    }
    Addresses(peers)
}

pub fn cluster_dns<'m>(view: &View<'m>) -> Option<Item<'m, Service>> {
    let namespaces = ["kube-system", "openshift-dns"].map(Name::new);
    let mut services = namespaces.iter().flat_map(|namespace| view.model.all_in::<Service>(&Kind::SERVICE, namespace));
    services.find(|service| is_cluster_dns(service.key))
}

/// Whether the Service has a ready endpoint. Where a dump has no EndpointSlices, its pods or workloads tell.
/// None where it has none of these.
pub fn is_serving<'m>(view: &View<'m>, service: Item<'m, Service>) -> Option<bool> {
    let by_pods = || view.replicas_behind(service).flat_map(Replicas::pods).map(|pod| pod.ready).max();
    let by_workloads = || view.workloads_behind(service).map(|workload| workload.facts.ready > 0).max();
    view.model.has_ready_endpoints(service.key).or_else(by_pods).or_else(by_workloads)
}

/// The workload behind the Service, where every such workload is scaled to zero and nothing would start it.
pub fn stopped_behind<'m>(view: &View<'m>, service: Item<'m, Service>) -> Option<Item<'m, Workload>> {
    let has_autoscaler = |workload: &Ref| {
        let mut all = view.model.all_in::<Autoscaler>(&Kind::AUTOSCALER, &workload.namespace);
        all.any(|autoscaler| {
            autoscaler.facts.target.name == workload.name && autoscaler.facts.target.kind == workload.kind.name()
        })
    };
    let is_stopped = |workload: Item<Workload>| {
        workload.facts.desired == 0 && workload.key.kind != Kind::DAEMON_SET && !has_autoscaler(workload.key)
    };
    let is_down = is_serving(view, service) != Some(true) && view.workloads_behind(service).all(is_stopped);
    view.workloads_behind(service)
        .next()
        .filter(|workload| is_down && workload.meta.owners.is_empty() && workload.meta.deletion.is_none())
}

/// The Service that was most likely meant: one of a like name, or of that name in another namespace.
pub fn nearest_service<'m>(view: &View<'m>, wanted: &Ref) -> Option<&'m Ref> {
    let by_name = view.shared(|| {
        let keys = view.model.all::<Service>(&Kind::SERVICE).map(|service| service.key);
        ByName(keys.map(|key| (key.name.clone(), key.clone())).collect())
    });
    let namesake = by_name.0.get(&wanted.name).and_then(|key| view.model.get::<Service>(key));
    let neighbours = view.model.all_in::<Service>(&Kind::SERVICE, &wanted.namespace).take(MOST_COMPARED);
    let near = neighbours.chain(namesake).filter_map(|service| Some((distance(service.key, wanted)?, service.key)));
    near.min().map(|(_, key)| key)
}

/// How far the Service's name is from the wanted one. None where it is too far to have been meant.
fn distance(service: &Ref, wanted: &Ref) -> Option<usize> {
    let name = service.name.as_str();
    let wanted_name = wanted.name.as_str();
    if name == wanted_name {
        return Some(0);
    }
    if service.namespace != wanted.namespace {
        return None;
    }
    if name.contains(wanted_name) {
        return Some(3);
    }
    let edits = if wanted_name.contains(name) {
        3
    } else if name.len().abs_diff(wanted_name.len()) <= 3 {
        strsim::osa_distance(name, wanted_name)
    } else {
        return None;
    };
    if edits <= 3.min(wanted_name.len() / 2 + 1) { Some(edits) } else { None }
}
