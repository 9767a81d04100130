//! The control plane's pods and its version.

use super::View;
use crate::model::{Lease, Pod, Replicas};
use crate::text::{Kind, Ref, Version};

impl<'m> View<'m> {
    /// The pod of a control-plane component, where it runs as one. Of several, the one on the node that holds the
    /// Lease.
    pub fn pod_of_component(&self, name: &str) -> Option<&'m Pod> {
        let lease = self.model.get::<Lease>(&Ref::new(Kind::LEASE, "kube-system", name));
        let is_leader =
            |pod: &Pod| lease.is_some_and(|lease| lease.facts.holder_identity.split('_').next() == Some(&pod.node));
        let groups = self
            .model
            .replicas_in(&"kube-system".into())
            .filter(|replicas| replicas.template.container(name).is_some());
        groups.flat_map(Replicas::pods).min_by_key(|pod| (!is_leader(pod), &pod.name))
    }

    /// The API server's version: as it gave it, or else as the images of its pods have it.
    pub fn api_server_version(&self) -> Option<Version> {
        self.model.server_version().or_else(|| {
            let containers =
                self.model.replicas_in(&"kube-system".into()).flat_map(|replicas| &replicas.template.containers);
            let servers = containers.filter(|container| container.name == "kube-apiserver");
            servers.filter_map(|container| Version::parse(container.image.split('@').next()?.rsplit(':').next()?)).max()
        })
    }

    /// The control plane's version, or a guess that is good enough to choose advice by: the newest kubelet's, since no
    /// kubelet may be newer than the API server.
    pub fn cluster_version(&self) -> Option<Version> {
        self.api_server_version()
            .or_else(|| self.model.nodes_between(Version::FIRST..Version::LAST).next_back()?.facts.kubelet())
    }
}
