//! One pod: a few bytes while it is well, and its status while it is not.

use std::ops::Deref;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::meta::Metadata;
use super::replicas::read_spec;
use super::scan::for_each_member;
use super::{
    Condition, Conditions, Container, Deletion, HOUR, Kind, MINUTE, Name, Obstacle, PER_POD_LABELS, Ref, Resources,
    Shape, Source, StartError, Text, Time, Uid,
};

/// The kubelet forgives a container's crashes once it has run this long.
pub const BACK_OFF_RESET: u32 = 10 * MINUTE;

#[derive(Debug, PartialEq)]
pub struct Pod {
    pub name: Name,
    /// Empty until it is scheduled.
    pub node: Name,
    pub uid: Uid,
    pub created: Time,
    pub phase: Phase,
    pub ready: bool,
    pub(super) shape: Arc<Shape>,
    /// None while it runs steadily, or once it has succeeded.
    pub trouble: Option<Box<Trouble>>,
}

impl Deref for Pod {
    type Target = Shape;
    fn deref(&self) -> &Shape {
        &self.shape
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Phase {
    #[default]
    Pending,
    Running,
    Succeeded,
    Failed,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Default, PartialEq)]
pub struct Trouble {
    pub deletion: Option<Box<Deletion>>,
    /// Why the kubelet rejected or evicted it.
    pub reason: Name,
    pub message: Text,
    /// When the kubelet took it on.
    pub started: Option<Time>,
    pub conditions: Conditions,
    /// Why the scheduler cannot place it.
    pub obstacles: Box<[Obstacle]>,
    /// The node on which the scheduler is making room for it.
    pub nominated: Name,
    /// `status.resize`, which conditions replaced in 1.33.
    pub resize: Name,
    pub statuses: Box<[ContainerStatus]>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ContainerStatus {
    pub name: Name,
    pub ready: bool,
    pub started: Option<bool>,
    #[serde(rename = "restartCount")]
    pub restarts: u32,
    state: State,
    last_state: State,
    /// What it runs with, where the kubelet says; kept only during a resize.
    pub resources: Option<Box<Resources>>,
    /// Why its latest start failed.
    #[serde(skip)]
    pub error: Option<Box<StartError>>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
struct State {
    waiting: Option<Waiting>,
    running: Option<Running>,
    terminated: Option<Box<Exit>>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Waiting {
    pub reason: Name,
    pub message: Text,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Running {
    started_at: Option<Time>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Exit {
    #[serde(rename = "exitCode")]
    pub code: i64,
    pub reason: Name,
    pub message: Text,
    started_at: Option<Time>,
    pub finished_at: Option<Time>,
}

impl Exit {
    /// How long the container ran; 0 where it never started.
    pub fn lasted(&self) -> u32 {
        let started = self.started_at.filter(|started| *started > Time::EPOCH);
        self.finished_at.zip(started).map_or(0, |(finished, started)| finished.after(started))
    }

    fn is_start_failure(&self) -> bool {
        self.reason == "StartError" || self.reason == "ContainerCannotRun"
    }
}

impl ContainerStatus {
    pub fn waiting(&self) -> Option<&Waiting> {
        self.state.waiting.as_ref()
    }

    pub fn waiting_reason(&self) -> &str {
        self.waiting().map_or("", |waiting| &waiting.reason)
    }

    /// It waits for its volumes, its sandbox, its image or its turn, with no error of its own.
    pub fn is_being_created(&self) -> bool {
        matches!(self.waiting_reason(), "ContainerCreating" | "PodInitializing")
    }

    pub fn running_since(&self) -> Option<Time> {
        self.state.running.as_ref().map(|running| running.started_at.unwrap_or_default())
    }

    pub fn has_ended(&self) -> bool {
        self.state.terminated.is_some()
    }

    /// Its latest exit, whether it has been restarted since or not.
    pub fn exit(&self) -> Option<&Exit> {
        self.state.terminated.as_deref().or(self.last_state.terminated.as_deref())
    }

    /// The words of its latest failure to start.
    pub fn error_text(&self) -> Option<&Text> {
        let failing = ["CreateContainerConfigError", "CreateContainerError", "RunContainerError"];
        let waiting = self.waiting().filter(|waiting| failing.contains(&waiting.reason.as_str()));
        // A program of the wrong architecture starts, and says so only in its own last words.
        let exit = self.exit().filter(|exit| exit.is_start_failure() || exit.message.contains("exec format error"));
        let exit = exit.filter(|_| self.running_since().is_none());
        waiting.map(|waiting| &waiting.message).or(exit.map(|exit| &exit.message))
    }

    /// For a running container that has kept failing: when it will have run long enough to count as recovered.
    /// That is twice as long as its last run, so that a loop does not look mended between two crashes.
    pub fn settles_at(&self) -> Option<Time> {
        let lasted = self.last_state.terminated.as_ref()?.lasted();
        let wait = match lasted {
            ..BACK_OFF_RESET if self.restarts >= 1 => (2 * lasted).clamp(MINUTE, BACK_OFF_RESET + lasted / 2),
            BACK_OFF_RESET.. if self.restarts >= 3 && lasted < 6 * HOUR => lasted + lasted / 2,
            _ => return None,
        };
        Some(self.running_since()?.plus(wait))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    phase: Phase,
    reason: Name,
    message: Text,
    start_time: Option<Time>,
    nominated_node_name: Name,
    conditions: Conditions,
    resize: Name,
    init_container_statuses: Vec<ContainerStatus>,
    container_statuses: Vec<ContainerStatus>,
}

impl Pod {
    pub(super) fn read(json: &str) -> serde_json::Result<(Metadata, Self)> {
        let (mut metadata, mut spec, mut status) = (Metadata::default(), "{}", Status::default());
        for_each_member(json, |key, value| {
            match key {
                b"metadata" => metadata = serde_json::from_str(value)?,
                b"spec" => spec = value,
                b"status" => status = serde_json::from_str(value)?,
                _ => drop(serde_json::from_str::<IgnoredAny>(value)?),
            }
            Ok(())
        })?;
        let meta = metadata.to_meta(json);
        let mut shape = Shape::default();
        shape.namespace = metadata.namespace.clone();
        shape.labels = std::mem::take(&mut metadata.labels).without(PER_POD_LABELS);
        (shape.owners, shape.managed_by, shape.silence) = (meta.owners, meta.managed_by, meta.silence);
        let (node, shape) = read_spec(&metadata.name, spec, shape)?;
        let all_ready =
            || !status.container_statuses.is_empty() && status.container_statuses.iter().all(|status| status.ready);
        let pod = Self {
            name: metadata.name.clone(),
            node,
            uid: meta.uid,
            created: meta.created,
            phase: status.phase,
            ready: status.conditions.get("Ready").map_or_else(all_ready, |ready| ready.is_true()),
            shape,
            trouble: Some(Trouble::new(status, meta.deletion).into()),
        };
        Ok((metadata, pod))
    }

    pub fn key(&self) -> Ref {
        Ref { kind: Kind::POD, namespace: self.namespace.clone(), name: self.name.clone() }
    }

    pub fn deletion(&self) -> Option<&Deletion> {
        self.trouble.as_ref()?.deletion.as_deref()
    }

    /// One of its conditions, where that is False. A pod with no trouble keeps none.
    pub fn when_false(&self, kind: &str) -> Option<&Condition> {
        self.trouble.as_ref()?.conditions.when_false(kind)
    }

    /// When the kubelet took it on; known only while it has trouble.
    pub fn started(&self) -> Option<Time> {
        self.trouble.as_ref()?.started
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Succeeded | Phase::Failed)
    }

    /// It is meant to be running: it has neither ended nor been deleted.
    pub fn is_active(&self) -> bool {
        !self.has_ended() && self.deletion().is_none()
    }

    /// Each container with its status, in the order in which they start. Empty for a pod with no trouble.
    pub fn statuses(&self) -> impl Iterator<Item = (&Container, &ContainerStatus)> {
        let statuses = self.trouble.as_ref().map_or(&[][..], |trouble| &trouble.statuses);
        let status_of = move |container: &Container| statuses.iter().find(|status| status.name == container.name);
        self.containers.iter().filter_map(move |container| Some((container, status_of(container)?)))
    }

    /// Each volume that a claim backs, with the claim.
    pub fn claims(&self) -> impl Iterator<Item = (&Name, Ref)> {
        self.volumes.iter().filter_map(|(volume, source)| {
            let claim = match source {
                Source::Claim(claim) => claim.clone(),
                Source::ClaimPerPod(prefix) => Name::new(&format!("{prefix}{}", self.name)),
                Source::Ephemeral => Name::new(&format!("{}-{volume}", self.name)),
                _ => return None,
            };
            Some((volume, Ref { kind: Kind::CLAIM, namespace: self.namespace.clone(), name: claim }))
        })
    }

    /// Forgets its status where no rule can find anything in it any more.
    pub(super) fn settle(&mut self, now: Time) {
        let Some(trouble) = &self.trouble else { return };
        let steady = |status: &ContainerStatus| status.settles_at().is_none_or(|settled| settled <= now);
        let well =
            self.phase == Phase::Running && self.ready && !trouble.is_resizing() && trouble.statuses.iter().all(steady);
        if trouble.deletion.is_none() && (well || self.phase == Phase::Succeeded) {
            self.trouble = None;
        }
    }
}

impl Trouble {
    fn new(mut status: Status, deletion: Option<Box<Deletion>>) -> Self {
        status.conditions.retain(|condition| !["Initialized", "ContainersReady"].contains(&condition.kind.as_str()));
        let unscheduled =
            status.conditions.when_false("PodScheduled").filter(|condition| condition.reason != "SchedulingGated");
        status.init_container_statuses.append(&mut status.container_statuses);
        let mut trouble = Self {
            deletion,
            reason: status.reason,
            message: status.message,
            started: status.start_time,
            nominated: status.nominated_node_name,
            obstacles: unscheduled.map(|condition| Obstacle::parse_all(&condition.message)).unwrap_or_default(),
            conditions: status.conditions,
            resize: status.resize,
            statuses: status.init_container_statuses.into(),
        };
        let resizing = trouble.is_resizing();
        for status in &mut trouble.statuses {
            status.error = status.error_text().map(|text| StartError::parse(text).into());
            status.resources.take_if(|_| !resizing);
            // Without the pod's name and UID, with which it ends, all replicas share one message.
            if let Some(waiting) = status.state.waiting.as_mut().filter(|it| it.reason == "CrashLoopBackOff")
                && let Some((shared, _)) = waiting.message.split_once(" pod=")
            {
                waiting.message = Text::new(shared);
            }
        }
        trouble
    }

    pub fn is_resizing(&self) -> bool {
        !self.resize.is_empty()
            || ["PodResizePending", "PodResizeInProgress"].iter().any(|kind| self.conditions.when_true(kind).is_some())
    }
}
