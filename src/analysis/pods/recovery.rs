//! How long a victim may go on showing a symptom after its cause has ended, only because it has not been retried yet.

use crate::analysis::View;
use crate::cause::{Aspect, Grace, Symptom};
use crate::knowledge::Signal;
use crate::model::{ContainerStatus, Exit, MINUTE, Pod, Time};
use crate::text::Name;

/// An attempt that begins this soon after a cure may fail because the cure has not spread yet.
const SPREADING: u32 = 15;
/// This allows for the retry itself, and for its result to reach the API server.
const MARGIN: u32 = 30;
const LONGEST_KUBELET_BACK_OFF: u32 = 5 * MINUTE;
/// The default of client-go's rate limiter, which built-in controllers and controller-runtime use.
const LONGEST_CONTROLLER_BACK_OFF: u32 = 1000;
/// No victim is excused for longer than this.
pub const LONGEST_RECOVERY: u32 = LONGEST_CONTROLLER_BACK_OFF + MARGIN;

/// Until when the symptom is excused. `since` is when it began, and `cured` is when its cause ended.
/// None where nothing backs off, or where a retry has failed too.
pub fn recovering_until(view: &View, symptom: &Symptom, since: Time, cured: Time) -> Option<Time> {
    let Symptom { object, aspect } = symptom;
    if let Some(pod) = view.model.pod(object) {
        let container = if let Aspect::Run(name) = aspect { Some(name) } else { None };
        // A pod that was made afterwards has a grace period of its own.
        return of_pod(view, pod, container, cured).filter(|_| pod.created <= cured);
    }
    if since > cured {
        return None;
    }
    if object.kind.is_workload() && *aspect == Aspect::Ready {
        let starting =
            |pod: &Pod| if pod.created > cured { Some(pod.created.plus(Grace::Ordinary.seconds())) } else { None };
        let unready = view.pods_of(object).into_iter().filter(|pod| !pod.ready);
        return unready.filter_map(|pod| of_pod(view, pod, None, cured).or_else(|| starting(pod))).max();
    }
    let backs_off = *aspect == Aspect::Create || object.kind.is_custom();
    let failed_again = view.model.observations(object).any(|event| event.last > cured.plus(SPREADING));
    if !backs_off || failed_again {
        return None;
    }
    // A back-off doubles, so it is never longer than all the earlier ones together.
    let back_off = cured.after(since).min(LONGEST_CONTROLLER_BACK_OFF);
    Some(cured.plus(back_off + MARGIN))
}

/// Until when one of the pod's containers is excused, or all its unready ones where none is named.
fn of_pod(view: &View, pod: &Pod, container: Option<&Name>, cured: Time) -> Option<Time> {
    if !pod.is_active() {
        return None;
    }
    let is_meant = |status: &&ContainerStatus| container.map_or(!status.state.ready, |name| status.state.name == *name);
    let statuses = || pod.statuses().map(|(_, status)| status).filter(is_meant);
    let starting = |status: &ContainerStatus| {
        Some(status.running_since()?.plus(Grace::Ordinary.seconds()).max(status.settles_at().unwrap_or_default()))
    };
    if let Some(until) = statuses().filter_map(starting).max() {
        return Some(until);
    }
    let failed_runs = statuses().filter_map(ContainerStatus::exit).filter(|exit| exit.ending.reason != "Completed");
    let began = |exit: &Exit| exit.finished_at.unwrap_or_default().minus(exit.lasted());
    let failed_steps = view.model.observations_on(pod).filter(|event| is_failed_attempt(&event.topic.signal));
    let last_attempt = failed_runs.map(began).chain(failed_steps.map(|event| event.last)).max()?;
    if last_attempt > cured.plus(SPREADING) {
        return None;
    }
    Some(cured.plus(LONGEST_KUBELET_BACK_OFF + MARGIN))
}

fn is_failed_attempt(signal: &Signal) -> bool {
    matches!(signal, Signal::Volume(..) | Signal::Sandbox(_) | Signal::Pull(_) | Signal::Start(_))
}
