//! Who owns what, and which owners are named but not there.

use std::collections::{BTreeMap, BTreeSet};

use super::pods::ReplicasKey;
use crate::model::{Owner, Time, Uid};
use crate::text::{Kind, Ref};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dependent {
    Object(Ref),
    Pods(ReplicasKey),
}

#[derive(Default)]
pub(super) struct Ownership {
    /// Each owner with each of its dependents, and the UID in that dependent's owner reference.
    links: BTreeSet<(Ref, Dependent, Uid)>,
    /// The missing owners, each with the time at which a watch saw it go. By kind, so that a pass can skip unwatched
    /// kinds.
    dangling: BTreeMap<Kind, BTreeMap<Ref, Option<Time>>>,
}

impl Ownership {
    pub fn link(&mut self, owner: &Owner, dependent: Dependent, present: Option<Uid>, now: Option<Time>) {
        self.links.insert((owner.object.clone(), dependent, owner.uid));
        if !present.is_some_and(|uid| uid.agrees_with(owner.uid)) {
            self.dangling.entry(owner.object.kind.clone()).or_default().entry(owner.object.clone()).or_insert(now);
        }
    }

    pub fn unlink(&mut self, owner: &Owner, dependent: Dependent, present: Option<Uid>) {
        self.links.remove(&(owner.object.clone(), dependent, owner.uid));
        if self.is_dangling(&owner.object) {
            self.update_dangling(&owner.object, present, None);
        }
    }

    /// `before` is the UID that the model had for the object. Without one, any dependents have made it dangling, so
    /// a list need not look for them.
    pub fn note_stored(&mut self, object: &Ref, before: Option<Uid>, uid: Uid, now: Option<Time>) {
        if before.map_or_else(|| self.is_dangling(object), |before| before != uid) {
            self.update_dangling(object, Some(uid), now);
        }
    }

    fn is_dangling(&self, owner: &Ref) -> bool {
        self.dangling.get(&owner.kind).is_some_and(|owners| owners.contains_key(owner))
    }

    /// Records whether the owner that the dependents name is missing. `present` is the UID that the model has for it.
    pub fn update_dangling(&mut self, owner: &Ref, present: Option<Uid>, now: Option<Time>) {
        if self.dependents(owner).any(|(_, named)| !present.is_some_and(|uid| uid.agrees_with(named))) {
            self.dangling.entry(owner.kind.clone()).or_default().entry(owner.clone()).or_insert(now);
        } else if let Some(owners) = self.dangling.get_mut(&owner.kind) {
            owners.remove(owner);
            if owners.is_empty() {
                self.dangling.remove(&owner.kind);
            }
        }
    }

    pub fn pack(&mut self) {
        self.links = std::mem::take(&mut self.links).into_iter().collect();
    }

    pub fn dependents(&self, owner: &Ref) -> impl Iterator<Item = (&Dependent, Uid)> + use<'_> {
        let owner = owner.clone();
        let first = (owner.clone(), Dependent::Object(Ref::default()), Uid::default());
        self.links
            .range(first..)
            .take_while(move |(other, ..)| *other == owner)
            .map(|(_, dependent, uid)| (dependent, *uid))
    }

    pub fn dangling(&self) -> &BTreeMap<Kind, BTreeMap<Ref, Option<Time>>> {
        &self.dangling
    }
}
