//! Resolves an address as a pod would: through its search domains, cluster IPs, headless names and pod IPs.

use std::collections::HashMap;
use std::net::Ipv4Addr;

use crate::analysis::View;
use crate::knowledge::Address;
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
    let is_namespace =
        |name: &str| exists(&Ref::global(Kind::NAMESPACE, name)) || view.model.population().any(|(it, _)| it == name);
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
    match exists(&wanted) {
        true => Peer::Service(wanted),
        false if view.lacks(&wanted) || view.lacks_namespace(&wanted.namespace) => Peer::Missing(wanted),
        false => Peer::Unknown,
    }
}

fn index_addresses(view: &View) -> Addresses {
    let services = view.model.all::<Service>(&Kind::SERVICE).filter_map(|service| match service.facts.cluster_ip {
        ClusterIp::V4(ip) => Some((ip, Peer::Service(service.key.clone()))),
        _ => None,
    });
    let pods = view.model.troubled_pods().filter(|pod| !pod.has_ended() && !pod.template.host_network);
    Addresses(pods.filter_map(|pod| Some((pod.trouble.as_ref()?.ip?, Peer::Pod(pod.key())))).chain(services).collect())
}

pub fn cluster_dns<'m>(view: &View<'m>) -> Option<Item<'m, Service>> {
    let namespaces = ["kube-system", "openshift-dns"].map(Name::new);
    let mut services = namespaces.iter().flat_map(|namespace| view.model.all_in::<Service>(&Kind::SERVICE, namespace));
    services.find(|service| crate::knowledge::is_cluster_dns(service.key))
}

/// Judged by the pods where a dump has no EndpointSlices. None where it has no sign of either.
pub fn is_serving<'m>(view: &View<'m>, service: Item<'m, Service>) -> Option<bool> {
    let by_pods = || view.replicas_behind(service).flat_map(Replicas::pods).map(|pod| pod.ready).max();
    let by_workloads = || view.workloads_behind(service).map(|it| it.facts.ready > 0).max();
    view.model.has_ready_endpoints(service.key).or_else(by_pods).or_else(by_workloads)
}

/// The workload behind the Service, where every such workload is scaled to zero and nothing would start it.
pub fn stopped_behind<'m>(view: &View<'m>, service: Item<'m, Service>) -> Option<Item<'m, Workload>> {
    let has_autoscaler = |workload: &Ref| {
        let mut all = view.model.all_in::<Autoscaler>(&Kind::AUTOSCALER, &workload.namespace);
        all.any(|it| it.facts.target.name == workload.name && it.facts.target.kind == workload.kind.name())
    };
    let is_stopped =
        |it: Item<Workload>| it.facts.desired == 0 && it.key.kind != Kind::DAEMON_SET && !has_autoscaler(it.key);
    let is_down = is_serving(view, service) != Some(true) && view.workloads_behind(service).all(is_stopped);
    view.workloads_behind(service)
        .next()
        .filter(|it| is_down && it.meta.owners.is_empty() && it.meta.deletion.is_none())
}

/// The Service that was most likely meant: one of a like name, or of that name in another namespace.
pub fn nearest_service<'m>(view: &View<'m>, wanted: &Ref) -> Option<&'m Ref> {
    let distance = |key: &Ref| {
        let (a, b) = (key.name.as_str(), wanted.name.as_str());
        let apart = match a != b && (a.contains(b) || b.contains(a)) {
            true => 3,
            false if a.len().abs_diff(b.len()) > 3 => return None,
            false => strsim::osa_distance(a, b),
        };
        let is_near = if key.namespace == wanted.namespace {
            apart <= 3.min(b.len() / 2 + 1) || a.contains(b)
        } else {
            apart == 0
        };
        is_near.then_some(apart)
    };
    let by_name = view.shared(|| {
        let keys = view.model.all::<Service>(&Kind::SERVICE).map(|it| (it.key.name.clone(), it.key.clone()));
        ByName(keys.collect())
    });
    let namesakes = by_name.0.get(&wanted.name).and_then(|key| view.model.get::<Service>(key));
    // Comparing names is slow, so in a very large namespace only the first are tried.
    let services = view.model.all_in::<Service>(&Kind::SERVICE, &wanted.namespace).take(MOST_COMPARED).chain(namesakes);
    services.filter_map(|it| Some((distance(it.key)?, it.key))).min().map(|(_, key)| key)
}
