//! Which nodes are joining or leaving, and what that means for the faults on them.

use crate::analysis::View;
use crate::cause::{Aspect, Basis, Fault, Grace};
use crate::knowledge::{NodeError, TaintMeaning};
use crate::model::{MINUTE, Node, Origin, Pod};
use crate::text::{Kind, Name, Ref};

/// A new node's drivers and agents start within this time of its becoming Ready.
const SETTLING: u32 = 5 * MINUTE;

/// Whether the node is joining, or has been told to go.
fn is_in_transition(view: &View, node: &Ref) -> bool {
    let Some(node) = view.model.get::<Node>(node) else { return view.lacks(node) };
    let announced = node.facts.taints.iter().any(|taint| TaintMeaning::of(&taint.key).leaving);
    let leaving = node.facts.cordoned
        || announced
        || node.meta.deletion.is_some()
        || node.facts.error == Some(NodeError::ShuttingDown);
    let latest = node.meta.created.plus(Grace::Disruption.seconds());
    let ready_since = node.facts.ready().filter(|ready| ready.is_true()).and_then(|ready| ready.since);
    leaving || !view.reached(ready_since.map_or(latest, |since| since.plus(SETTLING).min(latest)))
}

impl Fault<'_> {
    /// Puts a pod's fault under that of its node, and waits longer while the node is joining or leaving.
    pub fn caused_by_node(self, view: &View, pod: &Pod) -> Self {
        if pod.node.is_empty() {
            return self;
        }
        let node = Ref { kind: Kind::NODE, namespace: Name::EMPTY, name: pod.node.clone() };
        self.longer_grace_if_node_changes(view, &node).caused_by(&node, Aspect::Host)
    }

    /// Makes the fault only likely in a dump that lacks this kind, whose objects could excuse it. A joining node
    /// excuses its missing network, for instance.
    pub fn likely_if_dump_lacks(self, view: &View, kind: Kind) -> Self {
        if view.model.origin() == Origin::Dump && !view.model.has_seen(&kind) { self.for_lack_of(kind) } else { self }
    }

    /// Makes the fault only likely in a dump, where its only sign is that an object is missing.
    pub fn likely_in_dump_if(self, view: &View, absent: bool) -> Self {
        if absent && view.model.origin() == Origin::Dump { self.based_on(Basis::NotInDump) } else { self }
    }

    /// Waits longer where the node is joining or leaving.
    pub fn longer_grace_if_node_changes(self, view: &View, node: &Ref) -> Self {
        if is_in_transition(view, node) { self.grace(Grace::Disruption) } else { self }
    }
}
