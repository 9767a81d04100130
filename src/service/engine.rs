//! The service's only calls into the rules and the diagnosis.

use std::collections::HashMap;

use super::answer::{RuleDoc, Step};
use super::error::Error;
use super::loaded::Loaded;
use crate::api::{Finding, Spec, Status};
use crate::diagnosis::{self, Chain, Ledger, Report, diagnose};
use crate::model::{Model, Ref, Time, Wish};
use crate::rules::{self, ALL, Faults, View};

pub(super) struct Diagnosis {
    /// With every finding, however many.
    pub status: Status,
    /// Whether every core kind could be seen.
    pub conclusive: bool,
    /// How many more findings there would be without grace periods.
    pub within_grace: usize,
}

/// A finding, and the steps to it from the object that it explains.
pub(super) type Cause = (Finding, Vec<Step>);

/// Every rule, in the order in which they run.
pub(super) fn rule_docs() -> Vec<RuleDoc> {
    ALL.iter().map(|rule| RuleDoc { id: rule.id.into(), meaning: rule.meaning().into(), page: rule.page() }).collect()
}

/// The live reads and logs that the rules want. This includes those for faults within their grace period, which
/// `why`, a shorter grace period or the reader of a snapshot may all show.
pub(super) fn requests(model: &Model, now: Time, spec: Option<&Spec>) -> Vec<Wish> {
    let view = View::new(model, now);
    let (faults, spec) = (rules::run(&view), spec.cloned().unwrap_or_default());
    for spec in [spec.with_grace(0), spec] {
        report(&view, &faults, &spec);
    }
    view.wishes()
}

pub(super) fn check(loaded: &Loaded, spec: &Spec) -> Diagnosis {
    let view = View::new(&loaded.model, loaded.now);
    let faults = rules::run(&view);
    let mut found = report(&view, &faults, spec);
    if loaded.namespace.is_some() {
        describe_outside_causes(&mut found, &view, &faults, spec);
    }
    let within_grace = report(&view, &faults, &spec.with_grace(0)).findings.len().saturating_sub(found.findings.len());
    Diagnosis { status: found.full_status(), conclusive: found.unseen.is_empty(), within_grace }
}

/// The root causes of one object, worst first. `choose` picks that object, given the culprit of every fault.
pub(super) fn why(
    loaded: &Loaded,
    spec: &Spec,
    choose: impl FnOnce(&[&Ref]) -> Result<Ref, Error>,
) -> Result<(Ref, Vec<Cause>), Error> {
    let view = View::new(&loaded.model, loaded.now);
    let faults = rules::run(&view);
    let object = choose(&faults.iter().map(|fault| &fault.culprit).collect::<Vec<_>>())?;
    let cause = |Chain { steps, finding }| {
        (finding, steps.into_iter().map(|step| Step { object: step.object, state: step.symptom }).collect())
    };
    let causes = diagnosis::why(&view, &faults, spec, &object).into_iter().map(cause).collect();
    Ok((object, causes))
}

fn report(view: &View, faults: &Faults, spec: &Spec) -> Report {
    diagnose(view, faults, spec, &mut Ledger::default())
}

/// A diagnosis of some namespaces only names a cause outside them, since its readers may have no access there.
/// This user has just read that cause, and wants the fix, so the whole finding takes its place.
fn describe_outside_causes(scoped: &mut Report, view: &View, faults: &Faults, spec: &Spec) {
    let unscoped = report(view, faults, &Spec { namespace_selector: None, ..spec.clone() });
    let mut by_id: HashMap<String, _> = unscoped.findings.into_iter().map(|each| (each.id.clone(), each)).collect();
    for finding in &mut scoped.findings {
        if let Some(whole) = by_id.remove(&finding.id) {
            *finding = whole;
        }
    }
}
