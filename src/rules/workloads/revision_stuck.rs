use std::collections::BTreeSet;

use crate::analysis::pods::outlook::fails_by_itself;
use crate::analysis::pods::revisions::stateful_set_waiting_for;
use crate::cause::key;
use crate::rules::prelude::*;

rule! {
    /// A StatefulSet's template has changed, but a failing pod of the old revision is never replaced.
    ///
    /// Under `OrderedReady`, the controller replaces no pod while one is unready. So a repaired template does not reach
    /// the pod that it would repair. It is no finding while a pod of the new revision is unready too.
    ///
    /// ## Fix
    ///
    /// Delete the pod. It comes back with the new template.
    id: "revision-stuck",
    culprit: "the Pod",
    may_pass: Unless(
        "the old pod lacks its image, or has exited three times without saying that it waits for something"
    ),
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let of_sets = || {
        let unready = view.model.troubled_pods().filter(|pod| pod.is_active() && !pod.ready);
        unready.filter_map(|pod| {
            Some((
                pod,
                &controller(&pod.template.owners).filter(|owner| owner.object.kind == Kind::STATEFUL_SET)?.object,
            ))
        })
    };
    let failing_anew: BTreeSet<&Ref> =
        of_sets().filter(|(pod, _)| stateful_set_waiting_for(view, pod).is_none()).map(|(_, set)| set).collect();
    let faults = of_sets().filter(|(_, set)| !failing_anew.contains(set)).filter_map(|(pod, set)| {
        let lacks_image = pod.statuses().any(|(_, status)| is_pull_reason(status.waiting_reason()));
        if !lacks_image && !failures.has_failing_container(pod) {
            return None;
        }
        let is_settled = lacks_image || pod.statuses().any(|(container, _)| fails_by_itself(view, pod, container));
        let containers = pod.statuses().filter(|(_, status)| !status.state.ready);
        let fault = Fault::new(pod.key(), pod.unready_since().unwrap_or(pod.created), move || explain(pod, set))
            .group(&key::of_object(set))
            .settled_if(is_settled)
            .may_be_early_if(true)
            .explains_all(
                containers.map(|(container, _)| Symptom::new(&pod.key(), Aspect::Run(container.name.clone()))),
            );
        Some(fault.caused_by_node(view, pod).based_on(Basis::Inference))
    });
    faults.collect()
}

fn explain(pod: &Pod, set: &Ref) -> Explanation {
    Explanation::new(format!(
        "Pod {} fails on an old revision, and StatefulSet {} will not replace it while it is unready",
        pod.name, set.name
    ))
    .note(set, "Its updateRevision differs from the pod's controller-revision-hash.")
    .check("Confirm that the present template mends what fails.", on("get", set, &["-o", "yaml"]))
    .fix(Fix::guess(
        "Delete the pod. It comes back with the new template, and keeps its claims.",
        Edit::Delete(pod.key()),
    ))
}
