//! Decides which custom kinds are read: those that have objects, up to a limit.

use crate::model::{Answer, Coverage, Crd, Facts, Model, Request, Resource, Served};
use crate::text::{Kind, Name};

/// This counts all custom kinds together. So many objects fit well within the chart's memory limit.
pub(super) const MOST_OBJECTS: usize = 200_000;

/// Every kind that a CRD defines and whose objects are of use.
pub(super) fn defined(model: &Model) -> impl Iterator<Item = Resource> {
    model.all::<Crd>(&Kind::CRD).filter_map(|crd| crd.facts.resource(model.checks()))
}

/// The defined kinds that are worth a watch. `expected` are thought to have objects, before any list has shown it.
pub(super) fn to_watch(model: &Model, expected: &[Kind]) -> Vec<Resource> {
    let has_objects = |Resource { kind, plural, versions, .. }: &Resource| {
        let served = Served {
            kind: kind.clone(),
            version: versions.first().cloned().unwrap_or_default(),
            plural: plural.clone(),
        };
        match model.answers().get(&Request::List { served, namespace: Name::EMPTY }) {
            Some(Answer::Listed { any: true, .. }) => true,
            // A watch that cannot see its objects must not drop them, or their findings would end.
            _ if model.all::<Facts>(kind).next().is_some() => true,
            None => expected.contains(kind),
            // A check's first object must not wait for the next list.
            Some(answer) => matches!(answer, Answer::Listed { .. }) && model.checks().read(kind),
        }
    };
    defined(model).filter(has_objects).collect()
}

/// The kind to give up, while there are too many objects: the one that has most.
pub(super) fn largest_if_too_many(model: &Model) -> Option<Resource> {
    let custom = model.catalog().watched().filter(|resource| resource.kind.resource().is_none());
    let counts: Vec<_> = custom.map(|resource| (model.all::<Facts>(&resource.kind).count(), resource)).collect();
    if counts.iter().map(|(count, _)| count).sum::<usize>() <= MOST_OBJECTS {
        return None;
    }
    counts.into_iter().max_by_key(|(count, _)| *count).map(|(_, resource)| resource.clone())
}

/// Forgets its objects, and makes it a blind spot.
pub(super) fn give_up(model: &mut Model, resource: Resource) {
    let kind = resource.kind.clone();
    model.unwatch(&kind);
    model.watch(resource);
    let why = format!("it is the largest kind, and there are over {MOST_OBJECTS} custom resources in all");
    model.set_coverage(&kind, Coverage::Failed(why));
}
