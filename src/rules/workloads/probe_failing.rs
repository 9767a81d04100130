use crate::analysis::pods::containers::container_observations;
use crate::analysis::pods::outlook::fails_by_itself;
use crate::analysis::pods::outputs::{Channel, error_line_of};
use crate::rules::prelude::*;

rule! {
    /// A liveness, startup or readiness probe fails: a wrong port or path, too short a time-out, or an unwell program.
    ///
    /// A readiness probe counts only after its initial delay and its failure threshold, so a slow start is no finding.
    ///
    /// ## Fix
    ///
    /// Make the probe ask what the container serves. Give a slow program a startup probe, not a laxer liveness probe.
    id: "probe-failing",
    culprit: "the workload",
    may_pass: Unless(
        "the probe cannot be run at all, or has ended three runs of a program that does not say that it waits for \
         something"
    ),
}

/// The kubelet rate-limits Events, so a repeat may be reported this late.
const EVENT_LAG: u32 = 30 * MINUTE;

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let killed = failures.containers.iter().filter_map(|failing| {
        let (pod, container) = (failing.pod, failing.container);
        let kind = killer(view, failing)?;
        let fault = failing.fault(view.workload_of(pod), move || explain(view, pod, container, kind));
        Some(with_causes(view, failures, pod, container, fault))
    });
    let statuses = || {
        let pods = view.model.troubled_pods().filter(|pod| is_up_but_unready(pod, failures));
        pods.flat_map(|pod| pod.statuses().map(move |(container, status)| (pod, container, status)))
    };
    let unready = statuses().filter_map(|(pod, container, status)| {
        if status.state.ready || status.state.started == Some(false) || container.runs_once() {
            return None;
        }
        let fault = fails_readiness(view, pod, container, status.running_since()?)?;
        Some(with_causes(view, failures, pod, container, fault))
    });
    let unstarted = statuses().filter_map(|(pod, container, status)| {
        if status.state.started != Some(false) {
            return None;
        }
        let fault = held_by_startup_probe(view, pod, container, status.running_since()?)?;
        Some(with_causes(view, failures, pod, container, fault))
    });
    killed.chain(unready).chain(unstarted).collect()
}

/// Where a container is down, that is the likelier reason why the others are not ready.
fn is_up_but_unready(pod: &Pod, failures: &PodFailures) -> bool {
    let all_up = || {
        pod.statuses().all(|(container, status)| {
            container.runs_once() || status.running_since().is_some() || status.is_being_created()
        })
    };
    pod.is_active() && !pod.ready && all_up() && !failures.has_failing_container(pod)
}

fn fails_readiness<'v>(view: &'v View, pod: &'v Pod, container: &'v Container, started: Time) -> Option<Fault<'v>> {
    let patience = match container.probe(ProbeKind::Readiness) {
        Some(probe) => probe.patience(),
        None if failure(view, pod, container, ProbeKind::Readiness).is_some() => 0,
        None => return None,
    };
    let since = started.plus(patience).max(pod.unready_since().unwrap_or_default());
    if !view.reached(since) {
        return None;
    }
    let fault = Fault::new(view.workload_of(pod), since, move || explain(view, pod, container, ProbeKind::Readiness));
    Some(fault.explains(&pod.key(), Aspect::Run(container.name.clone())).rank(1))
}

/// A probe that cannot run counts as neither result, so a startup probe then holds its container for ever.
fn held_by_startup_probe<'v>(view: &'v View, pod: &'v Pod, container: &'v Container, since: Time) -> Option<Fault<'v>> {
    let (ProbeError::UnknownPort, _) = failure(view, pod, container, ProbeKind::Startup)? else { return None };
    let fault = Fault::new(view.workload_of(pod), since, move || explain(view, pod, container, ProbeKind::Startup));
    Some(fault.explains(&pod.key(), Aspect::Run(container.name.clone())))
}

/// Adds what every failing probe has: the log to read, and what else may be the cause.
fn with_causes<'v>(
    view: &'v View,
    failures: &PodFailures,
    pod: &'v Pod,
    container: &'v Container,
    mut fault: Fault<'v>,
) -> Fault<'v> {
    let previous = fault.until.is_some() || failures.has_failing_container(pod);
    let log = ContainerLog { previous, ..ContainerLog::last_lines(pod, &container.name) };
    if !is_the_probes_fault(view, pod, container) {
        fault = fault.caused_by_what_it_calls(view, pod, container);
    }
    let is_settled = cannot_be_run(view, pod, container) || fails_by_itself(view, pod, container);
    fault
        .settled_if(is_settled)
        .needs_log(Some(log))
        .variant(&container.name)
        .unless_explained()
        .caused_by_node(view, pod)
}

/// Whether a probe could never pass, whatever state the program is in. A program that is still starting refuses
/// connections and answers 404 too, so neither proves that.
fn cannot_be_run(view: &View, pod: &Pod, container: &Container) -> bool {
    [ProbeKind::Startup, ProbeKind::Liveness, ProbeKind::Readiness].into_iter().any(|kind| {
        matches!(
            failure(view, pod, container, kind),
            Some((ProbeError::CommandMissing(_) | ProbeError::UnknownPort, _))
        )
    })
}

/// Whether a probe that keeps failing points to its own definition, more than to anything that the program calls.
fn is_the_probes_fault(view: &View, pod: &Pod, container: &Container) -> bool {
    [ProbeKind::Startup, ProbeKind::Liveness, ProbeKind::Readiness].into_iter().any(|kind| {
        let is_undeclared = container.probe(kind).and_then(|probe| undeclared_port(pod, container, probe)).is_some();
        match failure(view, pod, container, kind) {
            Some((ProbeError::CommandMissing(_) | ProbeError::UnknownPort | ProbeError::Status(404), _)) => true,
            Some((ProbeError::Connection(Connection::Refused), _)) => is_undeclared,
            _ => false,
        }
    })
}

fn undeclared_port<'p>(pod: &Pod, container: &Container, probe: &'p Handler) -> Option<&'p Name> {
    // The template has the probe as it was written, and a mesh has redirected it.
    let redirected = |port: &Name| pod.template.containers.len() > 1 && crate::knowledge::is_mesh_probe_port(port);
    let is_undeclared = |port: &&Name| pod.template.containers.iter().all(|other| other.port(port).is_none());
    probe.action.port.nonempty().filter(|port| !redirected(port) && !container.ports.is_empty()).filter(is_undeclared)
}

/// The probe for which the kubelet ended the container's latest run.
fn killer(view: &View, failing: &Failing) -> Option<ProbeKind> {
    if failing.was_oom_killed() || failing.status.state.error.is_some() {
        return None;
    }
    let exit = failing.exit()?;
    let finished = exit.finished_at?;
    for observation in failing.observations(view).filter(|observation| finished.after(observation.last) <= EVENT_LAG) {
        let (kind, announced) = match observation.topic.signal {
            Signal::KilledByProbe(kind) => (kind, true),
            Signal::Probe(kind @ (ProbeKind::Liveness | ProbeKind::Startup), _) => (kind, false),
            _ => continue,
        };
        // A run too short for the probe to reach its threshold has ended by itself.
        let probe = failing.container.probe(kind);
        let soonest = probe.map_or(0, |probe| probe.patience().saturating_sub(2 * probe.period_seconds.unwrap_or(10)));
        let ran_long_enough = exit.lasted() >= soonest;
        let threshold = probe.and_then(|probe| probe.failure_threshold).unwrap_or(3);
        let was_killed = if announced {
            failing.looks_stopped() || ran_long_enough
        } else {
            failing.looks_stopped() && ran_long_enough && observation.count >= threshold
        };
        if was_killed {
            return Some(kind);
        }
    }
    None
}

fn failure<'v>(
    view: &'v View,
    pod: &Pod,
    container: &Container,
    kind: ProbeKind,
) -> Option<(&'v ProbeError, &'v Observation)> {
    let failures =
        container_observations(view, pod, &container.name).filter_map(|observation| match &observation.topic.signal {
            Signal::Probe(probed, error) if *probed == kind => Some((error, observation)),
            _ => None,
        });
    // Every restart causes a few refused connections, so the most frequent recent error is the real one.
    let failures: Vec<_> = failures.collect();
    let newest = failures.first()?.1.last;
    failures
        .into_iter()
        .rev()
        .filter(|(_, observation)| newest.after(observation.last) <= EVENT_LAG)
        .max_by_key(|(_, observation)| observation.count)
}

/// Why the probe fails, what to do about it, and the patch that does so.
fn cause_and_cure(
    view: &View,
    pod: &Pod,
    container: &Container,
    kind: ProbeKind,
) -> (String, &'static str, Option<Edit>) {
    let probe = container.probe(kind);
    let failure = failure(view, pod, container, kind);
    let port = probe.and_then(|probe| probe.action.port.nonempty());
    let undeclared = probe.and_then(|probe| undeclared_port(pod, container, probe));
    let declared = list(container.ports.iter().map(|port| &port.container_port));
    let timeout = probe.and_then(|probe| probe.timeout_seconds).unwrap_or(1);
    let set = |fields| container_patch(view, pod, container, json!({field_name(kind): fields}));
    let kills_first = kind == ProbeKind::Liveness && container.probe(ProbeKind::Startup).is_none();
    let hasty = probe.map(Handler::patience).filter(|seconds| kills_first && *seconds < 10);
    match (failure.map(|(error, _)| error), undeclared) {
        (None | Some(ProbeError::Connection(Connection::Refused) | ProbeError::UnknownPort), Some(port)) => {
            let action = probe.filter(|probe| !probe.action.path.is_empty()).map(|_| "httpGet");
            let only = container
                .ports
                .first()
                .filter(|_| container.ports.len() == 1)
                .and_then(|port| port.container_port.parse::<u16>().ok());
            let patch = action.zip(only).and_then(|(action, port)| set(json!({action: {"port": port}})));
            (
                format!("it probes port {port}; the container declares {declared}"),
                "Probe the port that the program listens on.",
                patch,
            )
        }
        (Some(ProbeError::Connection(Connection::TimedOut)), _) => (
            format!("it gets no answer within its time-out of {timeout} s"),
            "Lengthen timeoutSeconds and check its CPU limit, if the program is only slow. Otherwise it hangs, or a \
             policy blocks the node.",
            set(json!({"timeoutSeconds": timeout.saturating_mul(2).max(5)})),
        ),
        (Some(ProbeError::Connection(Connection::Refused)), _) if let Some(seconds) = hasty => (
            format!("it may begin too soon, since it gives the program {seconds} s to listen"),
            "Give the program time to start: raise initialDelaySeconds, or add a startupProbe.",
            set(json!({"initialDelaySeconds": 30})),
        ),
        (Some(ProbeError::Connection(Connection::Refused)), _) => (
            format!("nothing listens on port {}", port.map_or("that it probes", Name::as_str)),
            "Make the program listen on that port on all addresses, not on localhost. If it starts slowly, give it a \
             startupProbe with a higher failureThreshold.",
            None,
        ),
        (Some(ProbeError::Connection(connection)), _) => (
            format!("the container {}", connection.as_predicate()),
            "Correct the probe's port or scheme, or repair the pod's network.",
            None,
        ),
        (Some(ProbeError::Status(code)), _) => (
            format!("{} answers {code}", probe.map_or("the program".into(), |probe| quoted(&probe.action.path))),
            if *code < 500 {
                "Probe a path that exists and needs no login."
            } else {
                "Repair what makes the program report itself unwell. That is often its database or another backend."
            },
            None,
        ),
        (Some(ProbeError::CommandMissing(program)), _) => (
            format!("{} is not in the image", quoted(program)),
            "Use a program that the image has, or an httpGet or tcpSocket probe.",
            None,
        ),
        _ => {
            let output = failure.and_then(|(_, observation)| after_first_colon(&observation.text));
            (
                output.map_or("it does not pass".into(), quoted),
                "Mend the program or the probe. Running the probe's check by hand shows which.",
                None,
            )
        }
    }
}

fn field_name(kind: ProbeKind) -> String {
    format!("{}Probe", kind.as_str())
}

fn explain(view: &View, pod: &Pod, container: &Container, kind: ProbeKind) -> Explanation {
    let failure = failure(view, pod, container, kind);
    let (why, advice, patch) = cause_and_cure(view, pod, container, kind);
    let restarts = kind != ProbeKind::Readiness && !matches!(failure, Some((ProbeError::UnknownPort, _)));
    let says_why = !is_the_probes_fault(view, pod, container)
        && error_line_of(view, pod, container)
            .is_some_and(|said| said.error.is_some() && said.source != Channel::ProbeOutput);
    let harm = if restarts { "keeps restarting it" } else { "keeps it unready" };
    Explanation::new(format!("The {} probe of {} {harm}: {why}", kind.as_str(), container_name(container)))
        .field(view.container_field(pod, container, &field_name(kind)))
        .observation(&pod.key(), failure.map(|(_, observation)| observation))
        .when(failure.is_none(), |explanation| {
            explanation.note(pod.key(), "The container runs, and its probe has not passed.")
        })
        .when(says_why, |explanation| explanation.with_program_error(view, pod, container))
        .check("Read the program's logs.", logs(&pod.key(), &container.name, restarts))
        .fix(change_pods(view, pod, advice, patch))
}
