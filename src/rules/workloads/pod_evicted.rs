use std::collections::BTreeMap;

use crate::rules::prelude::*;

rule! {
    /// A workload's pods keep being evicted over their own `emptyDir` or ephemeral-storage limit, or preempted.
    ///
    /// It takes two evictions of one revision within six hours. The finding ends when that revision is replaced, or a
    /// pod has lasted twice as long as the last one that was evicted. Pressure on the node is `node-pressure`.
    ///
    /// Preemption counts once three pods were preempted within an hour, and the workload lacks pods. Pods of negative
    /// priority are meant to make way, and are no finding.
    ///
    /// ## Fix
    ///
    /// Raise the limit that the message names, or make the program write less. Against preemption, raise the priority
    /// or add nodes.
    id: "pod-evicted",
    culprit: "the workload",
    may_pass: Unless("the pods exceed their own limit"),
}

/// An eviction counts for this long.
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
        let replaced = view.model.get::<Workload>(owner).is_some_and(|workload| workload.facts.desired == 0);
        if recovered || replaced {
            return None;
        }
        let fault = Fault::new(view.workload_of(last), since, move || explain(view, last, message));
        Some(fault.settled_if(true).explains_all(pods.iter().map(|(pod, _)| Symptom::new(&pod.key(), Aspect::Ready))))
    });
    faults.chain(preempted(view)).collect()
}

/// A preempted pod is deleted, so only its name leads to its controller.
fn preempted<'v>(view: &'v View) -> impl Iterator<Item = Fault<'v>> {
    let mut by_controller: BTreeMap<&Ref, Vec<(&Ref, &Observation)>> = BTreeMap::new();
    let events = view.model.lasting_observations().filter(|(_, event)| event.topic.signal == Signal::Preempted);
    for (pod, event) in events.filter(|(_, event)| !view.reached(event.last.plus(HOUR))) {
        let stem = pod.name.rsplit_once('-').map_or("", |(stem, _)| stem);
        let mut controllers = [Kind::REPLICA_SET, Kind::STATEFUL_SET, Kind::JOB].into_iter();
        let found = controllers.find_map(|kind| view.model.get::<Workload>(&pod.beside(kind, stem)));
        if let Some(short) = found.filter(|found| found.facts.ready < found.facts.desired && !found.facts.is_finished())
        {
            by_controller.entry(short.key).or_default().push((pod, event));
        }
    }
    by_controller.into_iter().filter_map(|(controller, events)| {
        let since = events.iter().map(|(_, event)| event.first).min()?;
        let (pod, last) = *events.iter().max_by_key(|(_, event)| event.last)?;
        let times: u64 = events.iter().map(|(_, event)| u64::from(event.count)).sum();
        let keeps_happening = times >= 3 && last.last.after(since) >= Grace::Ordinary.seconds();
        let pods = view.pods_of(controller);
        if !keeps_happening || pods.iter().any(|pod| pod.template.expendable) {
            return None;
        }
        let workload = view.top_of(controller);
        let waiting = pods.iter().filter(|pod| pod.node.is_empty());
        let fault = Fault::new(workload.clone(), since, move || explain_preemption(&workload, pod, last))
            .variant("preempted")
            .explains(controller, Aspect::Ready)
            .explains_all(waiting.map(|pod| Symptom::new(&pod.key(), Aspect::Schedule)));
        Some(fault)
    })
}

fn explain_preemption(workload: &Ref, pod: &Ref, event: &Observation) -> Explanation {
    let said = quoted(&event.text);
    Explanation::new(format!("The pods of {} {} keep losing their nodes: {said}", workload.kind, workload.name))
        .observation(pod, event)
        .check("Compare the priorities.", kubectl(&["get", "priorityclasses"]))
        .fix(Fix::by_hand("Add nodes, so that both fit. Or raise this workload's priority, or lower the preemptor's."))
}

fn explain(view: &View, pod: &Pod, message: &str) -> Explanation {
    let workload = view.workload_of(pod);
    let advice = "Raise that sizeLimit or ephemeral-storage limit, or make the program write less. Logs count too.";
    Explanation::new(format!("The pods of {} {} keep being Evicted: {}", workload.kind, workload.name, quoted(message)))
        .quote(format!("{}, evicted", pod.key()), message)
        .fix(change_pods(view, pod, advice, None))
}
