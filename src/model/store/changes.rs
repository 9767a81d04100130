//! Where the model has changed since a pass last looked, so that the next pass may look only there.

use std::collections::BTreeSet;

use crate::text::Name;

#[derive(Default)]
pub(super) struct Changes {
    namespaces: BTreeSet<Name>,
    /// Something has changed that is in no namespace.
    anywhere: bool,
}

/// With changes in more namespaces than this, there is no use in telling them apart.
const MOST_NAMESPACES: usize = 100;

impl Changes {
    /// Takes whether something has changed, and returns that. An empty namespace is the whole cluster.
    pub fn note(&mut self, namespace: &Name, changed: bool) -> bool {
        self.anywhere |= changed && (namespace.is_empty() || self.namespaces.len() >= MOST_NAMESPACES);
        if changed && !self.anywhere {
            self.namespaces.insert(namespace.clone());
        }
        changed
    }

    pub fn into_namespaces(self) -> Option<BTreeSet<Name>> {
        (!self.anywhere && !self.namespaces.is_empty()).then_some(self.namespaces)
    }
}
