//! Which pods of a StatefulSet are left on an old revision.

use super::view::View;
use crate::cause::Fault;
use crate::model::*;

impl<'m> View<'m> {
    /// The pod's StatefulSet, if that has a newer template and will not replace the pod while it is unready.
    pub fn set_waiting_for(&self, pod: &Pod) -> Option<Item<'m, Workload>> {
        let own = pod.template.label("controller-revision-hash")?;
        let set = self.model.get::<Workload>(&controller(&pod.template.owners)?.object)?;
        let newer = set.facts.ordered_revision.as_ref().is_some_and(|newest| newest != own);
        (newer && !set.facts.manual_rollout && pod.is_active() && !pod.ready).then_some(set)
    }

    /// The earliest time since which the workload can have lacked pods, where no condition says. That is now, if its
    /// controller has yet to see its latest change.
    pub fn short_since_at_most(&self, workload: Item<Workload>) -> Time {
        if workload.facts.unobserved && !workload.facts.never_observed {
            return self.now;
        }
        let sets = self.model.owned_objects(workload.key).map(|(set, _)| set.meta.created);
        let pods = self.pods_of(workload.key).into_iter().map(|pod| pod.created);
        self.undated(sets.chain(pods).fold(workload.meta.created, Time::max))
    }
}

impl Fault<'_> {
    /// For a fault in a pod's spec, which its workload's template may no longer have.
    pub fn unless_outdated(self, view: &View, pod: &Pod) -> Self {
        if view.set_waiting_for(pod).is_some() { self.unless_explained() } else { self }
    }
}
