//! The drain or the upgrade that `preflight` is asked about.

use std::collections::BTreeSet;

use crate::model::{Owner, Pod};
use crate::text::{Kind, Name, Ref, Version};

#[derive(Clone, Default)]
pub struct Maintenance {
    /// The nodes that are to be emptied.
    pub nodes: BTreeSet<Name>,
    /// With this, the nodes are emptied one after another, and each comes back.
    pub upgrade_to: Option<Version>,
    /// The old APIs and volume plugins that objects are seen to use. The model keeps neither.
    pub uses: Vec<(Ref, Use)>,
    /// The old APIs that clients have called, from the API server's own metric.
    pub requested: Vec<RequestedApi>,
}

#[derive(Clone, PartialEq)]
pub enum Use {
    /// An API version, and the field manager that last wrote through it.
    Api(String, String),
    Volume(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RequestedApi {
    pub group: String,
    pub version: String,
    pub resource: String,
    pub removed_in: Version,
}

/// Whether `kubectl drain --ignore-daemonsets` evicts it.
pub fn is_evicted_by_drains(pod: &Pod) -> bool {
    let stays = |owner: &Owner| owner.object.kind == Kind::DAEMON_SET || owner.object.kind == Kind::NODE;
    pod.is_active() && !pod.template.owners.iter().any(stays)
}
