//! Puts a root cause and what lies under it into words.

use std::collections::{BTreeMap, BTreeSet};

use super::fold::Tree;
use super::policy::is_annotated;
use super::prose::{printable, prose, summary};
use super::{Entry, Policy};
use crate::api::{Affected, AffectedObject, Culprit, Evidence, Finding, Remediation, Severity};
use crate::model::{Facts, Kind, Pod, Ref, Workload};
use crate::rules::{Account, Aspect, Fault, Symptom, View, what_changed, what_differs};

const MOST_VARIANTS: usize = 4;
const MOST_CONSEQUENCES: usize = 3;
const MOST_EVIDENCE: usize = 10;
const MOST_REMEDIATIONS: usize = 8;
const MOST_NAMESPACES: usize = 20;
const MOST_SAMPLES: usize = 10;

/// Each object that suffers, with its most specific symptom.
type Sufferers = BTreeMap<Ref, Aspect>;

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Whole,
    /// What counts, metrics and Events need: no evidence, remediations or sample.
    Brief,
}

/// None where the finding is outside the diagnosis's scope.
pub fn tell(view: &View, tree: &Tree, policy: &Policy, length: Length) -> Option<Entry> {
    let head = *tree.own.first()?;
    let mut sufferers = sufferers(view, tree);
    let severity = policy.severity(head.rule).unwrap_or_else(|| severity(view, tree, policy, &sufferers));
    sufferers.retain(|object, _| *object != head.culprit && policy.covers(view, object));
    let inside = policy.covers(view, &head.culprit);
    if !inside && sufferers.is_empty() {
        return None;
    }
    let bare = |summary| Account { summary, ..Account::default() };
    let account = match (inside, length) {
        (true, Length::Whole) => account(view, tree, policy),
        (true, Length::Brief) => Account { lacks_capture: true, ..bare(view.summary_of(head)) },
        _ => bare(format!("{} is outside this diagnosis's namespaces, and its fault affects them", head.culprit)),
    };
    let ending = if inside { ending(tree, &sufferers) } else { String::new() };
    let clean = |text: &str| prose(text, policy.allows_free_text());
    let managed_by = view
        .get::<Facts>(&head.culprit)
        .map_or_else(|| view.pod(&head.culprit)?.managed_by.as_ref(), |item| item.meta.managed_by.as_ref());
    let evidence = account
        .evidence
        .iter()
        .map(|Evidence { source, message }| Evidence { source: clean(source), message: clean(message) });
    let remediations = account.remediations.iter().map(|step| Remediation {
        description: clean(&step.description),
        command: step.command.as_deref().map(printable),
        risk: step.risk,
    });
    let rule = head.rule().id;
    let annotated =
        |fault: &&Fault| fault.symptoms().next().is_some_and(|symptom| is_annotated(view, &symptom.object, rule));
    let finding = Finding {
        id: tree.id.into(),
        rule: rule.into(),
        severity,
        confidence: head.confidence(),
        summary: summary(&clean(&account.summary), &printable(&ending)),
        culprit: Culprit {
            api_version: printable(&view.api_version(&head.culprit)),
            kind: printable(head.culprit.kind.name()),
            namespace: head.culprit.namespace.nonempty().map(|namespace| printable(namespace)),
            name: printable(&head.culprit.name),
        },
        field: account.field.as_deref().map(printable),
        managed_by: managed_by.filter(|_| inside).map(|tool| printable(&tool.to_string())),
        evidence: evidence.collect(),
        affected: affected(view, &sufferers, if length == Length::Whole { MOST_SAMPLES } else { 0 }),
        remediations: remediations.collect(),
        first_seen: tree.since.into(),
    };
    let annotated = tree.own.iter().all(|fault| is_annotated(view, &fault.culprit, rule) || annotated(fault));
    Some(Entry { finding: finding.into(), annotated, lacks_capture: account.lacks_capture })
}

fn sufferers(view: &View, tree: &Tree) -> Sufferers {
    let mut symptoms = tree.faults().flat_map(Fault::symptoms).peekable();
    let mut sufferers = Sufferers::new();
    // In batches, since one cause may explain every pod of the cluster.
    while symptoms.peek().is_some() {
        let batch = view.consequences(symptoms.by_ref().take(1000));
        for Symptom { object, aspect } in batch.into_iter().filter(Symptom::is_shown) {
            sufferers.entry(object).and_modify(|known| *known = aspect.clone().min(known.clone())).or_insert(aspect);
        }
    }
    sufferers
}

fn severity(view: &View, tree: &Tree, policy: &Policy, sufferers: &Sufferers) -> Severity {
    let worst = tree
        .faults()
        .map(|fault| policy.severity(fault.rule).unwrap_or(fault.severity))
        .max()
        .unwrap_or(Severity::Warning);
    let namespaces: BTreeSet<_> = sufferers.keys().filter_map(Ref::home).collect();
    let taken_down = |(object, aspect): (&Ref, &Aspect)| match view.pod(object) {
        Some(pod) => {
            pod.system_critical
                && view.top_of(object) == *object
                && !matches!(aspect, Aspect::Resize | Aspect::Stop(_) | Aspect::Delete)
        }
        None => view.get::<Workload>(object).is_some_and(|workload| {
            let critical =
                workload.batch.is_none() && workload.template.as_ref().is_some_and(|template| template.system_critical);
            critical && *aspect != Aspect::Delete && workload.ready == 0
        }),
    };
    if worst > Severity::Info && (namespaces.len() > 1 || sufferers.iter().any(taken_down)) {
        Severity::Critical
    } else {
        worst
    }
}

/// The first fault of each variant, or of each rule.
fn distinct<'f, 'v, K: Ord>(
    faults: impl Iterator<Item = &'f Fault<'v>>,
    key: impl Fn(&'f Fault<'v>) -> K,
) -> Vec<&'f Fault<'v>> {
    let mut seen = BTreeSet::new();
    faults.filter(|fault| seen.insert(key(fault))).collect()
}

/// The telling faults on other objects. One on a culprit itself says again what the finding says.
fn elsewhere<'f, 'v>(tree: &Tree<'f, 'v>) -> impl Iterator<Item = &'f Fault<'v>> {
    let culprits: BTreeSet<&Ref> = tree.own.iter().map(|fault| &fault.culprit).collect();
    let rule = tree.own.first().map(|head| head.rule);
    tree.telling.iter().copied().filter(move |fault| Some(fault.rule) != rule && !culprits.contains(&fault.culprit))
}

/// The head's account, with the cause's other faults, what follows from it, and what sets the failing pods apart.
fn account(view: &View, tree: &Tree, policy: &Policy) -> Account {
    let mut told = distinct(tree.own.iter().copied(), |fault| &fault.variant)
        .into_iter()
        .take(MOST_VARIANTS)
        .map(|fault| (fault.tell)());
    let (Some(head), Some(mut account)) = (tree.own.first(), told.next()) else { return Account::default() };
    for other in told {
        account.evidence.push(Evidence { source: "A further fault".into(), message: other.summary });
        account.remediations.extend(other.remediations);
    }
    let mut failing: Vec<&Pod> =
        tree.own.iter().filter_map(|fault| view.pod(&fault.symptoms().next()?.object)).collect();
    failing.sort_by_key(|pod| (&pod.namespace, &pod.name));
    failing.dedup_by_key(|pod| std::ptr::from_ref(*pod));
    let workloads: BTreeSet<Ref> = failing.iter().map(|pod| view.workload_of(pod)).collect();
    let compared = head.culprit.kind == Kind::NODE
        || account.evidence.iter().any(|evidence| evidence.source == Account::DIFFERENCE);
    if let Some(workload) = workloads.first().filter(|_| workloads.len() == 1 && !compared) {
        account.evidence.extend(what_differs(view, workload, &failing));
    }
    let pod = failing.first().copied().filter(|_| head.culprit.kind != Kind::NODE);
    account.evidence.extend(what_changed(view, pod, pod.map_or(&head.culprit.name, |pod| &pod.node), tree.since));
    for fault in distinct(elsewhere(tree), |fault| fault.rule)
        .into_iter()
        .filter(|_| !policy.is_scoped())
        .take(MOST_CONSEQUENCES)
    {
        let told = (fault.tell)();
        account
            .evidence
            .push(Evidence { source: format!("{}, {}", fault.culprit, fault.rule().id), message: told.summary });
        account.evidence.extend(told.evidence.into_iter().filter(|evidence| evidence.source.ends_with(Account::LOG)));
    }
    let mut seen = BTreeSet::new();
    account.remediations.retain(|step| seen.insert(step.command.clone().unwrap_or_else(|| step.description.clone())));
    account.remediations.truncate(MOST_REMEDIATIONS);
    account.remediations.sort_by_key(|step| step.risk);
    account.evidence.dedup();
    account.evidence.truncate(MOST_EVIDENCE);
    account
}

/// What the summary adds to the head's own words: how many more faults there are, and the worst that follows.
fn ending(tree: &Tree, sufferers: &Sufferers) -> String {
    let nodes =
        distinct(tree.own.iter().copied().filter(|fault| fault.culprit.kind == Kind::NODE), |fault| &fault.culprit)
            .len();
    let more = match (nodes, distinct(tree.own.iter().copied(), |fault| &fault.variant).len()) {
        (2.., _) => format!(" (on {nodes} nodes)"),
        (_, faults @ 2..) => format!(" (1 of {faults} faults)"),
        _ => String::new(),
    };
    let shared =
        [Kind::API_SERVICE, Kind::CRD, Kind::VALIDATING_WEBHOOKS, Kind::MUTATING_WEBHOOKS, Kind::NODE, Kind::LEASE];
    let under = elsewhere(tree).filter(|fault| !fault.rule().fallback);
    let broken = under
        .filter(|fault| shared.contains(&fault.culprit.kind) && stops_its_culprit(fault))
        .min_by_key(|fault| (fault.rule, &fault.culprit));
    let held: Vec<&Ref> = sufferers
        .iter()
        .filter(|(object, aspect)| object.kind == Kind::NAMESPACE && **aspect == Aspect::Delete)
        .map(|(object, _)| object)
        .collect();
    let follows = match (broken, held.as_slice()) {
        (Some(fault), _) if fault.culprit.kind.name().ends_with("WebhookConfiguration") => {
            format!("; that breaks webhook {}", fault.culprit.name)
        }
        (Some(fault), _) => format!("; that breaks {}", fault.culprit),
        (None, []) => String::new(),
        (None, [namespace]) => format!("; it holds namespace {}", namespace.name),
        (None, all) => format!("; it holds {} namespaces", all.len()),
    };
    more + &follows
}

fn stops_its_culprit(fault: &Fault) -> bool {
    let stops = |symptom: &Symptom| matches!(symptom.aspect, Aspect::Serve | Aspect::Host | Aspect::Admit);
    fault.symptoms().any(|symptom| symptom.object == fault.culprit && stops(&symptom))
}

fn affected(view: &View, sufferers: &Sufferers, samples: usize) -> Affected {
    let namespaces: BTreeSet<_> = sufferers.keys().filter_map(Ref::home).collect();
    // The sample shows the widest things first, and some of every kind before more of any.
    let mut taken: BTreeMap<&Kind, usize> = BTreeMap::new();
    let mut ranked: Vec<_> = (sufferers.iter())
        .map(|(object, aspect)| {
            (*taken.entry(&object.kind).and_modify(|count| *count += 1).or_default(), object, aspect)
        })
        .filter(|(place, ..)| *place < samples)
        .collect();
    let breadth = |object: &Ref| (object.kind == Kind::POD, !object.namespace.is_empty());
    ranked.sort_by_key(|(place, object, _)| (*place, breadth(object)));
    ranked.truncate(samples);
    ranked.sort_by_key(|(_, object, _)| (breadth(object), *object));
    let sample = ranked.into_iter().map(|(_, object, aspect)| AffectedObject {
        kind: printable(object.kind.name()),
        namespace: object.namespace.nonempty().map(|namespace| printable(namespace)),
        name: printable(&object.name),
        symptom: printable(&view.words_for(&Symptom::new(object, aspect.clone()))),
    });
    Affected {
        count: i32::try_from(sufferers.len()).unwrap_or(i32::MAX),
        namespaces: namespaces.into_iter().take(MOST_NAMESPACES).map(|namespace| printable(namespace)).collect(),
        sample: sample.collect(),
    }
}
