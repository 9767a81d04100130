//! Kinds of objects, and references to objects.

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

    pub fn in_group(group: &str, kind: &str) -> Self {
        match (group, kind) {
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

    /// Without one of these four, nothing can be called healthy.
    pub fn is_core(&self) -> bool {
        [Self::NAMESPACE, Self::NODE, Self::POD, Self::EVENT].contains(self)
    }

    /// Whether something outside Kubernetes itself defines it. Of Kubernetes' own groups, only those without a dot are
    /// told apart; the others' objects have no status that could be misread.
    pub fn is_custom(&self) -> bool {
        self.group().contains('.') && self.resource().is_none_or(|resource| resource.is_optional())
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

macro_rules! kinds {
    ($($constant:ident = $kind:literal;)+) => {
        impl Kind {
            $(pub const $constant: Self = Self(Name::literal(arcstr::literal!($kind)));)+
        }
    };
}

kinds! {
    NAMESPACE = "Namespace";
    NODE = "Node";
    POD = "Pod";
    SERVICE = "Service";
    CLAIM = "PersistentVolumeClaim";
    VOLUME = "PersistentVolume";
    DEPLOYMENT = "Deployment.apps";
    REPLICA_SET = "ReplicaSet.apps";
    STATEFUL_SET = "StatefulSet.apps";
    DAEMON_SET = "DaemonSet.apps";
    JOB = "Job.batch";
    CRON_JOB = "CronJob.batch";
    ENDPOINT_SLICE = "EndpointSlice.discovery.k8s.io";
    INGRESS = "Ingress.networking.k8s.io";
    INGRESS_CLASS = "IngressClass.networking.k8s.io";
    HTTP_ROUTE = "HTTPRoute.gateway.networking.k8s.io";
    GATEWAY = "Gateway.gateway.networking.k8s.io";
    AUTOSCALER = "HorizontalPodAutoscaler.autoscaling";
    BUDGET = "PodDisruptionBudget.policy";
    STORAGE_CLASS = "StorageClass.storage.k8s.io";
    CSI_DRIVER = "CSIDriver.storage.k8s.io";
    ATTACHMENT = "VolumeAttachment.storage.k8s.io";
    LEASE = "Lease.coordination.k8s.io";
    API_SERVICE = "APIService.apiregistration.k8s.io";
    CRD = "CustomResourceDefinition.apiextensions.k8s.io";
    VALIDATING_WEBHOOKS = "ValidatingWebhookConfiguration.admissionregistration.k8s.io";
    MUTATING_WEBHOOKS = "MutatingWebhookConfiguration.admissionregistration.k8s.io";
    CERTIFICATE_REQUEST = "CertificateSigningRequest.certificates.k8s.io";
    EVENT = "Event";
    CONFIG_MAP = "ConfigMap";
    SECRET = "Secret";
    SERVICE_ACCOUNT = "ServiceAccount";
    ENDPOINTS = "Endpoints";
    QUOTA = "ResourceQuota";
    REPLICATION_CONTROLLER = "ReplicationController";
    ROLE = "Role.rbac.authorization.k8s.io";
    ROLE_BINDING = "RoleBinding.rbac.authorization.k8s.io";
    CLUSTER_ROLE = "ClusterRole.rbac.authorization.k8s.io";
    CLUSTER_ROLE_BINDING = "ClusterRoleBinding.rbac.authorization.k8s.io";
    NETWORK_POLICY = "NetworkPolicy.networking.k8s.io";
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
