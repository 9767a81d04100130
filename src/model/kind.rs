//! Kinds of objects, references to objects, and where the API serves them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Name;

/// A kind with its group, as kubectl spells it: `Pod`, `Deployment.apps`. Versions are views of the same objects.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Kind(Name);

impl Kind {
    /// The kind that an `apiVersion` and a `kind` field name. Kinds that two groups serve have one spelling.
    pub fn of(api_version: &str, kind: &str) -> Self {
        Self::in_group(api_version.split_once('/').map_or("", |(group, _)| group), kind)
    }

    /// Like `of`, for references that may leave `apiVersion` out.
    pub fn named(api_version: &str, kind: &str) -> Self {
        let known = WATCHED.iter().find(|resource| api_version.is_empty() && resource.kind.name() == kind);
        known.map_or_else(|| Self::of(api_version, kind), |resource| resource.kind.clone())
    }

    pub fn in_group(group: &str, kind: &str) -> Self {
        match (group, kind) {
            // The usual owners and subjects, spared the spelling.
            ("", "Pod") => Self::POD,
            ("apps", "ReplicaSet") => Self::REPLICA_SET,
            ("apps", "Deployment") => Self::DEPLOYMENT,
            ("", _) | ("events.k8s.io", "Event") => Self(kind.into()),
            ("extensions", "Ingress") => Self::INGRESS,
            ("extensions", "Deployment" | "DaemonSet" | "ReplicaSet") => Self::in_group("apps", kind),
            _ => Self(Name::new(&format!("{kind}.{group}"))),
        }
    }

    /// Without the group: `Deployment`.
    pub fn name(&self) -> &str {
        self.0.split_once('.').map_or(&self.0, |(name, _)| name)
    }

    pub fn group(&self) -> &str {
        self.0.split_once('.').map_or("", |(_, group)| group)
    }

    /// With the group: `Deployment.apps`.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its row among the resources that are known without asking the cluster.
    pub fn resource(&self) -> Option<&'static Resource> {
        WATCHED.iter().chain(UNWATCHED).find(|resource| resource.kind == *self)
    }

    /// Without one of these four, nothing can be called healthy.
    pub fn is_core(&self) -> bool {
        [Self::NAMESPACE, Self::NODE, Self::POD, Self::EVENT].contains(self)
    }

    pub fn is_workload(&self) -> bool {
        self.group() == "apps" && self.name() != "ControllerRevision" || self.group() == "batch"
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// A resource that Kubernetes or Gateway API defines.
#[derive(Debug)]
pub struct Resource {
    pub kind: Kind,
    pub plural: &'static str,
    /// By preference. A server offers at least one, unless the resource is optional.
    pub versions: &'static [&'static str],
    pub namespaced: bool,
}

impl Resource {
    pub fn group(&self) -> &str {
        self.kind.group()
    }

    /// Served only where someone has installed it.
    pub fn is_optional(&self) -> bool {
        self.group() == "gateway.networking.k8s.io"
    }

    /// The one namespace to read, where the rest is of no use: 5,000 nodes renew 500 Leases a second.
    pub fn only_namespace(&self) -> Option<&'static str> {
        (self.kind == Kind::LEASE).then_some("kube-system")
    }

    /// As RBAC and error messages spell it: `pods`, `deployments.apps`.
    pub fn qualified_plural(&self) -> String {
        if self.group().is_empty() { self.plural.into() } else { format!("{}.{}", self.plural, self.group()) }
    }
}

macro_rules! resources {
    ($(#[$doc:meta])* $table:ident: $($constant:ident $kind:literal $plural:literal [$($version:literal),+] $namespaced:literal;)+) => {
        impl Kind {
            $(pub const $constant: Self = Self(Name::literal(arcstr::literal!($kind)));)+
        }
        $(#[$doc])*
        pub static $table: &[Resource] =
            &[$(Resource { kind: Kind::$constant, plural: $plural, versions: &[$($version),+], namespaced: $namespaced }),+];
    };
}

resources! {
    /// What a live source lists and watches. Events come last, so that their subjects are known.
    WATCHED:
    NAMESPACE "Namespace" "namespaces" ["v1"] false;
    NODE "Node" "nodes" ["v1"] false;
    POD "Pod" "pods" ["v1"] true;
    SERVICE "Service" "services" ["v1"] true;
    CLAIM "PersistentVolumeClaim" "persistentvolumeclaims" ["v1"] true;
    VOLUME "PersistentVolume" "persistentvolumes" ["v1"] false;
    DEPLOYMENT "Deployment.apps" "deployments" ["v1"] true;
    REPLICA_SET "ReplicaSet.apps" "replicasets" ["v1"] true;
    STATEFUL_SET "StatefulSet.apps" "statefulsets" ["v1"] true;
    DAEMON_SET "DaemonSet.apps" "daemonsets" ["v1"] true;
    JOB "Job.batch" "jobs" ["v1"] true;
    CRON_JOB "CronJob.batch" "cronjobs" ["v1", "v1beta1"] true;
    ENDPOINT_SLICE "EndpointSlice.discovery.k8s.io" "endpointslices" ["v1", "v1beta1"] true;
    INGRESS "Ingress.networking.k8s.io" "ingresses" ["v1", "v1beta1"] true;
    INGRESS_CLASS "IngressClass.networking.k8s.io" "ingressclasses" ["v1", "v1beta1"] false;
    HTTP_ROUTE "HTTPRoute.gateway.networking.k8s.io" "httproutes" ["v1", "v1beta1"] true;
    GATEWAY "Gateway.gateway.networking.k8s.io" "gateways" ["v1", "v1beta1"] true;
    AUTOSCALER "HorizontalPodAutoscaler.autoscaling" "horizontalpodautoscalers" ["v2", "v2beta2"] true;
    BUDGET "PodDisruptionBudget.policy" "poddisruptionbudgets" ["v1", "v1beta1"] true;
    STORAGE_CLASS "StorageClass.storage.k8s.io" "storageclasses" ["v1"] false;
    CSI_DRIVER "CSIDriver.storage.k8s.io" "csidrivers" ["v1", "v1beta1"] false;
    ATTACHMENT "VolumeAttachment.storage.k8s.io" "volumeattachments" ["v1"] false;
    LEASE "Lease.coordination.k8s.io" "leases" ["v1"] true;
    API_SERVICE "APIService.apiregistration.k8s.io" "apiservices" ["v1"] false;
    CRD "CustomResourceDefinition.apiextensions.k8s.io" "customresourcedefinitions" ["v1"] false;
    VALIDATING_WEBHOOKS "ValidatingWebhookConfiguration.admissionregistration.k8s.io" "validatingwebhookconfigurations" ["v1"] false;
    MUTATING_WEBHOOKS "MutatingWebhookConfiguration.admissionregistration.k8s.io" "mutatingwebhookconfigurations" ["v1"] false;
    EVENT "Event" "events" ["v1"] true;
}

resources! {
    /// Built-in resources that findings name, or that a dump may hold, but that nobody watches.
    UNWATCHED:
    CONFIG_MAP "ConfigMap" "configmaps" ["v1"] true;
    SECRET "Secret" "secrets" ["v1"] true;
    SERVICE_ACCOUNT "ServiceAccount" "serviceaccounts" ["v1"] true;
    ENDPOINTS "Endpoints" "endpoints" ["v1"] true;
    QUOTA "ResourceQuota" "resourcequotas" ["v1"] true;
    REPLICATION_CONTROLLER "ReplicationController" "replicationcontrollers" ["v1"] true;
    ROLE "Role.rbac.authorization.k8s.io" "roles" ["v1"] true;
    ROLE_BINDING "RoleBinding.rbac.authorization.k8s.io" "rolebindings" ["v1"] true;
    CLUSTER_ROLE "ClusterRole.rbac.authorization.k8s.io" "clusterroles" ["v1"] false;
    CLUSTER_ROLE_BINDING "ClusterRoleBinding.rbac.authorization.k8s.io" "clusterrolebindings" ["v1"] false;
    NETWORK_POLICY "NetworkPolicy.networking.k8s.io" "networkpolicies" ["v1"] true;
}

/// The built-in resource that `pods` or `deployments.apps` names.
pub fn built_in(qualified_plural: &str) -> Option<&'static Resource> {
    let (plural, group) = qualified_plural.split_once('.').unwrap_or((qualified_plural, ""));
    WATCHED.iter().chain(UNWATCHED).find(|resource| resource.plural == plural && resource.group() == group)
}

/// Names one object, which need not exist. A cluster-scoped one has an empty namespace.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ref {
    pub kind: Kind,
    pub namespace: Name,
    pub name: Name,
}

impl Ref {
    pub fn new(kind: Kind, namespace: &str, name: &str) -> Self {
        Self { kind, namespace: namespace.into(), name: name.into() }
    }

    pub fn global(kind: Kind, name: &str) -> Self {
        Self::new(kind, "", name)
    }

    /// An object in the same namespace as this one.
    pub fn beside(&self, kind: Kind, name: &str) -> Self {
        Self { kind, namespace: self.namespace.clone(), name: name.into() }
    }

    /// The namespace that it belongs to: its own, or itself where it is one.
    pub fn home(&self) -> Option<&Name> {
        if self.kind == Kind::NAMESPACE { Some(&self.name) } else { self.namespace.nonempty() }
    }

    /// `shop/web`, or the name alone.
    pub fn path(&self) -> String {
        if self.namespace.is_empty() { self.name.to_string() } else { format!("{}/{}", self.namespace, self.name) }
    }
}

/// `Deployment shop/web`.
impl fmt::Display for Ref {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.path())
    }
}
