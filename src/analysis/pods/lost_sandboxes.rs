//! The nodes on which unrelated pods lose their sandboxes again and again. A pod's own fault cannot cause that.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::View;
use crate::analysis::pods::containers::Failing;
use crate::analysis::pods::failures::PodFailures;
use crate::cause::{Aspect, Explanation, Symptom};
use crate::knowledge::{HookStage, Signal};
use crate::model::{HOUR, MINUTE, Observation, Time};
use crate::text::{Kind, Name, Ref, list};

/// Fewer workloads than this may have faults of their own.
const FEWEST_WORKLOADS: usize = 2;
/// The kubelet rate-limits Events, so a repeat may be reported this late.
const EVENT_LAG: u32 = 15 * MINUTE;

pub struct Losses<'v> {
    pub name: &'v Name,
    pub since: Time,
    pub workloads: BTreeSet<Ref>,
    containers: Vec<(&'v Failing<'v>, &'v Observation)>,
}

impl Losses<'_> {
    pub fn node(&self) -> Ref {
        Ref::global(Kind::NODE, self.name)
    }

    pub fn symptoms(&self) -> Vec<Symptom> {
        let stopped = |failing: &Failing| Symptom::new(&failing.pod.key(), Aspect::Run(failing.container.name.clone()));
        self.containers.iter().map(|(failing, _)| stopped(failing)).collect()
    }

    pub fn explanation(&self, summary: String) -> Explanation {
        let stopped = list(&self.workloads);
        Explanation::new(summary)
            .with(self.containers.first(), |explanation, (failing, observation)| {
                explanation.observation(&failing.pod.key(), *observation)
            })
            .note(
                self.node(),
                format!("{stopped} are stopped there again and again, with no failed probe and no OOM kill."),
            )
    }
}

pub fn lost_sandboxes<'v>(view: &'v View, failures: &'v PodFailures) -> Vec<Losses<'v>> {
    let mut by_node: BTreeMap<&Name, Vec<(&Failing, &Observation)>> = BTreeMap::new();
    for failing in failures.containers.iter().filter(|failing| failing.pod.is_active()) {
        if let Some(observation) = lost_sandbox(view, failing) {
            by_node.entry(&failing.pod.node).or_default().push((failing, observation));
        }
    }
    let nodes = by_node.into_iter().filter_map(|(name, containers)| {
        let workloads: BTreeSet<Ref> = containers.iter().map(|(failing, _)| view.workload_of(failing.pod)).collect();
        // Only repeated losses show the fault. Where they do, it explains a pod's first loss too.
        let again = || containers.iter().filter(|(failing, observation)| losses(failing, observation) >= 2);
        let repeating: BTreeSet<Ref> = again().map(|(failing, _)| view.workload_of(failing.pod)).collect();
        let most = again().map(|(failing, observation)| losses(failing, observation)).max()?;
        let observations = view.model.observations(&Ref::global(Kind::NODE, name));
        let reboots: u32 = observations
            .filter(|observation| observation.topic.signal == Signal::Rebooted)
            .map(|observation| observation.count)
            .sum();
        let unwell = view.node(name).is_some_and(|node| node.facts.error.is_some());
        let since = again().map(|(_, observation)| observation.first).min()?;
        let repeated = repeating.len() >= FEWEST_WORKLOADS && most > reboots;
        (repeated && !unwell).then_some(Losses { name, since, workloads, containers })
    });
    nodes.collect()
}

/// The Event's count alone does not tell: one loss repeats it at every sync until the new sandbox has its network.
fn losses(failing: &Failing, observation: &Observation) -> u32 {
    let stops = failing.status.restarts.saturating_add(failing.status.running_since().is_none().into());
    observation.count.min(stops)
}

/// The observation that says that the container was lately stopped with its sandbox.
fn lost_sandbox<'v>(view: &'v View, failing: &Failing) -> Option<&'v Observation> {
    // `Unknown` is what a reboot leaves.
    let exit = failing
        .exit()
        .filter(|exit| ["Completed", "Error"].contains(&exit.ending.reason.as_str()) && exit.lasted() < HOUR)?;
    let finished = exit.finished_at?;
    let recent = || failing.observations(view).filter(move |observation| finished.after(observation.last) <= EVENT_LAG);
    let own_fault = recent().any(|observation| {
        matches!(observation.topic.signal, Signal::KilledByProbe(_) | Signal::Hook(HookStage::PostStart, _))
    });
    // One that has crashed by itself since a single loss is not explained by it.
    let explains_it = |it: &Observation| losses(failing, it) >= 2 || failing.looks_stopped();
    recent().find(|it| it.topic.signal == Signal::SandboxChanged && explains_it(it) && !own_fault)
}
