//! The kinds that are known without asking the cluster, where the API serves them, and which of them are watched.

use std::sync::LazyLock;

use crate::text::{Kind, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Namespaced,
    Cluster,
}

/// Where the API serves one kind.
#[derive(Clone, Debug)]
pub struct Resource {
    pub kind: Kind,
    pub plural: Name,
    /// By preference. A server offers at least one, unless the resource is optional.
    pub versions: Box<[Name]>,
    pub namespaced: bool,
}

impl Resource {
    pub fn new(kind: Kind, plural: &str, versions: &[&str], scope: Scope) -> Self {
        let versions = versions.iter().copied().map(Name::new).collect();
        Self { kind, plural: plural.into(), versions, namespaced: scope == Scope::Namespaced }
    }

    pub fn group(&self) -> &str {
        self.kind.group()
    }

    /// Served only where someone has installed it: Gateway API, and any kind that was added to the catalog.
    pub fn is_optional(&self) -> bool {
        self.group() == "gateway.networking.k8s.io" || self.kind.resource().is_none()
    }

    /// The one namespace to read, where the rest is of no use: 5,000 nodes renew 500 Leases a second.
    pub fn only_namespace(&self) -> Option<&'static str> {
        (self.kind == Kind::LEASE).then_some("kube-system")
    }

    /// As RBAC and error messages spell it: `pods`, `deployments.apps`.
    pub fn qualified_plural(&self) -> String {
        if self.group().is_empty() { self.plural.to_string() } else { format!("{}.{}", self.plural, self.group()) }
    }
}

/// A set of resources. Each model has its own, which starts as the built-in one and can grow.
#[derive(Clone, Debug)]
pub struct Catalog {
    watched: Vec<Resource>,
    /// Findings may name these, and a dump may hold them, but no live source lists them.
    unwatched: Vec<Resource>,
}

impl Catalog {
    /// The resources that Kubernetes or Gateway API defines.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Catalog> =
            LazyLock::new(|| Catalog { watched: watched_by_default(), unwatched: not_watched_by_default() });
        &BUILT_IN
    }

    /// Adds a resource to the watched ones. Says whether it is new among them; if not, nothing changes.
    pub fn watch(&mut self, resource: Resource) -> bool {
        let is_new = self.watched_kind(&resource.kind).is_none();
        if is_new {
            self.unwatched.retain(|other| other.kind != resource.kind);
            self.watched.push(resource);
        }
        is_new
    }

    pub fn unwatch(&mut self, kind: &Kind) {
        self.watched.retain(|resource| resource.kind != *kind);
    }

    /// What a live source lists and watches, in the order in which it was added.
    pub fn watched(&self) -> impl Iterator<Item = &Resource> {
        self.watched.iter()
    }

    pub fn watched_kind(&self, kind: &Kind) -> Option<&Resource> {
        self.watched().find(|resource| resource.kind == *kind)
    }

    /// Watched or not.
    pub fn all(&self) -> impl Iterator<Item = &Resource> {
        self.watched.iter().chain(&self.unwatched)
    }

    pub fn get(&self, kind: &Kind) -> Option<&Resource> {
        self.all().find(|resource| resource.kind == *kind)
    }

    /// Like [`Kind::of`], for references and hand-written objects, which may leave `apiVersion` out.
    pub fn kind_named(&self, api_version: &str, kind: &str) -> Kind {
        let known = self.watched().find(|resource| api_version.is_empty() && resource.kind.name() == kind);
        known.map_or_else(|| Kind::of(api_version, kind), |resource| resource.kind.clone())
    }
}

impl Default for Catalog {
    fn default() -> Self {
        Self::built_in().clone()
    }
}

impl Kind {
    /// See [`Catalog::kind_named`]. Only built-in kinds are recognised without an `apiVersion`.
    pub fn named(api_version: &str, kind: &str) -> Self {
        Catalog::built_in().kind_named(api_version, kind)
    }

    /// Its resource, where it is a built-in kind.
    pub fn resource(&self) -> Option<&'static Resource> {
        Catalog::built_in().get(self)
    }
}

/// The built-in resource that `pods` or `deployments.apps` names.
pub fn built_in(qualified_plural: &str) -> Option<&'static Resource> {
    let (plural, group) = qualified_plural.split_once('.').unwrap_or((qualified_plural, ""));
    Catalog::built_in().all().find(|resource| resource.plural == plural && resource.group() == group)
}

/// Each row is a kind, its plural, its versions by preference, and its scope.
fn resources(rows: &[(Kind, &str, &[&str], Scope)]) -> Vec<Resource> {
    rows.iter().map(|(kind, plural, versions, scope)| Resource::new(kind.clone(), plural, versions, *scope)).collect()
}

fn watched_by_default() -> Vec<Resource> {
    use Scope::{Cluster, Namespaced};
    resources(&[
        (Kind::NAMESPACE, "namespaces", &["v1"], Cluster),
        (Kind::NODE, "nodes", &["v1"], Cluster),
        (Kind::POD, "pods", &["v1"], Namespaced),
        (Kind::SERVICE, "services", &["v1"], Namespaced),
        (Kind::QUOTA, "resourcequotas", &["v1"], Namespaced),
        (Kind::CLAIM, "persistentvolumeclaims", &["v1"], Namespaced),
        (Kind::VOLUME, "persistentvolumes", &["v1"], Cluster),
        (Kind::DEPLOYMENT, "deployments", &["v1"], Namespaced),
        (Kind::REPLICA_SET, "replicasets", &["v1"], Namespaced),
        (Kind::STATEFUL_SET, "statefulsets", &["v1"], Namespaced),
        (Kind::DAEMON_SET, "daemonsets", &["v1"], Namespaced),
        (Kind::JOB, "jobs", &["v1"], Namespaced),
        (Kind::CRON_JOB, "cronjobs", &["v1", "v1beta1"], Namespaced),
        (Kind::ENDPOINT_SLICE, "endpointslices", &["v1", "v1beta1"], Namespaced),
        (Kind::INGRESS, "ingresses", &["v1", "v1beta1"], Namespaced),
        (Kind::INGRESS_CLASS, "ingressclasses", &["v1", "v1beta1"], Cluster),
        (Kind::NETWORK_POLICY, "networkpolicies", &["v1"], Namespaced),
        (Kind::HTTP_ROUTE, "httproutes", &["v1", "v1beta1"], Namespaced),
        (Kind::GATEWAY, "gateways", &["v1", "v1beta1"], Namespaced),
        (Kind::AUTOSCALER, "horizontalpodautoscalers", &["v2", "v2beta2"], Namespaced),
        (Kind::BUDGET, "poddisruptionbudgets", &["v1", "v1beta1"], Namespaced),
        (Kind::STORAGE_CLASS, "storageclasses", &["v1"], Cluster),
        (Kind::CSI_DRIVER, "csidrivers", &["v1", "v1beta1"], Cluster),
        (Kind::ATTACHMENT, "volumeattachments", &["v1"], Cluster),
        (Kind::LEASE, "leases", &["v1"], Namespaced),
        (Kind::API_SERVICE, "apiservices", &["v1"], Cluster),
        (Kind::CRD, "customresourcedefinitions", &["v1"], Cluster),
        (Kind::VALIDATING_WEBHOOKS, "validatingwebhookconfigurations", &["v1"], Cluster),
        (Kind::MUTATING_WEBHOOKS, "mutatingwebhookconfigurations", &["v1"], Cluster),
        (Kind::CERTIFICATE_REQUEST, "certificatesigningrequests", &["v1", "v1beta1"], Cluster),
        (Kind::EVENT, "events", &["v1"], Namespaced),
    ])
}

fn not_watched_by_default() -> Vec<Resource> {
    use Scope::{Cluster, Namespaced};
    resources(&[
        (Kind::CONFIG_MAP, "configmaps", &["v1"], Namespaced),
        (Kind::SECRET, "secrets", &["v1"], Namespaced),
        (Kind::SERVICE_ACCOUNT, "serviceaccounts", &["v1"], Namespaced),
        (Kind::ENDPOINTS, "endpoints", &["v1"], Namespaced),
        (Kind::REPLICATION_CONTROLLER, "replicationcontrollers", &["v1"], Namespaced),
        (Kind::ROLE, "roles", &["v1"], Namespaced),
        (Kind::ROLE_BINDING, "rolebindings", &["v1"], Namespaced),
        (Kind::CLUSTER_ROLE, "clusterroles", &["v1"], Cluster),
        (Kind::CLUSTER_ROLE_BINDING, "clusterrolebindings", &["v1"], Cluster),
    ])
}

/// A custom resource, for tests of a catalog that has grown.
#[cfg(test)]
pub fn widgets() -> Resource {
    Resource::new(Kind::in_group("example.com", "Widget"), "widgets", &["v1"], Scope::Namespaced)
}
