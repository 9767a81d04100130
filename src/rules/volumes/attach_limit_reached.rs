use crate::rules::advice::plain::{self, Scene};
use crate::rules::prelude::*;

rule! {
    /// The cloud attaches no more disks to a node, though the scheduler thought that it had room.
    ///
    /// The driver may advertise too high a limit, for example by forgetting the boot disk.
    ///
    /// ## Fix
    ///
    /// Move the pod to another node, and upgrade the driver or lower the limit that it advertises.
    id: "attach-limit-reached",
    culprit: "the Node",
    may_pass: Always,
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let refused = plain::faults_with_more(view, failures, ID, move_the_pod);
    refused.into_iter().map(|plain| plain.fault).collect()
}

fn move_the_pod(_: &View, explanation: Explanation, Scene { pod, .. }: Scene) -> Explanation {
    let cordon = Edit::cordon(&pod.node);
    if pod.template.owners.is_empty() {
        return explanation.fix(Fix::guess("Keep new pods off the node meanwhile.", cordon));
    }
    let title = "Move the pod to another node: first keep new pods off this one.";
    explanation.fix(Fix::guess(title, cordon).then(Edit::Delete(pod.key())))
}
