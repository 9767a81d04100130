//! Which pods are of an old revision, and whether their controller will replace them.

use crate::analysis::View;
use crate::cause::Fault;
use crate::model::{Item, Pod, Time, Workload, controller};
use crate::text::{Kind, Ref};

/// The pod's StatefulSet, if that has a newer template and will not replace the pod while it is unready.
pub fn stateful_set_waiting_for<'m>(view: &View<'m>, pod: &Pod) -> Option<Item<'m, Workload>> {
    let own = pod.template.label("controller-revision-hash")?;
    let set = view.model.get::<Workload>(&controller(&pod.template.owners)?.object)?;
    let newer = !set.facts.is_parallel && set.facts.update_revision.as_ref().is_some_and(|newest| newest != own);
    if newer && !set.facts.manual_rollout && pod.is_active() && !pod.ready { Some(set) } else { None }
}

/// Whether this pod or ReplicaSet is of an old revision that a rollout replaces.
pub fn is_being_replaced(view: &View, part: &Ref) -> bool {
    let mut owners = view.with_controllers(part).filter_map(|key| view.model.get::<Workload>(&key));
    let Some(nearest) = owners.next() else { return false };
    if nearest.key.kind == Kind::REPLICA_SET {
        return owners.next().is_some_and(|deployment| {
            deployment.facts.unobserved || deployment.facts.revision != nearest.facts.revision
        });
    }
    let Some(pod) = view.model.pod(part) else { return false };
    let set = nearest.facts;
    let revision = |pod: &Pod| pod.template.label("controller-revision-hash").cloned();
    let ordinal = pod.name.rsplit_once('-').and_then(|(_, ordinal)| ordinal.parse::<u32>().ok());
    let is_held_back = match set.partition {
        Some(partition) => ordinal.is_some_and(|ordinal| ordinal < partition),
        None => set.manual_rollout,
    };
    if set.batch.is_some() || is_held_back {
        false
    } else if set.unobserved || nearest.key.kind == Kind::DEPLOYMENT {
        // A pod that has come before its ReplicaSet is of an unknown revision.
        true
    } else if nearest.key.kind == Kind::STATEFUL_SET {
        revision(pod) != set.update_revision
    } else {
        // A DaemonSet does not name its revision, which is that of its newest pod once any is updated.
        let newest = || view.pods_of(nearest.key).into_iter().max_by_key(|pod| pod.created).and_then(revision);
        set.updated == 0
            || set.updated < set.current && view.remembered(("newest", nearest.key.clone()), newest) != revision(pod)
    }
}

/// The earliest time since which the workload can have lacked pods, where no condition says. That is now, if its
/// controller has yet to see its latest change.
pub fn earliest_start_of_shortage(view: &View, workload: Item<Workload>) -> Time {
    if workload.facts.unobserved && !workload.facts.never_observed {
        return view.now;
    }
    let sets = view.model.owned_objects(workload.key).map(|(set, _)| set.meta.created);
    let pods = view.pods_of(workload.key).into_iter().map(|pod| pod.created);
    view.undated(sets.chain(pods).fold(workload.meta.created, Time::max))
}

impl Fault<'_> {
    /// Lets a fault in a pod's spec give way, where the pod's StatefulSet has a newer template and waits for the pod.
    pub fn unless_outdated(self, view: &View, pod: &Pod) -> Self {
        if stateful_set_waiting_for(view, pod).is_some() { self.unless_explained() } else { self }
    }
}
