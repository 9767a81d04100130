//! Lets a narrow pass see the trouble in some namespaces alone.

use std::collections::BTreeSet;

use super::model::Model;
use crate::text::Name;

impl Model {
    /// The namespaces of all the changes since the last call. None where there was no change, or one outside them.
    pub fn take_changed_namespaces(&mut self) -> Option<BTreeSet<Name>> {
        std::mem::take(&mut self.changes).into_namespaces()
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
