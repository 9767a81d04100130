//! Probes running containers (`prober/`).

use std::time::Duration;

use k8s_openapi::api::core::v1::{Container, Probe};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::Worker;
use super::container::Role;
use super::handlers::Answer;
use super::hooks::exec_error;
use crate::node::events::Kind::Warning;
use crate::wait::secs;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Startup,
    Readiness,
    Liveness,
}

pub struct ProbeState {
    pub started: bool,
    pub ready: bool,
    tallies: [Tally; 3],
}

#[derive(Clone, Copy, Default)]
struct Tally {
    /// The container's age at the next probe.
    due: Duration,
    passing: bool,
    streak: i32,
}

enum Outcome {
    Passed,
    Failed(String),
    Errored(String),
}

impl ProbeState {
    pub fn of(spec: &Container) -> Self {
        Self {
            started: spec.startup_probe.is_none(),
            ready: spec.readiness_probe.is_none(),
            tallies: Default::default(),
        }
    }
}

fn seconds(field: Option<i32>) -> Duration {
    secs(field.unwrap_or_default().unsigned_abs().into())
}

impl Worker {
    /// Runs the probes that are due, and says whether a result changed.
    pub(super) async fn probe(&mut self) -> bool {
        let mut changed = false;
        for index in 0..self.containers.len() {
            for kind in [Kind::Startup, Kind::Readiness, Kind::Liveness] {
                if let Some(probe) = self.due(index, kind) {
                    let outcome = self.attempt(index, &probe).await;
                    changed |= self.count(index, kind, &probe, outcome).await;
                }
            }
        }
        changed
    }

    fn due(&mut self, index: usize, kind: Kind) -> Option<Probe> {
        let run = self.containers[index].running_mut().filter(|run| run.probes.started != (kind == Kind::Startup))?;
        let probe =
            [&run.spec.startup_probe, &run.spec.readiness_probe, &run.spec.liveness_probe][kind as usize].as_ref()?;
        let (age, tally) = (run.since.elapsed(), &mut run.probes.tallies[kind as usize]);
        (age >= tally.due.max(seconds(probe.initial_delay_seconds))).then(|| {
            tally.due = age + seconds(probe.period_seconds);
            probe.clone()
        })
    }

    async fn attempt(&self, index: usize, probe: &Probe) -> Outcome {
        let patience = seconds(probe.timeout_seconds);
        let target = match probe {
            Probe { http_get: Some(get), .. } => self.http_target(index, get),
            Probe { tcp_socket: Some(socket), .. } => self.target(index, &socket.port, None),
            Probe { grpc: Some(grpc), .. } => self.target(index, &IntOrString::Int(grpc.port), None),
            _ => {
                return self
                    .exec_probe(&probe.exec.clone().and_then(|exec| exec.command).unwrap_or_default(), patience);
            }
        };
        let target = match target {
            Ok(target) => target,
            Err(error) => return Outcome::Errored(error),
        };
        Outcome::Failed(match self.connect(&target, patience).await {
            Answer::Status(200..400) => return Outcome::Passed,
            Answer::Status(status) => format!("HTTP probe failed with statuscode: {status}"),
            Answer::Refused => target.refusal(),
            Answer::Silence => {
                target.in_request("context deadline exceeded (Client.Timeout exceeded while awaiting headers)")
            }
        })
    }

    fn exec_probe(&self, argv: &[String], patience: Duration) -> Outcome {
        let program = self.command(argv).unwrap_or_default();
        match (program.start_error, program.exit_code.filter(|_| program.lifetime <= patience)) {
            (Some(cause), _) => Outcome::Errored(exec_error(&cause)),
            (None, Some(0)) => Outcome::Passed,
            (None, Some(_)) => Outcome::Failed(program.output),
            (None, None) => {
                Outcome::Failed(format!("command timed out: \"{}\" timed out after {patience:?}", argv.join(" ")))
            }
        }
    }

    async fn count(&mut self, index: usize, kind: Kind, probe: &Probe, outcome: Outcome) -> bool {
        let passed = matches!(outcome, Outcome::Passed);
        match outcome {
            Outcome::Passed => {}
            Outcome::Failed(output) => {
                self.event(index, Warning, "Unhealthy", &format!("{kind:?} probe failed: {output}"))
            }
            Outcome::Errored(error) => {
                let result = if self.node.minor() >= 32 { " and resulted in unknown state" } else { "" };
                self.event(index, Warning, "Unhealthy", &format!("{kind:?} probe errored{result}: {error}"));
                return false;
            }
        }
        let Some(run) = self.containers[index].running_mut() else { return false };
        let tally = &mut run.probes.tallies[kind as usize];
        tally.streak = if std::mem::replace(&mut tally.passing, passed) == passed { tally.streak + 1 } else { 1 };
        if Some(tally.streak) < if passed { probe.success_threshold } else { probe.failure_threshold } {
            return false;
        }
        match (kind, passed) {
            (Kind::Readiness, _) => return std::mem::replace(&mut run.probes.ready, passed) != passed,
            (Kind::Liveness, true) => return false,
            (Kind::Startup, true) => run.probes.started = true,
            (_, false) => self.kill_unhealthy(index, kind).await,
        }
        true
    }

    async fn kill_unhealthy(&mut self, index: usize, kind: Kind) {
        let container = &self.containers[index];
        let failure = format!("{} failed {} probe", container.spec.name, format!("{kind:?}").to_lowercase());
        let message = match (container.role, self.spec.restart_policy.as_deref()) {
            (Role::Sidecar, _) => format!("Init container {failure}"),
            (_, Some("Never")) => format!("Container {failure}"),
            _ => format!("Container {failure}, will be restarted"),
        };
        if self.is_real() {
            self.object(&message);
        }
        self.kill(index, &message).await;
    }
}
