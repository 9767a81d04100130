//! How a pod, a Job or a rollout stands. A rollout is complete exactly where `kubectl rollout status` says so.

use super::verdict::{Gap, State};
use crate::analysis::{Failing, PodFailures, View};
use crate::model::{BACK_OFF_RESET, Exit, Item, MINUTE, Phase, Pod, Time, Workload};
use crate::text::Kind;

/// Even a program that crashes at once is up for a moment.
const SHORTEST_PROOF: u32 = 3;

pub(super) fn of_pod(failures: &PodFailures, pod: &Pod) -> State {
    match pod.phase {
        Phase::Succeeded => State::WELL,
        Phase::Failed => State::Failed("has failed".into()),
        _ if !pod.ready => State::unfinished("is not ready"),
        _ if pod.trouble.as_ref().is_some_and(|trouble| trouble.is_resizing()) => {
            State::unfinished("is still being resized")
        }
        _ => recovery(failures.containers_of(pod)).unwrap_or(State::WELL),
    }
}

pub(super) fn of_workload(view: &View, failures: &PodFailures, workload: Item<Workload>) -> State {
    let Item { key, facts, .. } = workload;
    if key.kind == Kind::JOB {
        return of_job(facts);
    }
    if key.kind == Kind::CRON_JOB {
        return if facts.paused { State::WellBut("is suspended".into()) } else { State::WELL };
    }
    if let Some(remainder) = remainder_of_rollout(&key.kind, facts) {
        let paused = if facts.paused { "is paused, and " } else { "" };
        return State::Unfinished(format!("{paused}{remainder}"));
    }
    let pods = view.pods_of(key).into_iter().filter(|pod| pod.is_active() && pod.ready);
    if let Some(recovering) = recovery(pods.flat_map(|pod| failures.containers_of(pod))) {
        return recovering;
    }
    match facts.desired {
        0 if key.kind == Kind::DAEMON_SET => State::WellBut("fits no node".into()),
        0 => State::WellBut("is scaled to zero".into()),
        desired if key.kind == Kind::STATEFUL_SET && facts.updated < desired => State::WellBut(format!(
            "has updated {} of {desired} pods, and its partition holds back the rest",
            facts.updated
        )),
        _ if super::can_see_pods(view, &key.namespace) => State::WELL,
        _ => State::Well(vec![Gap::Aside("whether its pods have crashed lately, since they could not be read")]),
    }
}

fn of_job(job: &Workload) -> State {
    let is = |condition| job.conditions.when_true(condition).is_some();
    if is("Complete") {
        State::WELL
    } else if is("Failed") || is("FailureTarget") {
        State::Failed("has failed".into())
    } else if job.paused {
        // A queue's controller resumes a Job when its turn has come.
        State::unfinished("is suspended")
    } else {
        State::unfinished("has not completed yet")
    }
}

/// What its rollout still waits for.
fn remainder_of_rollout(kind: &Kind, workload: &Workload) -> Option<String> {
    let Workload { desired, current, updated, ready, available, .. } = *workload;
    let due = desired.saturating_sub(workload.partition.unwrap_or_default());
    let has_surplus = match kind.name() {
        "DaemonSet" => false,
        // With a partition, which the API server sets to 0 by default, kubectl does not wait for a scale-down.
        "StatefulSet" => desired == 0 && updated > 0 || workload.partition.is_none() && current > updated,
        "Deployment" => current > updated,
        _ => current > desired,
    };
    let replaces_pods = [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::DAEMON_SET].contains(kind);
    Some(if workload.unobserved {
        "has a change that its controller has not seen yet".into()
    } else if replaces_pods && updated < due && workload.manual_rollout && workload.partition.is_none() {
        format!("has updated {updated} of {due} pods, and replaces a pod only when that is deleted (OnDelete)")
    } else if replaces_pods && updated < due {
        format!("has updated {updated} of {due} pods")
    } else if has_surplus {
        "still has old pods".into()
    } else if ready < desired || *kind == Kind::DEPLOYMENT && ready < updated {
        format!("has {ready} of {desired} pods ready")
    } else if available < desired && *kind != Kind::STATEFUL_SET {
        // Of a StatefulSet, kubectl asks only that its pods be ready.
        format!("has {available} of {desired} pods that have been ready for its minReadySeconds")
    } else {
        return None;
    })
}

/// The state of containers that have crashed lately, if there are any. The last of them to prove itself counts.
fn recovery<'f, 'm: 'f>(containers: impl Iterator<Item = &'f Failing<'m>>) -> Option<State> {
    let proven_at = |failing: &Failing| {
        let Some(started) = failing.status.running_since() else { return Time::NEVER };
        let longest = if failing.status.restarts > 1 { BACK_OFF_RESET } else { MINUTE };
        started.plus(failing.exit().map_or(0, Exit::lasted).saturating_mul(2).clamp(SHORTEST_PROOF, longest))
    };
    let last = containers.max_by_key(|failing| proven_at(failing))?;
    let state = format!("has had a restart lately, of {} in pod {}", last.name(), last.pod.name);
    Some(State::Recovering(state, proven_at(last)))
}
