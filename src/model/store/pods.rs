//! All pods, packed tightly, and found by name, by shape, or by being in trouble.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::model::{Name, Pod, Shape, Time};

/// A family's namespace and a digest of its shape.
pub(super) type FamilyKey = (Name, u64);

/// The pods that have one shape.
#[derive(Clone, Copy)]
pub struct Family<'m> {
    pub shape: &'m Shape,
    members: &'m [u32],
    all: &'m Pods,
}

impl<'m> Family<'m> {
    pub fn pods(self) -> impl Iterator<Item = &'m Pod> {
        self.members.iter().filter_map(move |slot| self.all.at(*slot))
    }
}

struct Members {
    shape: Arc<Shape>,
    slots: Vec<u32>,
}

/// A family that got its first pod or lost its last, so that the index of owners can follow.
pub(super) enum FamilyChange {
    Added(FamilyKey, Arc<Shape>),
    Removed(FamilyKey, Arc<Shape>),
}

#[derive(Default)]
pub(super) struct Pods {
    slots: Vec<Option<Pod>>,
    /// Per slot, the relist that last saw the pod.
    relists: Vec<u8>,
    free: Vec<u32>,
    by_name: HashTable<u32>,
    hasher: DefaultHashBuilder,
    families: BTreeMap<FamilyKey, Members>,
    /// By namespace and name.
    troubled: Vec<u32>,
}

fn family_key(shape: &Shape) -> FamilyKey {
    (shape.namespace.clone(), shape.digest)
}

impl Pods {
    fn at(&self, slot: u32) -> Option<&Pod> {
        self.slots.get(slot as usize)?.as_ref()
    }

    fn slot_of(&self, namespace: &str, name: &str) -> Option<u32> {
        let same = |slot: &u32| self.at(*slot).is_some_and(|pod| pod.name == name && pod.namespace == namespace);
        self.by_name.find(self.hasher.hash_one((namespace, name)), same).copied()
    }

    pub fn get(&self, namespace: &str, name: &str) -> Option<&Pod> {
        self.at(self.slot_of(namespace, name)?)
    }

    /// By namespace and name.
    pub fn troubled(&self) -> impl Iterator<Item = &Pod> {
        self.troubled.iter().filter_map(|slot| self.at(*slot))
    }

    pub fn family(&self, key: &FamilyKey) -> Option<Family<'_>> {
        self.families.get(key).map(|members| self.view(members))
    }

    pub fn families_in(&self, namespace: &Name) -> impl Iterator<Item = Family<'_>> + use<'_> {
        self.families
            .range((namespace.clone(), 0)..=(namespace.clone(), u64::MAX))
            .map(|(_, members)| self.view(members))
    }

    fn view<'m>(&'m self, members: &'m Members) -> Family<'m> {
        Family { shape: &members.shape, members: &members.slots, all: self }
    }

    /// Stores the pod, and says whether that changed anything.
    pub fn put(&mut self, mut pod: Pod, relist: u8, changes: &mut Vec<FamilyChange>) -> bool {
        let known = self.slot_of(&pod.namespace, &pod.name);
        let kept = known.and_then(|slot| Some((slot, self.slots.get_mut(slot as usize)?.as_mut()?)));
        let (slot, was_troubled) = match kept.filter(|(_, old)| old.shape == pod.shape) {
            Some((slot, old)) => {
                (pod.name, pod.shape) = (old.name.clone(), old.shape.clone());
                if *old == pod {
                    self.mark_seen(slot, relist);
                    return false;
                }
                (slot, old.trouble.is_some())
            }
            None => {
                if known.is_some() {
                    self.remove(&pod.namespace, &pod.name, changes);
                }
                (self.insert(&mut pod, changes), false)
            }
        };
        let is_troubled = pod.trouble.is_some();
        self.mark_seen(slot, relist);
        if let Some(place) = self.slots.get_mut(slot as usize) {
            *place = Some(pod);
        }
        if is_troubled != was_troubled {
            self.toggle_trouble(slot);
        }
        true
    }

    /// Adds the slot's pod to `troubled`, or removes it if it is there.
    fn toggle_trouble(&mut self, slot: u32) {
        let name = |slot: &u32| self.at(*slot).map(|pod| (&pod.namespace, &pod.name));
        match self.troubled.binary_search_by_key(&name(&slot), name) {
            Ok(place) => drop(self.troubled.remove(place)),
            Err(place) => self.troubled.insert(place, slot),
        }
    }

    fn mark_seen(&mut self, slot: u32, relist: u8) {
        if let Some(place) = self.relists.get_mut(slot as usize) {
            *place = relist;
        }
    }

    /// Gives a new pod a slot, and its family's copy of its shape.
    fn insert(&mut self, pod: &mut Pod, changes: &mut Vec<FamilyChange>) -> u32 {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.relists.push(0);
            self.slots.len() as u32 - 1
        });
        self.index(pod, slot);
        let key = family_key(&pod.shape);
        let family = self.families.entry(key).or_insert_with_key(|key| {
            changes.push(FamilyChange::Added(key.clone(), pod.shape.clone()));
            Members { shape: pod.shape.clone(), slots: Vec::new() }
        });
        family.slots.push(slot);
        pod.shape = family.shape.clone();
        slot
    }

    /// Makes a pod findable by its name. Its slot is still empty.
    fn index(&mut self, pod: &Pod, slot: u32) {
        let Self { by_name, hasher, slots, .. } = self;
        let hash = |pod: &Pod| hasher.hash_one((pod.namespace.as_str(), pod.name.as_str()));
        let rehash = |slot: &u32| slots.get(*slot as usize).and_then(Option::as_ref).map_or(0, hash);
        // Left alone, a table that is clogged by removed entries doubles, though there are no more pods.
        if by_name.len() == by_name.capacity() {
            let count = by_name.len();
            by_name.clear();
            by_name.reserve(count + count / 8, rehash);
            for (slot, pod) in (0..).zip(&*slots).filter_map(|(slot, pod)| Some((slot, pod.as_ref()?))) {
                by_name.insert_unique(hash(pod), slot, rehash);
            }
        }
        by_name.insert_unique(hash(pod), slot, rehash);
    }

    pub fn remove(&mut self, namespace: &str, name: &str, changes: &mut Vec<FamilyChange>) -> Option<Pod> {
        let slot = self.slot_of(namespace, name)?;
        self.by_name.find_entry(self.hasher.hash_one((namespace, name)), |other| *other == slot).ok()?.remove();
        if self.at(slot)?.trouble.is_some() {
            self.toggle_trouble(slot);
        }
        let pod = self.slots.get_mut(slot as usize)?.take()?;
        self.free.push(slot);
        let key = family_key(&pod.shape);
        let family = self.families.get_mut(&key)?;
        family.slots.retain(|member| *member != slot);
        if family.slots.is_empty() {
            self.families.remove(&key);
            changes.push(FamilyChange::Removed(key, pod.shape.clone()));
        }
        Some(pod)
    }

    /// The pods that this relist did not see.
    pub fn not_seen_by(&self, relist: u8) -> impl Iterator<Item = &Pod> {
        self.slots
            .iter()
            .zip(&self.relists)
            .filter(move |(_, seen)| **seen != relist)
            .filter_map(|(pod, _)| pod.as_ref())
    }

    /// Compacts the pods that have run steadily for long enough, and says whether there were any.
    pub fn settle(&mut self, now: Time) -> bool {
        let before = self.troubled.len();
        self.troubled.retain(|slot| {
            self.slots.get_mut(*slot as usize).and_then(Option::as_mut).is_some_and(|pod| {
                pod.settle(now);
                pod.trouble.is_some()
            })
        });
        self.troubled.len() < before
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Kind, decode, decode::Content};

    #[test]
    fn replacing_the_pods_does_not_grow_the_index_or_lose_a_pod() {
        // Over half of what the table holds, from where it would rather double than tidy itself.
        const COUNT: u32 = 1400;
        let (mut pods, name) = (Pods::default(), |number: u32| format!("web-{number}"));
        let mut bytes = 0;
        for number in 0..10 * COUNT {
            if let Some(old) = number.checked_sub(COUNT) {
                assert!(pods.remove("shop", &name(old), &mut Vec::new()).is_some());
            }
            let json = serde_json::json!({"metadata": {"namespace": "shop", "name": name(number)}});
            let Content::Pod(pod, _) = decode(&Kind::POD, json.to_string().as_bytes()).unwrap().content else {
                continue;
            };
            pods.put(pod, 0, &mut Vec::new());
            if number < COUNT {
                bytes = pods.by_name.allocation_size();
            }
        }
        assert_eq!((pods.by_name.len(), pods.by_name.allocation_size()), (COUNT as usize, bytes));
    }
}
