//! What a node says about itself.

use std::collections::BTreeMap;

use super::HostPath;

/// Change any field with `NodeConfig { kernel: "5.4.0".into(), ..NodeConfig::named("old") }`.
#[derive(Clone, Debug)]
pub struct NodeConfig {
    pub name: String,
    /// Such as `v1.31.4`; empty for the control plane's version. Messages follow it.
    pub kubelet: String,
    pub runtime: String,
    pub kernel: String,
    pub os_image: String,
    pub architecture: String,
    pub cgroup_v1: bool,
    pub labels: BTreeMap<String, String>,
    /// Keys of `NoSchedule` taints.
    pub taints: Vec<String>,
    pub capacity: BTreeMap<String, String>,
    /// Wins over the tables.
    pub host_paths: BTreeMap<String, HostPath>,
}

impl NodeConfig {
    pub fn named(name: &str) -> Self {
        let capacity = [("cpu", "8"), ("memory", "32Gi"), ("ephemeral-storage", "100Gi"), ("pods", "250")];
        Self {
            name: name.to_owned(),
            kubelet: String::new(),
            runtime: "containerd://1.6.20".to_owned(),
            kernel: "6.1.0-28-amd64".to_owned(),
            os_image: "Debian GNU/Linux 12 (bookworm)".to_owned(),
            architecture: "amd64".to_owned(),
            cgroup_v1: true,
            labels: BTreeMap::new(),
            taints: Vec::new(),
            capacity: capacity.map(|(resource, amount)| (resource.to_owned(), amount.to_owned())).into(),
            host_paths: BTreeMap::new(),
        }
    }

    pub fn label(mut self, key: &str, value: &str) -> Self {
        self.labels.insert(key.to_owned(), value.to_owned());
        self
    }

    pub fn capacity(mut self, resource: &str, amount: &str) -> Self {
        self.capacity.insert(resource.to_owned(), amount.to_owned());
        self
    }

    pub(super) fn minor(&self) -> u32 {
        crate::suite::minor(&self.kubelet)
    }
}
