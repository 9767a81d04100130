//! Indexes nodes by their kubelet's version, and by what decides which pods they can take.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use crate::model::{Fact, Facts, Node};
use crate::text::{Ref, Version};

/// The label in which nodes differ that are otherwise alike.
pub const HOSTNAME: &str = "kubernetes.io/hostname";

#[derive(Default)]
pub(super) struct Nodes {
    by_kubelet: BTreeSet<(Version, Ref)>,
    by_scheduling_digest: BTreeSet<(u64, Ref)>,
}

/// A digest of what decides which pods a node can take.
fn scheduling_digest(node: &Node) -> u64 {
    let mut hasher = DefaultHasher::new();
    let labels: Vec<_> = node.labels.iter().filter(|(key, _)| *key != HOSTNAME).collect();
    let taints: Vec<_> = node.taints.iter().map(|taint| (&taint.key, &taint.value, &taint.effect)).collect();
    (labels, taints, &node.allocatable).hash(&mut hasher);
    hasher.finish()
}

impl Nodes {
    /// Ignores an object that is not a node.
    pub fn add(&mut self, key: &Ref, facts: &Facts) {
        let Some(node) = Node::of(facts) else { return };
        self.by_kubelet.extend(node.kubelet().map(|kubelet| (kubelet, key.clone())));
        self.by_scheduling_digest.insert((scheduling_digest(node), key.clone()));
    }

    pub fn remove(&mut self, key: &Ref, facts: &Facts) {
        let Some(node) = Node::of(facts) else { return };
        if let Some(kubelet) = node.kubelet() {
            self.by_kubelet.remove(&(kubelet, key.clone()));
        }
        self.by_scheduling_digest.remove(&(scheduling_digest(node), key.clone()));
    }

    pub fn between(&self, versions: Range<Version>) -> impl DoubleEndedIterator<Item = &Ref> {
        let bounds = (versions.start.min(versions.end), Ref::default())..(versions.end, Ref::default());
        self.by_kubelet.range(bounds).map(|(_, key)| key)
    }

    /// One node for each digest.
    pub fn unlike(&self) -> impl Iterator<Item = &Ref> {
        let next = |(scheduling_digest, _): &&(u64, Ref)| {
            self.by_scheduling_digest.range((scheduling_digest.checked_add(1)?, Ref::default())..).next()
        };
        std::iter::successors(self.by_scheduling_digest.first(), next).map(|(_, key)| key)
    }
}
