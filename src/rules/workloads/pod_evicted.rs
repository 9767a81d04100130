use std::collections::BTreeMap;

use crate::rules::prelude::*;

rule! {
    /// A workload's pods keep being evicted over their own `emptyDir` or ephemeral-storage limit.
    ///
    /// It takes two evictions of one revision within six hours. The finding ends when that revision is replaced, or a
    /// pod has lasted twice as long as the last one that was evicted. Pressure on the node is `node-pressure`.
    ///
    /// ## Fix
    ///
    /// Raise the limit that the message names, or make the program write less.
    id: "pod-evicted",
    culprit: "the workload",
}

const MEMORY: u32 = 6 * HOUR;

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let mut by_revision: BTreeMap<&Ref, Vec<(&Pod, &Text)>> = BTreeMap::new();
    for pod in view.model.troubled_pods().filter(|pod| pod.has_ended() && pod.deletion().is_none()) {
        let evicted = pod.trouble.as_ref().map(|trouble| &trouble.state).filter(|state| state.reason == "Evicted");
        if let Some((state, owner)) = evicted.zip(controller(&pod.template.owners))
            && !view.reached(pod.failed_at().plus(MEMORY))
            && Eviction::parse(&state.message) == Eviction::OwnLimit
        {
            by_revision.entry(&owner.object).or_default().push((pod, &state.message));
        }
    }
    let faults = by_revision.into_iter().filter(|(_, pods)| pods.len() >= 2).filter_map(|(owner, pods)| {
        let since = pods.iter().map(|(pod, _)| pod.failed_at()).min()?;
        let (last, message) = *pods.iter().max_by_key(|(pod, _)| pod.failed_at())?;
        let lasted = last.failed_at().after(last.created);
        let recovered = view.reached(last.failed_at().plus(lasted.saturating_mul(2).max(5 * MINUTE)));
        let replaced = view.model.get::<Workload>(owner).is_some_and(|it| it.facts.desired == 0);
        (!recovered && !replaced).then(|| {
            Fault::new(view.workload_of(last), since, move || explain(view, last, message))
                .explains_all(pods.iter().map(|(pod, _)| Symptom::new(&pod.key(), Aspect::Ready)))
        })
    });
    faults.collect()
}

fn explain(view: &View, pod: &Pod, message: &str) -> Explanation {
    let workload = view.workload_of(pod);
    let advice = "Raise that sizeLimit or ephemeral-storage limit, or make the program write less. Logs count too.";
    Explanation::new(format!("The pods of {} {} keep being Evicted: {}", workload.kind, workload.name, quoted(message)))
        .quote(format!("{}, evicted", pod.key()), message)
        .change_pods(view, pod, advice, None)
}
