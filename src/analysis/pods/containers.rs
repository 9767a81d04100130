//! Which containers keep failing to start or to stay up, and since when. A crash loop is one episode, however often the
//! container restarts.

use crate::analysis::View;
use crate::analysis::pods::job_runs::{failed_long_ago, has_failed};
use crate::api::parse_duration;
use crate::cause::{Aspect, ContainerLog, Explanation, Fault};
use crate::knowledge::{HookStage, Signal, StartError, announced_back_off, is_pull_reason};
use crate::model::{
    BACK_OFF_RESET, Container, ContainerStatus, Exit, HOUR, MINUTE, Observation, Phase, Pod, Time, Workload, controller,
};
use crate::plan::{Look, logs};
use crate::text::{Kind, Name, Ref};

/// How long a failed pod that nothing will retry or clean up stays worth reporting.
const FAILED_POD_MEMORY: u32 = 24 * HOUR;

pub struct Failing<'m> {
    pub pod: &'m Pod,
    pub container: &'m Container,
    pub status: &'m ContainerStatus,
    pub since: Time,
    /// When it last failed, if it is running again just now.
    pub until: Option<Time>,
}

impl<'m> Failing<'m> {
    /// `container app`, or `init container migrate`.
    pub fn name(&self) -> String {
        container_name(self.container)
    }

    pub fn exit(&self) -> Option<&'m Exit> {
        self.status.exit()
    }

    pub fn was_oom_killed(&self) -> bool {
        self.exit().is_some_and(Exit::was_oom_killed)
    }

    pub fn looks_stopped(&self) -> bool {
        self.exit().is_none_or(Exit::looks_stopped)
    }

    pub fn observations<'v>(&self, view: &View<'v>) -> impl Iterator<Item = &'v Observation> + use<'v> {
        container_observations(view, self.pod, &self.container.name)
    }

    /// Why its latest start failed. Between two attempts only the Event may have it.
    pub fn start_error<'v>(&self, view: &'v View) -> Option<&'v StartError>
    where
        'm: 'v,
    {
        let never_ran =
            self.until.is_none() && self.exit().is_none_or(|exit| exit.ending.code == 128 && exit.lasted() == 0);
        let reported = || {
            self.observations(view).find_map(|observation| {
                if let Signal::Start(error) = &observation.topic.signal { Some(error) } else { None }
            })
        };
        let own = self.status.state.error.as_deref();
        let known = own.filter(|error| **error != StartError::Other);
        match known.or_else(|| reported().filter(|_| never_ran || own.is_some())).or(own) {
            Some(StartError::Other | StartError::Runtime) if self.container.is_starved() => {
                Some(&StartError::MemoryTooLow)
            }
            error => error,
        }
    }

    pub fn fault<'v>(&self, culprit: Ref, explain: impl Fn() -> Explanation + 'v) -> Fault<'v> {
        let aspect = Aspect::Run(self.container.name.clone());
        Fault::new(culprit, self.since, explain).explains(&self.pod.key(), aspect).until(self.until)
    }

    /// An explanation that quotes why it could not start.
    pub fn explain_start(&self, view: &View, summary: String) -> Explanation {
        let key = self.pod.key();
        match self.status.error_text().filter(|text| !text.is_empty()) {
            Some(text) => Explanation::new(summary).quote(format!("{key}, {}", self.name()), text),
            None => Explanation::new(summary).observation(
                &key,
                self.observations(view).find(|observation| matches!(observation.topic.signal, Signal::Start(_))),
            ),
        }
    }

    /// An explanation with its last exit code and, where the log was read, its last lines.
    pub fn explain_exit(&self, view: &View, summary: String) -> Explanation {
        let source = format!("{}, {}", self.pod.key(), self.name());

        let explanation = Explanation::new(summary).with(self.exit(), |explanation, exit| {
            let ending = format!("Its last run ended with exit code {} ({}).", exit.ending.code, exit.ending.reason);
            explanation.note(&source, ending).quote(format!("{source}, termination message"), &exit.ending.message)
        });
        explanation.log(source, view.log(&self.log()))
    }

    /// The log of its latest run that has ended.
    pub fn log(&self) -> ContainerLog {
        ContainerLog { previous: !self.status.has_ended(), ..ContainerLog::last_lines(self.pod, &self.container.name) }
    }

    pub fn logs_command(&self) -> Look {
        logs(&self.pod.key(), &self.container.name, !self.status.has_ended() && self.status.exit().is_some())
    }
}

/// After a reboot the init containers run again, and the others show their last exit until those have finished.
fn waits_for_init(pod: &Pod, container: &Container) -> bool {
    let has_finished =
        |status: &ContainerStatus| status.has_ended() && status.exit().is_some_and(|it| it.ending.code == 0);
    !container.is_init
        && pod.is_active()
        && pod.statuses().any(|(other, status)| other.runs_once() && !has_finished(status))
}

pub fn container_name(container: &Container) -> String {
    format!("{}container {}", if container.runs_once() { "init " } else { "" }, container.name)
}

/// The observations on one container, with those that do not say which container they are about. Newest first.
pub fn container_observations<'m>(
    view: &View<'m>,
    pod: &Pod,
    container: &Name,
) -> impl Iterator<Item = &'m Observation> + use<'m> {
    let container = container.clone();
    view.model
        .observations_on(pod)
        .filter(move |observation| observation.topic.container.is_empty() || observation.topic.container == container)
}

/// In the order of their pods' namespaces and names.
pub fn failing_containers<'m>(view: &View<'m>) -> Vec<Failing<'m>> {
    let pods = view.model.troubled_pods().filter(|pod| pod.is_active() || failed_for_good(view, pod));
    // Grown step by step, it would leave its shorter copies behind in the heap.
    let mut all = Vec::with_capacity(view.model.troubled_pods().count());
    all.extend(pods.flat_map(|pod| {
        pod.statuses().filter_map(move |(container, status)| failing_container(view, pod, container, status))
    }));
    all
}

/// Whether the pod failed because of its own containers, and no later run has succeeded.
fn failed_for_good(view: &View, pod: &Pod) -> bool {
    let by_itself = pod.trouble.as_ref().is_some_and(|trouble| {
        trouble.state.reason.is_empty() && trouble.state.conditions.when_true("DisruptionTarget").is_none()
    });
    if pod.phase != Phase::Failed || pod.deletion().is_some() || !by_itself {
        return false;
    }
    let recent = || {
        let ended = pod.statuses().filter_map(|(_, status)| status.exit()?.finished_at).max();
        !view.reached(ended.unwrap_or(pod.created).plus(FAILED_POD_MEMORY))
    };
    match controller(&pod.template.owners).map(|owner| &owner.object) {
        Some(job) if job.kind == Kind::JOB => view
            .model
            .get::<Workload>(job)
            .map_or_else(recent, |job| has_failed(view, job) && !failed_long_ago(view, job)),
        Some(_) => false,
        None => !pod.is_debugger() && recent(),
    }
}

fn failing_container<'m>(
    view: &View<'m>,
    pod: &'m Pod,
    container: &'m Container,
    status: &'m ContainerStatus,
) -> Option<Failing<'m>> {
    let finished = status.exit().and_then(|exit| exit.finished_at);
    let reason = status.waiting_reason();
    let until = if status.running_since().is_some() {
        status.settles_at().filter(|settled| !view.reached(*settled) && !ended_with_its_node(view, pod, status))?;
        Some(finished?)
    } else if status.has_ended() {
        let endless = !container.runs_once() && ["", "Always"].contains(&pod.template.restart_policy.as_str());
        let killed_with_its_pod = pod.has_ended() && container.is_init && !container.runs_once();
        status.exit().filter(|exit| {
            (exit.ending.code != 0 || endless) && !killed_with_its_pod && !waits_for_init(pod, container)
        })?;
        None
    } else if status.is_being_created() {
        Some(finished.filter(|finished| !view.reached(finished.plus(BACK_OFF_RESET)))?)
    } else if reason.is_empty() || is_pull_reason(reason) {
        return None;
    } else {
        None
    };
    let mended = container.runs_once() && status.exit().is_some_and(|exit| exit.ending.code == 0) && until.is_some();
    (!mended).then(|| Failing { pod, container, status, since: episode_start(view, pod, container, status), until })
}

/// Docker gives a container that a reboot has ended the code 255, and calls that an error.
fn ended_with_its_node(view: &View, pod: &Pod, status: &ContainerStatus) -> bool {
    let may_be_docker = || view.node(&pod.node).is_none_or(|node| ["", "docker"].contains(&node.facts.runtime().0));
    status.exit().is_some_and(|exit| exit.ending.code == 255 && exit.lasted() >= BACK_OFF_RESET) && may_be_docker()
}

fn episode_start(view: &View, pod: &Pod, container: &Container, status: &ContainerStatus) -> Time {
    let admitted = pod.started().unwrap_or(pod.created);
    let Some((exit, finished)) = status.exit().and_then(|exit| Some((exit, exit.finished_at?))) else {
        let earlier = pod.statuses().filter(|(other, _)| other.runs_once());
        // The kubelet makes up an exit with no times for a container that it has lost or removed.
        let lost = pod.unready_since().filter(|_| status.exit().is_some());
        return earlier.filter_map(|(_, status)| status.exit()?.finished_at).chain(lost).fold(admitted, Time::max);
    };
    let mean_run = finished.after(admitted) / status.restarts.max(1);
    if status.restarts >= 3 && mean_run <= BACK_OFF_RESET.max(3 * exit.lasted().min(exit.slowest_loop())) {
        return admitted;
    }
    // Back-offs double from 10 s, so the latest one is about as long as all the earlier ones together.
    let announced = status.waiting().and_then(|waiting| parse_duration(announced_back_off(&waiting.message)?));
    // The first restart has no back-off, so a wait before it was for something else.
    let backed_off = status.restarts >= 2 && exit.lasted() < BACK_OFF_RESET;
    let served = status
        .running_since()
        .map(|started| started.after(finished))
        .or(status.state.last_back_off)
        .filter(|_| backed_off);
    let earlier = announced.or(served).unwrap_or_default().min(5 * MINUTE).saturating_sub(10);
    let of_this_episode = container_observations(view, pod, &container.name).filter(|observation| {
        let failure = matches!(
            observation.topic.signal,
            Signal::BackOff | Signal::Start(_) | Signal::KilledByProbe(_) | Signal::Hook(HookStage::PostStart, _)
        );
        let restarts_often = observation.topic.signal == Signal::Started
            && observation.count >= 3
            && observation.last.after(observation.first) / (observation.count - 1) <= 5 * MINUTE;
        (failure || restarts_often)
            && exit.lasted() < BACK_OFF_RESET
            && finished.after(observation.last) <= BACK_OFF_RESET
    });
    of_this_episode
        .map(|observation| observation.first)
        .fold(finished.minus(earlier), Time::min)
        .max(admitted.min(finished))
}
