//! What changed shortly before a fault began: a workload's template, or the software of a node.

use crate::analysis::View;
use crate::cause::Evidence;
use crate::model::{Item, MINUTE, Pod, Time, Workload, controller};
use crate::text::{Name, list};

/// A change that is older than this, when a fault begins, is not mentioned.
const SHORTLY: u32 = 15 * MINUTE;
const MOST_CHANGES: usize = 12;

/// Names the rollout that brought the pod, and any change to its node's software, if they came just before `since`.
pub fn what_changed(view: &View, pod: Option<&Pod>, node: &Name, since: Time) -> Option<Evidence> {
    let rollout = pod.and_then(|pod| describe_rollout(view, pod, since));
    let sentences: Vec<String> = rollout.into_iter().chain(describe_upgrade(view, node, since)).collect();
    if sentences.is_empty() {
        return None;
    }
    Some(Evidence::new("What changed", sentences.join(" ")))
}

fn is_shortly_before(change: Time, fault: Time) -> bool {
    fault.after(change) <= SHORTLY && change.after(fault) <= MINUTE
}

fn describe_rollout(view: &View, pod: &Pod, since: Time) -> Option<String> {
    let set = view.model.get::<Workload>(&controller(&pod.template.owners)?.object)?;
    let revision = set.facts.revision?;
    if revision.get() == 1 || !is_shortly_before(set.meta.created, since) {
        return None;
    }
    let changes = describe_template_changes(view, set, pod).unwrap_or_default();
    Some(format!("It began with revision {revision}, rolled out at {}.{changes}", set.meta.created))
}

fn describe_upgrade(view: &View, name: &Name, since: Time) -> Option<String> {
    let node = view.node(name)?.facts;
    let change = node.change.as_ref().filter(|change| is_shortly_before(change.at, since))?;
    let mut changes = Vec::new();
    for ((attribute, before), (_, after)) in change.before.attributes().into_iter().zip(node.info.attributes()) {
        if before != after {
            changes.push(format!("{attribute} from {before} to {after}"));
        }
    }
    Some(format!("It began after node {name} changed its {}, at {}.", list(changes), change.at))
}

/// The last revision before this ReplicaSet's that has a ready pod, or else simply the one before it.
fn earlier_revision<'v>(view: &'v View, set: Item<Workload>) -> Option<Item<'v, Workload>> {
    let owned = view.model.owned_objects(&controller(&set.meta.owners)?.object);
    let siblings = owned.filter_map(|(sibling, _)| view.model.get::<Workload>(sibling.key));
    let earlier = siblings.filter(|sibling| sibling.facts.revision < set.facts.revision);
    earlier.max_by_key(|sibling| (sibling.facts.ready > 0, sibling.facts.revision))
}

fn describe_template_changes(view: &View, set: Item<Workload>, pod: &Pod) -> Option<String> {
    let earlier = earlier_revision(view, set)?;
    let old_template = view.replicas_of(earlier.key).first().map(|replicas| replicas.template);
    let changed_fields = set.facts.fingerprint.as_ref()?.changes_since(earlier.facts.fingerprint.as_ref()?);
    let mut changes = Vec::new();
    for (container, field, how) in changed_fields.take(MOST_CHANGES) {
        let old = old_template.and_then(|template| template.container(container));
        let of = if pod.template.containers.len() > 1 { format!(" of {container}") } else { String::new() };
        changes.push(match (field, old, pod.template.container(container)) {
            ("image", Some(old), Some(new)) => format!("image{of} from {} to {}", old.image, new.image),
            ("resources", Some(old), Some(new))
                if old.resources.limits != new.resources.limits && !old.resources.limits.is_empty() =>
            {
                format!("limits{of} from {} to {}", old.resources.limits, new.resources.limits)
            }
            _ => format!("{field}{of} {how}"),
        });
    }
    if changes.is_empty() {
        return None;
    }
    Some(format!(" Compared with revision {}: {}.", earlier.facts.revision.map_or(0, u32::from), changes.join("; ")))
}
