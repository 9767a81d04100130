//! Resolves an address as a pod would: through its search domains, cluster IPs, headless names and pod IPs.

use std::collections::HashMap;
use std::net::Ipv4Addr;

use super::view::View;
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

impl<'m> View<'m> {
    pub fn resolve(&self, namespace: &Name, address: &Address) -> Peer {
        if address.host == "localhost" || address.ip().is_some_and(|ip| ip.is_loopback()) {
            return Peer::Local;
        }
        if let Some(ip) = address.ip() {
            return self.shared(|| self.addresses()).0.get(&ip).cloned().unwrap_or(Peer::Unknown);
        }
        let (name, is_qualified) = match address.host.split_once(".svc") {
            Some((name, domain)) if domain.is_empty() || domain.starts_with('.') => (name, true),
            _ => (address.host.as_str(), false),
        };
        let service = |namespace: &str, name: &str| Ref::new(Kind::SERVICE, namespace, name);
        let exists = |key: &Ref| self.model.uid_of(key).is_some();
        let member = |pod: &str, service: Ref| {
            let pod = service.beside(Kind::POD, pod);
            if self.model.pod(&pod).is_some_and(|pod| !pod.ready) { Peer::Pod(pod) } else { Peer::Service(service) }
        };
        let is_namespace = |name: &str| {
            exists(&Ref::global(Kind::NAMESPACE, name)) || self.model.population().any(|(it, _)| it == name)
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
        match exists(&wanted) {
            true => Peer::Service(wanted),
            false if self.lacks(&wanted) || self.lacks_namespace(&wanted.namespace) => Peer::Missing(wanted),
            false => Peer::Unknown,
        }
    }

    fn addresses(&self) -> Addresses {
        let services = self.model.all::<Service>(&Kind::SERVICE).filter_map(|service| match service.facts.cluster_ip {
            ClusterIp::V4(ip) => Some((ip, Peer::Service(service.key.clone()))),
            _ => None,
        });
        let pods = self.model.troubled_pods().filter(|pod| !pod.has_ended() && !pod.template.host_network);
        Addresses(
            pods.filter_map(|pod| Some((pod.trouble.as_ref()?.ip?, Peer::Pod(pod.key())))).chain(services).collect(),
        )
    }

    pub fn cluster_dns(&self) -> Option<Item<'m, Service>> {
        let namespaces = ["kube-system", "openshift-dns"].map(Name::new);
        let mut services =
            namespaces.iter().flat_map(|namespace| self.model.all_in::<Service>(&Kind::SERVICE, namespace));
        services.find(|service| crate::knowledge::is_cluster_dns(service.key))
    }

    /// Judged by the pods where a dump has no EndpointSlices. None where it has no sign of either.
    pub fn is_serving(&self, service: Item<'m, Service>) -> Option<bool> {
        let by_pods = || self.replicas_behind(service).flat_map(Replicas::pods).map(|pod| pod.ready).max();
        let by_workloads = || self.workloads_behind(service).map(|it| it.facts.ready > 0).max();
        self.model.has_ready_endpoints(service.key).or_else(by_pods).or_else(by_workloads)
    }

    /// The workload behind the Service, where every such workload is scaled to zero and nothing would start it.
    pub fn stopped_behind(&self, service: Item<'m, Service>) -> Option<Item<'m, Workload>> {
        let has_autoscaler = |workload: &Ref| {
            let mut all = self.model.all_in::<Autoscaler>(&Kind::AUTOSCALER, &workload.namespace);
            all.any(|it| it.facts.target.name == workload.name && it.facts.target.kind == workload.kind.name())
        };
        let is_stopped =
            |it: Item<Workload>| it.facts.desired == 0 && it.key.kind != Kind::DAEMON_SET && !has_autoscaler(it.key);
        let is_down = self.is_serving(service) != Some(true) && self.workloads_behind(service).all(is_stopped);
        self.workloads_behind(service)
            .next()
            .filter(|it| is_down && it.meta.owners.is_empty() && it.meta.deletion.is_none())
    }

    /// The Service that was most likely meant: one of a like name, or of that name in another namespace.
    pub fn nearest_service(&self, wanted: &Ref) -> Option<&'m Ref> {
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
        let by_name = self.shared(|| {
            let keys = self.model.all::<Service>(&Kind::SERVICE).map(|it| (it.key.name.clone(), it.key.clone()));
            ByName(keys.collect())
        });
        let namesakes = by_name.0.get(&wanted.name).and_then(|key| self.model.get::<Service>(key));
        // Comparing names is slow, so in a very large namespace only the first are tried.
        let services =
            self.model.all_in::<Service>(&Kind::SERVICE, &wanted.namespace).take(MOST_COMPARED).chain(namesakes);
        services.filter_map(|it| Some((distance(it.key)?, it.key))).min().map(|(_, key)| key)
    }
}
