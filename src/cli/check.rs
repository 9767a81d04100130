//! `check`: one diagnosis of a cluster or a dump.

use std::collections::HashMap;

use super::args::Check;
use super::render::{Answer, words::count};
use super::source::Loaded;
use super::{Error, Exit};
use crate::api::{Selector, Spec};
use crate::diagnosis::{Ledger, Report, diagnose};
use crate::model::{Kind, Model, Origin, Ref, WATCHED};
use crate::rules::{self, Faults, View};

pub(super) async fn run(mut flags: Check) -> Result<Exit, Error> {
    flags.source.from.append(&mut flags.more_paths);
    let loaded = flags.source.load(None).await?;
    expect_namespace(&loaded)?;
    let answer = answer(&loaded, flags.grace);
    let exit = if answer.status.findings.iter().any(|finding| flags.fail_on.is_reached_by(finding.severity)) {
        Exit::Findings
    } else if !answer.conclusive && loaded.model.origin() != Origin::Dump {
        Exit::Inconclusive
    } else {
        Exit::Clear
    };
    answer.print(flags.output).map(|()| exit)
}

pub(super) fn answer(loaded: &Loaded, grace: Option<u32>) -> Answer {
    let mut spec = loaded.spec.clone().unwrap_or_default();
    if let Some(seconds) = grace {
        spec = spec.with_grace(seconds);
    }
    if let Some(namespace) = &loaded.namespace {
        let match_labels = [("kubernetes.io/metadata.name".into(), namespace.clone())].into();
        spec.namespace_selector = Some(Selector { match_labels, ..Selector::default() });
    }

    let view = View::new(&loaded.model, loaded.now);
    let faults = rules::run(&view);
    let mut report = report(&view, &faults, &spec);
    if loaded.namespace.is_some() {
        tell_outside_causes(&mut report, &view, &faults, &spec);
    }
    let young = self::report(&view, &faults, &spec.with_grace(0)).findings.len().saturating_sub(report.findings.len());

    let mut answer = loaded.answer(spec, report.full_status());
    answer.conclusive = report.unseen.is_empty();
    if let Some(namespace) = &loaded.namespace {
        answer.place = format!("namespace {namespace} of {}", answer.place);
    }
    if loaded.spec.as_ref().is_some_and(|spec| *spec != Spec::default()) {
        answer.notes.push("The spec of the diagnosis `cluster` applies; --no-spec ignores it.".into());
    }
    if young > 0 {
        let faults = count(young as i64, "fault");
        answer.notes.push(format!("{faults} still within the grace period; to see it all, pass --grace 0s."));
    }
    if report.findings.is_empty() && loaded.model.origin() == Origin::Dump {
        answer.notes.extend(kinds_not_in(&loaded.model));
    }
    answer
}

/// A clean result says nothing of the kinds that a dump left out. The core kinds are blind spots already.
fn kinds_not_in(model: &Model) -> Option<String> {
    let lacking = WATCHED.iter().filter(|it| !it.kind.is_core() && !it.is_optional() && !model.has_seen(&it.kind));
    let plurals: Vec<&str> = lacking.map(|resource| resource.plural).collect();
    (!plurals.is_empty()).then(|| format!("The dump has no {}. A fault in one would not show.", plurals.join(", ")))
}

fn report(view: &View, faults: &Faults, spec: &Spec) -> Report {
    diagnose(view, faults, spec, &mut Ledger::default())
}

/// A mistyped namespace has no findings either.
fn expect_namespace(Loaded { model, namespace, place, .. }: &Loaded) -> Result<(), Error> {
    let Some(namespace) = namespace else { return Ok(()) };
    let object = Ref::global(Kind::NAMESPACE, namespace);
    let known = model.uid_of(&object).is_some() || model.population().any(|(name, _)| *name == object.name);
    if known || (model.origin() != Origin::Dump && !model.is_complete(&Kind::NAMESPACE, "")) {
        return Ok(());
    }
    Err(Error::NoSuchObject { object: object.to_string(), place: place.clone() })
}

/// A scoped diagnosis keeps an outside cause from its tenants. This user has read it anyway, and wants the fix.
fn tell_outside_causes(scoped: &mut Report, view: &View, faults: &Faults, spec: &Spec) {
    let whole = report(view, faults, &Spec { namespace_selector: None, ..spec.clone() });
    let mut told: HashMap<String, _> = whole.findings.into_iter().map(|each| (each.id.clone(), each)).collect();
    for finding in &mut scoped.findings {
        if let Some(full) = told.remove(&finding.id) {
            *finding = full;
        }
    }
}
