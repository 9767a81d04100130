//! How a workload's failing pods differ from its healthy ones, and what changed shortly before they failed.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::analysis::View;
use crate::cause::{Evidence, EvidenceSource};
use crate::model::{Item, MINUTE, Pod, Time, Workload, controller};
use crate::text::{Name, Ref, Version, list, plural};

/// With fewer pods than this on either side, any split may be chance.
const FEWEST: usize = 2;
const SHORTLY: u32 = 15 * MINUTE;

fn revision(view: &View, pod: &Pod) -> Option<Name> {
    let number =
        controller(&pod.template.owners).and_then(|owner| view.model.get::<Workload>(&owner.object)?.facts.revision);
    number.map(|number| Name::new(&number.to_string())).or(pod.template.label("controller-revision-hash").cloned())
}

fn attributes(view: &View, pod: &Pod) -> Vec<(&'static str, Option<Name>)> {
    let node = view.node(&pod.node);
    let info = node.map(|node| node.facts.info.clone()).unwrap_or_default();
    let of_node = info.attributes().map(|(name, value)| (name, value.nonempty().cloned()));
    let own = [
        ("zone", node.and_then(|node| node.facts.zone().cloned())),
        ("node", pod.node.nonempty().cloned()),
        ("revision", revision(view, pod)),
    ];
    of_node.into_iter().chain(own).collect()
}

/// What a workload's healthy pods are like.
struct Healthy {
    count: usize,
    /// Their names, in words.
    names: String,
    /// For each attribute, the values that they have, and the same in words.
    values: Vec<(BTreeSet<Option<Name>>, String)>,
}

fn is_healthy(pod: &Pod) -> bool {
    pod.ready && pod.trouble.is_none()
}

fn healthy_pods(view: &View, workload: &Ref, failing: &[&Pod]) -> Option<Rc<Healthy>> {
    let mut pods = view.pods_of(workload);
    let failing_names: BTreeSet<&Name> = failing.iter().map(|pod| &pod.name).collect();
    pods.retain(|pod| is_healthy(pod) && !failing_names.contains(&pod.name));
    let mut values = vec![BTreeSet::new(); attributes(view, pods.first()?).len()];
    for pod in &pods {
        values.iter_mut().zip(attributes(view, pod)).for_each(|(values, (_, own))| values.extend([own]));
    }
    let with_words = |values: BTreeSet<Option<Name>>| {
        let words = list(values.iter().flatten());
        (values, words)
    };
    let (names, values) = (list(pods.iter().map(|pod| &pod.name)), values.into_iter().map(with_words).collect());
    Some(Rc::new(Healthy { count: pods.len(), names, values }))
}

/// The attributes in which all failing pods agree with each other and with no healthy sibling.
pub fn what_differs(view: &View, workload: &Ref, failing: &[&Pod]) -> Option<Evidence> {
    // Each pod of a large workload may have a finding of its own, as with a claim that does not bind.
    let healthy = match failing.iter().any(|pod| is_healthy(pod)) {
        true => healthy_pods(view, workload, failing),
        false => view.remembered(workload.clone(), || healthy_pods(view, workload, &[])),
    }?;
    let mut shared = attributes(view, failing.first()?);
    for pod in failing {
        shared
            .iter_mut()
            .zip(attributes(view, pod))
            .for_each(|((_, value), (_, own))| drop(value.take_if(|value| Some(&*value) != own.as_ref())));
    }
    let splits: Vec<(&str, Name, _)> = (shared.into_iter().zip(&healthy.values))
        .filter(|((_, value), (others, _))| !others.contains(value) && !others.contains(&None))
        .filter_map(|((name, value), others)| Some((name, value?, others)))
        .collect();
    let sizes = format!("{} and {}", plural(failing.len(), "failing pod"), plural(healthy.count, "healthy one"));
    let all = || list(splits.iter().map(|(name, value, _)| format!("{name} ({value})")));
    let message = match splits.as_slice() {
        [] => return None,
        _ if failing.len().min(healthy.count) < FEWEST => {
            format!("The {sizes} differ in {}. That is too few to tell a cause from a coincidence.", all())
        }
        [(name, value, (others, others_in_words))] => {
            let newer = others
                .iter()
                .flatten()
                .all(|other| Version::parse(other).is_some_and(|other| Some(other) < Version::parse(value)));
            let next = &healthy.names;
            let outlook = match *name {
                "revision" => format!(" {next} will fail next, as they are replaced."),
                "kubelet" | "runtime" | "kernel" if newer => {
                    format!(" {next} will fail next, as their nodes are upgraded.")
                }
                _ => format!(" {next} will fail next if they are moved to that {name}."),
            };
            format!(
                "It fails only on {name} {value} ({}), and runs on {} ({}).{outlook}",
                plural(failing.len(), "pod"),
                others_in_words,
                plural(healthy.count, "pod")
            )
        }
        _ => format!("The {sizes} split alike by {}. Any of these may be a coincidence.", all()),
    };
    Some(Evidence { source: EvidenceSource::Difference, message })
}

/// A rollout that brought the pod, or a change to the software of its node, shortly before the fault began.
pub fn what_changed(view: &View, pod: Option<&Pod>, node: &Name, since: Time) -> Option<Evidence> {
    let shortly_before = |at: Time| since.after(at) <= SHORTLY && at.after(since) <= MINUTE;
    let rollout =
        pod.and_then(|pod| view.model.get::<Workload>(&controller(&pod.template.owners)?.object)).and_then(|set| {
            let revision =
                set.facts.revision.filter(|revision| revision.get() > 1 && shortly_before(set.meta.created))?;
            Some(format!(
                "It began with revision {revision}, rolled out at {}.{}",
                set.meta.created,
                differences(view, set, pod?).unwrap_or_default()
            ))
        });
    let upgrade = view.node(node).and_then(|item| {
        let change = item.facts.change.as_ref().filter(|change| shortly_before(change.at))?;
        let both = change.before.attributes().into_iter().zip(item.facts.info.attributes());
        let changes = both
            .filter(|(before, after)| before != after)
            .map(|((name, before), (_, after))| format!("{name} from {before} to {after}"));
        Some(format!("It began after node {node} changed its {}, at {}.", list(changes), change.at))
    });
    let message = rollout.into_iter().chain(upgrade).collect::<Vec<_>>().join(" ");
    (!message.is_empty()).then(|| Evidence::new("What changed", message))
}

/// How a ReplicaSet's template differs from that of the last revision that worked, or else of the one before it.
fn differences(view: &View, set: Item<Workload>, pod: &Pod) -> Option<String> {
    let siblings = view
        .model
        .owned_objects(&controller(&set.meta.owners)?.object)
        .filter_map(|(it, _)| view.model.get::<Workload>(it.key));
    let earlier = siblings
        .filter(|it| it.facts.revision < set.facts.revision)
        .max_by_key(|it| (it.facts.ready > 0, it.facts.revision))?;
    let before = view.replicas_of(earlier.key).first().map(|replicas| replicas.template);
    let changes =
        set.facts.fingerprint.as_ref()?.changes_since(earlier.facts.fingerprint.as_ref()?).map(|(name, field, how)| {
            let both = before.and_then(|it| it.container(name)).zip(pod.template.container(name));
            let of = if pod.template.containers.len() > 1 { format!(" of {name}") } else { String::new() };
            match (field, both) {
                ("image", Some((old, new))) => format!("image{of} from {} to {}", old.image, new.image),
                ("resources", Some((old, new)))
                    if old.resources.limits != new.resources.limits && !old.resources.limits.is_empty() =>
                {
                    format!("limits{of} from {} to {}", old.resources.limits, new.resources.limits)
                }
                _ => format!("{field}{of} {how}"),
            }
        });
    let changes: Vec<String> = changes.take(12).collect();
    (!changes.is_empty())
        .then(|| format!(" Against revision {}: {}.", earlier.facts.revision.map_or(0, u32::from), changes.join("; ")))
}
