//! Puts a root cause and what lies under it into words.

use std::collections::BTreeSet;
use std::slice;

use super::affected::{AffectedObjects, affected_by, summarise};
use super::chain::chain;
use super::entry::{Entry, Length};
use super::footing::{Footing, subject};
use super::graph::Tree;
use super::headline::OwnWords;
use super::logs::refusals;
use super::outcome::Outcome;
use super::policy::{Policy, is_annotated};
use super::prose::{printable, prose, summary, without_quotes};
use crate::analysis::View;
use crate::analysis::pods::compare::{what_changed, what_differs};
use crate::analysis::pods::mended::is_outdated;
use crate::api::{self, CommandLine, Culprit, Finding, Remediation, Severity};
use crate::cause::{Aspect, Basis, Evidence, EvidenceSource, Explanation, Fault, Symptom};
use crate::model::{Facts, Origin, Pod, Workload, one_copy};
use crate::plan::{self, Fix, Step};
use crate::text::{Kind, Name, Ref};

/// The APIService that stands for the API server itself.
pub(super) const API_SERVER: &str = "v1.";
const MOST_VARIANTS: usize = 4;
const MOST_CONSEQUENCES: usize = 3;
const MOST_EVIDENCE: usize = 10;
const MOST_SAMPLES: usize = 10;

/// None where the finding is outside the diagnosis's scope.
pub fn write(outcome: &Outcome, tree: &Tree, policy: &Policy, length: Length) -> Option<Entry> {
    let (view, head) = (outcome.view, *tree.own.first()?);
    let (culprit, rule) = (head.culprit(), outcome.rule_id(head));
    let mut affected = affected_by(view, tree);
    let severity = policy.severity(head.rule()).unwrap_or_else(|| severity(view, tree, policy, &affected));
    let chain = if length == Length::Whole { chain(view, tree, policy, &affected) } else { Vec::new() };
    let is_shown = |object: &Ref| object != culprit && policy.covers(view, object);
    let inside = policy.covers(view, culprit);
    if !inside && !affected.keys().any(is_shown) {
        return None;
    }
    let explanation = match (inside, length) {
        (true, Length::Whole) => explain(outcome, tree, policy),
        (true, Length::Brief) => head.explain(),
        _ => Explanation::new(format!("{culprit} is outside this diagnosis's namespaces, and its fault affects them")),
    };

    let is_watched = view.model.origin() == Origin::Watch;
    let footing = if is_watched { Footing::new(view, tree, &affected, &explanation) } else { Footing::default() };
    let is_at_home = affected.keys().all(|object| object.namespace == culprit.namespace);
    affected.retain(|object, _| is_shown(object));
    let explanation = match length {
        Length::Whole => explanation,
        Length::Brief => Explanation { lacks_capture: true, ..Explanation::new(explanation.summary) },
    };
    let steps = plan::steps(view.model, &[slice::from_ref(&explanation.plan), &explanation.further_plans].concat());
    let ending = printable(&if inside { ending(tree, &affected) } else { String::new() });
    let own_words = || OwnWords {
        summary: Name::new(&summary(&without_quotes(&explanation.summary), &ending)),
        step: step_for_messages(&steps).map(|step| one_copy(step.into())),
        home: if is_at_home { culprit.namespace.clone() } else { Name::EMPTY },
    };
    let clean = |text: &str| prose(text, policy.allows_free_text());
    let managed_by = (view.model.get::<Facts>(culprit))
        .map_or_else(|| view.model.pod(culprit)?.template.managed_by.as_ref(), |item| item.meta.managed_by.as_ref());
    let evidence = explanation.evidence.iter().map(|Evidence { source, message }| api::Evidence {
        source: clean(&source.to_string()),
        message: clean(message),
    });
    let remediations = steps.iter().map(|step| remediation(step, policy.allows_free_text()));
    let finding = Finding {
        id: tree.id.into(),
        rule: rule.into(),
        severity,
        confidence: head.pattern.basis.confidence(),
        summary: summary(&clean(&explanation.summary), &ending),
        culprit: Culprit {
            api_version: printable(&view.api_version(culprit)),
            kind: printable(culprit.kind.name()),
            namespace: culprit.namespace.nonempty().map(|namespace| printable(namespace)),
            name: printable(&culprit.name),
        },
        field: explanation.field.as_deref().map(printable),
        managed_by: managed_by.filter(|_| inside).map(|tool| printable(&tool.to_string())),
        chain: if inside { chain } else { Vec::new() },
        runbook: policy.runbook(head.rule()).map(|url| printable(url)),
        evidence: evidence.collect(),
        affected: summarise(view, &affected, if length == Length::Whole { MOST_SAMPLES } else { 0 }),
        remediations: remediations.collect(),
        first_seen: tree.since.into(),
    };
    let annotated = tree.own.iter().all(|fault| {
        let first_affected = || fault.symptoms().next().map(|symptom| symptom.object);
        is_annotated(view, fault.culprit(), rule) || first_affected().is_some_and(|it| is_annotated(view, &it, rule))
    });
    let mut quoted = tree.own.iter().copied().chain(elsewhere(tree).filter(|_| !policy.is_scoped()));
    let lacks_log =
        inside && quoted.any(|fault| fault.log().is_some()) && !explanation.evidence.iter().any(Evidence::is_log);
    let has_capture = Some(explanation.evidence.iter().any(Evidence::is_captured));
    let members = || tree.own.iter().map(|fault| fault.culprit().namespace.clone()).collect::<BTreeSet<_>>();
    let namespaces = tree.is_group.then(|| Vec::from_iter(members()).into());
    Some(Entry {
        finding: finding.into(),
        length,
        own_words: if is_watched { own_words() } else { OwnWords::default() },
        may_quote: policy.allows_free_text(),
        footing,
        blames_etcd: head.symptoms().any(|it| it.object.name == API_SERVER && it.aspect == Aspect::Update),
        namespaces,
        milder_since: None,
        annotated,
        lacks_log,
        has_capture,
        lacks_capture: explanation.lacks_capture,
    })
}

/// The command of a step that quotes may be made of the same words, so it is left out with them.
fn remediation(step: &Step, free_text: bool) -> Remediation {
    let command = step.command.as_ref().filter(|_| free_text || !step.has_quote);
    Remediation {
        r#type: Some(step.r#type),
        description: prose(&step.description, free_text),
        command: command.map(|command| CommandLine::new(command.program(), &printable(command.arguments()))),
        risk: step.risk,
        applies: step.applies,
    }
}

fn step_for_messages(steps: &[Step]) -> Option<Remediation> {
    let in_our_words = steps.iter().filter(|step| !step.has_quote);
    in_our_words.map(|step| remediation(step, false)).find(Remediation::suits_a_message)
}

fn severity(view: &View, tree: &Tree, policy: &Policy, affected: &AffectedObjects) -> Severity {
    let worst = tree
        .faults()
        .map(|fault| policy.severity(fault.rule()).unwrap_or(fault.pattern.severity))
        .max()
        .unwrap_or(Severity::Warning);
    let namespaces: BTreeSet<_> = affected.keys().filter_map(Ref::home).collect();
    let taken_down = |(object, aspect): (&Ref, &Aspect)| match view.model.pod(object) {
        Some(pod) => {
            pod.template.system_critical
                && view.top_of(object) == *object
                && !matches!(aspect, Aspect::Resize | Aspect::Stop(_) | Aspect::Delete)
        }
        None => view.model.get::<Workload>(object).is_some_and(|workload| {
            let critical = workload.facts.batch.is_none()
                && workload.facts.template.as_ref().is_some_and(|template| template.system_critical);
            critical && *aspect != Aspect::Delete && workload.facts.ready == 0
        }),
    };
    let harms_nothing =
        || tree.under.is_empty() && affected.keys().all(|object| tree.own.iter().any(|it| it.culprit() == object));
    if tree.own.iter().all(|fault| fault.pattern.debris) && harms_nothing() {
        Severity::Info
    } else if tree.own.iter().all(|fault| fault.pattern.unseen.is_some() || fault.pattern.basis == Basis::NotInDump) {
        worst.min(Severity::Warning)
    } else if worst > Severity::Info && (namespaces.len() > 1 || affected.iter().any(taken_down)) {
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

/// The notable faults on other objects. One on a culprit itself would repeat what the finding says.
fn elsewhere<'f, 'v>(tree: &Tree<'f, 'v>) -> impl Iterator<Item = &'f Fault<'v>> {
    let culprits: BTreeSet<&Ref> = tree.own.iter().map(|fault| fault.culprit()).collect();
    let rule = tree.own.first().map(|head| head.rule());
    tree.notable.iter().copied().filter(move |fault| Some(fault.rule()) != rule && !culprits.contains(fault.culprit()))
}

/// The log that was read for the fault's cause, which may be that of another replica than the fault's own.
fn log_evidence<'f, 'v: 'f>(view: &View, like: &Fault, all: impl Iterator<Item = &'f Fault<'v>>) -> Vec<Evidence> {
    let alike = |fault: &&Fault| fault.cause_key() == like.cause_key() && fault.pattern.variant == like.pattern.variant;
    let read = all.filter(alike).find(|fault| fault.log().is_some_and(|log| view.log(&log).is_some()));
    read.into_iter().flat_map(|fault| fault.explain().evidence).filter(Evidence::is_log).collect()
}

/// Says so where the fault's log would tell more, and may not be read.
fn unread_log(view: &View, fault: &Fault) -> Option<Evidence> {
    let namespace = fault.log()?.pod.namespace;
    refusals(view.model).find(|(refused, _)| **refused == namespace)?;
    let how = if view.has_users_rights {
        format!("You may not read pods/log in namespace {namespace}.")
    } else {
        format!(
            "The operator may not read logs in namespace {namespace}. The chart's rbac.podLogs=true grants that \
             everywhere, and a RoleBinding to its log-reader role grants it there alone."
        )
    };
    Some(Evidence::new("The log would say more", how))
}

/// The head's explanation, with the cause's other faults, what follows from it, and what sets the failing pods apart.
fn explain(outcome: &Outcome, tree: &Tree, policy: &Policy) -> Explanation {
    let view = outcome.view;
    let mut variants = distinct(tree.own.iter().copied(), |fault| &fault.pattern.variant)
        .into_iter()
        .take(if tree.is_group { 1 } else { MOST_VARIANTS });
    let Some(head) = variants.next() else { return Explanation::default() };
    let mut explanation = head.explain();
    if !explanation.evidence.iter().any(Evidence::is_log) {
        explanation.evidence.extend(log_evidence(view, head, tree.own.iter().copied()));
    }
    for other in variants.map(Fault::explain) {
        explanation.evidence.push(Evidence::new("A further fault", other.summary));
        explanation.further_plans.push(other.plan);
    }
    let mut failing: Vec<&Pod> =
        tree.own.iter().filter_map(|fault| view.model.pod(&fault.symptoms().next()?.object)).collect();
    failing.sort_by_key(|pod| (pod.namespace(), &pod.name));
    failing.dedup_by_key(|pod| std::ptr::from_ref(*pod));
    let workloads: BTreeSet<Ref> = failing.iter().map(|pod| view.workload_of(pod)).collect();
    // Where a new pod fails in the same way, the change was no cure.
    let failing_since_lately = tree.young.iter().filter_map(|fault| view.model.pod(&subject(fault).object));
    if let Some(pod) = failing.first().filter(|_| workloads.iter().eq([head.culprit()]))
        && failing.iter().copied().chain(failing_since_lately).all(|pod| pod.is_active() && is_outdated(view, pod))
    {
        explanation = explanation.with_change_under_way(view, pod);
    }
    let compared = head.culprit().kind == Kind::NODE
        || explanation.evidence.iter().any(|evidence| evidence.source == EvidenceSource::Difference);
    if let Some(workload) = workloads.first().filter(|_| workloads.len() == 1 && !compared) {
        explanation.evidence.extend(what_differs(view, workload, &failing));
    }
    let pod = failing.first().copied().filter(|_| head.culprit().kind != Kind::NODE);
    explanation.evidence.extend(what_changed(view, pod, pod.map_or(&head.culprit().name, |pod| &pod.node), tree.since));
    for fault in distinct(elsewhere(tree), |fault| fault.rule())
        .into_iter()
        .filter(|_| !policy.is_scoped())
        .take(MOST_CONSEQUENCES)
    {
        let source = format!("{}, {}", fault.culprit(), outcome.rule_id(fault));
        explanation.evidence.push(Evidence::new(source, fault.explain().summary));
        explanation.evidence.extend(log_evidence(view, fault, tree.notable.iter().copied()));
    }
    if !explanation.evidence.iter().any(Evidence::is_log) {
        explanation.evidence.extend(unread_log(view, head));
    }
    if let Some(kind) = tree.own.first().and_then(|head| head.pattern.unseen.as_ref()) {
        let doubt = format!("It lacks the {} objects that could show this to be harmless.", kind.name());
        explanation.evidence.insert(0, Evidence::new("The dump".to_owned(), doubt));
    }
    if head.pattern.basis == Basis::NotInDump {
        for plan in std::iter::once(&mut explanation.plan).chain(&mut explanation.further_plans) {
            plan.fixes.retain(Fix::suits_a_partial_dump);
        }
    }
    explanation.evidence.dedup();
    explanation.evidence.truncate(MOST_EVIDENCE);
    explanation
}

/// What the summary adds to the head's own words: how many more faults there are, and the worst that follows.
fn ending(tree: &Tree, affected: &AffectedObjects) -> String {
    let nodes =
        distinct(tree.own.iter().copied().filter(|fault| fault.culprit().kind == Kind::NODE), |fault| fault.culprit())
            .len();
    let more = match (nodes, distinct(tree.own.iter().copied(), |fault| &fault.pattern.variant).len()) {
        _ if tree.is_group => match distinct(tree.own.iter().copied(), |fault| fault.culprit()).len() {
            ..2 => String::new(),
            workloads => format!(" (1 of {workloads} workloads)"),
        },
        (2.., _) => format!(" (on {nodes} nodes)"),
        (_, faults @ 2..) => format!(" (1 of {faults} faults)"),
        _ => String::new(),
    };
    let shared =
        [Kind::API_SERVICE, Kind::CRD, Kind::VALIDATING_WEBHOOKS, Kind::MUTATING_WEBHOOKS, Kind::NODE, Kind::LEASE];
    let under = elsewhere(tree).filter(|fault| !fault.is_unexplained());
    let broken = under
        .filter(|fault| shared.contains(&fault.culprit().kind) && stops_its_culprit(fault))
        .min_by_key(|fault| (fault.rule(), fault.culprit()));
    let held: Vec<&Ref> = affected
        .iter()
        .filter(|(object, aspect)| object.kind == Kind::NAMESPACE && **aspect == Aspect::Delete)
        .map(|(object, _)| object)
        .collect();
    let follows = match (broken, held.as_slice()) {
        (Some(fault), _) if [Kind::VALIDATING_WEBHOOKS, Kind::MUTATING_WEBHOOKS].contains(&fault.culprit().kind) => {
            format!("; that breaks webhook {}", fault.culprit().name)
        }
        (Some(fault), _) => format!("; that breaks {}", fault.culprit()),
        (None, []) => String::new(),
        (None, [namespace]) => format!("; it holds namespace {}", namespace.name),
        (None, all) => format!("; it holds {} namespaces", all.len()),
    };
    more + &follows
}

fn stops_its_culprit(fault: &Fault) -> bool {
    let stops = |symptom: &Symptom| matches!(symptom.aspect, Aspect::Serve | Aspect::Host | Aspect::Admit);
    fault.symptoms().any(|symptom| symptom.object == *fault.culprit() && stops(&symptom))
}
