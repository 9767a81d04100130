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
}

impl Fault<'_> {
    /// For a fault in a pod's spec, which its workload's template may no longer have.
    pub fn unless_outdated(self, view: &View, pod: &Pod) -> Self {
        if view.set_waiting_for(pod).is_some() { self.unless_explained() } else { self }
    }
}
