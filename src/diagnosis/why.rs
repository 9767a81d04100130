//! The chain from one object to its root causes.

use super::graph::Tree;
use super::outcome::Outcome;
use super::prose::{printable, prose};
use super::report::Report;
use crate::analysis::View;
use crate::api::Finding;
use crate::cause::{Fault, Symptom};
use crate::model::Route;
use crate::text::{Kind, Ref};

/// One way in which a root cause reaches an object.
pub struct Chain {
    /// From the object itself towards the cause, which is the finding's culprit.
    pub steps: Vec<Step>,
    pub finding: Finding,
}

pub struct Step {
    /// Such as `Pod shop/web-0`.
    pub object: String,
    /// Such as `cannot mount volume data`, or a rule's summary.
    pub symptom: String,
}

/// Every finding of the report, silenced or not, that affects the object or blames it, worst first.
pub fn chains(outcome: &Outcome, report: &Report, object: &Ref) -> Vec<Chain> {
    let needs = needs_of(outcome.view, object);
    let chain = |tree: Tree| {
        let steps_from = |object: &Ref| steps(outcome.view, &tree, report.allows_free_text, object);
        let steps = steps_from(object).or_else(|| {
            let mut through_needs = needs.iter().filter_map(|(needed, state)| Some((state, steps_from(needed)?)));
            let (state, rest) = through_needs.next()?;
            Some(
                [Step { object: printable(&object.to_string()), symptom: printable(state) }]
                    .into_iter()
                    .chain(rest)
                    .collect(),
            )
        })?;
        let finding = report.findings.iter().chain(&report.silenced).find(|finding| finding.id == tree.id)?;
        Some(Chain { steps, finding: Finding::clone(finding) })
    };
    let mut chains: Vec<Chain> = report.graph.trees(&outcome.faults).filter_map(chain).collect();
    chains.sort_by(|a, b| (b.finding.severity, &a.finding.id).cmp(&(a.finding.severity, &b.finding.id)));
    chains
}

/// What a route works only with, and the words for that: its Services, and whatever makes its TLS Secrets.
fn needs_of(view: &View, object: &Ref) -> Vec<(Ref, String)> {
    let Some(route) = view.model.get::<Route>(object) else { return Vec::new() };
    let mut needs = Vec::new();
    for service in route.facts.services(object) {
        let state = format!("sends traffic to Service {}", service.name);
        needs.push((service, state));
    }
    for secret in &route.facts.tls_secrets {
        let makers = view.makers_failing(&object.beside(Kind::SECRET, secret));
        needs.extend(makers.into_iter().map(|maker| (maker.object, format!("needs the TLS Secret {secret}"))));
    }
    needs
}

/// A question about a namespace or a node is also about what is in or on it.
fn covers(view: &View, subject: &Ref, object: &Ref) -> bool {
    object == subject
        || subject.kind == Kind::NAMESPACE && object.namespace == subject.name
        || subject.kind == Kind::NODE && view.model.pod(object).is_some_and(|pod| pod.node == subject.name)
}

fn steps(view: &View, tree: &Tree, free_text: bool, object: &Ref) -> Option<Vec<Step>> {
    let faults: Vec<&Fault> = tree.faults().collect();
    let own_symptom = |fault: &Fault| {
        let symptoms = view.consequences(fault.symptoms()).into_iter().filter(|it| covers(view, object, &it.object));
        symptoms.min_by_key(|symptom| symptom.object != *object)
    };
    let mut place =
        faults.iter().position(|fault| covers(view, object, fault.culprit()) || own_symptom(fault).is_some())?;
    let step = |symptom: &Symptom| Step {
        object: printable(&symptom.object.to_string()),
        symptom: printable(&view.words_for(symptom)),
    };
    let first = faults.get(place)?;
    let mut steps: Vec<Step> = own_symptom(first).iter().map(step).collect();
    let indirect = first.symptoms().all(|symptom| !covers(view, object, &symptom.object));
    steps.extend(
        first.symptoms().next().filter(|direct| indirect && direct.object != *first.culprit()).iter().map(step),
    );
    while let Some((fault, above)) = place.checked_sub(tree.own.len()).and_then(|under| tree.under.get(under)) {
        steps.push(Step {
            object: printable(&fault.culprit().to_string()),
            symptom: prose(&fault.explain().summary, free_text),
        });
        place = *above;
    }
    Some(steps)
}
