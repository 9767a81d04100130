//! What nodes are made of: runtimes, distributions, network add-ons, and the taints that platforms set.

use serde::Deserialize;

use crate::model::knowledge::{Listed, Names, table};

pub(super) static RUNTIMES: Names<Runtime> = table!("platforms/runtimes.yaml");
pub(super) static DISTRIBUTIONS: Names<Distribution> = table!("platforms/distributions.yaml");
pub(super) static NETWORK_ADD_ONS: Names<Listed> = table!("platforms/network-add-ons.yaml");
pub(super) static TAINTS: Names<TaintMeaning> = table!("platforms/taints.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Runtime {
    /// Its systemd unit.
    pub unit: String,
    /// The setting that gives it the systemd cgroup driver.
    pub systemd_setting: String,
    /// The command that shows which driver it has.
    pub show_driver: Vec<String>,
    /// The major and minor version from which it tells the kubelet its driver.
    pub reports_driver_from: Option<(u32, u32)>,
}

impl Runtime {
    /// By a node's `containerRuntimeVersion`.
    pub fn named(version: &str) -> Option<&'static Self> {
        RUNTIMES.get(version)
    }
}

/// A Kubernetes distribution that runs a runtime inside its own systemd unit.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Distribution {
    pub unit: String,
    /// The runtime's own unit, which such a node does not have.
    pub replaces: String,
}

impl Distribution {
    /// By a node's `kubeletVersion`.
    pub fn named(version: &str) -> Option<&'static Self> {
        DISTRIBUTIONS.get(version)
    }
}

pub fn is_network_add_on(daemon_set: &str) -> bool {
    NETWORK_ADD_ONS.has(daemon_set)
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct TaintMeaning {
    /// It announces that the node is going.
    pub leaving: bool,
    /// It follows from the node's state, so nobody should tolerate it to get a pod running.
    pub follows_state: bool,
    /// It keeps ordinary pods off the nodes of one role, such as the control plane's.
    pub reserved: bool,
}

impl TaintMeaning {
    pub fn of(key: &str) -> Self {
        TAINTS.get(key).copied().unwrap_or_default()
    }
}
