//! What the runtime knows of a container: its runs, and how they ended.

use std::time::{Duration, Instant};

use k8s_openapi::api::core::v1 as core;

use super::probes::ProbeState;
use crate::node::logs::Log;
use crate::node::process::Process;
use crate::node::units::amount_in;
use crate::node::{Program, now};
use crate::wait::secs;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Init,
    Sidecar,
    Main,
}

pub struct Container {
    pub spec: core::Container,
    pub role: Role,
    pub latest: Option<Run>,
    pub previous: Option<Run>,
    pub restarts: u32,
    /// The reason and message of the last failed start, which the next status shows (`reason_cache.go`).
    pub failure: Option<(String, String)>,
    /// It runs again whatever the restart policy: its sandbox or its spec has changed.
    pub must_rerun: bool,
    pub crash_back_off: BackOff,
    pub pull_back_off: BackOff,
    /// When the last pull failed, and why.
    pub failed_pull: Option<(Instant, String)>,
}

pub struct Run {
    pub id: String,
    /// The spec that is in force.
    pub spec: core::Container,
    pub program: Program,
    pub process: Option<Process>,
    pub started_at: String,
    pub since: Instant,
    pub probes: ProbeState,
    pub exit: Option<Exit>,
}

pub struct Exit {
    pub code: i32,
    pub reason: &'static str,
    pub message: Option<String>,
    pub finished_at: String,
    pub at: Instant,
}

/// None at first, then 10 s, doubling to 5 minutes.
#[derive(Default)]
pub struct BackOff(pub Duration);

impl BackOff {
    pub fn lengthen(&mut self) {
        self.0 = (self.0 * 2).clamp(secs(10), secs(300));
    }
}

impl Container {
    pub fn all_of(pod: &core::PodSpec) -> Vec<Self> {
        let early = |spec: &core::Container| if spec.restart_policy.is_some() { Role::Sidecar } else { Role::Init };
        let early = pod.init_containers.iter().flatten().map(|spec| (spec, early(spec)));
        let container = |(spec, role): (&core::Container, Role)| Self {
            spec: spec.clone(),
            role,
            latest: None,
            previous: None,
            restarts: 0,
            failure: None,
            must_rerun: false,
            crash_back_off: BackOff::default(),
            pull_back_off: BackOff::default(),
            failed_pull: None,
        };
        early.chain(pod.containers.iter().map(|spec| (spec, Role::Main))).map(container).collect()
    }

    pub fn field_path(&self) -> String {
        format!("spec.{}{{{}}}", if self.role == Role::Main { "containers" } else { "initContainers" }, self.spec.name)
    }

    pub fn running(&self) -> Option<&Run> {
        self.latest.as_ref().filter(|run| run.exit.is_none())
    }

    pub fn running_mut(&mut self) -> Option<&mut Run> {
        self.latest.as_mut().filter(|run| run.exit.is_none())
    }

    pub fn exit(&self) -> Option<&Exit> {
        self.latest.as_ref()?.exit.as_ref()
    }

    pub fn has_succeeded(&self) -> bool {
        !self.must_rerun && self.exit().is_some_and(|exit| exit.code == 0)
    }

    pub fn is_started(&self) -> bool {
        self.running().is_some_and(|run| run.probes.started)
    }

    pub fn is_ready(&self) -> bool {
        match self.role {
            Role::Init => self.has_succeeded(),
            _ => self.running().is_some_and(|run| run.probes.started && run.probes.ready),
        }
    }

    pub fn lets_next_start(&self) -> bool {
        if self.role == Role::Init { self.has_succeeded() } else { self.is_started() }
    }

    pub fn begin(&mut self, id: String, program: Program, process: Option<Process>) -> &mut Run {
        self.restarts += u32::from(self.latest.is_some());
        (self.previous, self.failure, self.must_rerun) = (self.latest.take(), None, false);
        let (spec, probes) = (self.spec.clone(), ProbeState::of(&self.spec));
        self.latest.insert(Run {
            id,
            spec,
            program,
            process,
            started_at: now(),
            since: Instant::now(),
            probes,
            exit: None,
        })
    }
}

pub fn limit(spec: &core::Container, resource: &str) -> Option<u64> {
    amount_in(spec.resources.as_ref()?.limits.as_ref(), resource)
}

pub fn request(spec: &core::Container, resource: &str) -> Option<u64> {
    amount_in(spec.resources.as_ref()?.requests.as_ref(), resource)
}

impl Run {
    pub fn end(&mut self, code: i32) -> &mut Exit {
        let falls_back = code != 0 && self.spec.termination_message_policy.as_deref() == Some("FallbackToLogsOnError");
        let message = self.program.termination_message.clone().or(falls_back.then(|| self.program.output.clone()));
        let reason = if code == 0 { "Completed" } else { "Error" };
        if let Some(process) = self.process.take() {
            self.program.log_file = Some(process.handle.log.clone());
        }
        self.exit.insert(Exit { code, reason, message, finished_at: now(), at: Instant::now() })
    }

    /// Ends the run if its program has ended, and says whether it has.
    pub fn notice_exit(&mut self) -> bool {
        let age = self.since.elapsed();
        if let Some(code) = self.process.as_mut().and_then(Process::exit_code) {
            self.end(code);
        } else if age > secs(2) && limit(&self.spec, "memory").is_some_and(|limit| self.program.memory > limit) {
            self.end(137).reason = "OOMKilled";
        } else if let Some(code) = self.program.exit_code.filter(|_| age >= self.program.lifetime) {
            self.end(code);
        }
        self.exit.is_some()
    }

    /// What a real process has done wrong.
    pub fn inspect_process(&mut self) -> Option<String> {
        let process = self.process.as_mut()?;
        Some(format!("{:#}; its log is {}", process.inspect().err()?, process.handle.log.display()))
    }

    pub fn log(&self) -> Log {
        let file = self.process.as_ref().map(|process| &process.handle.log).or(self.program.log_file.as_ref());
        file.map_or_else(|| Log::Text(self.program.output.clone()), |file| Log::File(file.clone()))
    }
}
