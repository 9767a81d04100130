//! The resources that kube-diagnose reads. The benchmark checks this table against the operator's own requests.

pub struct Resource {
    pub api_version: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
}

const fn resource(api_version: &'static str, kind: &'static str, plural: &'static str) -> Resource {
    Resource { api_version, kind, plural }
}

pub const NAMESPACE: Resource = resource("v1", "Namespace", "namespaces");
pub const NODE: Resource = resource("v1", "Node", "nodes");
pub const LEASE: Resource = resource("coordination.k8s.io/v1", "Lease", "leases");
pub const STORAGE_CLASS: Resource = resource("storage.k8s.io/v1", "StorageClass", "storageclasses");
pub const VOLUME: Resource = resource("v1", "PersistentVolume", "persistentvolumes");
pub const CLAIM: Resource = resource("v1", "PersistentVolumeClaim", "persistentvolumeclaims");
pub const CRD: Resource = resource("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions");
pub const DEPLOYMENT: Resource = resource("apps/v1", "Deployment", "deployments");
pub const STATEFUL_SET: Resource = resource("apps/v1", "StatefulSet", "statefulsets");
pub const DAEMON_SET: Resource = resource("apps/v1", "DaemonSet", "daemonsets");
pub const REPLICA_SET: Resource = resource("apps/v1", "ReplicaSet", "replicasets");
pub const POD: Resource = resource("v1", "Pod", "pods");
pub const SERVICE: Resource = resource("v1", "Service", "services");
pub const ENDPOINT_SLICE: Resource = resource("discovery.k8s.io/v1", "EndpointSlice", "endpointslices");
pub const EVENT: Resource = resource("v1", "Event", "events");

/// Without Gateway API, which neither server has.
pub const WATCHED: &[Resource] = &[
    NAMESPACE,
    NODE,
    LEASE,
    STORAGE_CLASS,
    VOLUME,
    CLAIM,
    CRD,
    DEPLOYMENT,
    STATEFUL_SET,
    DAEMON_SET,
    REPLICA_SET,
    POD,
    SERVICE,
    ENDPOINT_SLICE,
    EVENT,
    resource("v1", "ResourceQuota", "resourcequotas"),
    resource("networking.k8s.io/v1", "NetworkPolicy", "networkpolicies"),
    resource("batch/v1", "Job", "jobs"),
    resource("batch/v1", "CronJob", "cronjobs"),
    resource("networking.k8s.io/v1", "Ingress", "ingresses"),
    resource("networking.k8s.io/v1", "IngressClass", "ingressclasses"),
    resource("autoscaling/v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers"),
    resource("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets"),
    resource("storage.k8s.io/v1", "CSIDriver", "csidrivers"),
    resource("storage.k8s.io/v1", "VolumeAttachment", "volumeattachments"),
    resource("certificates.k8s.io/v1", "CertificateSigningRequest", "certificatesigningrequests"),
    resource("apiregistration.k8s.io/v1", "APIService", "apiservices"),
    resource("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "validatingwebhookconfigurations"),
    resource("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "mutatingwebhookconfigurations"),
];

impl Resource {
    /// Leases are read in `kube-system` alone.
    pub fn is_read_everywhere(&self) -> bool {
        self.plural != LEASE.plural
    }

    pub fn list_path(&self) -> String {
        let root = if self.api_version == "v1" { "api" } else { "apis" };
        let namespace = if self.is_read_everywhere() { "" } else { "namespaces/kube-system/" };
        format!("/{root}/{}/{namespace}{}", self.api_version, self.plural)
    }
}
