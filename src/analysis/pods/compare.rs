//! How a workload's failing pods differ from its healthy ones.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::analysis::View;
use crate::cause::{Evidence, EvidenceSource};
use crate::model::{Pod, Workload, controller};
use crate::text::{Name, Ref, Version, list, plural};

/// With fewer pods than this on either side, any difference may be chance.
const FEWEST: usize = 2;
const REVISION: &str = "revision";

/// Something in which pods may differ, such as `kernel`, with one pod's value where that is known.
type Attribute = (&'static str, Option<Name>);

/// What a workload's healthy pods are like.
struct Healthy {
    count: usize,
    /// Their names, as a sentence lists them.
    names: String,
    /// These are in the order of `attributes`.
    values: Vec<HealthyValues>,
}

/// The values that the healthy pods have for one attribute.
struct HealthyValues {
    all: BTreeSet<Option<Name>>,
    in_words: String,
}

/// An attribute whose value all the failing pods have, and no healthy one.
struct Difference<'h> {
    name: &'static str,
    failing: Name,
    healthy: &'h HealthyValues,
}

/// Names the attributes in which all failing pods agree with each other and with no healthy sibling.
pub fn what_differs(view: &View, workload: &Ref, failing: &[&Pod]) -> Option<Evidence> {
    let healthy = if failing.iter().any(|pod| is_healthy(pod)) {
        healthy_pods(view, workload, failing)?
    } else {
        // Each pod of a large workload may have a finding of its own, as with a claim that does not bind.
        view.remembered(workload.clone(), || healthy_pods(view, workload, &[]))?
    };
    let mut differences = Vec::new();
    for ((name, value), others) in common_attributes(view, failing)?.into_iter().zip(&healthy.values) {
        let sets_them_apart = !others.all.contains(&value) && !others.all.contains(&None);
        if sets_them_apart && let Some(value) = value {
            differences.push(Difference { name, failing: value, healthy: others });
        }
    }
    let message = match differences.as_slice() {
        [] => return None,
        [only] => describe_one(only, failing.len(), &healthy),
        several => describe_several(several, failing.len(), healthy.count),
    };
    Some(Evidence { source: EvidenceSource::Difference, message })
}

fn is_healthy(pod: &Pod) -> bool {
    pod.ready && pod.trouble.is_none()
}

fn revision(view: &View, pod: &Pod) -> Option<Name> {
    let owner = controller(&pod.template.owners).and_then(|owner| view.model.get::<Workload>(&owner.object));
    match owner.and_then(|owner| owner.facts.revision) {
        Some(number) => Some(Name::new(&number.to_string())),
        None => pod.template.label("controller-revision-hash").cloned(),
    }
}

fn attributes(view: &View, pod: &Pod) -> Vec<Attribute> {
    let node = view.node(&pod.node);
    let info = node.map(|node| node.facts.info.clone()).unwrap_or_default();
    let of_node = info.attributes().map(|(name, value)| (name, value.nonempty().cloned()));
    let own = [
        ("zone", node.and_then(|node| node.facts.zone().cloned())),
        ("node", pod.node.nonempty().cloned()),
        (REVISION, revision(view, pod)),
    ];
    of_node.into_iter().chain(own).collect()
}

/// An attribute has a value here only where all the pods have the same one.
fn common_attributes(view: &View, pods: &[&Pod]) -> Option<Vec<Attribute>> {
    let (first, others) = pods.split_first()?;
    let mut common = attributes(view, first);
    for pod in others {
        for ((_, value), (_, own)) in common.iter_mut().zip(attributes(view, pod)) {
            if *value != own {
                *value = None;
            }
        }
    }
    Some(common)
}

fn healthy_pods(view: &View, workload: &Ref, failing: &[&Pod]) -> Option<Rc<Healthy>> {
    let mut pods = view.pods_of(workload);
    let failing_names: BTreeSet<&Name> = failing.iter().map(|pod| &pod.name).collect();
    pods.retain(|pod| is_healthy(pod) && !failing_names.contains(&pod.name));
    let mut values = vec![BTreeSet::new(); attributes(view, pods.first()?).len()];
    for pod in &pods {
        for (seen, (_, own)) in values.iter_mut().zip(attributes(view, pod)) {
            seen.insert(own);
        }
    }
    let values = values.into_iter().map(|all| HealthyValues { in_words: list(all.iter().flatten()), all }).collect();
    Some(Rc::new(Healthy { count: pods.len(), names: list(pods.iter().map(|pod| &pod.name)), values }))
}

fn describe_one(difference: &Difference, failing_count: usize, healthy: &Healthy) -> String {
    let name = difference.name;
    let fails = format!("{name} {} ({})", difference.failing, plural(failing_count, "pod"));
    let runs = format!("{} ({})", difference.healthy.in_words, plural(healthy.count, "pod"));
    if failing_count.min(healthy.count) >= FEWEST {
        let when = when_the_others_fail(difference);
        format!("It fails only on {fails}, and runs on {runs}. {} will fail next{when}.", healthy.names)
    } else if name == REVISION {
        format!("It fails on {fails}, and runs on revision {runs}.")
    } else {
        format!("It fails on {fails}, and runs on {runs}. With so few pods, that may be a coincidence.")
    }
}

fn when_the_others_fail(difference: &Difference) -> String {
    let failing = Version::parse(&difference.failing);
    let is_older = |healthy: &Name| Version::parse(healthy).is_some_and(|healthy| Some(healthy) < failing);
    match difference.name {
        REVISION => ", as they are replaced".into(),
        "kubelet" | "runtime" | "kernel" if difference.healthy.all.iter().flatten().all(is_older) => {
            ", as their nodes are upgraded".into()
        }
        name => format!(" if they are moved to that {name}"),
    }
}

fn describe_several(differences: &[Difference], failing_count: usize, healthy_count: usize) -> String {
    let values = list(differences.iter().map(|difference| format!("{} {}", difference.name, difference.failing)));
    let failing = match failing_count {
        1 => "The failing pod has".to_owned(),
        count => format!("The {count} failing pods have"),
    };
    let healthy = match healthy_count {
        1 => "the healthy pod does not".to_owned(),
        count => format!("the {count} healthy pods do not"),
    };
    format!("{failing} {values}; {healthy}. Any of these may be a coincidence.")
}
