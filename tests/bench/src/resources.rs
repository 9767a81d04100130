//! The resources that kube-diagnose reads.

use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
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

/// Without Gateway API, which neither server has. `make generate` writes the file, and the benchmark checks it against
/// the operator's own requests.
pub static WATCHED: LazyLock<Vec<Resource>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../watched.json")).expect("watched.json is malformed"));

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
