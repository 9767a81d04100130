//! Where the model has changed since a pass last looked, so that the next pass may look only there.

use std::collections::BTreeSet;

use super::model::Model;
use crate::model::Name;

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
}

impl Model {
    /// The namespaces of all the changes since the last call. None where there was no change, or one outside them.
    pub fn take_changed_namespaces(&mut self) -> Option<BTreeSet<Name>> {
        let Changes { namespaces, anywhere } = std::mem::take(&mut self.changes);
        (!anywhere && !namespaces.is_empty()).then_some(namespaces)
    }

    /// How many pods are in trouble in these namespaces, and how many in the others.
    pub fn count_troubled_pods(&self, namespaces: &BTreeSet<Name>) -> (usize, usize) {
        let inside = namespaces.iter().map(|namespace| self.pods.troubled_slots(Some(namespace)).len()).sum();
        (inside, self.pods.troubled_slots(None).len() - inside)
    }

    /// While `read` runs, [`Model::troubled_pods`] and [`Model::suspects`] leave out what is in other namespaces.
    /// Every object can still be looked up.
    pub fn focused_on<T>(&mut self, namespaces: BTreeSet<Name>, read: impl FnOnce(&Self) -> T) -> T {
        self.focus = Some(namespaces);
        let result = read(self);
        self.focus = None;
        result
    }

    pub fn focus(&self) -> Option<&BTreeSet<Name>> {
        self.focus.as_ref()
    }
}
