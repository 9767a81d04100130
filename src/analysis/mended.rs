//! Signs that a cause has been mended, though its symptom still shows because nothing has been retried yet.

use super::view::View;
use crate::model::{Answer, Item, Origin, Pod, Request, Urgency, Workload, controller};
use crate::text::Ref;

/// A command asks whether this many missing objects have come since. The rest are taken to be missing still.
pub const MOST_LOOKED_UP: usize = 20;

impl View<'_> {
    /// Whether an object of a kind that is not watched is known to exist. Only its metadata is asked for.
    pub fn has_come(&self, object: &Ref, may_ask: bool) -> bool {
        let ask = || {
            self.ask(Request::Exists { served: self.served(&object.kind)?, object: object.clone() }, Urgency::Suspect)
        };
        self.model.uid_of(object).is_some()
            || may_ask && self.has_users_rights && matches!(ask(), Some(Answer::Exists { deleting: false, .. }))
    }

    /// Whether the pod's workload has had another template since the pod was made.
    pub fn is_outdated(&self, pod: &Pod) -> bool {
        let Some(Item { facts: workload, .. }) = self.model.get::<Workload>(&self.workload_of(pod)) else {
            return false;
        };
        let revisions = workload.update_revision.as_ref().zip(pod.template.label("controller-revision-hash"));
        let waits_to_be_deleted = workload.partition.is_none() && revisions.is_some_and(|(newest, own)| newest != own);
        // A dump may have left the revisions out, and what a controller has yet to see may leave the template alone.
        let own_set = controller(&pod.template.owners).and_then(|owner| self.model.get::<Workload>(&owner.object));
        let has_revisions =
            revisions.is_some() || workload.revision.and(own_set.and_then(|set| set.facts.revision)).is_some();
        let is_known = !workload.unobserved && (has_revisions || self.model.origin() != Origin::Dump);
        is_known && (waits_to_be_deleted || self.is_being_replaced(&pod.key()))
    }
}
