//! Whether a Job's failure still counts, or a later run has succeeded.

use std::collections::HashMap;
use std::rc::Rc;

use crate::analysis::View;
use crate::model::{Condition, HOUR, Item, Time, Workload, controller};
use crate::text::{Kind, Name, Ref};

/// The condition that says why a Job failed.
pub fn failure(job: &Workload) -> Option<&Condition> {
    job.conditions.when_true("Failed").or(job.conditions.when_true("FailureTarget"))
}

/// A failure that nobody has cleaned up for this long is litter.
const LITTER: u32 = 7 * 24 * HOUR;

pub fn failed_long_ago(view: &View, job: Item<Workload>) -> bool {
    failure(job.facts).is_some_and(|end| view.reached(end.since.unwrap_or(job.meta.created).plus(LITTER)))
}

/// Whether the Job failed and no later run of the same work has succeeded.
pub fn has_failed(view: &View, job: Item<Workload>) -> bool {
    if failure(job.facts).is_none() || job.meta.deletion.is_some() {
        return false;
    }
    let namespace = &job.key.namespace;
    let successes = view.remembered(namespace.clone(), || Rc::new(latest_successes(view, namespace)));
    let later_success = |work: Work| successes.get(&work).is_some_and(|latest| *latest > job.meta.created);
    let Some(owner) = controller(&job.meta.owners) else { return !named_work(job).is_some_and(later_success) };
    let failed = failure(job.facts).and_then(|end| end.since).unwrap_or(job.meta.created);
    let is_excused = view.model.get::<Workload>(&owner.object).is_some_and(|parent| {
        let last_success = parent.facts.batch.as_ref().and_then(|batch| batch.last_success);
        parent.facts.paused || last_success > Some(failed)
    });
    !is_excused && !later_success(Work::Of(owner.object.clone()))
}

/// For each piece of work in the namespace, when the latest Job that completed it was made.
fn latest_successes(view: &View, namespace: &Name) -> HashMap<Work, Time> {
    let mut latest: HashMap<Work, Time> = HashMap::new();
    let jobs = view.model.all_in::<Workload>(&Kind::JOB, namespace);
    for done in jobs.filter(|job| job.facts.conditions.when_true("Complete").is_some()) {
        for work in done.meta.owners.iter().map(|owner| Work::Of(owner.object.clone())).chain(named_work(done)) {
            let known = latest.entry(work).or_default();
            *known = done.meta.created.max(*known);
        }
    }
    latest
}

/// Jobs that have this in common are runs of one piece of work.
#[derive(PartialEq, Eq, Hash)]
enum Work {
    Of(Ref),
    /// The start of their names, and their containers.
    Named(String, Box<[Name]>),
}

/// Jobs that a pipeline or a chart makes differ in the last part of their names.
fn named_work(job: Item<Workload>) -> Option<Work> {
    Some(Work::Named(job.key.name.rsplit_once('-')?.0.into(), job.facts.template.as_ref()?.containers.clone()))
}
