//! The controllers that own pods, and the objects that scale and guard them.

use std::str::FromStr;

use croner::Cron;
use k8s_openapi::jiff::Timestamp;
use k8s_openapi::jiff::tz::{Offset, TimeZone};
use serde::Deserialize;

use super::{Json, Metadata, Parts, Read};
use crate::model::{Condition, Conditions, HOUR, Labels, Name, ScaleError, Selector, Time};

/// A Deployment, ReplicaSet, StatefulSet, DaemonSet, Job or CronJob.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Workload {
    pub desired: u32,
    /// Pods that exist.
    pub current: u32,
    pub ready: u32,
    pub updated: u32,
    pub revision: Option<u32>,
    /// Paused, or suspended.
    pub paused: bool,
    /// Its controller has not acted on its latest spec.
    pub unobserved: bool,
    /// It replaces pods only by hand, or only in part.
    pub manual_rollout: bool,
    pub recreates: bool,
    /// Those that report a fault or an end.
    pub conditions: Conditions,
    /// None for a ReplicaSet that a controller owns, of which there are many.
    pub template: Option<Box<TemplateSummary>>,
    pub batch: Option<Box<Batch>>,
}

/// The little that is kept of a workload's own pod template.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TemplateSummary {
    pub labels: Labels,
    pub containers: Box<[Name]>,
    init_containers: Box<[Name]>,
    pub host_network: bool,
    pub system_critical: bool,
}

impl TemplateSummary {
    pub fn has(&self, container: &Name) -> bool {
        self.containers.contains(container) || self.init_containers.contains(container)
    }
}

/// What only Jobs and CronJobs have.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub active_deadline_seconds: Option<u32>,
    pub backoff_limit: Option<u32>,
    pub schedule: Name,
    pub forbids_overlap: bool,
    pub last_scheduled: Option<Time>,
    pub last_success: Option<Time>,
    /// By when the run after the last one must have begun.
    pub next_run_by: Option<Time>,
}

impl Workload {
    /// Whether a Job has run to its end, well or badly.
    pub fn is_finished(&self) -> bool {
        ["Complete", "Failed", "FailureTarget", "SuccessCriteriaMet"]
            .iter()
            .any(|end| self.conditions.when_true(end).is_some())
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    replicas: Option<u32>,
    paused: bool,
    suspend: bool,
    #[serde(alias = "updateStrategy")]
    strategy: Strategy,
    template: Option<TemplateFields>,
    job_template: Option<Box<JobTemplate>>,
    parallelism: Option<u32>,
    active_deadline_seconds: Option<u32>,
    backoff_limit: Option<u32>,
    schedule: Name,
    time_zone: Name,
    concurrency_policy: Name,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JobTemplate {
    spec: Spec,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Strategy {
    r#type: Name,
    rolling_update: RollingUpdate,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RollingUpdate {
    partition: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TemplateFields {
    metadata: TemplateLabels,
    spec: TemplateSpec,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TemplateLabels {
    labels: Labels,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TemplateSpec {
    containers: Vec<Named>,
    init_containers: Vec<Named>,
    host_network: bool,
    priority_class_name: Name,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default)]
pub struct Named {
    pub name: Name,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    observed_generation: u64,
    desired_number_scheduled: Option<u32>,
    #[serde(alias = "currentNumberScheduled")]
    replicas: u32,
    #[serde(alias = "numberReady", alias = "ready")]
    ready_replicas: u32,
    #[serde(alias = "updatedNumberScheduled")]
    updated_replicas: u32,
    /// A number in a Job, and a list in a CronJob.
    active: serde_json::Value,
    conditions: Conditions,
    last_schedule_time: Option<Time>,
    #[serde(alias = "completionTime")]
    last_successful_time: Option<Time>,
}

impl Read for Workload {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        let Parts::<Spec, Status> { metadata, mut spec, mut status } = json.parse()?;
        status.conditions.retain(|condition| match condition.kind.as_str() {
            "Available" => false,
            "Progressing" => !condition.is_true(),
            _ => condition.is_true(),
        });
        let active = status.active.as_u64().or(status.active.as_array().map(|jobs| jobs.len() as u64));
        let is_batch = spec.replicas.is_none() && status.desired_number_scheduled.is_none();
        let batch = is_batch.then(|| Batch {
            active_deadline_seconds: spec.active_deadline_seconds,
            backoff_limit: spec.backoff_limit,
            schedule: spec.schedule.clone(),
            forbids_overlap: spec.concurrency_policy == "Forbid",
            last_scheduled: status.last_schedule_time,
            last_success: status.last_successful_time,
            next_run_by: status.last_schedule_time.and_then(|last| next_run_by(&spec.schedule, &spec.time_zone, last)),
        });
        let owned_replica_set = metadata.labels.get("pod-template-hash").is_some();
        let template = spec.template.take().or(spec.job_template.take().and_then(|job| job.spec.template));
        let template =
            template.filter(|_| !owned_replica_set).map(|TemplateFields { metadata, spec }| TemplateSummary {
                labels: metadata.labels,
                containers: spec.containers.into_iter().map(|container| container.name).collect(),
                init_containers: spec.init_containers.into_iter().map(|container| container.name).collect(),
                host_network: spec.host_network,
                system_critical: spec.priority_class_name.starts_with("system-"),
            });
        let workload = Self {
            desired: status.desired_number_scheduled.or(spec.replicas).or(spec.parallelism).unwrap_or(1),
            current: active.map_or(status.replicas, |active| u32::try_from(active).unwrap_or(u32::MAX)),
            ready: status.ready_replicas,
            updated: status.updated_replicas,
            revision: metadata
                .annotations
                .get("deployment.kubernetes.io/revision")
                .and_then(|number| number.parse().ok()),
            paused: spec.paused || spec.suspend,
            unobserved: !is_batch && metadata.generation > status.observed_generation,
            manual_rollout: spec.strategy.r#type == "OnDelete" || spec.strategy.rolling_update.partition > 0,
            recreates: spec.strategy.r#type == "Recreate",
            conditions: status.conditions,
            template: template.map(Box::new),
            batch: batch.map(Box::new),
        };
        Ok((metadata, workload))
    }

    fn needs_attention(&self) -> bool {
        match self.batch {
            Some(_) => self.conditions.when_true("Complete").is_none(),
            None => self.ready < self.desired || self.unobserved || self.conditions.iter().next().is_some(),
        }
    }
}

/// The image has no time zone database, and the controller's own zone is not in the API. So this tries every offset
/// under which the last run fits the schedule, and takes the latest next run, with an hour for daylight saving.
fn next_run_by(schedule: &str, zone: &str, last: Time) -> Option<Time> {
    let cron = Cron::from_str(schedule).ok()?;
    let utc = ["UTC", "Etc/UTC"].contains(&zone);
    let hourly = schedule.split_whitespace().skip(1).all(|field| field == "*") && schedule.contains(' ');
    let half_hours = if utc || hourly { 0..=0 } else { -24..=28 };
    let next = half_hours.filter_map(|half_hours: i32| {
        let last = Timestamp::from(last).to_zoned(TimeZone::fixed(Offset::from_seconds(half_hours * 1800).ok()?));
        cron.is_time_matching(&last).ok()?.then(|| cron.find_next_occurrence(&last, false).ok())?
    });
    let next = Time::from(next.map(|next| next.timestamp()).max()?);
    Some(if utc || hourly { next } else { next.plus(HOUR) })
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Autoscaler {
    pub target: ScaleTarget,
    /// Why it does not scale, and the condition that says so.
    pub failure: Option<(ScaleError, Condition)>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ScaleTarget {
    pub api_version: Name,
    pub kind: Name,
    pub name: Name,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AutoscalerPart {
    scale_target_ref: ScaleTarget,
    conditions: Conditions,
}

impl Read for Autoscaler {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        let Parts::<AutoscalerPart, AutoscalerPart> { metadata, spec, status } = json.parse()?;
        let mut failed = status.conditions.iter().filter(|it| it.status == "False" && it.kind != "ScalingLimited");
        let failure = failed.find_map(|it| Some((ScaleError::parse(&it.reason, &it.message)?, it.clone())));
        Ok((metadata, Self { target: spec.scale_target_ref, failure }))
    }

    fn needs_attention(&self) -> bool {
        self.failure.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Budget {
    pub spec: BudgetSpec,
    pub status: BudgetStatus,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BudgetSpec {
    pub selector: Option<Selector>,
    pub min_available: Option<Name>,
    pub max_unavailable: Option<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BudgetStatus {
    pub disruptions_allowed: u32,
    pub current_healthy: u32,
    pub expected_pods: u32,
    pub conditions: Conditions,
}

impl Read for Budget {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        json.parse().map(|Parts { metadata, spec, status }| (metadata, Self { spec, status }))
    }

    fn needs_attention(&self) -> bool {
        self.status.disruptions_allowed == 0 && self.status.expected_pods > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_run_allows_for_an_unknown_time_zone() {
        let next = |schedule, zone, last: &str| {
            next_run_by(schedule, zone, last.parse().unwrap()).map(|next| next.to_string())
        };
        assert_eq!(next("24,54 * * * *", "", "2026-06-01T11:54:00Z").as_deref(), Some("2026-06-01T12:24:00Z"));
        assert_eq!(next("0 3 * * *", "UTC", "2026-06-01T03:00:00Z").as_deref(), Some("2026-06-02T03:00:00Z"));
        // Friday 17:00 in California, where the next run is on Monday at 09:00.
        let monday = next("0 9-17 * * 1-5", "America/Los_Angeles", "2026-05-30T00:00:00Z").unwrap();
        assert!(monday.as_str() >= "2026-06-01T16:00:00Z", "{monday}");
        assert_eq!(next("0 3 * * *", "UTC", "2026-06-01T04:00:00Z"), None);
    }
}
