//! Whether a Job's failure still counts, or a later run has succeeded.

use super::view::View;
use crate::model::*;

/// The condition that says why a Job failed.
pub fn failure(job: &Workload) -> Option<&Condition> {
    job.conditions.when_true("Failed").or(job.conditions.when_true("FailureTarget"))
}

/// A failure that nobody has cleaned up for this long is litter.
const LITTER: u32 = 7 * 24 * HOUR;

impl View<'_> {
    pub fn failed_long_ago(&self, job: Item<Workload>) -> bool {
        failure(job.facts).is_some_and(|end| self.reached(end.since.unwrap_or(job.meta.created).plus(LITTER)))
    }

    /// Whether the Job failed and no later run of the same work has succeeded.
    pub fn has_failed(&self, job: Item<Workload>) -> bool {
        if failure(job.facts).is_none() || job.meta.deletion.is_some() {
            return false;
        }
        let later_success = |other: Item<Workload>| {
            other.key.kind == Kind::JOB
                && other.meta.created > job.meta.created
                && other.facts.conditions.when_true("Complete").is_some()
        };
        let Some(owner) = controller(&job.meta.owners) else {
            // Jobs that a pipeline or a chart makes differ in the last part of their names.
            let work = |job: Item<Workload>| {
                let stem = job.key.name.rsplit_once('-').map(|(stem, _)| Name::new(stem));
                stem.zip(job.facts.template.as_ref().map(|template| template.containers.clone()))
            };
            let mut others = self.model.all_in::<Workload>(&Kind::JOB, &job.key.namespace);
            return !others.any(|other| later_success(other) && work(job).is_some() && work(other) == work(job));
        };
        let made_up = self.model.get::<Workload>(&owner.object).is_some_and(|parent| {
            parent.facts.paused
                || parent.facts.batch.as_ref().and_then(|batch| batch.last_success)
                    > Some(failure(job.facts).and_then(|end| end.since).unwrap_or(job.meta.created))
        });
        !made_up
            && !self
                .model
                .owned_objects(&owner.object)
                .filter_map(|(other, _)| self.model.get(other.key))
                .any(later_success)
    }
}
